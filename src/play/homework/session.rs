//! One student at one set: who they are, what they have done, and keeping that in a store.

use super::{DealtSet, Homework, HomeworkError, Interruption, State, Work};

/// The student, as a learning platform identifies them.
pub(crate) struct Identity {
    pub id: String,
    pub name: String,
}

/// What a store is given after each change.
pub(crate) struct SavedWork {
    /// Names the set and the student.
    pub key: String,
    pub text: String,
    /// The score, from 0 to 1. It is `None` until the student has answered something.
    pub score: Option<f64>,
    /// Whether every problem is closed.
    pub is_finished: bool,
    /// This text changes whenever the score, a problem's state or its number of attempts changes.
    pub standing: String,
}

/// Where work is kept: in the browser, a SCORM platform or a SPLICE host.
pub(crate) trait WorkStore {
    fn identity(&self) -> Option<Identity>;
    /// The name that was last typed here.
    fn last_student(&self) -> Option<String>;
    /// The most characters of work that it can hold.
    fn capacity(&self) -> usize;
    fn load(&self, key: &str) -> Option<String>;
    fn save(&self, work: SavedWork);
    /// Keeps a copy of stored work that could not be read.
    fn set_aside(&self, key: &str, text: &str);
}

/// Work that a host has sent.
pub(crate) struct HostWork {
    pub text: String,
    /// Whether it arrived before any answer was given here. If so, the name in it identifies the
    /// student.
    pub names_the_student: bool,
}

pub(crate) struct SetSession {
    pub homework: Homework,
    store: Box<dyn WorkStore>,
    /// This is `None` until the student is known and their problems are dealt.
    pub dealt: Option<DealtSet>,
    /// The work as it was last saved.
    saved: Option<Work>,
    /// The store's text when it was last read or written.
    stored: Option<String>,
    /// Why earlier work could not be opened.
    pub unreadable: Option<HomeworkError>,
}

impl SetSession {
    pub fn new(homework: Homework, store: Box<dyn WorkStore>) -> Self {
        Self { homework, store, dealt: None, saved: None, stored: None, unreadable: None }
    }

    pub fn identity(&self) -> Option<Identity> {
        self.store.identity()
    }

    /// The current student. The first of these that is known is used: the platform's identity, the
    /// name in a host's work, the page's `student` attribute, and the last name typed.
    pub fn student(&self, from_host: Option<&HostWork>, from_page: &str) -> Option<String> {
        let author = || {
            let work = from_host.filter(|work| work.names_the_student)?;
            Some(self.homework.read_work(&work.text).ok()?.student)
        };
        let named_by_the_page = || (!from_page.trim().is_empty()).then(|| from_page.to_owned());
        self.identity()
            .map(|identity| identity.id)
            .or_else(author)
            .or_else(named_by_the_page)
            .or_else(|| self.store.last_student())
    }

    /// Deals this student's problems, and opens the work that is stored for them.
    pub fn begin(&mut self, name: &str) -> Result<(), Interruption> {
        self.dealt = Some(self.homework.deal(self.homework.student(name)?)?);
        self.merge_stored_work();
        self.saved = self.work().cloned();
        Ok(())
    }

    pub fn work(&self) -> Option<&Work> {
        self.dealt.as_ref().map(|dealt| &dealt.work)
    }

    fn key(&self) -> Option<String> {
        Some(format!("set:{}#{}", self.homework.fingerprint, self.dealt.as_ref()?.student.key))
    }

    /// Records the save of a problem's board. Returns the indices of the problems whose boards must
    /// be set up again.
    pub fn observe(&mut self, index: usize, saved: &str) -> Vec<usize> {
        let Some(dealt) = self.dealt.as_mut().filter(|dealt| index < dealt.starts.len()) else {
            return Vec::new();
        };
        let mut stale =
            Vec::from_iter((!self.homework.observe(dealt, index, saved)).then_some(index));
        if self.work() != self.saved.as_ref() {
            stale.extend(self.save());
        }
        stale
    }

    /// Merges work that a host has sent. Returns the indices of the problems that changed.
    pub fn merge_host_work(&mut self, text: &str) -> Vec<usize> {
        let mut changed = self.merge_stored_work();
        changed.extend(self.merge(text));
        // This browser may have work that the host lacks, so the merged work is saved back.
        changed.extend(self.save());
        changed
    }

    /// Merges work that another tab or an earlier visit has stored. Returns the indices of the
    /// problems that changed.
    pub fn merge_stored_work(&mut self) -> Vec<usize> {
        let Some(key) = self.key() else {
            return Vec::new();
        };
        let Some(text) = self.store.load(&key).filter(|text| Some(text) != self.stored.as_ref())
        else {
            return Vec::new();
        };
        let changed = self.merge(&text);
        // Unreadable work may come from a newer release, so a copy is kept before it is
        // overwritten.
        if self.unreadable.is_some() {
            self.store.set_aside(&key, &text);
        }
        self.stored = Some(text);
        changed
    }

    fn merge(&mut self, text: &str) -> Vec<usize> {
        match (self.homework.read_work(text), &mut self.dealt) {
            (Ok(work), Some(dealt)) => return dealt.work.merge(work),
            (Ok(_), None) => {}
            (Err(error), _) => self.unreadable = Some(error),
        }
        Vec::new()
    }

    /// Saves the work, after merging anything that another tab has saved meanwhile. Returns the
    /// indices of the problems that the merge changed.
    fn save(&mut self) -> Vec<usize> {
        let changed = self.merge_stored_work();
        if let (Some(key), Some(work)) = (self.key(), self.work()) {
            let has_answers = work
                .records
                .iter()
                .any(|record| record.attempts > 0 || record.state != State::Open);
            self.store.save(SavedWork {
                key: key.clone(),
                text: work.write_within(self.store.capacity()),
                score: has_answers.then(|| work.score()),
                is_finished: work.open() == 0,
                standing: work.standing(),
            });
            self.saved = Some(work.clone());
            self.stored = self.store.load(&key);
        }
        changed
    }
}
