//! Explanations in a game's own terms, from its view.

use super::names::key_for;
use crate::{
    engine::{Choice, Convention, Move, Part, State},
    play::{Session, Topic},
    text::{Text, message},
    ui::{
        interaction::Panels,
        views::{HiddenHeap, view},
    },
};

/// A longer nim-sum is not written out.
const LONGEST_SUM: usize = 12;

pub fn hidden_heaps(session: &Session, index: usize) -> Vec<HiddenHeap> {
    let part = &session.position().parts()[index];
    view(&part.rules).hidden_heaps(part, session.history.letters()[index])
}

/// Whether the position is one part, which is Nim in disguise.
pub fn is_in_disguise(session: &Session) -> bool {
    session.position().parts().len() == 1 && !hidden_heaps(session, 0).is_empty()
}

/// "The gaps go from 3 ⊕ 1 = 2 to 1 ⊕ 1 = 0."
pub(super) fn change_of_hidden_heaps(session: &Session, made: Move) -> Text {
    let part = &session.position().parts()[made.part];
    let letter = session.history.letters()[made.part];
    let sum = |part: &Part| {
        let sizes: Vec<Text> = view(&part.rules)
            .hidden_heaps(part, letter)
            .iter()
            .map(|heap| heap.size.into())
            .collect();
        match sizes.len() {
            2..=LONGEST_SUM => {
                message!("why.nim-sum", sizes = Text::join(&sizes, " ⊕ "), sum = part.grundy())
            }
            _ => part.grundy().into(),
        }
    };
    let after = part.after(made.choice).next().map(|left| sum(&left));
    message!(
        key_for(&part.rules, part.rules.surface(), "change"),
        before = sum(part),
        after = after
    )
}

/// Why a part is P or N, if it is alone under normal play and its game has a reason of its own.
pub(super) fn explain_outcome(session: &Session, part: &Part) -> Option<Text> {
    is_alone_under_normal_play(session).then(|| view(&part.rules).explain_outcome(part))?
}

/// The same for a winning move.
pub(super) fn explain_win(session: &Session, part: &Part, win: Choice) -> Option<Text> {
    is_alone_under_normal_play(session).then(|| view(&part.rules).explain_win(part, win))?
}

fn is_alone_under_normal_play(session: &Session) -> bool {
    session.position().parts().len() == 1
        && session.setup.start_settings.convention == Convention::Normal
}

/// How far the player has gone through the steps that simplify a part.
pub struct Simplification {
    pub part: usize,
    pub taken: usize,
    pub count: usize,
    pub told: Text,
    /// What the last step left, once one has been taken.
    pub state: Option<State>,
}

/// Returns the simplification of the first part that has any steps.
pub fn working(session: &Session, panels: &Panels) -> Option<Simplification> {
    if !session.shows_overlay() || !session.explains(Topic::Values) {
        return None;
    }
    let parts = session.position().parts().iter().enumerate();
    let (part, steps) = parts
        .map(|(index, part)| (index, view(&part.rules).working(part)))
        .find(|working| !working.1.is_empty())?;
    let (taken, count) = (panels.steps.min(steps.len()), steps.len());
    let (told, state) = steps.into_iter().take(taken).next_back().unzip();
    let ending = (taken == count)
        .then(|| message!("working.end", value = session.position().parts()[part].grundy()));
    let told = Text::sentences(&[told.into(), ending.into()]);
    Some(Simplification { part, taken, count, told, state })
}
