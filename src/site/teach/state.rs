//! All that the teacher's page holds, and what changes it.

use std::rc::Rc;

use super::{Source, marks_table::Cell};
use crate::play::homework::{
    Set,
    editing::{Edit, SetEditor},
    saved_set::{Adjustment, SavedSet, TeachersMarks},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Step {
    Build,
    GiveOut,
    Mark,
}

impl Step {
    pub const ALL: [Self; 3] = [Self::Build, Self::GiveOut, Self::Mark];
}

/// Each screen is an entry in the browser's history. The steps come first, and this one shows a student's answers.
const REVIEW_SCREEN: usize = Step::ALL.len();

/// The cell of the table of marks that was opened last. Once it is closed, it takes the focus.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Reviewed {
    pub cell: Cell,
    pub is_open: bool,
}

pub(crate) enum Change {
    Edit(Edit),
    Step(Step),
    /// Opens a cell of the table of marks, or goes back to the table.
    Review(Option<Cell>),
    /// The browser has gone Back or Forward to the screen with this number.
    Screen(usize),
    /// The teacher has copied or downloaded the set, to give it out.
    GaveOut,
    /// Takes the set with this identity, and its marks, out of the browser's list.
    Forget(u32),
    /// The browser's list is now this, as another tab may have made it.
    Library(Vec<SavedSet>),
    Paste(String),
    AddFiles(Vec<Source>),
    RemoveFiles,
    /// Files the first spelling of a name under the second.
    Join(String, String),
    /// Takes apart the spellings that are filed under this one.
    Separate(String),
    ClassList(String),
    /// Says which line of the class list a student is. A blank one takes that back.
    Match {
        student: String,
        line: String,
    },
    Adjust {
        student: String,
        problem: u32,
        adjustment: Adjustment,
    },
}

#[derive(Clone, PartialEq)]
pub(crate) struct TeachState {
    pub editor: SetEditor,
    pub step: Step,
    pub reviewed: Option<Reviewed>,
    /// The text in the field for hand-ins.
    pub pasted: Rc<str>,
    pub files: Rc<[Source]>,
    pub marks: Rc<TeachersMarks>,
    /// The sets that this browser keeps, each with its identity, the latest first.
    pub library: Rc<[(u32, SavedSet)]>,
    /// Whether the set has been edited since it was opened. Until then, the browser keeps any version that it had.
    is_edited: bool,
}

impl TeachState {
    pub fn new(editor: SetEditor, pasted: &str, files: Vec<Source>) -> Self {
        Self {
            editor,
            step: Step::Build,
            reviewed: None,
            pasted: pasted.into(),
            files: files.into(),
            marks: Rc::default(),
            library: Rc::new([]),
            is_edited: false,
        }
    }

    /// What the browser keeps of the open set.
    pub fn saved(&self) -> Option<&SavedSet> {
        let identity = self.editor.set.identity();
        self.library.iter().find(|entry| entry.0 == identity).map(|entry| &entry.1)
    }

    /// The number of the screen that is shown.
    pub fn screen(&self) -> usize {
        let is_reviewing = self.reviewed.is_some_and(|reviewed| reviewed.is_open);
        if is_reviewing { REVIEW_SCREEN } else { self.step as usize }
    }

    pub fn apply(&mut self, change: Change) {
        let makes_a_new_table = matches!(
            change,
            Change::Edit(_)
                | Change::Step(_)
                | Change::Paste(_)
                | Change::AddFiles(_)
                | Change::RemoveFiles
                | Change::Join(..)
                | Change::Separate(_)
        );
        if makes_a_new_table {
            self.reviewed = None;
        }
        match change {
            Change::Edit(edit) => self.edit(edit),
            Change::Review(Some(cell)) => self.reviewed = Some(Reviewed { cell, is_open: true }),
            Change::Review(None) => self.apply(Change::Screen(Step::Mark as usize)),
            Change::Screen(screen) if screen < Step::Mark as usize => {
                self.apply(Change::Step(Step::ALL[screen]));
            }
            Change::Screen(screen) => {
                self.step = Step::Mark;
                if let Some(reviewed) = &mut self.reviewed {
                    reviewed.is_open = screen == REVIEW_SCREEN;
                }
            }
            Change::Step(step) => {
                self.step = step;
                // The link is now in view. A warning that a problem reopens stays until it has been copied.
                if step == Step::GiveOut && self.editor.reopened().is_empty() {
                    self.apply(Change::GaveOut);
                }
            }
            Change::GaveOut => self.editor.note_given_out(Some(self.editor.set.trimmed())),
            Change::Forget(identity) => {
                self.library =
                    self.library.iter().filter(|entry| entry.0 != identity).cloned().collect();
                if identity == self.editor.set.identity() {
                    self.edit(Edit::Open(self.editor.set.blank()));
                }
            }
            Change::Library(mut sets) => {
                sets.sort_by_key(|saved| std::cmp::Reverse(saved.changed_at));
                self.library =
                    sets.into_iter().map(|saved| (saved.set.identity(), saved)).collect();
                // What another tab has saved is the later work, and must not be overwritten until the next edit here.
                self.is_edited = false;
                if let Some(marks) = self.saved().map(|saved| saved.marks.clone()) {
                    self.marks = Rc::new(marks);
                }
            }
            Change::Paste(text) => self.pasted = text.into(),
            Change::AddFiles(files) => {
                self.files = self.files.iter().cloned().chain(files).collect();
                self.step = Step::Mark;
            }
            Change::RemoveFiles => self.files = Rc::new([]),
            Change::Join(spelling, into) => {
                Rc::make_mut(&mut self.marks).joins.join(spelling, into)
            }
            Change::Separate(spelling) => Rc::make_mut(&mut self.marks).joins.separate(&spelling),
            Change::ClassList(text) => Rc::make_mut(&mut self.marks).class_list = text,
            Change::Match { student, line } => {
                let matches = &mut Rc::make_mut(&mut self.marks).matches;
                matches.insert(student, line);
                matches.retain(|_, line| !line.is_empty());
            }
            Change::Adjust { student, problem, adjustment } => {
                let adjustments = &mut Rc::make_mut(&mut self.marks).adjustments;
                adjustments.insert((student, problem), adjustment);
                adjustments.retain(|_, adjustment| *adjustment != Adjustment::default());
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        let before = self.editor.set.clone();
        let opens = matches!(edit, Edit::Open(_));
        self.editor.apply(edit);
        let set = &self.editor.set;
        self.is_edited = !opens && (self.is_edited || *set != before);
        if !opens && set.identity() == before.identity() {
            return;
        }
        // A set that comes from elsewhere may well be with the students already.
        let from_elsewhere =
            || SavedSet { given_out: opens.then(|| set.clone()), ..SavedSet::default() };
        let SavedSet { given_out, marks, .. } =
            self.saved().cloned().unwrap_or_else(from_elsewhere);
        self.editor.note_given_out(given_out);
        self.marks = Rc::new(marks);
    }

    /// Puts the open set in the browser's list, and gives it if it needs storing. `now` is in minutes since 1970.
    pub fn save(&mut self, now: u32) -> Option<SavedSet> {
        let known = self.saved();
        let set: Set = match known {
            Some(known) if !self.is_edited => known.set.clone(),
            _ => self.editor.set.trimmed(),
        };
        let saved = SavedSet {
            given_out: self.editor.given_out().cloned(),
            marks: (*self.marks).clone(),
            changed_at: known.map_or(0, |known| known.changed_at),
            set,
        };
        if known == Some(&saved) || (known.is_none() && saved.set.problems.is_empty()) {
            return None;
        }
        let saved = SavedSet { changed_at: now, ..saved };
        let identity = saved.set.identity();
        let others = self.library.iter().filter(|entry| entry.0 != identity).cloned();
        self.library = [(identity, saved.clone())].into_iter().chain(others).collect();
        Some(saved)
    }
}
