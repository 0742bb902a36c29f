//! Setting up: attributes, the form, and deals.

use super::{Event, Reveal, Session};
use crate::{
    engine::{Outcome, Position, Request, syntax::fold},
    play::{
        Attribute, Attributes, Exercise, InputError, Opponent, Seat, Unknown, form,
        history::History,
        oracle::Oracle,
        random::Random,
        setup::{SettingError, Setup, Start},
    },
};

impl Session {
    /// Starts a game. Call [`Session::settle`] next, for its first events.
    pub fn new(requested: Attributes, entropy: u32) -> Self {
        let (setup, attributes, setting_errors) =
            Setup::read_with_fallback(&requested, &Attributes::default());
        let mut session = Self {
            requested,
            attributes,
            setting_errors: Vec::new(),
            form_error: None,
            entropy,
            deals: 0,
            name: None,
            dealing: false,
            history: History::new(Position::of(Vec::new())),
            oracle: Oracle::new(setup.start_settings.convention),
            exercise: None,
            assignment: None,
            hint: 0,
            revealed: Reveal::Nothing,
            revision: 0,
            scripted: None,
            reply_due: false,
            reply_held: false,
            unjudged: None,
            games: 0,
            earlier_wins: [0; 4],
            replaced: Vec::new(),
            finished_by_two: None,
            waiting_for: None,
            events: Vec::new(),
            setup,
        };
        session.report(setting_errors);
        session.begin();
        session
    }

    pub(super) fn configure(&mut self, requested: Attributes) {
        if requested == self.requested {
            return;
        }
        let (setup, attributes, setting_errors) =
            Setup::read_with_fallback(&requested, &self.attributes);
        self.requested = requested;
        self.attributes = attributes;
        self.report(setting_errors);
        if setup.start_settings != self.setup.start_settings {
            // Who has won depends on the old set-up.
            self.bank_score();
            self.history.seek(0);
        } else if setup.opponent != self.setup.opponent && self.winner().is_some() {
            self.finished_by_two = Some(self.is_for_two());
        }
        let old = std::mem::replace(&mut self.setup, setup);
        if old.start_settings != self.setup.start_settings {
            if old.start_settings.seed != self.setup.start_settings.seed {
                self.name = None;
            }
            self.deals = 0;
            self.begin();
        } else if old.opponent != self.setup.opponent && !self.is_refuting() {
            self.note_change();
        }
    }

    fn report(&mut self, setting_errors: Vec<SettingError>) {
        for error in setting_errors.iter().filter(|error| !self.setting_errors.contains(error)) {
            self.events.push(Event::Error(error.1.about(error.0)));
        }
        self.setting_errors = setting_errors;
    }

    /// Applies these attributes to the session, and emits the events that write them to the
    /// element.
    pub fn adopt(&mut self, attributes: Attributes) {
        self.reflect(&self.requested.clone(), &attributes);
        self.configure(attributes);
    }

    fn reflect(&mut self, old: &Attributes, new: &Attributes) {
        for (attribute, _) in Attribute::ALL {
            if old.get(attribute) != new.get(attribute) {
                self.events.push(Event::Reflect(attribute, new.get(attribute).map(String::from)));
            }
        }
    }

    /// Replaces this session with a restored one, keeping the running score and the assignment.
    pub(in crate::play) fn replace_with(&mut self, mut restored: Self) {
        restored.reflect(&self.requested, &restored.requested.clone());
        restored.revision = self.revision;
        restored.games = self.games.wrapping_add(1);
        restored.earlier_wins = self.earlier_wins;
        restored.assignment = self.assignment;
        let unjudged = restored.unjudged.take();
        restored.note_change();
        restored.unjudged = unjudged;
        *self = restored;
    }

    pub(super) fn edit(&mut self, attribute: Attribute, value: Option<&str>) {
        if attribute == Attribute::ShowGrundy {
            self.revealed = Reveal::Nothing;
            let mut attributes = self.requested.clone();
            attributes.set(attribute, value);
            return self.adopt(attributes);
        }
        match form::edit(self, attribute, value) {
            Ok(attributes) => {
                self.form_error = None;
                let revision = self.revision;
                self.adopt(attributes);
                // Typing the start again asks to play it again.
                if attribute == Attribute::Position && revision == self.revision {
                    self.begin();
                }
            }
            Err(error) => self.refuse(attribute, error),
        }
    }

    pub(super) fn refuse(&mut self, attribute: Attribute, error: InputError) {
        self.events.push(Event::Error(error.about(attribute)));
        self.form_error = Some((attribute, error));
    }

    pub(super) fn new_deal(&mut self) {
        if !self.is_dealt() {
            return self.edit(Attribute::Position, None);
        }
        let old = self.history.start().clone();
        // Small settings have few positions, and the same one again would look like no deal.
        for _ in 0..8 {
            self.deals = self.deals.wrapping_add(1);
            self.begin();
            // If the deal needs the solver, `settle` asks for that.
            _ = self.finish_deal();
            if *self.history.start() != old {
                break;
            }
        }
    }

    pub(super) fn begin(&mut self) {
        self.bank_score();
        let start_settings = &self.setup.start_settings;
        self.oracle = Oracle::new(start_settings.convention);
        self.exercise = start_settings.task.map(Exercise::new);
        let history = History::new(match &start_settings.start {
            Start::Given(position) => position.clone(),
            Start::Dealt(recipe) => recipe.draw(&mut self.random("deal")),
        });
        self.dealing = self.is_dealt();
        self.start_game(history);
    }

    /// Asks the exercise afresh about another position, and keeps all that the oracle knows.
    pub(in crate::play) fn pose(&mut self, start: Position) {
        self.exercise = self.setup.start_settings.task.map(Exercise::new);
        self.dealing = false;
        self.start_game(History::new(start));
    }

    pub(super) fn finish_deal(&mut self) -> Result<(), Request> {
        let (true, Start::Dealt(recipe)) = (self.dealing, &self.setup.start_settings.start) else {
            return Ok(());
        };
        let favours_second = match self.exercise {
            Some(_) if self.first() == Seat::You && !self.must_win_as_set() => {
                self.random("outcome").below(2) == 0
            }
            _ => self.first() == Seat::Computer && self.setup.opponent != Opponent::Human,
        };
        match recipe.deal(Outcome::p_if(favours_second), &mut self.random("deal"), &self.oracle) {
            Err(Unknown::Pending(request)) => return Err(request),
            Err(Unknown::TooHard) => {}
            Ok(position) => self.history = History::new(position),
        }
        self.dealing = false;
        self.note_change();
        Ok(())
    }

    /// Random numbers that depend only on the seed, the deal and their `purpose`.
    pub(super) fn random(&self, purpose: &str) -> Random {
        let deals = self.deals;
        let seed = self.name.as_ref().or(self.setup.start_settings.seed.as_ref());
        let seed = seed.map_or_else(|| self.entropy.to_string(), |seed| fold(seed));
        Random::new(&match &self.setup.start_settings.variant {
            Some(variant) => format!("{seed}\n{variant}\n{deals}\n{purpose}"),
            None => format!("{seed}\n{deals}\n{purpose}"),
        })
    }

    /// The text of an attribute that is in force.
    pub fn attribute(&self, attribute: Attribute) -> Option<&str> {
        self.attributes.get(attribute)
    }

    pub fn is_dealt(&self) -> bool {
        matches!(self.setup.start_settings.start, Start::Dealt(_))
    }

    pub fn is_seeded(&self) -> bool {
        self.setup.start_settings.seed.is_some()
    }

    pub(in crate::play) fn asks_name(&self) -> bool {
        self.setup.start_settings.seed.as_deref() == Some("ask")
    }

    pub fn awaits_name(&self) -> bool {
        self.asks_name() && self.name.is_none()
    }

    /// A session that only shows this game's start, with no task and no overlay.
    pub fn at_the_start(&self) -> Self {
        self.showing(self.history.start())
    }

    /// A session that only shows a position, as this board would draw it.
    pub fn showing(&self, position: &Position) -> Self {
        let mut attributes = self.plain_attributes();
        attributes.set(Attribute::Position, Some(&position.to_string()));
        attributes.set(Attribute::Task, None);
        attributes.set(Attribute::ShowGrundy, None);
        Self::new(attributes, self.entropy)
    }

    /// The query of a link that opens this game at its start.
    pub fn link(&self) -> String {
        let mut attributes = self.attributes_of_the_start();
        attributes.set(Attribute::Controls, None);
        attributes.to_query()
    }

    pub(super) fn play_rules(&mut self, rules: &str) {
        let mut attributes = Attributes::default();
        let old = self.plain_attributes();
        for kept in
            [Attribute::Misere, Attribute::Opponent, Attribute::ShowGrundy, Attribute::Controls]
        {
            attributes.set(kept, old.get(kept));
        }
        attributes.set(Attribute::Game, Some(rules));
        self.adopt(attributes);
    }

    /// Applies a link's query. The page keeps its own `controls` unless the link sets them.
    pub fn open_link(&mut self, query: &str) -> Vec<Event> {
        let mut attributes = Attributes::from_query(query);
        if attributes.get(Attribute::Controls).is_none() {
            attributes.set(Attribute::Controls, self.requested.get(Attribute::Controls));
        }
        self.adopt(attributes);
        self.settle()
    }
}
