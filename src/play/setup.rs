//! A set-up as values, read and checked from its attributes.

use super::{
    AnswerForm, Attribute, Attributes, Controls, HeapView, InputError, Keyword, Opponent, Seat,
    Task, Theme, Topic, deal::Recipe, line, read_number,
};
use crate::engine::{
    Convention, Error, Move, Part, Position, Rules, Surface, limits,
    notation::{self, Line, Term},
    syntax,
    syntax::{excerpt, fold},
};

/// The most characters in a teacher's question.
const LONGEST_QUESTION: usize = 4000;

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Start {
    Given(Position),
    Dealt(Recipe),
}

impl Start {
    pub fn first_game(&self) -> &Rules {
        match self {
            Self::Given(position) => &position.parts()[0].rules,
            Self::Dealt(recipe) => recipe.first_game(),
        }
    }

    /// Each game of the sum.
    pub fn games(&self) -> Vec<&Rules> {
        match self {
            Self::Given(position) => position.terms().iter().map(|parts| &parts[0].rules).collect(),
            Self::Dealt(recipe) => recipe.games(),
        }
    }
}

/// The settings whose change starts a new game.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct StartSettings {
    pub start: Start,
    pub convention: Convention,
    pub first: Option<Seat>,
    pub task: Option<Task>,
    pub seed: Option<String>,
    /// Extra text that is mixed into the seed, to give a different deal.
    pub variant: Option<String>,
    /// The prepared line.
    pub line: Vec<Move>,
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Setup {
    pub start_settings: StartSettings,
    pub heap_size: Option<u32>,
    pub opponent: Opponent,
    pub show_grundy: bool,
    pub controls: Controls,
    pub hints: bool,
    pub theme: Theme,
    pub view: Option<HeapView>,
    /// The topics that the overlay and the feedback may use in explanations.
    pub explain: Vec<Topic>,
    /// The teacher's own words, in Markdown, which stand in place of the task's.
    pub question: Option<String>,
}

pub(crate) type SettingError = (Attribute, InputError);

/// Whether an attribute that is a flag, and has this text, is on.
pub(super) fn is_on(text: &str) -> bool {
    !matches!(&*fold(text), "false" | "off" | "no" | "0")
}

/// Reads attributes. One that is blank counts as absent, unless it is a flag.
struct Reader<'a>(&'a Attributes);

impl Reader<'_> {
    fn text(&self, attribute: Attribute) -> Result<Option<String>, SettingError> {
        let text = self.0.get(attribute).unwrap_or("");
        syntax::check_length(text).map_err(|error| (attribute, error.into()))?;
        Ok(Some(fold(text)).filter(|text| !text.is_empty()))
    }

    /// The text as it was written. Notation is folded by its own parser.
    fn notation(&self, attribute: Attribute) -> Result<Option<&str>, SettingError> {
        Ok(self.text(attribute)?.and(self.0.get(attribute)))
    }

    fn number(
        &self,
        attribute: Attribute,
        least: u32,
        most: u32,
    ) -> Result<Option<u32>, SettingError> {
        let number = self.text(attribute)?.map(|text| read_number(&text, least, most));
        number.transpose().map_err(|error| (attribute, error))
    }

    fn choice(
        &self,
        attribute: Attribute,
        words: &[&'static str],
    ) -> Result<Option<usize>, SettingError> {
        let Some(text) = self.text(attribute)? else {
            return Ok(None);
        };
        let hyphenated =
            || text.bytes().map(|byte| if matches!(byte, b' ' | b'_') { b'-' } else { byte });
        match words.iter().position(|word| word.bytes().eq(hyphenated())) {
            None => Err((attribute, InputError::Choice(excerpt(&text), words.to_vec()))),
            found => Ok(found),
        }
    }

    fn word<T: Keyword>(&self, attribute: Attribute) -> Result<Option<T>, SettingError> {
        Ok(self.choice(attribute, T::WORDS)?.map(|index| T::VALUES[index]))
    }

    fn flag(&self, attribute: Attribute) -> Result<bool, SettingError> {
        self.text(attribute)?;
        Ok(self.0.get(attribute).is_some_and(is_on))
    }

    fn question(&self) -> Result<Option<String>, SettingError> {
        let text = self.0.get(Attribute::Question).unwrap_or("").trim();
        if text.chars().count() > LONGEST_QUESTION {
            return Err((Attribute::Question, InputError::LongQuestion(LONGEST_QUESTION)));
        }
        Ok((!text.is_empty()).then(|| text.into()))
    }

    fn topics(&self) -> Result<Vec<Topic>, SettingError> {
        let Some(text) = self.text(Attribute::Explain)? else {
            return Ok(Topic::VALUES.to_vec());
        };
        let topic = |word: &str| match Topic::WORDS.iter().position(|&known| known == word) {
            Some(index) => Ok(Topic::VALUES[index]),
            None => {
                Err((Attribute::Explain, InputError::Choice(excerpt(word), Topic::WORDS.to_vec())))
            }
        };
        text.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(topic).collect()
    }

    fn line(
        &self,
        start: &Start,
        convention: Convention,
        task: Option<Task>,
    ) -> Result<Vec<Move>, SettingError> {
        match (self.notation(Attribute::Moves)?, start, task) {
            (None, ..) => Ok(Vec::new()),
            (Some(text), Start::Given(start), None) => line::read(start, text, convention),
            _ => Err(InputError::LineNeedsPosition),
        }
        .map_err(|error| (Attribute::Moves, error))
    }

    /// Scoring with the `max-step`, if that is set.
    fn scoring(&self) -> Result<Option<Rules>, SettingError> {
        let longest = match self.text(Attribute::MaxStep)?.as_deref() {
            None => return Ok(None),
            Some("none") => None,
            Some(_) => self.number(Attribute::MaxStep, 1, limits::HEAP)?,
        };
        Ok(Rules::scoring(longest).ok())
    }

    /// The start, and whether its notation has the word "misère".
    fn start(
        &self,
        heap_size: Option<u32>,
        task: Option<Task>,
    ) -> Result<(Start, bool), SettingError> {
        let scoring = self.scoring()?;
        let usual = Rules::scoring(Some(3)).ok();
        let limit_step = |terms: &mut [Term], limited: Option<&Rules>| {
            for term in
                terms.iter_mut().filter(|term| term.bare && term.rules.notation() == "scoring")
            {
                term.rules = limited.unwrap_or(&term.rules).clone();
            }
        };
        let written = self.notation(Attribute::Game)?.unwrap_or("scoring");
        // A name alone is enough for a deal. Heaps that are given need the rules that they were meant for.
        let is_dealt = self.notation(Attribute::Position)?.is_none();
        let rules = if is_dealt { notation::with_example_rules(written) } else { written.into() };
        let mut game = Line::read_rules(&rules).map_err(|error| (Attribute::Game, error.into()))?;
        limit_step(&mut game.terms, scoring.as_ref().or(usual.as_ref()));
        let games: Vec<Rules> = game.terms.into_iter().map(|term| term.rules).collect();
        let is_about_one_heap =
            task.is_some_and(|task| matches!(task.answer_form(), AnswerForm::Pattern(_)));
        let counters = self.number(Attribute::Counters, 1, limits::COUNTERS)?;
        let counters = counters.unwrap_or(if is_about_one_heap { 1 } else { 3 });
        let Some(text) = self.notation(Attribute::Position)? else {
            let blamed = if heap_size.is_some() { Attribute::HeapSize } else { Attribute::Game };
            let recipe = Recipe::new(games, counters, heap_size)
                .ok_or((blamed, InputError::NothingToDeal))?;
            return Ok((Start::Dealt(recipe), game.misere));
        };
        let position_error = |error: Error| (Attribute::Position, error.into());
        let mut line =
            Line::read(text, games.first().filter(|_| games.len() == 1)).map_err(position_error)?;
        limit_step(&mut line.terms, scoring.as_ref());
        let position = line.position().map_err(position_error)?;
        if position.tokens() > limits::TOKENS {
            return Err((Attribute::Position, InputError::TooManyTokens));
        }
        // Play adds heaps only by splitting.
        let terms = position.terms();
        let fixed = terms
            .iter()
            .filter(|parts| !parts[0].rules.game().heaps().is_some_and(|heaps| heaps.can_split()));
        if fixed.map(|parts| parts.len()).sum::<usize>() > limits::COUNTERS as usize {
            return Err((Attribute::Position, InputError::TooManyHeaps));
        }
        match (furthest_chip(&position), heap_size) {
            (Some(square), Some(size)) if square >= size => {
                Err((Attribute::HeapSize, InputError::ShortStrip(square)))
            }
            _ => Ok((Start::Given(position), game.misere || line.misere)),
        }
    }
}

/// The highest square of these parts' pieces, if a strip can be that long.
pub(super) fn furthest_square(parts: &[Part]) -> Option<u32> {
    let furthest = parts.iter().flat_map(Part::pieces).map(|square| square.0).max();
    furthest.filter(|&square| square < limits::SQUARES)
}

/// Like [`furthest_square`], but `None` unless the game's default surface is a strip.
pub(super) fn furthest_on_own_strip(parts: &[Part]) -> Option<u32> {
    (parts[0].rules.surface() == Surface::Strip).then(|| furthest_square(parts))?
}

/// The highest square that any chip on a strip stands on.
pub(super) fn furthest_chip(position: &Position) -> Option<u32> {
    position.terms().into_iter().filter_map(furthest_on_own_strip).max()
}

impl Setup {
    pub fn read(attributes: &Attributes) -> Result<Self, SettingError> {
        let reader = Reader(attributes);
        let heap_size = reader.number(Attribute::HeapSize, 2, limits::SQUARES)?;
        let task = reader
            .choice(Attribute::Task, &Task::names())?
            .and_then(|index| Task::all().nth(index));
        let opponent = reader.word(Attribute::Opponent)?.unwrap_or(Opponent::Perfect);
        let (start, says_misere) = reader.start(heap_size, task)?;
        let is_misere = reader.flag(Attribute::Misere)? || says_misere;
        let convention = if is_misere { Convention::Misere } else { Convention::Normal };
        if let Some(task) = task {
            task.check(&start).map_err(|error| (Attribute::Task, error))?;
        }
        Ok(Self {
            start_settings: StartSettings {
                line: reader.line(&start, convention, task)?,
                start,
                convention,
                first: reader
                    .choice(Attribute::First, &Seat::WORDS[..2])?
                    .map(|index| Seat::VALUES[index]),
                task,
                seed: reader.text(Attribute::Seed)?,
                variant: reader.text(Attribute::Variant)?,
            },
            heap_size,
            opponent: if task.is_some() && opponent == Opponent::Human {
                Opponent::Perfect
            } else {
                opponent
            },
            show_grundy: reader.flag(Attribute::ShowGrundy)?,
            controls: reader.word(Attribute::Controls)?.unwrap_or(Controls::Minimal),
            hints: reader
                .choice(Attribute::Hints, &["on", "off", "true", "false"])?
                .is_none_or(|index| index % 2 == 0),
            theme: reader.word(Attribute::Theme)?.unwrap_or(Theme::Auto),
            view: reader.word(Attribute::View)?,
            explain: reader.topics()?,
            question: reader.question()?,
        })
    }

    pub fn explains(&self, topic: Topic) -> bool {
        self.explain.contains(&topic)
    }

    /// Reads the attributes without failing. Each invalid one falls back to its value in
    /// `previous`, and then to its default. Returns the set-up, the attributes in force and the
    /// errors.
    pub fn read_with_fallback(
        requested: &Attributes,
        previous: &Attributes,
    ) -> (Self, Attributes, Vec<SettingError>) {
        let mut attributes = requested.clone();
        let mut setting_errors: Vec<SettingError> = Vec::new();
        loop {
            let (attribute, error) = match Self::read(&attributes) {
                Ok(setup) => return (setup, attributes, setting_errors),
                Err(error) => error,
            };
            let first_time = setting_errors.iter().all(|error| error.0 != attribute);
            // An error always names an attribute that is set, so the loop ends.
            attributes.set(attribute, previous.get(attribute).filter(|_| first_time));
            if first_time {
                setting_errors.push((attribute, error));
            }
        }
    }
}
