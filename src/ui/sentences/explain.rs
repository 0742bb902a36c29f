//! The overlay's explanations. Each uses only the topics that `explain` allows.

use super::{
    names::{key_for, move_instruction, mover, remains, short_move},
    own::{change_of_hidden_heaps, explain_outcome, explain_win, is_in_disguise},
};
use crate::{
    engine::{
        Choice, Convention, Judge, Move, Outcome, Part, Position, Solution, Surface, WinRule,
    },
    play::{Seat, Session, Topic, Unknown},
    text::{self, Text, message},
};

/// The most followers that are named one by one.
pub const FOLLOWERS: usize = 12;
/// The most winning moves that are offered for explanation.
const OFFERED_WINS: usize = 64;

/// The winning moves to show, those that lower a value first. Of a stack of chips, only the top one moves.
pub fn winning_moves(session: &Session) -> Result<Vec<Move>, Unknown> {
    let parts = session.position().parts();
    let solution = session.oracle.solution(session.position())?;
    let is_covered = |win: &Move| {
        session.surface(parts[win.part].term).is_shared()
            && parts[win.part + 1..].contains(&parts[win.part])
    };
    let lowers = |win: &Move| parts[win.part].value_after(win.choice) < parts[win.part].grundy();
    let shown =
        |lowering: bool| solution.listed().iter().filter(move |win| lowers(win) == lowering);
    Ok(shown(true)
        .chain(shown(false))
        .filter(|win| !is_covered(win))
        .take(OFFERED_WINS)
        .copied()
        .collect())
}

pub fn verdict(session: &Session, solution: &Solution) -> Text {
    match (solution.outcome, session.turn() == Some(Seat::You)) {
        (Outcome::P, true) => message!("verdict.p-you"),
        (Outcome::P, false) => message!("verdict.p"),
        (Outcome::N, _) if solution.count() == 0 => message!("verdict.n-over"),
        (Outcome::N, true) => message!("verdict.n-you"),
        (Outcome::N, false) => message!("verdict.n"),
    }
}

/// What the values have to do with a misère verdict, and how that compares with the verdict of normal play.
pub fn misere_note(session: &Session, solution: &Solution) -> Option<Text> {
    if session.setup.start_settings.convention == Convention::Normal {
        return None;
    }
    let normal = Judge::new(session.position(), Convention::Normal)?;
    let comparison = if normal.outcome() != solution.outcome {
        message!("misere.opposite")
    } else if solution.find(|win| !normal.wins(win)).is_some()
        || Solution::from(normal).count() != solution.count()
    {
        message!("misere.other-moves")
    } else {
        message!("misere.agrees")
    };
    let about_values = match session.is_decided_by_values() {
        true => session.explains(Topic::Sum).then(|| message!("misere.bouton")),
        false => session
            .explains(Topic::Values)
            .then(|| message!("misere.value", value = session.position().grundy())),
    };
    Some(Text::sentences(&[about_values.into(), comparison]))
}

/// How many values are 1, if none is larger.
fn ones(position: &Position) -> Option<usize> {
    let values = position.values();
    values
        .iter()
        .all(|&value| value <= 1)
        .then(|| values.iter().filter(|&&value| value == 1).count())
}

/// Whether a part is a pile whose value is its size, so that its tokens fall into that value's bundles.
pub fn has_bundles(session: &Session, part: &Part) -> bool {
    matches!(part.rules.notation(), "nim" | "scoring")
        && session.surface(part.term) == Surface::Piles
}

fn is_all_bundles(session: &Session) -> bool {
    session.position().terms().iter().all(|parts| has_bundles(session, &parts[0]))
}

/// Returns the opening sentence for a misère position whose outcome is not decided by a nim-sum.
fn special_rule(session: &Session, rule: Option<WinRule>) -> Option<Text> {
    match rule {
        None => Some(message!("why.searched")),
        Some(WinRule::Exceptions(rule)) => Some(message!(rule.message)),
        Some(WinRule::Lone(index)) => {
            let rules = &session.position().parts()[index].rules;
            Some(message!(key_for(rules, rules.surface(), "lone-misere")))
        }
        Some(WinRule::Quotient) => Some(message!("why.quotient")),
        Some(WinRule::NimSum | WinRule::Bouton) => None,
    }
}

pub fn why_it_wins(session: &Session, win: Move) -> Text {
    let position = session.position();
    let order = move_instruction(session, win);
    let part = &position.parts()[win.part];
    let rule = WinRule::of(position, session.setup.start_settings.convention);
    if let Some(special) = special_rule(session, rule) {
        let result =
            if rule.is_some() { message!("why.rule-win") } else { message!("why.searched-win") };
        return Text::sentences(&[special, order, result]);
    }
    let value = part.grundy();
    let sum = position.grundy();
    let target = part.value_after(win.choice);
    let ones = ones(&position.after(win)).filter(|_| rule == Some(WinRule::Bouton));
    let explains = |topic| session.explains(topic);
    Text::sentences(&match ones {
        _ if !explains(Topic::Sum) && !explains(Topic::Values) => {
            vec![order, message!("why.plain")]
        }
        Some(ones) => vec![message!("why.exception"), order, message!("why.ones", count = ones)],
        _ if explains(Topic::Sum) && is_in_disguise(session) => {
            vec![order, change_of_hidden_heaps(session, win)]
        }
        _ if !explains(Topic::Sum) || position.parts().len() == 1 && !is_all_bundles(session) => {
            let left =
                part.after(win.choice).next().and_then(|left| explain_outcome(session, &left));
            vec![
                explain_win(session, part, win.choice).into(),
                order,
                left.unwrap_or_else(|| message!("why.value", value = value, target = target)),
            ]
        }
        _ if is_all_bundles(session) => {
            let sizes =
                (0..u32::BITS).rev().map(|bit| 1 << bit).filter(|size: &u32| sum & size != 0);
            let odd = message!("why.bundles", count = sum.count_ones(), sizes = Text::all(sizes));
            vec![odd, order, message!("why.paired")]
        }
        _ => {
            let piece = mover(session, &session.history.turn_for(win));
            let weight = 1_u32 << sum.max(1).ilog2();
            let column = match target < value {
                true => message!("why.odd", piece = piece, weight = weight),
                false => message!("why.odd-raise", piece = piece, weight = weight),
            };
            vec![column, order, message!("why.target", value = value, sum = sum, target = target)]
        }
    })
}

pub fn why_all_fail(session: &Session) -> Text {
    let position = session.position();
    let Some(example) = position.moves().next() else {
        return Text::sentences(&[message!("why.over"), super::convention(session)]);
    };
    let rule = WinRule::of(position, session.setup.start_settings.convention);
    if let Some(special) = special_rule(session, rule) {
        let result =
            if rule.is_some() { message!("why.rule-loss") } else { message!("why.searched-loss") };
        return Text::sentences(&[special, result]);
    }
    match ones(position).filter(|_| rule == Some(WinRule::Bouton)) {
        _ if !session.explains(Topic::Sum) => message!("why.plain-loss"),
        Some(ones) => message!("why.exception-loss", ones = ones),
        None => {
            if let Some(own) = explain_outcome(session, &position.parts()[0]) {
                return own;
            }
            let even = match is_all_bundles(session) {
                true => message!("why.even-bundles"),
                false if is_in_disguise(session) => message!("why.even-hidden"),

                false if session.explains(Topic::Mex) => message!("why.even"),
                false => message!("why.plain-loss"),
            };
            let made = short_move(session, &session.history.turn_for(example));
            Text::sentences(&[
                even,
                message!("why.example", move = made, sum = position.after(example).grundy()),
            ])
        }
    }
}

/// Returns a note on how the value is computed, for each game that has its own method.
pub fn value_notes(session: &Session) -> Text {
    let terms = session.position().terms();
    let mut notes = Vec::new();
    for rules in terms.iter().map(|parts| &parts[0].rules) {
        let key = key_for(rules, rules.surface(), "value");
        let note = text::exists(&key).then(|| match terms.len() {
            1 => message!(key),
            _ => message!("rule.named", game = rules.title(), rule = message!(key)),
        });
        notes.extend(note.filter(|note| !notes.contains(note)));
    }
    match session.setup.start_settings.convention == Convention::Misere && !notes.is_empty() {
        true => message!("why.normal-notes", notes = Text::sentences(&notes)),
        false => Text::sentences(&notes),
    }
}

/// The followers to name: the nearest takes first, with room left for splits.
pub fn listed_followers(part: &Part) -> Vec<Choice> {
    let moves = part.moves();
    let unsplit = moves.unsplit();
    let shown = unsplit.min(FOLLOWERS - (moves.len() - unsplit).min(FOLLOWERS / 2));
    let order = (unsplit - shown..unsplit).rev().chain(unsplit..moves.len());
    order.take(FOLLOWERS).filter_map(|index| moves.get(index)).collect()
}

/// Describes a follower and its value, such as "1 + 2: 1 ⊕ 2 = 3".
pub fn follower(part: &Part, choice: Choice) -> Text {
    let value = match part.after(choice).map(|left| left.grundy()).collect::<Vec<_>>()[..] {
        [first, second] => {
            message!("mex.pair", first = first, second = second, value = first ^ second)
        }
        _ => part.value_after(choice).into(),
    };
    message!("mex.follower", to = remains(part, choice), value = value)
}

/// The mex, worked out.
pub fn mex(part: &Part) -> Text {
    match (part.moves().len(), part.grundy()) {
        (0, _) => message!("mex.none"),
        (count @ ..=FOLLOWERS, value) => {
            let values =
                listed_followers(part).into_iter().map(|choice| part.value_after(choice).into());
            message!(
                "mex.listed",
                count = count,
                values = Text::some_of(values.collect(), count),
                value = value
            )
        }
        (count, 0) => message!("mex.many-zero", count = count),
        (count, value) => message!("mex.many", count = count, value = value),
    }
}

/// Why a lone part is P or N, once that is known.
pub fn outcome_alone(session: &Session, part: &Part) -> Text {
    let Ok(solution) = session.oracle.solution(&part.alone()) else {
        return Text::default();
    };
    match (solution.nth(0), solution.outcome) {
        (Some(win), _) => message!("alone.move", to = remains(part, win.choice)),
        (None, Outcome::N) => message!("alone.misere"),
        (None, Outcome::P) if part.can_move() => message!("alone.all-n"),
        (None, Outcome::P) => message!("alone.no-move"),
    }
}
