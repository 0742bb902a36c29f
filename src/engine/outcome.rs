//! Who wins, and under which rule for the last move.

/// Whether the last move wins or loses.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Convention {
    /// The last to move wins.
    Normal,
    /// The last to move loses.
    Misere,
}

/// Who wins a position with best play.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Outcome {
    /// The previous player: whoever is to move loses.
    P,
    /// The next player: whoever is to move wins.
    N,
}

impl Outcome {
    pub(crate) fn p_if(is_p: bool) -> Self {
        if is_p { Self::P } else { Self::N }
    }

    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::P => "P",
            Self::N => "N",
        }
    }
}
