//! What frames the stage: the heading and the status above it, and the row of buttons under it.

use std::rc::Rc;

use super::{
    Control, Field, Look, Switch, settings,
    stage::{self, Stage},
};
use crate::{
    play::{self, Action, Attribute, Reveal, Seat, Session, Task, Topic},
    text::{Text, message},
    ui::{
        gesture::Intent,
        interaction::{Focus, Interaction},
        sentences,
    },
};

#[derive(Clone, PartialEq, Debug)]
pub struct Heading {
    /// In a set: the problem's number, and how it stands.
    pub standing: Option<Text>,
    pub title: Text,
    /// With full controls, the title opens the gallery.
    pub chooser: Option<Control>,
    pub rules: Text,
    /// The rules of each game in a sum: in full, and in brief for a board with little room.
    pub games: Option<[Text; 2]>,
    pub settings: Vec<Field>,
    pub panel_buttons: Vec<Control>,
}

pub fn heading(session: &Session, interaction: &Interaction) -> Heading {
    let title = sentences::heading(session);
    let full = session.setup.controls == play::Controls::Full;
    let chooser = full.then(|| Control {
        focus: interaction.focus_for(Focus::GalleryButton),
        ..Control::new(message!("gallery.open", game = title.clone()), Intent::Gallery(true))
            .sign(title.clone())
    });
    let settings =
        if full { settings::deal_fields(session, &interaction.panels) } else { Vec::new() };
    Heading {
        standing: sentences::standing(session),
        title,
        chooser,
        rules: Text::sentences(&[sentences::rules(session), sentences::numbering(session)]),
        games: sentences::rules_of_a_sum(session),
        settings,
        panel_buttons: if full {
            super::side::panel_buttons(session, &interaction.panels)
        } else {
            Vec::new()
        },
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Status {
    pub news: Text,
    pub prompt: Text,
    /// The teacher's own question, in Markdown.
    pub question: Option<String>,
    /// A picture of the position that a task asks about, while the board has moved on from it.
    pub asked: Option<Rc<Stage>>,
    pub is_question: bool,
    pub is_waiting: bool,
    /// Once the game is over: whether a person has won it.
    pub won: Option<bool>,
    /// The games that each side has won, and the same in words.
    pub score: Option<([u32; 2], Text)>,
    pub level: Option<Text>,
    pub note: Option<Text>,
    /// The position and the verdict, for a screen reader.
    pub spoken: Text,
    pub focus: Option<u32>,
}

pub fn status(session: &Session, interaction: &Interaction) -> Status {
    let overlay = session.shows_overlay() && !session.is_preparing();
    let explains = |topic| overlay && session.explains(topic);
    let sum = (explains(Topic::Sum) && session.is_decided_by_values())
        .then(|| message!("verdict.sum", sum = session.position().grundy()));
    let solution = explains(Topic::Outcomes)
        .then(|| session.oracle.solution(session.position()).ok())
        .flatten();
    let verdict = solution.map(|solution| sentences::verdict(session, &solution));
    let [(first, wins), (second, losses)] = session.score();
    let keeps_score = session.exercise.is_none() && session.setup.controls != play::Controls::None;
    let score = || {
        message!(
            "status.score",
            first = sentences::seat(first),
            wins = wins,
            second = sentences::seat(second),
            losses = losses
        )
    };
    let has_closed_question = sentences::closed_question(session).is_some();
    Status {
        news: sentences::news(session),
        prompt: if interaction.panels.editing {
            message!("status.editing")
        } else {
            Text::sentences(&[sentences::prompt(session), sentences::reminders(session)])
        },
        question: session.setup.question.clone().filter(|_| !session.awaits_name()),
        asked: session
            .is_refuting()
            .then(|| Rc::new(stage::picture(&session.showing(session.history.start())))),
        is_question: session.open_task().is_some_and(|task| !task.is_a_game())
            || session.is_preparing()
            || has_closed_question,
        is_waiting: session.awaits_reply() && !interaction.panels.editing,
        won: session
            .winner_of_play()
            .filter(|_| !interaction.panels.editing && !has_closed_question)
            .filter(|_| !session.open_task().is_some_and(Task::is_an_essay))
            .map(|winner| winner != Seat::Computer),
        score: keeps_score.then(|| ([wins, losses], score())),
        level: sentences::level(session).filter(|_| !session.is_preparing()),
        note: sentences::solver_note(session),
        spoken: Text::sentences(&[sentences::position(session), sum.into(), verdict.into()]),
        focus: interaction.focus_for(Focus::Status),
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Controls {
    /// The buttons, each with the name of its icon.
    pub buttons: Vec<(&'static str, Control)>,
    pub overlay: Option<Switch>,
}

/// Which buttons are shown depends on the set-up and not on the moves, so that the buttons keep their
/// places.
pub fn controls(session: &Session, interaction: &Interaction) -> Option<Controls> {
    let setup = &session.setup;
    let task = session.open_task();
    if setup.controls == play::Controls::None || session.awaits_name() {
        return None;
    }
    let full = setup.controls == play::Controls::Full;
    let free = session.is_free_to_experiment();
    let editing = interaction.panels.editing;
    let undo = if session.undo_target().is_some() { Action::Undo } else { Action::TakeBack };
    let can_undo = session.undo_target().is_some() || session.can_take_back();
    // Restarting a game task costs an attempt, so a problem in a set does not offer it as a single
    // press.
    let can_leave = task.is_some_and(Task::is_a_game) && session.assignment.is_none();
    let edit = Control::new(message!("control.edit"), Intent::Editing(!editing))
        .look(Look::Choice(editing));
    let buttons = [
        ("undo", free || full, Control::act(message!("control.undo"), undo).only_if(can_undo)),
        (
            "redo",
            full || !setup.start_settings.line.is_empty(),
            Control::act(message!("control.redo"), Action::Redo)
                .only_if(session.redo_target().is_some()),
        ),
        (
            "restart",
            free || full || can_leave,
            Control::act(message!("control.restart"), Action::Restart).only_if(free || can_leave),
        ),
        (
            "hint",
            full && setup.hints && task.is_none(),
            Control::act(message!("control.hint"), Action::Hint)
                .only_if(session.can_hint() && session.hint < 3),
        ),
        ("deal", full, Control::act(message!("control.deal"), Action::NewDeal)),
        (
            "edit",
            full && session.exercise.is_none(),
            Control { focus: interaction.focus_for(Focus::EditButton), ..edit },
        ),
        ("reveal", session.can_reveal(), reveal_button(session.revealed)),
        ("full-screen", full, Control::new(message!("control.full-screen"), Intent::FullScreen)),
    ];
    let overlay = Switch {
        label: match setup.explains(Topic::Values) || setup.explains(Topic::Sum) {
            true if crate::play::knows_only_sums(session) => message!("control.overlay-sum"),
            true => message!("control.overlay"),
            false => message!("control.overlay-outcomes"),
        },
        attribute: Attribute::ShowGrundy,
        on: setup.show_grundy,
    };
    Some(Controls {
        buttons: buttons
            .into_iter()
            .filter(|button| button.1)
            .map(|(icon, _, control)| (icon, control))
            .collect(),
        overlay: (task.is_none() && setup.hints).then_some(overlay),
    })
}

/// The buttons that turn the pages of a position with very many parts.
pub fn pager(session: &Session, interaction: &Interaction) -> Option<[Control; 2]> {
    let pages = session.position().parts().len().div_ceil(Interaction::PAGE);
    let to = |label, page: usize| Control::new(label, Intent::Page(page)).only_if(page < pages);
    (pages > 1).then(|| {
        [
            to(message!("board.earlier"), interaction.page.wrapping_sub(1)),
            to(message!("board.later"), interaction.page + 1),
        ]
    })
}

/// The style sheet shows this button only in full screen.
fn reveal_button(revealed: Reveal) -> Control {
    let next = revealed.next().unwrap_or(Reveal::Nothing);
    let label = message!(match next {
        Reveal::Values => "reveal.values",
        Reveal::Binary => "reveal.binary",
        Reveal::NimSum => "reveal.nim-sum",
        Reveal::WinningMove => "reveal.move",
        Reveal::Nothing => "reveal.hide",
    });
    Control::act(label, Action::Reveal(next)).look(Look::Primary)
}
