//! What the teacher's form does to a set. A setting that the form has no field for is kept as it is.

use super::{Set, WrittenProblem, ready_made::ReadyMade};
use crate::{
    engine::{
        Position,
        rules::{GAMES, Listing},
        syntax::fold,
    },
    play::{
        AnswerForm, Attribute, Attributes, Task,
        setup::{Setup, Start, is_on},
    },
    text::{Text, message},
};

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
    /// Sets the text above the selected problem.
    Prose(String),
    /// Adds a problem like the last one.
    Add,
    /// Adds a ready-made set's problems. Its title, which is given in the students' language, fills a blank title.
    AddReadyMade(&'static ReadyMade, String),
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
    earlier: Vec<Earlier>,
}

impl SetEditor {
    pub fn new(set: Set) -> Self {
        Self { set, ..Self::default() }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn apply(&mut self, edit: Edit) {
        let before = match edit {
            Edit::Title(_) | Edit::Attempts(_) | Edit::Language(_) | Edit::Instructions(_) => None,
            Edit::Outro(_) | Edit::Reveal(_) | Edit::Prose(_) => None,
            Edit::Select(_) | Edit::Type(..) | Edit::Undo => None,
            Edit::Open(_) => Some(Earlier::Set(self.set.clone())),
            Edit::Add
            | Edit::AddReadyMade(..)
            | Edit::Shift { .. }
            | Edit::Remove
            | Edit::Choose(..) => Some(Earlier::Problems(self.set.problems.clone(), self.selected)),
        };
        let may_withhold_answers = matches!(before, Some(Earlier::Problems(..)))
            && self.set.reveal.is_empty()
            && !self.has_a_fixed_position();
        self.change(edit);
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
        self.set.problems.iter().any(|problem| ProblemForm(&problem.attributes).is_fixed())
    }

    fn change(&mut self, edit: Edit) {
        let problems = &mut self.set.problems;
        match edit {
            Edit::Title(text) => self.set.name = text,
            Edit::Attempts(text) => self.set.attempts = text,
            Edit::Language(tag) => self.set.lang = tag,
            Edit::Instructions(text) => self.set.intro = text,
            Edit::Outro(text) => self.set.outro = text,
            Edit::Reveal(word) => self.set.reveal = word,
            Edit::Prose(text) => {
                if let Some(problem) = problems.get_mut(self.selected) {
                    problem.prose = text;
                }
            }
            Edit::Add => {
                self.selected = problems.len();
                let like = problems.last().map(|last| last.attributes.clone());
                problems.push(like.unwrap_or_else(|| Attributes::from_query(FIRST_PROBLEM)).into());
            }
            Edit::AddReadyMade(ready_made, title) => {
                self.selected = problems.len();
                problems.extend(ready_made.problems().map(WrittenProblem::from));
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

/// What a problem's form shows.
#[derive(Clone, Copy)]
pub(crate) struct ProblemForm<'a>(pub &'a Attributes);

impl<'a> ProblemForm<'a> {
    pub fn text(self, attribute: Attribute) -> &'a str {
        self.0.get(attribute).unwrap_or("")
    }

    pub fn task(self) -> Option<Task> {
        Task::named(self.text(Attribute::Task))
    }

    /// The fixed position, if it names its own rules, so that the `game` makes no difference to it.
    pub fn own_position(self) -> Option<Position> {
        let with_game = |game: &str| {
            let mut attributes = Attributes::default();
            attributes.set(Attribute::Game, Some(game));
            attributes.set(Attribute::Position, self.0.get(Attribute::Position));
            match Setup::read(&attributes).ok()?.start_settings.start {
                Start::Given(position) => Some(position),
                Start::Dealt(_) => None,
            }
        };
        with_game("nim").filter(|position| with_game("lasker").as_ref() == Some(position))
    }

    /// The entry of the menu of games. A sum has none.
    pub fn game(self) -> Option<&'static Listing> {
        if let Some(position) = self.own_position() {
            let [only] = position.terms()[..] else { return None };
            return Some(only[0].rules.game().listing());
        }
        let rules = fold(self.text(Attribute::Game));
        let name = if rules.is_empty() { "scoring" } else { rules.split('(').next()? };
        let is_one_game =
            !rules.rsplit(')').next()?.contains('+') && rules.matches(") +").count() == 0;
        GAMES.iter().find(|listing| is_one_game && listing.name == name)
    }

    pub fn is_fixed(self) -> bool {
        self.0.get(Attribute::Position).is_some()
    }

    pub fn is_misere(self) -> bool {
        self.0.get(Attribute::Misere).is_some_and(is_on)
    }

    pub fn is_labelling(self) -> bool {
        self.task().is_some_and(|task| matches!(task.answer_form(), AnswerForm::Labels(_)))
    }

    pub fn has_counters(self) -> bool {
        !self.is_fixed() && !self.is_labelling()
    }

    pub fn has_size(self) -> bool {
        !self.is_fixed() || self.is_labelling() || self.0.get(Attribute::HeapSize).is_some()
    }

    /// The attribute that is wrong, and why.
    pub fn error(self) -> Option<(Attribute, Text)> {
        if self.is_fixed() && self.text(Attribute::Position).trim().is_empty() {
            return Some((Attribute::Position, message!("teach.no-position")));
        }
        match Setup::read(self.0) {
            Err((attribute, error)) => Some((attribute, error.message())),
            Ok(setup) => setup
                .start_settings
                .task
                .is_none()
                .then(|| (Attribute::Task, message!("refusal.no-task"))),
        }
    }
}
