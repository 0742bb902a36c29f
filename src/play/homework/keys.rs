//! The keys that let a set be edited without losing its deals or its students' work.
//!
//! In a set with no key, each deal depends on the title and on all the problems before it. When such a set is
//! first edited, it gets a key that holds that whole original set, so that its deals can always be made again.

use data_encoding::BASE64URL_NOPAD;

use super::{Homework, Set, WrittenProblem, digest};
use crate::play::Attribute;

/// The start of a key that holds an original set.
const ORIGINAL: &str = "was-";

impl WrittenProblem {
    pub fn key(&self) -> Option<&str> {
        self.attributes.get(Attribute::Key).map(str::trim).filter(|key| !key.is_empty())
    }
}

impl Set {
    pub fn has_a_key(&self) -> bool {
        !self.key.trim().is_empty()
    }

    /// The set's key, or else the one that would keep its deals.
    fn lasting_key(&self) -> String {
        if self.has_a_key() {
            return self.key.trim().into();
        }
        let what_it_asks = |problem: &WrittenProblem| {
            let mut attributes = problem.attributes.clone();
            for wording in
                [Attribute::Key, Attribute::Points, Attribute::Question, Attribute::Explain]
            {
                attributes.set(wording, None);
            }
            attributes.into()
        };
        let problems = self.problems.iter().map(what_it_asks).collect();
        let original = Self { name: self.name.clone(), problems, ..Self::default() }.trimmed();
        ORIGINAL.to_owned() + &BASE64URL_NOPAD.encode(original.to_query().as_bytes())
    }

    /// A number that stays the same through every edit.
    pub fn identity(&self) -> u32 {
        digest(&self.lasting_key())
    }

    /// The set that this one was before it had a key, if there was one.
    pub(super) fn original(&self) -> Option<Self> {
        let query =
            BASE64URL_NOPAD.decode(self.key.trim().strip_prefix(ORIGINAL)?.as_bytes()).ok()?;
        let original = Self::from_query(&String::from_utf8(query).ok()?).ok()?;
        (!original.has_a_key()).then_some(original)
    }

    /// Gives a key to the set and to each problem, in a way that changes no deal. A set that has never been
    /// complete has no deals to keep, and is left as it is.
    pub fn keep_its_deals(&mut self) {
        let Ok(homework) = Homework::new(self, str::to_owned) else {
            return;
        };
        self.key = self.lasting_key();
        for (written, problem) in self.problems.iter_mut().zip(homework.problems()) {
            written.attributes.set(Attribute::Key, Some(&problem.lasting_key));
        }
    }
}
