//! What the board needs to know to choose how a game looks.

/// A column and a row, counted from the corner that pieces move towards. A strip has one row.
pub(crate) type Square = (u32, u32);

/// What a game is drawn on.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Surface {
    /// Pieces on a row of squares. All parts of the game share it.
    Strip,
    /// Pieces on a square board, one for each part.
    Grid,
    /// Piles of tokens. For heap games.
    Piles,
    /// Rows of pins, from which a move may knock out the middle. For heap games.
    Pins,
    /// Pieces on named places, which the game's view lays out. All parts of the game share them.
    Places,
    /// A single part. The game's own view draws it and handles its gestures.
    Own,
}

impl Surface {
    /// Whether a move on it takes a piece from one square to another.
    pub fn has_chips(self) -> bool {
        self.is_shared() || self == Self::Grid
    }

    /// Whether all parts of a game stand on the same squares.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Strip | Self::Places)
    }
}

/// Which of the board's views gives a game a drawing or explanations of its own.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Presentation {
    /// The game needs none: its surface and the general explanations are enough.
    Plain,
    /// Like `Plain`, but each piece is drawn as a queen.
    Queens,
    Graph,
    SilverDollar,
    Staircase,
    Coins,
    Fibonacci,
    Chomp,
    Hackenbush,
}
