//! The move bar under the stage. It says how to move, or shows the aimed move with controls that need
//! no dragging.

use super::{Control, Field, Look, Typed};
use crate::{
    engine::{Move, Outcome, Part, Surface},
    play::{Action, Session, Topic},
    text::{Text, message},
    ui::{
        gesture::{Intent, amounts, heap_options, other_way, stepped},
        interaction::{Aim, Focus, Interaction, Pick},
        sentences,
    },
};

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Bar {
    /// The aimed move, a hint, or why a gesture did nothing.
    pub message: Text,
    pub is_refusal: bool,
    /// While there is no message: how to move with a mouse, and with a finger.
    pub help: Option<[Text; 2]>,
    pub fields: Vec<Field>,
    pub buttons: Vec<Control>,
}

pub fn bar(session: &Session, interaction: &Interaction) -> Option<Bar> {
    if session.is_still() || session.awaits_name() {
        return interaction.notice.clone().map(|message| Bar {
            message,
            is_refusal: true,
            ..Bar::default()
        });
    }
    let play_on = Control::act(message!("control.play-on"), Action::PlayOn);
    let done = Control::new(message!("edit.done"), Intent::Editing(false)).look(Look::Primary);
    let button = if interaction.panels.editing {
        Some(done)
    } else {
        session.is_reply_held().then_some(play_on)
    };
    let working = (interaction.pick.is_none() && !interaction.panels.editing)
        .then(|| sentences::working(session, &interaction.panels))
        .flatten();
    let simplify =
        working.as_ref().map(|_| Control::new(message!("working.start"), Intent::Work(1)));
    if let Some(working) = working.filter(|working| working.taken > 0) {
        return Some(stepping(working));
    }
    let buttons = button.into_iter().chain(simplify).collect();
    Some(match (&interaction.pick, &interaction.notice, sentences::hint(session)) {
        (_, Some(notice), _) => {
            Bar { message: notice.clone(), is_refusal: true, buttons, ..Bar::default() }
        }
        _ if interaction.panels.editing => {
            Bar { message: sentences::how_to_edit(session), buttons, ..Bar::default() }
        }
        (Some(pick), ..) => aiming(session, interaction, pick),
        (.., Some(message)) => Bar { message, ..Bar::default() },
        _ => {
            let help =
                || ["mouse", "touch"].map(|pointer| sentences::how_to_move(session, pointer));
            Bar {
                help: (session.turn().is_some() && !session.is_reply_held()).then(help),
                buttons,
                ..Bar::default()
            }
        }
    })
}

/// The bar for one step of a game's simplification. The stage shows the result of that step.
fn stepping(
    sentences::Simplification { taken, count, told, .. }: sentences::Simplification,
) -> Bar {
    let back = Control::new(message!("table.back"), Intent::Work(taken - 1));
    let next = match taken < count {
        true => Control::new(message!("working.next"), Intent::Work(taken + 1)),
        false => Control::new(message!("working.close"), Intent::Work(0)),
    };
    Bar { message: told, buttons: vec![back, next], ..Bar::default() }
}

/// The nim-sum and the outcome that a legal move would leave, as far as the overlay may show them.
pub(super) fn would_leave(
    session: &Session,
    nim_sum: u32,
    made: Move,
) -> Option<(Option<u32>, Outcome)> {
    let solution = session.oracle.solution(session.position()).ok()?;
    let part = &session.position().parts()[made.part];
    let sum = session
        .explains(Topic::Sum)
        .then(|| nim_sum ^ part.grundy() ^ part.value_after(made.choice));
    Some((sum, Outcome::p_if(solution.wins_by(session.position(), made))))
}

pub(super) fn shows_previews(session: &Session) -> bool {
    session.shows_overlay() && session.explains(Topic::Outcomes)
}

fn preview(session: &Session, made: Move) -> Text {
    let result =
        shows_previews(session).then(|| would_leave(session, session.position().grundy(), made));
    let result = result.flatten().map(|(sum, outcome)| match sum {
        Some(sum) => message!("aim.leaves-sum", sum = sum, outcome = outcome.letter()),
        None => message!("aim.leaves", outcome = outcome.letter()),
    });
    Text::sentences(&[sentences::move_instruction(session, made), result.unwrap_or_default()])
}

fn aiming(session: &Session, interaction: &Interaction, pick: &Pick) -> Bar {
    let part = &session.position().parts()[pick.piece.part];
    let legal = pick.legal_move(session);
    let message = match (legal, pick.aim, &pick.typed) {
        (Some(made), ..) => preview(session, made),
        (_, Some(Aim::Choice(_)), _) => sentences::unfinished(session, pick.piece),
        (_, Some(_), _) => sentences::illegal(session, pick.piece),
        (.., Some(_)) => message!("aim.typed", most = part.heap()),
        _ => {
            let piece = sentences::letter(session, pick.piece);
            match pick.offer {
                Some(made) => {
                    message!(
                        "aim.offer",
                        order = sentences::move_instruction(session, made),
                        piece = piece
                    )
                }
                None => message!("aim.choose", piece = piece),
            }
        }
    };
    let mut bar = Bar {
        message,
        is_refusal: legal.is_none() && pick.aim.is_some() && pick.choice().is_none(),
        ..Bar::default()
    };
    if interaction.dragged.is_some() {
        return bar;
    }
    let on_heaps = matches!(session.surface(part.term), Surface::Piles | Surface::Pins);
    if on_heaps {
        bar.fields = fields(interaction, pick, part);
    }
    if let Some(label) = on_heaps.then(|| other_way_label(pick, part)).flatten() {
        let control = Control::new(label.0, Intent::OtherWay).sign(label.1);
        bar.buttons.push(control.only_if(other_way(pick, part).is_some()));
    } else if bar.fields.len() < 2 {
        bar.buttons.extend(step_buttons(session, pick, on_heaps && !pick.cutting));
    }
    bar.buttons.push(
        Control::new(message!("aim.play"), Intent::Confirm)
            .look(Look::Primary)
            .only_if(legal.or(pick.offer).is_some()),
    );
    bar.buttons.push(Control::new(message!("aim.cancel"), Intent::Cancel).sign("×"));
    bar
}

/// Two buttons that go through a piece's moves. Beside an amount to take, they lower it and raise it.
fn step_buttons(session: &Session, pick: &Pick, is_taking: bool) -> [Control; 2] {
    let buttons = match is_taking {
        true => [("aim.fewer", "−", 1), ("aim.more", "+", -1)],
        false => [("aim.previous", "‹", -1), ("aim.next", "›", 1)],
    };
    buttons.map(|(key, sign, steps)| {
        let control = Control::new(message!(key), Intent::Step(steps)).sign(sign).repeating();
        control.only_if(stepped(session, pick, steps) != pick.aim)
    })
}

/// Whether a heap has moves that only take, that only split, and that do both.
fn kinds_of_move(part: &Part) -> (bool, bool, bool) {
    let options = heap_options(part);
    let splits = &options.splits;
    (
        !options.singles.is_empty(),
        splits.contains(&part.heap()),
        splits.iter().any(|&total| total < part.heap()),
    )
}

/// The name and the sign of the button that changes between taking and splitting, if a heap needs one.
fn other_way_label(pick: &Pick, part: &Part) -> Option<(Text, Text)> {
    (kinds_of_move(part) == (true, true, false)).then(|| match pick.cutting {
        true => (message!("aim.take-instead-name"), message!("aim.take-instead")),
        false => (message!("aim.split-instead-name"), message!("aim.split-instead")),
    })
}

fn fields(interaction: &Interaction, pick: &Pick, part: &Part) -> Vec<Field> {
    let [taken, before] = amounts(pick, part.heap());
    let (_, _, does_both) = kinds_of_move(part);
    let take = (does_both || !pick.cutting)
        .then(|| Field::number(message!("aim.take"), taken, Typed::Amount(0)));
    let split = (does_both || pick.cutting)
        .then(|| Field::number(message!("aim.split-after"), before, Typed::Amount(1)));
    let mut fields: Vec<Field> = take.into_iter().chain(split).collect();
    if let Some(Focus::Amount { selected }) = interaction.focus {
        let typed_in = if pick.cutting { fields.len() - 1 } else { 0 };
        fields[typed_in].focus = Some((interaction.focus_requests, selected));
    }
    fields
}
