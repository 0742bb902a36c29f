//! What the tasks about winning moves share: judging a move, and naming those that win.

use super::{Explainer, Feedback, Judgement};
use crate::{
    engine::{Convention, Judge, Move, Outcome, Position, Solution},
    play::{Attempt, Session, Unknown},
    text::{Text, message},
};

/// The most winning moves that a board names, and that a printed key names.
const NAMED_ON_A_BOARD: usize = 6;
const NAMED_ON_PAPER: usize = 40;

/// Whether two moves are "twins", which count as one: they are made in equal parts, and have the
/// same result.
pub(super) fn are_equivalent(start: &Position, one: Move, other: Move) -> bool {
    let parts = start.parts();
    let left = |made: Move| {
        let part = &parts[made.part];
        let choice = part.rules.game().equivalence().canonical_choice(made.choice);
        part.after(choice).map(|left| left.canonical_state()).collect::<Vec<_>>()
    };
    parts[one.part] == parts[other.part] && left(one) == left(other)
}

pub(super) fn without_twins(start: &Position, moves: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut kept = Vec::new();
    for made in moves {
        if !kept.iter().any(|&known| are_equivalent(start, known, made)) {
            kept.push(made);
        }
    }
    kept
}

/// The first winning moves, and how many there are in all, with twins counted once.
pub(super) fn distinct(start: &Position, solution: &Solution) -> (Vec<Move>, usize) {
    // Only this many moves are checked for twins.
    const COMPARED: usize = 200;
    let compared = &solution.listed()[..solution.listed().len().min(COMPARED)];
    let first = without_twins(start, compared.iter().copied());
    let count = solution.count() - compared.len() + first.len();
    (first, count)
}

pub(super) fn diagnose(session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
    let start = session.history.start();
    let outcome = session.oracle.outcome(start)?;
    let wins_normal_play =
        |made| Judge::new(start, Convention::Normal).is_some_and(|judge| judge.wins(made));
    Ok(message!(match mistake.moves.first() {
        None if mistake.found == 0 => "mistake.said-none",
        None => "mistake.stopped",
        Some(&made) if start.allows(made) && wins_normal_play(made) => "mistake.normal-play",
        Some(_) if outcome == Outcome::P => "mistake.moved",
        Some(_) => "mistake.losing-move",
    }))
}

/// Shows what is wrong with a move, unless it wins.
pub(super) fn refute(session: &Session, made: Move) -> Result<Option<Judgement>, Unknown> {
    let start = session.history.start();
    if session.oracle.solution(start)?.wins_by(start, made) {
        return Ok(None);
    }
    let answered = |explainer: &Explainer| message!("feedback.answered", move = explainer.refuting_move(0), reply = explainer.refuting_move(1));
    Ok(Some(match session.oracle.solution(&start.after(made))?.nth(0) {
        Some(reply) => Feedback::wrong(answered).showing(&[made, reply]),
        // Under misère play, the move was the last.
        None => Feedback::wrong(|_| message!("feedback.last-move")).showing(&[made]),
    }))
}

/// For a student who has missed the winning move `missed`. A set does not show it, as that would give the answer away.
pub(super) fn overlooked(session: &Session, missed: Move) -> Judgement {
    if session.assignment.is_some() {
        return Feedback::wrong(|_| message!("feedback.win-hidden")).into();
    }
    Feedback::wrong(|explainer| message!("feedback.win-exists", move = explainer.refuting_move(0)))
        .showing(&[missed])
}

/// Judges the claim that no move wins, apart from those that have been `found`.
pub(super) fn judge_no_more(session: &Session, found: &[Move]) -> Result<Judgement, Unknown> {
    let start = session.history.start();
    let missed = session
        .oracle
        .solution(start)?
        .find(|win| !found.iter().any(|&known| are_equivalent(start, known, win)));
    Ok(missed.map_or_else(|| Feedback::right().into(), |missed| overlooked(session, missed)))
}

pub(super) fn found_so_far(explainer: &Explainer) -> Text {
    let found = explainer.session.exercise.as_ref().map_or(&[][..], |exercise| &exercise.found);
    let names = found.iter().take(NAMED_ON_A_BOARD).map(|&made| explainer.opening_move(made));
    let moves = Text::some_of(names.collect(), found.len());
    (!found.is_empty())
        .then(|| message!("feedback.found", count = found.len(), moves = moves))
        .into()
}

/// The winning moves from the start, ready to be put into a sentence.
pub(super) struct Wins {
    pub solution: std::rc::Rc<Solution>,
    /// Twins are counted once.
    pub count: usize,
    pub names: Text,
    named: Vec<Move>,
}

impl Wins {
    /// A board names a few moves, joined by "or" if those are all.
    pub fn for_a_board(explainer: &Explainer) -> Result<Self, Unknown> {
        let mut wins = Self::new(explainer, NAMED_ON_A_BOARD)?;
        if wins.count == wins.named.len() {
            wins.names = Text::either(wins.named.iter().map(|&win| explainer.opening_move(win)));
        }
        Ok(wins)
    }

    pub fn for_paper(explainer: &Explainer) -> Result<Self, Unknown> {
        Self::new(explainer, NAMED_ON_PAPER)
    }

    fn new(explainer: &Explainer, most: usize) -> Result<Self, Unknown> {
        let start = explainer.session.history.start();
        let solution = explainer.session.oracle.solution(start)?;
        let (mut named, count) = distinct(start, &solution);
        named.truncate(most);
        let names =
            Text::some_of(named.iter().map(|&win| explainer.opening_move(win)).collect(), count);
        Ok(Self { solution, count, names, named })
    }

    /// The sentence for a position with no winning move.
    pub fn none(&self) -> Option<Text> {
        (self.count == 0)
            .then(|| message!("solution.no-win", outcome = self.solution.outcome.letter()))
    }

    /// Names the other winning moves that count as those that are named, such as the same move in an equal heap.
    pub fn equivalent_moves(&self, explainer: &Explainer) -> Text {
        let start = explainer.session.history.start();
        let sentence = |&win: &Move| {
            let listed = explainer.opening_move(win);
            let mut others: Vec<Text> = Vec::new();
            for &other in
                self.solution.listed().iter().filter(|&&other| are_equivalent(start, win, other))
            {
                // Two edges between the same vertices have one name, which is given once.
                let name = explainer.opening_move(other);
                if name != listed && !others.contains(&name) {
                    others.push(name);
                }
            }
            (!others.is_empty())
                .then(|| {
                    message!("paper.equal-moves", others = Text::either(others), listed = listed)
                })
                .into()
        };
        Text::sentences(&self.named.iter().map(sentence).collect::<Vec<_>>())
    }
}

/// Who wins, and by which moves.
pub(super) fn solution(explainer: &Explainer) -> Result<Text, Unknown> {
    let wins = Wins::for_a_board(explainer)?;
    Ok(wins.none().unwrap_or_else(|| message!("solution.wins", moves = wins.names)))
}

/// Who wins, and by which moves, for a printed answer key.
pub(super) fn key(explainer: &Explainer) -> Result<Text, Unknown> {
    let wins = Wins::for_paper(explainer)?;
    let answer = wins
        .none()
        .unwrap_or_else(|| message!("paper.wins", count = wins.count, moves = wins.names.clone()));
    Ok(Text::sentences(&[answer, wins.equivalent_moves(explainer)]))
}
