//! What a change in the set-up form does to the attributes.

use super::{
    Attribute, Attributes, Problem, Session,
    deal::USUAL_SQUARES,
    setup::{Setup, Start},
};
use crate::engine::{Shape, limits, notation};

/// The attributes after one field changes, or why the change is refused.
pub(super) fn edit(
    session: &Session,
    attribute: Attribute,
    value: Option<&str>,
) -> Result<Attributes, Problem> {
    let mut attributes = session.attributes.clone();
    if !matches!(attribute, Attribute::Misere | Attribute::Opponent | Attribute::First) {
        deal_like_the_start(session, &mut attributes);
    }
    match attribute {
        Attribute::MaxStep => attributes.set(Attribute::Game, Some("scoring")),
        Attribute::Game => {
            // A strip's length is no guide to the size of heaps, nor the other way round.
            let games = notation::read_games(value.unwrap_or(""))?;
            if (games[0].shape() == Shape::Chip) != session.squares(0).is_some() {
                attributes.set(Attribute::HeapSize, None);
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
    match setup.map_err(|fault| fault.1)?.origin.start {
        Start::Given(position)
            if attribute == Attribute::Position
                && position.parts().len() > limits::COUNTERS as usize =>
        {
            Err(Problem::TooManyHeaps)
        }
        _ => Ok(attributes),
    }
}

/// Replaces a given position with the settings that deal others like it.
fn deal_like_the_start(session: &Session, attributes: &mut Attributes) {
    let start = session.history.start();
    let games: Vec<&str> = start.terms().iter().map(|term| term[0].rules.notation()).collect();
    attributes.set(Attribute::Game, Some(&games.join(" + ")));
    attributes.set(Attribute::MaxStep, games.contains(&"scoring").then_some("none"));
    attributes.set(Attribute::Position, None);
    if !session.is_dealt() {
        attributes.set(Attribute::Counters, Some(&format!("{}", session.counters())));
        if let Some(squares) = session.squares(0).filter(|&squares| squares != USUAL_SQUARES) {
            attributes.set(Attribute::HeapSize, Some(&format!("{squares}")));
        }
    }
}

impl Session {
    /// The chips or heaps at the start, as the form counts them.
    pub fn counters(&self) -> u32 {
        let heaps = self
            .history
            .start()
            .parts()
            .iter()
            .map(|part| 1 + u32::from(part.rules.shape() == Shape::Queen));
        heaps.sum::<u32>().min(limits::COUNTERS)
    }
}
