//! What the teacher's form shows of one problem.

use super::{Points, asked::Asked, family::Family};
use crate::{
    engine::{
        Position,
        rules::{GAMES, Listing},
        syntax::fold,
    },
    play::{
        Attribute, Attributes, Task,
        setup::{Setup, Start, is_on},
    },
    text::{Text, message},
};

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
        self.task().is_some_and(|task| task.answer_form().table().is_some())
    }

    pub fn points(self) -> Points {
        Points::read(self.text(Attribute::Points)).unwrap_or(Points::ONE)
    }

    pub fn has_a_family(self) -> bool {
        Family::of(self.0).is_ok_and(|family| family.is_some())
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
        match Asked::read(self.0) {
            Err((attribute, error)) => Some((attribute, error.message())),
            Ok(asked) => asked
                .setup
                .start_settings
                .task
                .is_none()
                .then(|| (Attribute::Task, message!("refusal.no-task"))),
        }
    }
}
