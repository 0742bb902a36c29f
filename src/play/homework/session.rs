//! One student at one set: who they are, what they have done, and keeping that in a store.

use super::{DealtSet, Homework, HomeworkError, Interruption, State, Work};

/// Who a learning platform says is working.
pub(crate) struct Identity {
    pub id: String,
    pub name: String,
}

/// What a store is given after each change.
pub(crate) struct SavedWork {
    /// Names the set and the student.
    pub key: String,
    pub text: String,
    /// From 0 to 1. There is none until the student has answered something.
    pub score: Option<f64>,
    /// Whether every problem is closed.
    pub is_finished: bool,
    /// Differs whenever the score, a problem's state or its attempts do.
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
    /// Whether it came before any answer here, and so says who the student is.
    pub names_the_student: bool,
}

pub(crate) struct SetSession {
    pub homework: Homework,
    store: Box<dyn WorkStore>,
    /// Nothing until the student is known and their problems are dealt.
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

    /// Who is working. A platform's word counts first, then a host's work, the page's `student`, and the last name typed.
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

    /// Takes in the save of a problem's board. Gives the problems whose boards must be set up again.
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

    /// Takes in a host's work. Gives the problems that have changed.
    pub fn merge_host_work(&mut self, text: &str) -> Vec<usize> {
        let mut changed = self.merge_stored_work();
        changed.extend(self.merge(text));
        // The host's work and this browser's may together be more than the host has.
        changed.extend(self.save());
        changed
    }

    /// Takes in what another tab, or an earlier visit, has stored. Gives the problems that have changed.
    pub fn merge_stored_work(&mut self) -> Vec<usize> {
        let Some(key) = self.key() else {
            return Vec::new();
        };
        let Some(text) = self.store.load(&key).filter(|text| Some(text) != self.stored.as_ref())
        else {
            return Vec::new();
        };
        let changed = self.merge(&text);
        // It may come from a newer release, so it is not simply written over.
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

    /// Another tab may have saved meanwhile, so its work is merged first. Gives the problems that this changed.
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
