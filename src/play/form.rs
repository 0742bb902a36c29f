//! What a change in the set-up form does to the attributes.

use super::{
    Attribute, Attributes, InputError, Session, read_number,
    setup::{Setup, Start},
};
use crate::engine::{
    Convention, Part, Position, Rules, Surface, limits,
    notation::{self, Line},
    rules::{USUAL_HEAP, USUAL_SQUARES},
    syntax::fold,
};

/// The attributes after one field changes, or why the change is refused.
pub(super) fn edit(
    session: &Session,
    attribute: Attribute,
    value: Option<&str>,
) -> Result<Attributes, InputError> {
    if let Some(attributes) = with_pieces_kept(session, attribute, value) {
        return Ok(attributes);
    }
    let mut attributes = session.attributes.clone();
    match attribute {
        Attribute::Opponent | Attribute::First | Attribute::View => {}
        Attribute::Misere => attributes = session.plain_attributes(),
        Attribute::Moves => attributes = session.attributes_of_the_start(),
        _ => deal_like_the_start(session, &mut attributes),
    }
    if attribute == Attribute::Counters || (attribute == Attribute::Position && value.is_none()) {
        deal_as_large(session, &mut attributes);
    }
    match attribute {
        Attribute::MaxStep => attributes.set(Attribute::Game, Some("scoring")),
        Attribute::Game => {
            // The length of a strip says nothing about a good size for heaps, or the other way
            // round.
            let line = Line::read_rules(value.unwrap_or(""))?;
            let (old, new) = (&session.history.start().parts()[0].rules, &line.terms[0].rules);
            if (new.surface() == Surface::Strip) != session.squares(0).is_some() {
                attributes.set(Attribute::HeapSize, None);
            }
            // Games with different deal limits count different things, such as edges and coins.
            if old.game().dealer().deal_limits() != new.game().dealer().deal_limits() {
                attributes.set(Attribute::HeapSize, None);
                attributes.set(Attribute::Counters, None);
            }
        }
        _ => {}
    }
    attributes.set(attribute, value);
    let mut setup = Setup::read(&attributes);
    if matches!(setup, Err((Attribute::HeapSize, _))) && attribute != Attribute::HeapSize {
        attributes.set(Attribute::HeapSize, None);
        setup = Setup::read(&attributes);
    }
    match setup.map_err(|error| error.1)?.start_settings.start {
        Start::Given(position)
            if attribute == Attribute::Position
                && position.parts().len() > limits::COUNTERS as usize =>
        {
            Err(InputError::TooManyHeaps)
        }
        _ => Ok(attributes),
    }
}

/// The attributes after a change to a game's steps or to its strip, with the pieces of a given position
/// left where they are. `None` if that is not what changes, or if the pieces no longer fit.
fn with_pieces_kept(
    session: &Session,
    attribute: Attribute,
    value: Option<&str>,
) -> Option<Attributes> {
    let start = session.history.start();
    let ([parts], false) = (&start.terms()[..], session.is_dealt()) else {
        return None;
    };
    let mut attributes = session.attributes_of_the_start();
    session.spell_out_rules(&mut attributes);
    attributes.set(Attribute::Moves, None);
    let old_rules = &parts[0].rules;
    let name = old_rules.game().listing().name;
    let pieces = start.to_string().split_off(old_rules.notation().len());
    match attribute {
        Attribute::HeapSize if old_rules.surface() == Surface::Strip => {}
        Attribute::MaxStep if session.is_scoring() => {
            attributes.set(Attribute::Game, Some(name));
            attributes.set(Attribute::Position, Some(&format!("{name}{pieces}")));
        }
        Attribute::Game => {
            let rules: Rules = value?.parse().ok()?;
            if rules.game().listing().name != name || rules == *old_rules {
                return None;
            }
            attributes.set(Attribute::Position, Some(&format!("{rules}{pieces}")));
        }
        _ => return None,
    }
    attributes.set(attribute, value);
    Setup::read(&attributes).is_ok().then_some(attributes)
}

/// Replaces a given position with the settings that deal others like it.
fn deal_like_the_start(session: &Session, attributes: &mut Attributes) {
    session.spell_out_rules(attributes);
    attributes.set(Attribute::Position, None);
    attributes.set(Attribute::Moves, None);
    if !session.is_dealt() {
        attributes.set(Attribute::Counters, Some(&format!("{}", session.counters())));
        if let Some(squares) = session.squares(0).filter(|&squares| squares != USUAL_SQUARES) {
            attributes.set(Attribute::HeapSize, Some(&format!("{squares}")));
        }
    }
}

/// Sets `game` and `max-step` to the rules of a position.
pub(super) fn set_rules(attributes: &mut Attributes, position: &Position) {
    let games: Vec<&str> = position.terms().iter().map(|term| term[0].rules.notation()).collect();
    attributes.set(Attribute::Game, Some(&games.join(" + ")));
    attributes.set(Attribute::MaxStep, games.contains(&"scoring").then_some("none"));
}

/// Sets `heap-size` so that a new deal can be as large as the given heaps were. A seeded board is
/// left alone, because its seed must always give the same deal.
fn deal_as_large(session: &Session, attributes: &mut Attributes) {
    let size = session.size_of_the_start();
    let is_open = attributes.get(Attribute::HeapSize).is_none() && session.squares(0).is_none();
    if is_open
        && !session.is_dealt()
        && !session.is_seeded()
        && (size > USUAL_HEAP || session.measure().is_some())
    {
        attributes.set(Attribute::HeapSize, Some(&size.min(limits::SQUARES).to_string()));
    }
}

impl Session {
    /// Sets the game, the longest step and the convention to those in force, each in its own attribute.
    fn spell_out_rules(&self, attributes: &mut Attributes) {
        set_rules(attributes, self.history.start());
        if self.says_misere() {
            attributes.set(Attribute::Misere, Some(""));
        }
    }

    /// Whether the word "misère" is in the notation of the game or the position.
    fn says_misere(&self) -> bool {
        let has_word =
            |attribute| fold(self.attributes.get(attribute).unwrap_or("")).contains("misere");
        self.setup.start_settings.convention == Convention::Misere
            && (has_word(Attribute::Game) || has_word(Attribute::Position))
    }

    /// The current attributes, with implied settings made explicit. These are the word "misère" in
    /// the notation, the example rules of a game named without any, and a Scoring position that
    /// `max-step` does not limit.
    pub(super) fn plain_attributes(&self) -> Attributes {
        let mut attributes = self.attributes.clone();
        let start = self.history.start();
        let game = self.attributes.get(Attribute::Game).map(notation::with_example_rules);
        attributes.set(Attribute::Game, game.as_deref());
        let unlimited = start.parts().iter().any(|part| part.rules.notation() == "scoring");
        let limits_steps =
            attributes.get(Attribute::MaxStep).is_some_and(|step| fold(step) != "none");
        if self.says_misere() || (unlimited && limits_steps) {
            self.spell_out_rules(&mut attributes);
            if !self.is_dealt() {
                attributes.set(Attribute::Position, Some(&start.to_string()));
            }
        }
        attributes
    }

    /// The attributes that reproduce this exact start, unless each student is dealt their own from
    /// their name.
    pub(super) fn attributes_of_the_start(&self) -> Attributes {
        let mut attributes = self.plain_attributes();
        if !(self.asks_name() && self.is_dealt()) {
            attributes.set(Attribute::Position, Some(&self.history.start().to_string()));
        }
        attributes
    }

    /// The chips or heaps at the start, as the form counts them.
    pub fn counters(&self) -> u32 {
        let counted = |part: &Part| {
            part.rules
                .game()
                .dealer()
                .measure(&part.state)
                .map_or(part.state.len() as u32, |[_, counters]| counters.max(1))
        };
        let in_all = || self.history.start().parts().iter().map(counted).sum();
        self.measure().map_or_else(in_all, |[_, counters]| counters).min(limits::COUNTERS)
    }

    /// What the form's field for a setting holds. It is empty if the setting is automatic. The editor works
    /// on the position as it stands, and the set-up on the start.
    pub fn setting(&self, attribute: Attribute, in_editor: bool) -> String {
        let start = self.history.start();
        let argument = || start.parts()[0].rules.argument().map(String::from);
        match attribute {
            Attribute::HeapSize | Attribute::Counters => {
                self.deal_field(attribute).value.map(|value| value.to_string())
            }
            Attribute::MaxStep => argument().or(Some("none".into())),
            Attribute::Game => argument(),
            _ if in_editor => Some(self.position().to_string()),
            _ => (!self.awaits_name()).then(|| start.to_string()),
        }
        .unwrap_or_default()
    }

    /// Whether typing this in a field leaves its setting alone: it is blank, or says what is in force.
    pub fn is_setting_unchanged(&self, attribute: Attribute, text: &str, in_editor: bool) -> bool {
        let in_force = self.setting(attribute, in_editor);
        let number = |text: &str| read_number(text, 0, limits::HEAP).ok();
        let bare = |text: &str| fold(text).replace(", ", ",");
        bare(text).is_empty()
            || bare(text) == bare(&in_force)
            || (attribute != Attribute::Position
                && number(text).is_some()
                && number(text) == number(&in_force))
    }
}
