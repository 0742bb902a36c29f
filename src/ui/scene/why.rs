//! The overlay's explanation: the verdict, the values in binary, why a move wins, and one value's mex.

use super::{Control, Look};
use crate::{
    engine::{Move, Part, nim_sum},
    play::{Reveal, Session, Topic},
    text::{Text, message},
    ui::{gesture::Intent, interaction::Panels, sentences},
};

/// Parts beyond `ROWS` are added up in one row. Winning moves beyond `CHOICES` are only counted.
const ROWS: usize = 6;
const CHOICES: usize = 8;

/// The values in binary, a row for each part, or for each hidden heap of a lone part.
#[derive(Clone, PartialEq, Debug)]
pub struct Columns {
    /// What stands over the numbers that are added.
    pub heading: Text,
    /// Each row's name and value, and whether the explained move is made in it.
    pub rows: Vec<(Text, u32, bool)>,
    /// The name and the value of the last row. It is `None` while a teacher holds it back.
    pub sum: Option<(Text, u32)>,
    /// A bit for each column that is highlighted.
    pub marked: u32,
    pub bits: u32,
}

/// One lone square or heap, with its followers and its mex.
#[derive(Clone, PartialEq, Debug)]
pub struct Mex {
    pub name: Text,
    pub followers: Vec<Text>,
    pub reasons: Text,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Why {
    pub verdict: Option<Text>,
    pub columns: Option<Columns>,
    /// In their place under misère play: a row for each heap, as the quotient multiplies it in.
    pub multiplication: Vec<[Text; 3]>,
    pub reason: Text,
    pub notes: Text,
    pub choices: Vec<Control>,
    pub more_choices: Option<Text>,
    /// `Some(None)` invites the player to choose a value.
    pub mex: Option<Option<Mex>>,
}

pub(super) fn mex(session: &Session, part: &Part) -> Mex {
    let explains = |topic| session.explains(topic);
    let choices = sentences::listed_followers(part);
    let count = part.moves().len();
    let more = (count > choices.len()).then(|| message!("why.more", count = count - choices.len()));
    let followers = choices.into_iter().map(|choice| sentences::follower(part, choice)).chain(more);
    let reasons = [
        explains(Topic::Mex).then(|| sentences::mex(part)),
        explains(Topic::Outcomes).then(|| sentences::outcome_alone(session, part)),
    ];
    Mex {
        name: sentences::lone(part, session.surface(part.term)),
        followers: followers.filter(|_| explains(Topic::Mex)).collect(),
        reasons: Text::sentences(&reasons.map(Text::from)),
    }
}

/// The sizes of the heaps, above a `claim` for their nim-sum. Only its highest wrong column is marked.
pub(super) fn columns_of_sizes(session: &Session, claim: u32) -> Columns {
    let sizes: Vec<u32> = session.position().parts().iter().map(Part::heap).collect();
    Columns {
        heading: message!("sum.size"),
        rows: rows(&sizes, &|index| sentences::part_name(session, index), None),
        sum: Some((message!("sum.claim"), claim)),
        marked: (claim ^ nim_sum(&sizes)).checked_ilog2().map_or(0, |bit| 1 << bit),
        bits: sizes.iter().fold(claim | 3, |all, size| all | size).ilog2() + 1,
    }
}

fn rows(
    values: &[u32],
    name: &dyn Fn(usize) -> Text,
    explained: Option<usize>,
) -> Vec<(Text, u32, bool)> {
    let mut rows = Vec::new();
    let mut others = Vec::new();
    for (index, &value) in values.iter().enumerate() {
        let is_explained = explained == Some(index);
        if index < ROWS || is_explained || values.len() == ROWS + 1 {
            rows.push((name(index), value, is_explained));
        } else {
            others.push(value);
        }
    }
    if !others.is_empty() {
        rows.push((message!("sum.others", count = others.len()), nim_sum(&others), false));
    }
    rows
}

fn columns(session: &Session, explained: Option<Move>) -> Columns {
    let hidden = if sentences::is_in_disguise(session) {
        sentences::hidden_heaps(session, 0)
    } else {
        Vec::new()
    };
    let values = if hidden.is_empty() {
        session.position().values()
    } else {
        hidden.iter().map(|heap| heap.size).collect()
    };
    let name = |index: usize| {
        hidden
            .get(index)
            .map_or_else(|| sentences::part_name(session, index), |heap| heap.name.clone())
    };
    let rows = rows(&values, &name, explained.filter(|_| hidden.is_empty()).map(|win| win.part));
    let sum = session.explains(Topic::Sum).then(|| nim_sum(&values));
    Columns {
        heading: message!(if crate::play::knows_only_sums(session) {
            "sum.size"
        } else {
            "sum.value"
        }),
        rows,
        sum: sum.map(|sum| (message!("sum.total"), sum)),
        marked: sum.unwrap_or(0),
        bits: if session.revealed.withholds(Reveal::Binary) {
            0
        } else {
            values.iter().fold(3, |all, value| all | value).ilog2() + 1
        },
    }
}

pub(super) fn why(session: &Session, panels: &Panels) -> Why {
    let explains = |topic| session.explains(topic);
    let solution = session.oracle.solution(session.position()).ok();
    let wins = sentences::winning_moves(session).ok().filter(|_| explains(Topic::Why));
    let explained = wins.as_ref().and_then(|wins| wins.get(panels.explained).copied());
    let choice = |(index, &win): (usize, &Move)| {
        let label = sentences::short_move(session, &session.history.turn_for(win));
        Control::new(label, Intent::Explain(index)).look(Look::Choice(index == panels.explained))
    };
    let choices: Vec<Control> =
        wins.iter().flatten().enumerate().take(CHOICES).map(choice).collect();
    let unlisted = solution.as_ref().map_or(0, |solution| solution.count() - choices.len());
    let misere_note =
        solution.as_ref().and_then(|solution| sentences::misere_note(session, solution));
    let has_lone_parts = session.position().parts().iter().any(|part| part.has_lone_parts());
    let quotient = session.quotient().filter(|_| explains(Topic::Sum));
    Why {
        verdict: solution
            .filter(|_| explains(Topic::Outcomes))
            .map(|solution| sentences::verdict(session, &solution)),
        columns: (session.setup.explains(Topic::Sum) && session.is_decided_by_values())
            .then(|| columns(session, explained)),
        multiplication: quotient
            .as_ref()
            .map_or(Vec::new(), |quotient| sentences::multiplication(session, quotient)),
        reason: match (&wins, &quotient, explained) {
            (None, ..) => Text::default(),
            (_, Some(quotient), _) => sentences::by_the_quotient(session, quotient, explained),
            (.., Some(win)) => sentences::why_it_wins(session, win),
            (.., None) => sentences::why_all_fail(session),
        },
        notes: Text::sentences(&[
            misere_note.filter(|_| explains(Topic::Why)).into(),
            explains(Topic::Values).then(|| sentences::value_notes(session)).into(),
        ]),

        more_choices: (choices.len() == CHOICES && unlisted > 0)
            .then(|| message!("why.more", count = unlisted)),
        choices,
        mex: (explains(Topic::Mex) && has_lone_parts && session.quotient().is_none())
            .then(|| panels.inspected.as_ref().map(|part| mex(session, part))),
    }
}

/// What a player sees when they first turn the overlay on: one sentence, and a button for the rest.
pub(super) fn in_brief(session: &Session) -> (Text, Control) {
    let sentence = match sentences::winning_moves(session).as_deref() {
        _ if session.position().is_over() => message!("why.over"),
        Ok([win, ..]) => message!("brief.win", order = sentences::move_instruction(session, *win)),
        Ok([]) => message!("brief.loss"),
        Err(_) => Text::default(),
    };
    (sentence, Control::new(message!("brief.more"), Intent::ExplainInFull).look(Look::Primary))
}
