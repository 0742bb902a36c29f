//! The drawing, gestures and explanations that are specific to one game. Each view is pure, and is
//! listed in [`view`]. A game that uses the standard ones needs no view.

mod chomp;
mod coins;
mod fibonacci;
mod graph;
mod hackenbush;
mod layers;
mod silver;
mod sketch;
mod staircase;
#[cfg(test)]
mod tests;

pub use layers::Layers;
pub use sketch::{BLANK, Form, Highlight, Place, Shape, Situation, Sketch};

use super::interaction::Spot;
use crate::{
    engine::{Choice, Part, Rules, State, rules::Presentation},
    text::{Letter, Text},
};

pub fn view(rules: &Rules) -> &'static dyn View {
    match rules.game().listing().presentation {
        Presentation::Plain | Presentation::Queens => &Plain,
        Presentation::Graph => &graph::Graph,
        Presentation::SilverDollar => &silver::Silver,
        Presentation::Staircase => &staircase::Staircase,
        Presentation::Coins => &coins::Coins,
        Presentation::Fibonacci => &fibonacci::Fibonacci,
        Presentation::Chomp => &chomp::Chomp,
        Presentation::Hackenbush => &hackenbush::Hackenbush,
    }
}

struct Plain;

impl View for Plain {}

/// The arguments of the messages `move.KIND.*`, which tell a move.
pub struct MoveDescription {
    pub kind: &'static str,
    pub from: Text,
    pub to: Text,
    pub count: u32,
    /// Where a hint points, without giving the move away.
    pub near: u32,
}

/// One of the Nim heaps that a part is equivalent to.
pub struct HiddenHeap {
    pub name: Text,
    pub size: u32,
    /// On a strip, the square just after the squares that make up this heap.
    pub ends_at: Option<u32>,
}

/// The descriptions and explanations that are specific to one game.
pub trait View {
    /// The prefix of the messages that it shares with other games, if it has a surface of its own.
    fn messages(&self) -> &'static str {
        "own"
    }

    /// A part in a few characters.
    fn summary(&self, part: &Part) -> Text {
        part.numbers().into()
    }

    /// What a screen reader is told of a part, as the argument `pieces` of the game's `position`.
    fn spoken(&self, part: &Part) -> Text {
        self.summary(part)
    }

    /// Describes a move that neither slides a chip nor takes from a heap.
    fn describe_move(&self, _part: &Part, _choice: Choice) -> Option<MoveDescription> {
        None
    }

    /// What the player to move must know, and cannot see.
    fn reminder(&self, _part: &Part, _letter: Letter) -> Option<Text> {
        None
    }

    /// Heaps whose nim-sum is the part's value.
    fn hidden_heaps(&self, _part: &Part, _first: Letter) -> Vec<HiddenHeap> {
        Vec::new()
    }

    /// The bundles of a pile from the bottom up, each with whether it stands out.
    fn bundles(&self, _part: &Part) -> Vec<(u32, bool)> {
        Vec::new()
    }

    /// Why a part alone is P or N under normal play, where the game has a reason of its own.
    fn explain_outcome(&self, _part: &Part) -> Option<Text> {
        None
    }

    /// Why this move wins, if the part's own [`View::explain_outcome`] is about another move.
    fn explain_win(&self, part: &Part, _win: Choice) -> Option<Text> {
        self.explain_outcome(part)
    }

    /// Steps that simplify a part and keep its value, each with the state that it leaves.
    fn working(&self, _part: &Part) -> Vec<(Text, State)> {
        Vec::new()
    }

    /// The editor's buttons, in place of the one that adds a piece: each one's label, and the notation
    /// that it gives this game of the sum. `held` is the spot that is chosen on the stage.
    fn editor_buttons(&self, _parts: &[Part], _held: Option<Spot>) -> Vec<(Text, Option<String>)> {
        Vec::new()
    }

    fn drawn(&self) -> Option<&dyn Drawn> {
        None
    }
}

/// The drawing and the gestures of a game on [`Surface::Own`](crate::engine::Surface::Own), or the
/// drawing and the editing of one on named places. A choice that a gesture gives need not be legal.
pub trait Drawn {
    /// Returns the preferred width in ems, and a weight for sharing out spare height. A strip has
    /// weight 1.
    fn preferred_size(&self, start: &Part) -> (f32, f32);

    fn draw(&self, situation: &Situation) -> Sketch;

    /// What is aimed at after a tap, if anything.
    fn tap(&self, _part: &Part, _aimed: Option<Choice>, _spot: Spot) -> Option<Choice> {
        None
    }

    /// The move that a drag makes if it ends `over` a spot, or [`BLANK`]. `None` if it has gone nowhere.
    fn drag(&self, part: &Part, from: Spot, over: Spot) -> Option<Choice> {
        self.tap(part, None, from).filter(|_| over != from)
    }

    /// Returns the new aim after an Up or Down key, or `None` if the key should move the focus instead.
    fn nudge(&self, _part: &Part, _aimed: Choice, _up: i32) -> Option<Choice> {
        None
    }

    /// In the editor, returns the notation for this game of the sum after a press on `spot`, while
    /// another spot may be `held`. If it returns `None`, `spot` becomes the held one.
    fn edit(&self, parts: &[Part], held: Option<Spot>, spot: Spot) -> Option<String>;
}
