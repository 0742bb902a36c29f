//! What the teacher's form does to a set. A setting that the form has no field for is kept as it is.

use super::{ProblemForm, Set, WrittenProblem, asked::Asked, digest, ready_made::ReadyMade};
use crate::play::{Attribute, Attributes, Task};

const FIRST_PROBLEM: &str = "task=winning-move&game=nim";
/// How many changes Undo can take back.
const MOST_UNDOS: usize = 100;

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Edit {
    Title(String),
    Attempts(String),
    Language(String),
    Instructions(String),
    Outro(String),
    Reveal(String),
    Credit(String),
    /// Sets the text above the selected problem.
    Prose(String),
    /// Adds a problem like the last one.
    Add,
    /// Adds a ready-made set's problems. Its title fills a blank title. That and its written question are given in the
    /// students' language.
    AddReadyMade {
        set: &'static ReadyMade,
        title: String,
        question: String,
    },
    Select(usize),
    /// Moves the selected problem up the list by one place, or down.
    Shift {
        up: bool,
    },
    Remove,
    /// Sets an attribute of the selected problem, as it is typed.
    Type(Attribute, String),
    /// Sets an attribute of the selected problem from a menu or a tick box. `None` removes the
    /// attribute.
    Choose(Attribute, Option<String>),
    /// Puts another set in place of this one.
    Open(Set),
    /// Makes this a set of its own, with new deals and no work on it.
    Copy,
    /// Makes the selected problem ask what it asked when the set was given out.
    PutBack,
    Undo,
}

/// The state that Undo restores. Most changes record only the problems, so that undoing one does
/// not also undo a title that was typed after it.
#[derive(Clone, PartialEq, Debug)]
enum Earlier {
    Problems(Vec<WrittenProblem>, usize),
    Set(Set),
}

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct SetEditor {
    pub set: Set,
    /// The index of the problem whose form is shown.
    pub selected: usize,
    /// The set as students may already have it.
    given_out: Option<Set>,
    earlier: Vec<Earlier>,
    /// New keys are made from this text, which differs on each visit, and from how many have been made.
    seed: String,
    keys_made: u32,
}

impl SetEditor {
    pub fn new(set: Set, seed: &str) -> Self {
        Self { set, seed: seed.into(), ..Self::default() }
    }

    pub fn given_out(&self) -> Option<&Set> {
        self.given_out.as_ref()
    }

    pub fn note_given_out(&mut self, mut set: Option<Set>) {
        set.iter_mut().for_each(Set::keep_its_deals);
        self.given_out = set;
    }

    /// The problem at `index` as students may already have it.
    pub fn as_given_out(&self, index: usize) -> Option<&WrittenProblem> {
        let problems = &self.given_out.as_ref()?.problems;
        match self.set.problems.get(index)?.key() {
            Some(key) if self.set.has_a_key() => {
                problems.iter().find(|given| given.key() == Some(key))
            }
            // The set has not been edited since it was opened.
            _ => problems.get(index),
        }
    }

    /// The indices of the problems that now ask something else, so that students' work on them no longer counts.
    pub fn reopened(&self) -> Vec<usize> {
        (0..self.set.problems.len()).filter(|&index| self.reopens(index)).collect()
    }

    pub fn reopens(&self, index: usize) -> bool {
        let description = |problem: &WrittenProblem| {
            Asked::read(&problem.attributes).ok().map(|asked| asked.description())
        };
        self.as_given_out(index).is_some_and(|given| {
            let now = &self.set.problems[index];
            given.attributes != now.attributes && description(given) != description(now)
        })
    }

    fn new_key(&mut self) -> String {
        self.keys_made += 1;
        format!("{:x}", digest(&format!("{} {}", self.seed, self.keys_made)))
    }

    fn give_keys(&mut self) {
        if !self.set.has_a_key() {
            self.set.key = self.new_key();
        }
        for index in 0..self.set.problems.len() {
            if self.set.problems[index].key().is_none() {
                let key = self.new_key();
                self.set.problems[index].attributes.set(Attribute::Key, Some(&key));
            }
        }
    }

    pub fn forget_undo(&mut self) {
        self.earlier.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn apply(&mut self, edit: Edit) {
        let is_an_edit = !matches!(edit, Edit::Select(_) | Edit::Open(_) | Edit::Undo);
        if is_an_edit
            && (!self.set.has_a_key()
                || self.set.problems.iter().any(|problem| problem.key().is_none()))
        {
            self.set.keep_its_deals();
            self.give_keys();
        }
        let before = match edit {
            Edit::Title(_) | Edit::Attempts(_) | Edit::Language(_) | Edit::Instructions(_) => None,
            Edit::Outro(_) | Edit::Reveal(_) | Edit::Credit(_) | Edit::Prose(_) => None,
            Edit::Select(_) | Edit::Type(..) | Edit::Undo => None,
            Edit::Open(_) | Edit::Copy => Some(Earlier::Set(self.set.clone())),
            Edit::Add
            | Edit::AddReadyMade { .. }
            | Edit::Shift { .. }
            | Edit::Remove
            | Edit::PutBack
            | Edit::Choose(..) => Some(Earlier::Problems(self.set.problems.clone(), self.selected)),
        };
        let may_withhold_answers = matches!(before, Some(Earlier::Problems(..)))
            && self.set.reveal.is_empty()
            && !self.has_a_fixed_position();
        self.change(edit);
        if is_an_edit {
            self.give_keys();
        }
        // One student could otherwise give up under a false name, and learn the answer for the whole class.
        if may_withhold_answers && self.has_a_fixed_position() {
            self.set.reveal = "never".into();
        }
        self.selected = self.selected.min(self.set.problems.len().saturating_sub(1));
        self.earlier.extend(before);
        if self.earlier.len() > MOST_UNDOS {
            self.earlier.remove(0);
        }
    }

    fn has_a_fixed_position(&self) -> bool {
        let mut forms = self.set.problems.iter().map(|problem| ProblemForm(&problem.attributes));
        // A written problem has no answer to give away.
        forms.any(|form| form.is_fixed() && !form.task().is_some_and(Task::is_an_essay))
    }

    fn change(&mut self, edit: Edit) {
        let given_out = self.as_given_out(self.selected).map(|given| given.attributes.clone());
        let problems = &mut self.set.problems;
        match edit {
            Edit::Title(text) => self.set.name = text,
            Edit::Attempts(text) => self.set.attempts = text,
            Edit::Language(tag) => self.set.lang = tag,
            Edit::Instructions(text) => self.set.intro = text,
            Edit::Outro(text) => self.set.outro = text,
            Edit::Reveal(word) => self.set.reveal = word,
            Edit::Credit(word) => self.set.credit = word,
            Edit::Copy => self.set.key.clear(),
            Edit::PutBack => {
                if let (Some(problem), Some(mut given_out)) =
                    (problems.get_mut(self.selected), given_out)
                {
                    for kept in [Attribute::Question, Attribute::Points] {
                        given_out.set(kept, problem.attributes.get(kept));
                    }
                    problem.attributes = given_out;
                }
            }
            Edit::Prose(text) => {
                if let Some(problem) = problems.get_mut(self.selected) {
                    problem.prose = text;
                }
            }
            Edit::Add => {
                self.selected = problems.len();
                let like = problems.last().map(|last| last.attributes.clone());
                let mut like = like.unwrap_or_else(|| Attributes::from_query(FIRST_PROBLEM));
                like.set(Attribute::Key, None);
                like.set(Attribute::Question, None);
                problems.push(like.into());
            }
            Edit::AddReadyMade { set, title, question } => {
                self.selected = problems.len();
                problems.extend(set.problems(&question).map(WrittenProblem::from));
                if self.set.name.trim().is_empty() {
                    self.set.name = title;
                }
            }
            Edit::Select(index) => self.selected = index,
            Edit::Shift { up } => {
                let other = if up { self.selected.wrapping_sub(1) } else { self.selected + 1 };
                if other < problems.len() {
                    problems.swap(self.selected, other);
                    self.selected = other;
                }
            }
            Edit::Remove if self.selected < problems.len() => _ = problems.remove(self.selected),
            Edit::Remove => {}
            Edit::Type(attribute, text) => {
                // A blank position stays, to show that the teacher has asked for a fixed one.
                let is_kept = !text.is_empty() || attribute == Attribute::Position;
                if let Some(problem) = problems.get_mut(self.selected) {
                    problem.attributes.set(attribute, is_kept.then_some(&text));
                }
            }
            Edit::Choose(attribute, value) => {
                if let Some(problem) = problems.get_mut(self.selected) {
                    choose(&mut problem.attributes, attribute, value.as_deref());
                }
            }
            Edit::Open(set) => {
                self.set = set;
                self.selected = 0;
            }
            Edit::Undo => match self.earlier.pop() {
                Some(Earlier::Problems(earlier, selected)) => {
                    *problems = earlier;
                    self.selected = selected;
                }
                Some(Earlier::Set(set)) => self.set = set,
                None => {}
            },
        }
    }
}

/// Makes a choice, and drops the settings that it leaves with no meaning. That happens only on the teacher's own
/// change, because a set that is merely opened must stay the very same set.
fn choose(problem: &mut Attributes, attribute: Attribute, value: Option<&str>) {
    let had_counters = ProblemForm(problem).has_counters();
    problem.set(attribute, value);
    if attribute == Attribute::Game {
        problem.set(Attribute::MaxStep, None);
        // A position that names its own rules would overrule the game that has just been chosen.
        if ProblemForm(problem).own_position().is_some() {
            problem.set(Attribute::Position, Some(""));
        }
    }
    if !matches!(attribute, Attribute::Task | Attribute::Position) {
        return;
    }
    let is_fixed = ProblemForm(problem).is_fixed();
    let is_labelling = ProblemForm(problem).is_labelling();
    if is_labelling && !is_fixed {
        // A table that has been labelled stays in view, with one piece on it.
        problem.set(Attribute::Counters, Some("1"));
    } else if is_fixed || !had_counters {
        problem.set(Attribute::Counters, None);
    }
    if is_fixed && !is_labelling {
        problem.set(Attribute::HeapSize, None);
    }
}
