//! Interprets the player's input. Each intent updates the interaction, and may produce an action for
//! the session. Nothing here touches the DOM.

mod aim;
mod editor;
mod keys;
mod pointer;
mod spots;
mod stroke;
#[cfg(test)]
pub(super) mod tests;

pub(super) use aim::{amounts, heap_options, other_way, stepped};
pub(super) use editor::{PositionEdit, numbers_of_pieces};
pub(super) use keys::Key;
pub(super) use stroke::Stroke;

use super::interaction::{Detail, Draft, Focus, Interaction, Piece, Spot, Tab, Target};
use crate::{
    engine::notation,
    play::{Action, Attribute, Session},
};

#[derive(Clone, PartialEq, Debug)]
pub(super) enum Intent {
    /// A press and release with no drag between.
    Tap(Target),
    /// `Lift`, `Carry` and `Drop` are the start, the movement and the end of a drag.
    Lift(Target),
    Carry(Target),
    Drop(Target),
    /// A finger lets go here, after what may have been a scroll. The move is chosen, but not played.
    DoubtfulDrop(Target),
    /// What began as a drag from here was only a tap, during which the finger slipped.
    Slip(Target),
    /// A mouse or the focus rests here.
    Point(Target),
    /// A piece's button is pressed, by a key or a screen reader unless `by_pointer`.
    Press {
        piece: Piece,
        by_pointer: bool,
    },
    /// A key on a piece or on a square's label.
    Key(Focus, Key),
    /// A spot's button is pressed by a key or a screen reader.
    PressSpot {
        part: usize,
        spot: Spot,
    },
    /// An arrow key on a spot's button: how far up it points, and the spot that lies that way.
    Visit {
        part: usize,
        up: i32,
        next: Spot,
    },
    /// Moves the aim this many steps through the piece's list of moves.
    Step(i32),
    /// Types in the move bar's field with this index.
    Amount(usize, String),
    /// Changes between taking the aimed tokens and splitting them off.
    OtherWay,
    Confirm,
    Cancel,

    Act(Action),
    /// Asks whether the student really gives up, or withdraws that question.
    AskToGiveUp(bool),
    ShowTab(Tab),
    ClosePanel,
    ExplainInFull,
    Deepen(bool),
    Explain(usize),
    /// Shows this game of the sum in the table, with this many cells filled.
    Table(usize, usize),
    /// Shows this many steps of a game's step-by-step simplification.
    Work(usize),
    Widen(bool),
    Page(usize),
    Name(String),
    /// Types in a set-up field.
    Type(Attribute, String),
    /// Applies the text that was typed in a set-up field.
    Commit,
    /// Makes the moves on the board the prepared line.
    KeepLine,
    Gallery(bool),
    Editing(bool),
    Revise(PositionEdit),
    /// The element that had the focus has been removed.
    FocusLost,
    FullScreen,
}

impl Intent {
    pub fn follows_the_pointer(&self) -> bool {
        matches!(
            self,
            Self::Lift(_) | Self::Carry(_) | Self::Drop(_) | Self::DoubtfulDrop(_) | Self::Point(_)
        )
    }

    pub fn set(attribute: Attribute, value: Option<&str>) -> Self {
        Self::Act(Action::Edit(attribute, value.map(String::from)))
    }
}

pub(super) fn apply(
    interaction: &mut Interaction,
    session: &Session,
    intent: Intent,
) -> Option<Action> {
    let action = match intent {
        Intent::Tap(Target::Spot { part, spot }) => spots::tap(interaction, session, part, spot),
        Intent::PressSpot { part, spot } => spots::press(interaction, session, part, spot),
        Intent::Tap(target) => pointer::tap(interaction, session, target),
        Intent::Drop(target) => drop(interaction, session, target),
        Intent::DoubtfulDrop(target) => match drop(interaction, session, target) {
            Some(Action::Play(_)) => {
                interaction.dragged = None;
                None
            }
            // An edit is applied at once, because it can be undone and has no button to confirm it.
            other => other,
        },
        Intent::Slip(target) => tap_instead_of_drag(interaction, session, target),
        Intent::Press { piece, by_pointer } => keys::press(interaction, session, piece, by_pointer),
        Intent::Confirm => confirm(interaction, session),
        Intent::Commit => commit(interaction, session),
        Intent::KeepLine => Some(Action::Edit(Attribute::Moves, Some(session.history.as_line()))),
        Intent::Revise(revision) => editor::revise(interaction, session, revision),
        Intent::Act(action) => {
            prepare_for(interaction, &action);
            Some(action)
        }
        other => {
            change_interaction(interaction, session, other);
            None
        }
    };
    interaction.last_piece =
        interaction.pick.as_ref().map(|pick| pick.piece).or(interaction.last_piece);
    action
}

fn drop(interaction: &mut Interaction, session: &Session, target: Target) -> Option<Action> {
    match interaction.dragged? {
        Target::Spot { .. } => spots::drop(interaction, session, target),
        _ => pointer::drop(interaction, session, target),
    }
}

/// Goes back to what was chosen before the drag began, and taps where it began.
fn tap_instead_of_drag(
    interaction: &mut Interaction,
    session: &Session,
    target: Target,
) -> Option<Action> {
    if interaction.dragged.take().is_some() {
        (interaction.pick, interaction.panels.held) = interaction.before_drag.clone();
    }
    apply(interaction, session, Intent::Tap(target))
}

fn change_interaction(interaction: &mut Interaction, session: &Session, intent: Intent) {
    if matches!(intent, Intent::Lift(_)) {
        interaction.before_drag = (interaction.pick.clone(), interaction.panels.held);
    }
    match intent {
        Intent::Lift(Target::Spot { part, spot }) => spots::lift(interaction, session, part, spot),
        Intent::Carry(target) if matches!(interaction.dragged, Some(Target::Spot { .. })) => {
            spots::carry(interaction, session, target)
        }
        Intent::Visit { part, up, next } => spots::visit(interaction, session, part, up, next),
        Intent::Lift(target) => pointer::lift(interaction, session, target),
        Intent::Carry(target) => pointer::carry(interaction, session, target),
        Intent::Point(target) => pointer::point(interaction, session, target),
        Intent::Key(on, key) => keys::key(interaction, session, on, key),
        Intent::Step(steps) => aim::step(interaction, session, steps),
        Intent::Amount(field, text) => aim::type_amount(interaction, session, field, text),
        Intent::OtherWay => aim::go_other_way(interaction, session),
        Intent::Cancel => interaction.put_down(),
        Intent::ShowTab(tab) => {
            interaction.panels.editing = false;
            interaction.panels.tab = Some(tab);
            interaction.panels.steps = 0;
        }
        Intent::Work(steps) => {
            interaction.put_down();
            interaction.panels.steps = steps;
        }
        Intent::AskToGiveUp(on) => {
            interaction.put_down();
            interaction.is_giving_up = on;
        }
        Intent::ClosePanel => interaction.panels.tab = None,
        Intent::ExplainInFull => interaction.panels.detail = Detail::Full,
        Intent::Deepen(on) => interaction.panels.is_deep = on,
        Intent::Widen(on) => interaction.panels.is_wide = on,
        Intent::Explain(index) => interaction.panels.explained = index,
        Intent::Table(term, filled) => {
            interaction.panels.tab = Some(Tab::Table);
            interaction.panels.table = (term, filled);
        }
        Intent::Page(page) => interaction.page = page,
        Intent::Name(name) => interaction.name = name,
        Intent::Type(attribute, text) => {
            interaction.panels.draft = Some(Draft { attribute, text, refusal: None });
        }
        Intent::Gallery(open) => {
            interaction.gallery = open;
            if !open {
                interaction.request_focus(Focus::GalleryButton);
            }
        }
        Intent::Editing(on) => {
            interaction.put_down();
            interaction.panels.editing = on;
            interaction.notice = None;
            interaction.panels.steps = 0;
            interaction.request_focus(Focus::EditButton);
        }
        Intent::FocusLost => {
            let piece = keys::handle_near(session, interaction.last_piece);
            interaction.request_focus(
                piece
                    .filter(|piece| piece.part / Interaction::PAGE == interaction.page)
                    .map_or(Focus::Status, Focus::Piece),
            );
        }
        _ => {}
    }
}

/// Whether the person at the board may pick a piece up.
fn can_pick(interaction: &Interaction, session: &Session) -> bool {
    session.can_move() || interaction.panels.editing
}

/// Plays the aimed move, if it is legal.
fn confirm(interaction: &mut Interaction, session: &Session) -> Option<Action> {
    let pick = interaction.pick.clone()?;
    if interaction.panels.editing {
        return editor::place(interaction, session, &pick);
    }
    interaction.panels.draft = None;
    pick.legal_move(session).or(pick.offer).map(Action::Play)
}

fn prepare_for(interaction: &mut Interaction, action: &Action) {
    // The player has done something else, so text that was typed but not applied is discarded.
    interaction.panels.draft = None;
    interaction.notice = None;
    interaction.is_giving_up = false;
    interaction.panels.steps = 0;
    if std::mem::take(&mut interaction.gallery) {
        interaction.request_focus(Focus::GalleryButton);
        // On a phone these panels lie above the stage, and would keep the new game out of sight.
        interaction.panels.tab.take_if(|tab| matches!(tab, Tab::Moves | Tab::Setup));
    }
    match action {
        Action::Reveal(_) => interaction.panels.tab = None,
        Action::Edit(Attribute::ShowGrundy, value) => {
            interaction.panels.tab = None;
            interaction.panels.detail = match (interaction.panels.detail, value) {
                (Detail::Unasked, Some(_)) => Detail::Brief,
                // A player who turns off an overlay that the page had turned on has seen all of it.
                (Detail::Unasked, None) => Detail::Full,
                (detail, _) => detail,
            };
        }
        Action::Hint => interaction.put_down(),
        _ => {}
    }
}

fn commit(interaction: &mut Interaction, session: &Session) -> Option<Action> {
    let Draft { attribute, text, refusal } = interaction.panels.draft.clone()?;
    if session.is_setting_unchanged(attribute, &text, interaction.panels.editing) {
        interaction.panels.draft = None;
        return None;
    }
    refusal.is_none().then(|| match attribute {
        Attribute::HeapSize | Attribute::Counters => Action::SetDealField(attribute, text),
        // The one field for the game holds what goes in its brackets.
        Attribute::Game => {
            let name = session.history.start().parts()[0].rules.game().listing().name;
            Action::Edit(attribute, Some(notation::with_argument(name, &text)))
        }
        _ => Action::Edit(attribute, Some(text)),
    })
}

/// Shows why the session refused a setting, beside the text if it was typed.
pub(super) fn note_result(interaction: &mut Interaction, session: &Session) {
    let refusal = session.form_error.as_ref().map(|error| error.1.message());
    match (&mut interaction.panels.draft, refusal) {
        (Some(draft), Some(refusal)) => draft.refusal = Some(refusal),
        (None, Some(refusal)) => interaction.notice = Some(refusal),
        (draft, None) => *draft = None,
    }
}
