//! One student at one set: who they are, what they have done, and where that is kept.
//!
//! The browser always has a whole copy of the work. A platform's copy is merged with it at launch, and the result
//! is sent back, so that work which one of them has missed is not lost.

use super::{
    Assignment, DealtSet, Delivery, Homework, HomeworkError, Interruption, Platform, Record, Work,
};

/// The browser's storage, which its tabs share.
pub(crate) trait WorkStore {
    /// The name that was last typed here.
    fn last_student(&self) -> Option<String>;
    fn read(&self, key: &str) -> Option<String>;
    fn write(&self, key: &str, text: &str);
}

pub(crate) struct SetSession {
    pub homework: Homework,
    store: Box<dyn WorkStore>,
    pub platform: Box<dyn Platform>,
    /// This is `None` until the student is known and their problems are dealt.
    pub dealt: Option<DealtSet>,
    has_merged_the_platforms_work: bool,
    /// [`Work::standing`] as it was last reported.
    reported: String,
    has_report_failed: bool,
    /// Whether this visit earns nothing while a later one still may, so that it must show no answers.
    is_a_preview: bool,
    /// Why earlier work could not be opened.
    pub unreadable: Option<HomeworkError>,
}

impl SetSession {
    pub fn new(homework: Homework, store: Box<dyn WorkStore>, platform: Box<dyn Platform>) -> Self {
        Self {
            homework,
            store,
            platform,
            dealt: None,
            has_merged_the_platforms_work: false,
            reported: String::new(),
            has_report_failed: false,
            is_a_preview: false,
            unreadable: None,
        }
    }

    /// The current student. The first of these that is known is used: the platform's identity, the name in the
    /// platform's work if `trusts_its_author`, the page's `student` attribute, and the last name typed.
    pub fn student(&self, trusts_its_author: bool, from_page: &str) -> Option<String> {
        let author = || {
            let text = self.platform.work().filter(|_| trusts_its_author)?;
            Some(self.homework.read_work(&text).ok()?.student)
        };
        let named_by_the_page = || (!from_page.trim().is_empty()).then(|| from_page.to_owned());
        (self.platform.identity())
            .map(|identity| identity.id)
            .or_else(author)
            .or_else(named_by_the_page)
            .or_else(|| self.store.last_student())
    }

    /// Deals this student's problems, and opens the work that is stored for them.
    pub fn begin(&mut self, name: &str) -> Result<(), Interruption> {
        let mut dealt = self.homework.deal(self.homework.student(name)?)?;
        let full_name = self.platform.identity().map(|identity| identity.name);
        dealt.work.full_name = full_name.filter(|full_name| full_name != name);
        self.dealt = Some(dealt);
        self.catch_up();
        self.is_a_preview = !self.counts() && self.work().is_some_and(|work| !work.is_closed());
        Ok(())
    }

    pub fn work(&self) -> Option<&Work> {
        self.dealt.as_ref().map(|dealt| &dealt.work)
    }

    /// What a problem's board is told of the set, its attributes and the save to open on it.
    pub fn board(&self, index: usize) -> Option<(Assignment, String, String)> {
        let problem = self.homework.problems().get(index)?;
        let dealt = self.dealt.as_ref()?;
        let record = &dealt.work.records[index];
        let mut assignment = problem.assignment_for(record);
        assignment.shows_answer &= !self.is_a_preview;
        let (setup, saved) = problem.board(&dealt.starts[index], record, assignment.shows_answer);
        Some((assignment, setup, saved))
    }

    pub fn delivery(&self) -> Delivery {
        match self.platform.delivery() {
            Delivery::Passed if self.has_report_failed => Delivery::Failed,
            delivery => delivery,
        }
    }

    fn counts(&self) -> bool {
        self.platform.delivery() != Delivery::NoCredit
    }

    /// The platform's score, if it is higher than this work has earned.
    pub fn earlier_score(&self) -> Option<f64> {
        // A platform's score is rounded.
        Some(self.platform.score())
            .filter(|&held| self.work().is_some_and(|work| held > work.score() + 0.001))
    }

    /// Names that differ only in accents or punctuation get the same problems, and may or may not be one
    /// student's. This is the name that first had work on them in this browser, if it is spelt another way.
    pub fn namesake(&self) -> Option<String> {
        let student = &self.dealt.as_ref()?.student;
        let text =
            self.store.read(&format!("set:{}#{}", self.homework.fingerprint, student.key))?;
        let author = self.homework.student(&self.homework.read_work(&text).ok()?.student).ok()?;
        (author.spelling != student.spelling).then_some(author.name)
    }

    /// Where the store has this student's work.
    fn key(&self) -> Option<String> {
        let student = &self.dealt.as_ref()?.student;
        let key = format!("set:{}#{}", self.homework.fingerprint, student.key);
        Some(if self.namesake().is_some() { format!("{key}#={}", student.spelling) } else { key })
    }

    /// Records the save of a problem's board. Returns the indices of the problems whose boards must
    /// be set up again.
    pub fn observe(&mut self, index: usize, saved: &str) -> Vec<usize> {
        let Some(dealt) = self.dealt.as_ref().filter(|dealt| index < dealt.starts.len()) else {
            return Vec::new();
        };
        let before = dealt.work.records[index].clone();
        let Some(seen) = self.homework.record_after(dealt, index, saved) else {
            return vec![index];
        };
        if seen == before {
            return Vec::new();
        }
        // Another tab may have gone further. If it has closed this problem, the answer here comes too late.
        let mut stale = self.merge_stored_work();
        let known = self.dealt.as_mut().map(|dealt| &mut dealt.work.records[index]);
        if let Some(known) = known.filter(|known| !known.state.is_closed()) {
            let attempts_elsewhere = known.attempts.saturating_sub(before.attempts);
            let new_mistakes = seen.mistakes.iter().skip(before.mistakes.len());
            *known = Record {
                attempts: seen.attempts.saturating_add(attempts_elsewhere),
                edits: if seen.state.is_closed() { 0 } else { known.edits.saturating_add(1) },
                mistakes: known.mistakes.iter().chain(new_mistakes).cloned().collect(),
                ..seen
            };
            stale.retain(|&other| other != index || attempts_elsewhere > 0);
        }
        self.update_shares(&[index]);
        self.save();
        stale
    }

    /// Merges what other tabs have stored, and the platform's work once that arrives. Returns the indices of the
    /// problems that changed.
    pub fn catch_up(&mut self) -> Vec<usize> {
        let mut changed = self.merge_stored_work();
        let is_awaited = self.dealt.is_some() && !self.has_merged_the_platforms_work;
        if let Some(text) = self.platform.work().filter(|_| is_awaited) {
            self.has_merged_the_platforms_work = true;
            changed.extend(self.merge(&text));
            self.save();
        }
        changed
    }

    /// Sends the score again, in case it was lost on its way.
    pub fn report(&mut self) {
        let Some(work) = self.work().filter(|work| work.has_answers() && self.counts()) else {
            return;
        };
        let standing = work.standing();
        // A replaced package or a new attempt may have lost the work, but its score was still earned.
        let score = work.score().max(self.platform.score());
        self.has_report_failed = !self.platform.report(work, score);
        self.reported = standing;
    }

    fn merge_stored_work(&mut self) -> Vec<usize> {
        let text = self.key().and_then(|key| self.store.read(&key));
        self.merge(&text.unwrap_or_default())
    }

    fn merge(&mut self, text: &str) -> Vec<usize> {
        let (Some(key), Some(dealt)) = (self.key().filter(|_| !text.is_empty()), &mut self.dealt)
        else {
            return Vec::new();
        };
        match self.homework.read_work(text) {
            Ok(work) => {
                let author = self.homework.student(&work.student);
                // Work under another name answers other problems.
                let is_ours = author.is_ok_and(|author| author.key == dealt.student.key);
                let changed = if is_ours { dealt.work.merge(work) } else { Vec::new() };
                self.update_shares(&changed);
                changed
            }
            Err(error) => {
                // It may come from a newer release, so a copy is kept before it is overwritten.
                self.store.write(&format!("{key}#unread"), text);
                self.unreadable = Some(error);
                Vec::new()
            }
        }
    }

    fn update_shares(&mut self, indices: &[usize]) {
        let Some(dealt) = &mut self.dealt else { return };
        for &index in indices {
            // The deal has already had the solver do all that this needs.
            _ = self.homework.update_share(dealt, index);
        }
    }

    /// Whether a written answer is too long for the platform, and so is only in the browser where it was written.
    pub fn has_an_essay_in_one_browser(&self) -> bool {
        let is_abridged = |work: &Work| {
            let problems = self.homework.problems().iter();
            problems
                .zip(&work.records)
                .any(|(problem, record)| problem.task.is_an_essay() && record.is_abridged)
        };
        let work = self.work().filter(|_| self.homework.has_essays());
        work.is_some_and(|work| {
            is_abridged(work)
                || self.platform.room().is_some_and(|room| is_abridged(&work.within(room)))
        })
    }

    fn save(&mut self) {
        let (Some(key), Some(work)) = (self.key(), self.work()) else {
            return;
        };
        if !self.counts() || work.records.iter().all(|record| *record == Record::default()) {
            return;
        }
        self.store.write(&key, &work.write());
        if work.has_answers() && work.standing() != self.reported {
            self.report();
        } else {
            self.platform.keep(work);
        }
    }
}
