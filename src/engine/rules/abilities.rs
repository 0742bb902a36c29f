//! The optional abilities of a [`Game`]. Each is a trait, which the game implements and then lists
//! in [`Game::abilities`]. The methods on `dyn Game` at the end of this file use an ability if the
//! game has it, and fall back to a default if not.

use super::{Game, Heaps, Pool, Square, Surface};
use crate::{
    engine::{Choice, Error, Outcome, Remains, State, limits},
    text::{Text, message},
};

#[derive(Default)]
pub(crate) struct Abilities<'a> {
    pub parameters: Option<&'a dyn Parameters>,
    pub spelling: Option<&'a dyn Spelling>,
    pub equivalence: Option<&'a dyn Equivalence>,
    pub shortcuts: Option<&'a dyn Shortcuts>,
    pub table: Option<&'a dyn Table>,
    pub misere: Option<&'a dyn MisereAlone>,
    pub dealer: Option<&'a dyn Dealer>,
    pub pieces: Option<&'a dyn Pieces>,
    /// The fast code for games on heaps.
    pub heaps: Option<&'a Heaps>,
}

/// For a family of games, whose member is chosen by the text in brackets after the name.
pub(crate) trait Parameters {
    /// What the notation prints in those brackets.
    fn argument(&self) -> Option<String>;

    /// The first version of the save format that can hold these rules, if it differs from the
    /// listing's.
    fn save_version(&self) -> Option<u32> {
        None
    }

    /// The rule for a move, in words, if the fixed message `game.NAME.rule` is not enough.
    fn rule(&self, _surface: Surface) -> Option<Text> {
        None
    }
}

/// For a game whose positions are not written as a list of numbers.
pub(crate) trait Spelling {
    /// The numbers that the folded text after the game's name stands for. The text is not blank.
    fn read(&self, text: &str) -> Result<Vec<u32>, Error>;

    /// The text for any numbers, even those that the game will refuse.
    fn write(&self, numbers: &[u32]) -> String;
}

/// For a game in which one position, or one move, can be written in several ways.
pub(crate) trait Equivalence {
    /// The one state that stands for all that are the same position.
    fn canonical_state(&self, state: &State) -> State {
        state.clone()
    }

    /// Where several choices make the same move, the one that [`Game::moves`] lists.
    fn canonical_choice(&self, choice: Choice) -> Choice {
        choice
    }
}

/// For a game with so many moves that it would be slow to go through them all.
pub(crate) trait Shortcuts {
    fn allows(&self, state: &State, choice: Choice) -> bool;

    /// The only choice that could leave `remains`. It need not be legal. With `None`, every move is tried.
    fn choice_that_leaves(&self, _state: &State, _remains: &Remains) -> Option<Choice> {
        None
    }

    /// The nim-sum of the values before and after a legal move. With `None`, the move is made to find out.
    fn value_change(&self, _state: &State, _choice: Choice) -> Option<u32> {
        None
    }
}

/// For a game whose values can be so slow to compute that the solver must do it and send back the
/// table.
pub(crate) trait Table {
    /// About how many steps remain until `state`, and all that it leads to, have their values.
    fn steps_to(&self, state: &State) -> u64;

    /// Does about `steps` steps of that work. Returns true once none remain.
    fn advance(&self, state: &State, steps: u32) -> bool;

    /// The values computed so far, in the form that [`Table::keep`] takes.
    fn numbers(&self) -> Vec<u32>;

    fn keep(&self, numbers: Vec<u32>);
}

/// For a game that can tell who wins one part alone under misère play, with no search.
pub(crate) trait MisereAlone {
    fn misere_alone(&self, state: &State) -> Option<Outcome>;
}

/// For a game that does not deal by picking parts from its pool, or whose deal settings have their
/// own limits.
pub(crate) trait Dealer {
    /// The parts of one deal. `below` gives a random number below its bound.
    fn deal(&self, pool: &Pool, below: &mut dyn FnMut(usize) -> usize) -> Vec<State> {
        (0..pool.picks).map(|_| pool.states[below(pool.states.len())].clone()).collect()
    }

    /// The largest `size` and `counters` of a deal. A setting that the deal ignores has 0.
    fn deal_limits(&self) -> [u32; 2] {
        [limits::SQUARES, limits::COUNTERS]
    }

    /// The `size` and `counters` that deal parts like this one, if its numbers are not heaps or squares.
    fn measure(&self, _state: &State) -> Option<[u32; 2]> {
        None
    }
}

/// For a game whose parts are pieces that stand on squares.
pub(crate) trait Pieces {
    /// Where a part's pieces stand. They keep this order as they move.
    fn pieces(&self, state: &State) -> Vec<Square> {
        vec![(state[0], 0)]
    }

    /// The part that is one piece alone on a square, if each piece is a part of its own.
    fn lone(&self, _square: Square) -> Option<State> {
        None
    }

    /// The number of the first square, and on a grid of the first row too.
    fn first_square(&self) -> u32 {
        0
    }

    /// The square that a move goes to, if the choice alone tells that.
    fn destination(&self, _choice: Choice) -> Option<Square> {
        None
    }

    /// The name of a square, if that is not its number.
    fn place(&self, _square: Square) -> Option<&str> {
        None
    }

    /// All of the named squares, ordered so that each comes after the squares that it has moves to.
    fn places(&self) -> Vec<Square> {
        Vec::new()
    }
}

/// Supplies the default methods of an ability that a game lacks.
struct Usual;

impl Equivalence for Usual {}
impl Dealer for Usual {}
impl Pieces for Usual {}

impl dyn Game + '_ {
    pub fn argument(&self) -> Option<String> {
        self.abilities().parameters?.argument()
    }

    pub fn save_version(&self) -> u32 {
        let own = self.abilities().parameters.and_then(|parameters| parameters.save_version());
        own.unwrap_or(self.listing().save_version)
    }

    /// What a move is, in words.
    pub fn rule(&self, surface: Surface) -> Text {
        let own = self.abilities().parameters.and_then(|parameters| parameters.rule(surface));
        own.unwrap_or_else(|| message!(format!("game.{}.rule", self.listing().name)))
    }

    pub fn equivalence(&self) -> &dyn Equivalence {
        self.abilities().equivalence.unwrap_or(&Usual)
    }

    pub fn dealer(&self) -> &dyn Dealer {
        self.abilities().dealer.unwrap_or(&Usual)
    }

    pub fn squares(&self) -> &dyn Pieces {
        self.abilities().pieces.unwrap_or(&Usual)
    }

    pub fn table(&self) -> Option<&dyn Table> {
        self.abilities().table
    }

    pub fn heaps(&self) -> Option<&Heaps> {
        self.abilities().heaps
    }

    pub fn misere_alone(&self, state: &State) -> Option<Outcome> {
        self.abilities().misere?.misere_alone(state)
    }

    pub fn allows(&self, state: &State, choice: Choice) -> bool {
        match self.abilities().shortcuts {
            Some(shortcuts) => shortcuts.allows(state, choice),
            None => self.moves(state).iter().any(|legal| legal == choice),
        }
    }

    pub fn value_change(&self, state: &State, choice: Choice) -> Option<u32> {
        self.abilities().shortcuts?.value_change(state, choice)
    }

    pub fn choice_that_leaves(&self, state: &State, remains: &Remains) -> Option<Choice> {
        let canonical = |(first, second): &Remains| {
            let of = |state| self.equivalence().canonical_state(state);
            (of(first), second.as_ref().map(of))
        };
        let search = || {
            let wanted = canonical(remains);
            self.moves(state).iter().find(|&choice| canonical(&self.after(state, choice)) == wanted)
        };
        let shortcuts = self.abilities().shortcuts;
        shortcuts.and_then(|shortcuts| shortcuts.choice_that_leaves(state, remains)).or_else(search)
    }

    /// Which of a part's pieces a move slides, and where to.
    pub fn slide(&self, state: &State, choice: Choice) -> (usize, Square) {
        if let Some(square) = self.squares().destination(choice) {
            return (0, square);
        }
        let before = self.squares().pieces(state);
        let after = self.squares().pieces(&self.after(state, choice).0);
        let moved = before.iter().zip(&after).position(|(old, new)| old != new).unwrap_or(0);
        (moved, after[moved])
    }
}
