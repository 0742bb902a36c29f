//! What a board knows of a position. There can be millions of winning moves, so it counts them all,
//! lists a few, and finds any other when it is asked for.

use std::ops::ControlFlow;

use super::{HeapsLeft, Judge, Move, Outcome, Position, Verdict};

/// The most winning splits that are listed for each part.
const LISTED_SPLITS: usize = 12;

pub(crate) struct Solution {
    pub outcome: Outcome,
    /// Part by part: every winning move that does not split, then the first splits.
    listed: Vec<Move>,
    /// The judge, and how many winning moves each part has. It is `None` if `listed` holds every
    /// winning move.
    unlisted: Option<(Judge, Vec<usize>)>,
    count: usize,
}

impl From<Verdict> for Solution {
    fn from(Verdict { outcome, winning_moves }: Verdict) -> Self {
        Self { outcome, count: winning_moves.len(), listed: winning_moves, unlisted: None }
    }
}

impl From<Judge> for Solution {
    fn from(judge: Judge) -> Self {
        let outcome = judge.outcome();
        let mut listed = Vec::new();
        let mut counts = vec![0; judge.position().parts().len()];
        for (index, count) in counts.iter_mut().enumerate().filter(|_| outcome == Outcome::N) {
            let mut splits = 0;
            let on_heaps = judge.position().parts()[index].rules.game().heaps().is_some();
            _ = judge.each_win(index, &mut |win| {
                *count += 1;
                splits += usize::from(on_heaps && HeapsLeft::from(win.choice).is_split());
                if splits <= LISTED_SPLITS {
                    listed.push(win);
                }
                ControlFlow::Continue(())
            });
        }
        let count = counts.iter().sum();
        Self { outcome, count, unlisted: (count > listed.len()).then_some((judge, counts)), listed }
    }
}

impl Solution {
    /// How many moves win.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Some of the winning moves, in order, with the first of each part among them.
    pub fn listed(&self) -> &[Move] {
        &self.listed
    }

    /// The listed moves of one part.
    pub fn listed_in(&self, part: usize) -> &[Move] {
        let start = self.listed.partition_point(|win| win.part < part);
        let end = self.listed.partition_point(|win| win.part <= part);
        &self.listed[start..end]
    }

    /// The winning move at this place in the order of [`Verdict::winning_moves`].
    pub fn nth(&self, mut place: usize) -> Option<Move> {
        let Some((judge, counts)) = &self.unlisted else {
            return self.listed.get(place).copied();
        };
        let mut part = 0;
        while place >= *counts.get(part)? {
            place -= counts[part];
            part += 1;
        }
        let mut found = None;
        _ = judge.each_win(part, &mut |win| {
            found = Some(win);
            place.checked_sub(1).map_or(ControlFlow::Break(()), |left| {
                place = left;
                ControlFlow::Continue(())
            })
        });
        found
    }

    /// The first winning move that passes `test`.
    pub fn find(&self, mut test: impl FnMut(Move) -> bool) -> Option<Move> {
        let Some((judge, counts)) = &self.unlisted else {
            return self.listed.iter().copied().find(|&win| test(win));
        };
        let mut found = None;
        _ = (0..counts.len()).filter(|&part| counts[part] > 0).try_for_each(|part| {
            judge.each_win(part, &mut |win| {
                found = test(win).then_some(win);
                found.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
            })
        });
        found
    }

    /// Whether a legal move from the solved `position` wins.
    pub fn wins_by(&self, position: &Position, made: Move) -> bool {
        let choice =
            position.parts()[made.part].rules.game().equivalence().canonical_choice(made.choice);
        match &self.unlisted {
            Some((judge, _)) => judge.wins(made),
            None => self.listed_in(made.part).iter().any(|win| win.choice == choice),
        }
    }
}
