//! What a problem asks, read from its attributes and checked.

use super::{Points, family::Family};
use crate::{
    engine::syntax::{excerpt, join},
    play::{
        Attribute, Attributes, InputError, Keyword,
        random::Random,
        setup::{SettingError, Setup, Start, StartSettings},
    },
};

pub(crate) struct Asked {
    /// The attributes as they were written, with one member of any family in its place.
    pub attributes: Attributes,
    pub setup: Setup,
    pub family: Option<Family>,
    /// It is `None` if the teacher has not weighted the problem.
    pub points: Option<Points>,
}

impl Asked {
    pub fn read(written: &Attributes) -> Result<Self, SettingError> {
        let family = Family::of(written).map_err(|error| (Attribute::Game, error))?;
        let mut attributes = written.clone();
        for rules in family.iter().flat_map(Family::extremes) {
            attributes.set(Attribute::Game, Some(&rules));
            Setup::read(&attributes)?;
        }
        let read_points = |text: &str| {
            Points::read(text).ok_or_else(|| (Attribute::Points, InputError::Points(excerpt(text))))
        };
        let points = written.get(Attribute::Points).filter(|text| !text.trim().is_empty());
        let points = points.map(read_points).transpose()?;
        Ok(Self { setup: Setup::read(&attributes)?, attributes, family, points })
    }

    /// The seed of the computer's replies. A problem always has one, so that a game can be checked.
    pub fn seed(&self) -> &str {
        self.setup.start_settings.seed.as_deref().filter(|&seed| seed != "ask").unwrap_or("set")
    }

    /// What the teacher has added to the seed of its deals.
    pub fn salt(&self) -> String {
        format!("{}\n{}", self.seed(), self.setup.start_settings.variant.as_deref().unwrap_or(""))
    }

    /// A normalised description of every setting that affects the problem's deals or right answers. Stored work
    /// is recognised by it, so it must never change.
    pub fn description(&self) -> String {
        let Setup { start_settings, heap_size, opponent, .. } = &self.setup;
        let StartSettings { start, convention, first, task, .. } = start_settings;
        let start = match start {
            Start::Given(position) => position.to_string(),
            Start::Dealt(recipe) => format!("like {}", recipe.draw(&mut Random::new(""))),
        };
        let task = task.map_or("", |task| task.name());
        let settings = join(&[*convention as u32, heap_size.unwrap_or(0), *opponent as u32], " ");
        let first = first.map_or("", Keyword::word);
        let family = self.family.as_ref().map_or(String::new(), Family::description);
        format!("{task} {start} {settings} {first} {}{family}", self.salt())
    }
}
