//! The state of the move or edit that the player is making. None of it is part of the history, and none
//! is saved.

use crate::{
    engine::{Choice, HeapsLeft, Move, Part, Square},
    play::{Attribute, Session},
    text::Text,
};

/// One chip, coin or queen, or a whole heap.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Piece {
    pub part: usize,
    /// Which of that part's pieces it is.
    pub index: usize,
}

impl Piece {
    pub fn whole(part: usize) -> Self {
        Self { part, index: 0 }
    }

    /// The squares that it may move to, each with that move's choice.
    pub fn slides(self, part: &Part) -> Vec<(Square, Choice)> {
        let moves = part.moves();
        let slides =
            moves.iter().map(|choice| (part.rules.game().slide(&part.state, choice), choice));
        slides
            .filter(|((index, _), _)| *index == self.index)
            .map(|((_, to), choice)| (to, choice))
            .collect()
    }
}

/// Something to press in a game that its view draws. The view says what the two numbers mean. Arrow
/// keys take them as a column and a row.
pub(crate) type Spot = (u32, u32);

/// Where a piece is aimed. That need not be a legal move.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Aim {
    Square(Square),
    HeapsLeft(HeapsLeft),
    Choice(Choice),
}

/// The piece that is picked up.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Pick {
    pub piece: Piece,
    pub aim: Option<Aim>,
    /// Whether the pointer places a split, in place of taking tokens.
    pub cutting: bool,
    /// The amount to take and the place to split, while they are being typed.
    pub typed: Option<[String; 2]>,
    /// The spot that was pressed last. A key that presses it again plays the move.
    pub pressed: Option<Spot>,
    /// The move that would take the previously picked chip onto this chip's square. It is offered
    /// because the tap may have meant that move.
    pub offer: Option<Move>,
}

impl Pick {
    pub fn new(piece: Piece, aim: Option<Aim>) -> Self {
        Self { piece, aim, cutting: false, typed: None, pressed: None, offer: None }
    }

    pub fn leaves(&self) -> Option<HeapsLeft> {
        match self.aim? {
            Aim::HeapsLeft(leaves) => Some(leaves),
            Aim::Square(_) | Aim::Choice(_) => None,
        }
    }

    pub fn choice(&self) -> Option<Choice> {
        if let Aim::Choice(choice) = self.aim? { Some(choice) } else { None }
    }

    /// The aimed move, if it is legal.
    pub fn legal_move(&self, session: &Session) -> Option<Move> {
        let part = session.position().parts().get(self.piece.part)?;
        let choice = match self.aim? {
            Aim::HeapsLeft(leaves) => Some(leaves.into()).filter(|&choice| part.allows(choice)),
            Aim::Choice(choice) => Some(choice).filter(|&choice| part.allows(choice)),
            Aim::Square(square) => {
                self.piece.slides(part).iter().find(|slide| slide.0 == square).map(|slide| slide.1)
            }
        };
        Some(Move::new(self.piece.part, choice?))
    }
}

/// What a point on the screen stands for.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Target {
    Chip {
        piece: Piece,
        square: Square,
    },
    /// A square of the strip or grid that holds the parts `parts.0..parts.1`.
    Square {
        parts: (usize, usize),
        square: Square,
    },
    /// The value of a lone piece on this square, in the game of this part.
    Value {
        part: usize,
        square: Square,
    },
    /// The value label of a part that is not a single square or heap.
    Whole {
        part: usize,
    },
    /// A spot in the drawing of the game that begins with this part.
    Spot {
        part: usize,
        spot: Spot,
    },
    /// The tokens `from..to` of a pile.
    Tokens {
        part: usize,
        from: u32,
        to: u32,
    },
    Pin {
        part: usize,
        index: u32,
    },
    Scissors {
        part: usize,
    },
    /// The space just above and beside a pile's tokens.
    Pile {
        part: usize,
    },
    /// Some other point on the board.
    Nothing,
    Outside,
}

impl Target {
    /// The piece that a press here takes hold of.
    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Chip { piece, .. } => Some(piece),
            Self::Tokens { part, .. } | Self::Pin { part, .. } | Self::Scissors { part } => {
                Some(Piece::whole(part))
            }
            _ => None,
        }
    }
}

/// Something that is to be given the focus.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Focus {
    Piece(Piece),
    /// The label of a square on the strip of this game of the sum.
    Value(usize, Square),
    /// The spot at the cursor, in the game that begins with this part.
    Cursor(usize),
    /// The move bar's first field, with its text selected or not.
    Amount {
        selected: bool,
    },
    Status,
    GalleryButton,
    EditButton,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Tab {
    Why,
    Table,
    Graph,
    Moves,
    Setup,
}

/// Text that has been typed in a set-up field but not applied.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Draft {
    pub attribute: Attribute,
    pub text: String,
    pub refusal: Option<Text>,
}

/// How much the overlay's panel says.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(crate) enum Detail {
    /// The player has not touched the switch. A page that turns the overlay on wants all of it.
    #[default]
    Unasked,
    /// The player has turned it on, and gets one sentence.
    Brief,
    /// The player has asked for the rest.
    Full,
}

/// What is open in the panels.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Panels {
    /// The tab that the player chose. If it is `None`, the state of the game decides.
    pub tab: Option<Tab>,
    /// The lone square or heap whose value is worked out.
    pub inspected: Option<Part>,
    /// Which winning move is explained.
    pub explained: usize,
    /// The game of the sum that the table shows, and how many of its cells are filled.
    pub table: (usize, usize),
    pub draft: Option<Draft>,
    pub editing: bool,
    /// The spot that is selected in the editor, as the index of its game's first part and the spot.
    pub held: Option<(usize, Spot)>,
    /// How many steps of a game's step-by-step simplification have been shown.
    pub steps: usize,
    /// Whether the graph of the position has more room than other panels.
    pub is_wide: bool,
    /// Whether the graph goes on past the position's followers.
    pub is_deep: bool,
    pub detail: Detail,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Interaction {
    /// The revision of the session that the rest is about.
    pub revision: u32,
    pub pick: Option<Pick>,
    /// What a drag began on.
    pub dragged: Option<Target>,
    /// The pick, and the spot that the editor held, when that drag began.
    pub before_drag: (Option<Pick>, Option<(usize, Spot)>),
    /// Whether the last move was made by dragging, so that the piece need not be animated.
    pub dropped: bool,
    /// Why the last gesture or setting did nothing.
    pub notice: Option<Text>,
    /// What the next drawing gives the focus to, and a count that tells one such request from the next.
    pub focus: Option<Focus>,
    pub focus_requests: u32,
    /// The piece to give the focus to, if whatever has it goes away.
    pub last_piece: Option<Piece>,
    /// The spot that was last visited, as the index of its game's first part and the spot.
    pub cursor: Option<(usize, Spot)>,
    /// Whether the inspected square is pointed at now, and so has arrows.
    pub pointing: bool,
    /// Which page of a position with very many parts is shown.
    pub page: usize,
    pub name: String,
    pub gallery: bool,
    /// Whether the board is asking if the student really gives up.
    pub is_giving_up: bool,
    /// Whether a move has ever been made on this board.
    pub has_played: bool,
    pub panels: Panels,
}

impl Interaction {
    /// How many parts are drawn at once. Splits can make thousands.
    pub const PAGE: usize = 96;

    pub fn request_focus(&mut self, focus: Focus) {
        self.focus = Some(focus);
        self.focus_requests = self.focus_requests.wrapping_add(1);
    }

    /// The number of the request, if the focus is asked for here.
    pub fn focus_for(&self, focus: Focus) -> Option<u32> {
        (self.focus == Some(focus)).then_some(self.focus_requests)
    }

    pub fn put_down(&mut self) {
        self.pick = None;
        self.dragged = None;
        self.panels.held = None;
    }

    /// Clears the state that refers to an earlier position, if the session's revision has changed.
    pub fn follow(&mut self, session: &Session) {
        if self.revision == session.revision {
            return;
        }
        self.revision = session.revision;
        self.dropped = self.dragged.is_some();
        self.put_down();
        self.notice = None;
        self.is_giving_up = false;
        self.panels.inspected = None;
        self.panels.explained = 0;
        self.panels.steps = 0;
        self.page = session.history.last().map_or(0, |turn| turn.made.part / Self::PAGE);
        self.panels.editing &= session.exercise.is_none();
        self.has_played |= session.history.ply() > 0;
    }
}
