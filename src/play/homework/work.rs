//! A student's work on a set. `work_text.rs` writes and reads it.

use super::{Points, Record, State};
use crate::engine::syntax::join;

/// The most records that are kept of problems which the set no longer has.
const MOST_RETIRED: usize = 100;

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Work {
    /// The name that was typed, or the id that a platform gave.
    pub student: String,
    /// The name that goes with a platform's id.
    pub full_name: Option<String>,
    pub fingerprint: u32,
    pub records: Vec<Record>,
    /// The id of each record's problem. It is empty in work of version 1, until its set has read it.
    pub ids: Vec<u32>,
    /// Whether the ids are stored, which takes version 2.
    pub stores_ids: bool,
    /// What each problem is worth. The set fills this in, and it is not stored.
    pub points: Vec<Points>,
    /// The work on problems that have been removed or changed, in case the teacher brings them back.
    pub retired: Vec<(u32, Record)>,
}

impl Work {
    fn count(&self, state: State) -> usize {
        self.records.iter().filter(|record| record.state == state).count()
    }

    pub fn solved(&self) -> usize {
        self.count(State::Solved)
    }

    pub fn open(&self) -> usize {
        self.count(State::Open)
    }

    pub fn is_closed(&self) -> bool {
        self.records.iter().all(|record| record.state.is_closed())
    }

    pub fn has_answers(&self) -> bool {
        self.records.iter().any(|record| {
            record.state != State::Open || record.attempts > 0 || record.fraction() > 0.0
        })
    }

    /// The student, as a teacher would look for them.
    pub fn author(&self) -> String {
        match &self.full_name {
            Some(name) => format!("{name} ({})", self.student),
            None => self.student.clone(),
        }
    }

    /// The state, the attempts and the partial credit of each problem, as text to compare.
    pub fn standing(&self) -> String {
        let numbers = |record: &Record| [record.state as u32, record.attempts, record.share.earned];
        join(&self.records.iter().flat_map(numbers).collect::<Vec<_>>(), ".")
    }

    pub fn points_of(&self, index: usize) -> Points {
        self.points.get(index).copied().unwrap_or(Points::ONE)
    }

    pub fn earned_on(&self, index: usize) -> Points {
        self.points_of(index).times(self.records[index].fraction())
    }

    pub fn total(&self) -> Points {
        (0..self.records.len()).map(|index| self.points_of(index)).sum()
    }

    pub fn earned(&self) -> Points {
        (0..self.records.len()).map(|index| self.earned_on(index)).sum()
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        self.earned().number() / self.total().number()
    }

    /// Whether the points say more than the number of solved problems does.
    pub fn is_weighted(&self) -> bool {
        self.points.iter().any(|&points| points != Points::ONE)
            || self.records.iter().any(|record| record.share.earned > 0)
    }

    /// Takes each record of `other` that outranks ours for the same problem. Returns the indices of those taken.
    pub fn merge(&mut self, other: Self) -> Vec<usize> {
        self.stores_ids |= other.stores_ids;
        let mut taken = Vec::new();
        for (id, theirs) in other.ids.into_iter().zip(other.records).chain(other.retired) {
            if let Some(index) = self.ids.iter().position(|&ours| ours == id) {
                if theirs.weigh(&self.records[index]).is_gt() {
                    self.records[index] = theirs;
                    taken.push(index);
                }
            } else if let Some((_, ours)) = self.retired.iter_mut().find(|ours| ours.0 == id) {
                if theirs.weigh(ours).is_gt() {
                    *ours = theirs;
                }
            } else if theirs != Record::default() && self.retired.len() < MOST_RETIRED {
                self.retired.push((id, theirs));
            }
        }
        taken
    }
}
