//! The stage: where everything on it lies, and what each point of it stands for.

mod chips;

mod grid;
mod layout;
mod marks;
mod piles;
mod pins;
mod places;
mod sketch;
mod strip;

use std::rc::Rc;

pub use crate::ui::geometry::{Length, Point, Rect, Room};
pub use chips::Chip;
pub use grid::Grid;
pub use marks::{Arrow, ArrowKind, Cue, Marks};
pub use piles::{Pile, PileFace, Token};
pub use pins::{Lane, Pin, PinState, Row};
pub use sketch::{Sketched, SpotButton};
pub use strip::{Cell, Strip};

use crate::{
    engine::{Convention, Move, Outcome, Part, Square, Surface},
    play::{Session, Topic},
    text::{Letter, Text, message},
    ui::{
        interaction::{Focus, Interaction, Piece, Target},
        sentences,
    },
};

/// The overlay's label for one square or heap, treated as a game by itself.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Value {
    pub grundy: Option<u32>,
    /// `Some(None)` while a misère search runs, or past its budget.
    pub outcome: Option<Option<Outcome>>,
}

impl Value {
    /// Under misère play, it uses search results only if `may_search` is true.
    pub fn of(session: &Session, part: &Part, may_search: bool) -> Self {
        let outcome = || match session.oracle.convention() {
            Convention::Normal => Some(Outcome::p_if(part.grundy() == 0)),
            _ if may_search => session.oracle.outcome(&part.alone()).ok(),
            misere => Outcome::by_rule(&part.alone(), misere),
        };
        let explains = |topic| session.explains(topic);
        Self {
            grundy: explains(Topic::Values).then(|| part.grundy()),
            outcome: explains(Topic::Outcomes).then(outcome),
        }
    }

    pub fn is_p(self) -> bool {
        self.outcome == Some(Some(Outcome::P))
    }

    pub fn letter(self) -> Option<&'static str> {
        self.outcome.map(|outcome| outcome.map_or("?", Outcome::letter))
    }

    fn name(self, lone: Text) -> Text {
        match (self.grundy, self.letter()) {
            (Some(value), Some(outcome)) => {
                message!("board.value-and-outcome", lone = lone, value = value, outcome = outcome)
            }
            (Some(value), None) => message!("board.value", lone = lone, value = value),
            (None, outcome) => {
                message!("board.outcome", lone = lone, outcome = outcome.unwrap_or("?"))
            }
        }
    }
}

/// A value that can be pointed at, to have it worked out.
#[derive(Clone, PartialEq, Debug)]
pub struct ValueButton {
    pub value: Value,
    /// What is shown in place of the value, where a misère quotient decides the game.
    pub element: Option<String>,
    pub name: Text,
    pub target: Target,
    /// Where arrow keys move the focus from, among the labels of a strip.
    pub place: Option<Focus>,
    pub is_tab_stop: bool,
    pub focus: Option<u32>,
}

/// The button under a pile or a row.
#[derive(Clone, PartialEq, Debug)]
pub struct Handle {
    pub letter: Letter,
    pub size: u32,
    pub name: Text,
    pub is_picked: bool,
    pub is_stuck: bool,
    pub focus: Option<u32>,
}

/// How one game of the sum is drawn.
#[derive(Clone, PartialEq, Debug)]
pub enum Figure {
    Strip(Rc<Strip>),
    Grids(Vec<Rc<Grid>>),
    Piles { shelves: Vec<Rect>, piles: Vec<Pile> },
    Pins { lane: Rc<Lane>, rows: Vec<Rc<Row>> },
    Sketch(Rc<Sketched>),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Term {
    pub caption: Option<(Rect, Text)>,
    pub figure: Figure,
    pub chips: Vec<Chip>,
}

/// A region of the stage, and the target that a press there hits.
#[derive(Clone, PartialEq, Debug)]
enum Zone {
    Area(Rect, Target),
    Squares { rect: Rect, side: u32, first: u32, part: usize },
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Stage {
    /// How far the drawing reaches, across and down.
    pub size: Point,
    /// How many pixels higher than its room the stage must be, to show the drawing.
    pub extra_height: u32,
    /// Whether the drawing is too large even for that, so that the stage scrolls.
    pub overflows: bool,
    /// The size of its text.
    pub em: f32,
    pub terms: Vec<Term>,
    pub marks: Marks,
    /// What a stage that scrolls should bring into view.
    pub in_view: Option<Rect>,
    /// The session's revision. A press that began in another is stale.
    pub revision: u32,
    /// Whether the pieces are only to be looked at.
    pub is_still: bool,
    /// Whether no move has been made. If pieces change places then, it is a new game, so they are not
    /// animated.
    pub is_unplayed: bool,
    /// The regions that can be pressed. Later ones lie on top.
    zones: Vec<Zone>,
}

impl Stage {
    pub fn target_at(&self, point: Point) -> Target {
        let hit = |zone: &Zone| match *zone {
            Zone::Area(rect, target) => rect.contains(point).then_some(target),
            Zone::Squares { rect, side, first, part } => rect.contains(point).then(|| {
                let line =
                    |along: f32| first + ((along / rect.width * side as f32) as u32).min(side - 1);
                Target::Square {
                    parts: (part, part + 1),
                    square: (line(point.0 - rect.x), line(rect.bottom() - point.1)),
                }
            }),
        };
        self.zones.iter().rev().find_map(hit).unwrap_or(Target::Nothing)
    }

    /// Whether there is so much on it that a move and its panel should not be drawn in one task.
    pub fn is_crowded(&self) -> bool {
        self.zones.len() > 100 || self.size.0 > 2.0 * Room::WIDTH
    }
}

/// What every figure is drawn from.
struct Painter<'a> {
    session: &'a Session,
    interaction: &'a Interaction,
    room: Room,
    overlay: bool,
    /// Whether the position itself is solved. If it is not, its lone parts are not worth a search.
    is_solved: bool,
    /// The winning moves that have arrows, and the one among them that is explained or hinted.
    wins: Vec<Move>,
    main_win: Option<Move>,
    /// The token size that all the piles in a sum share.
    token_size: Option<piles::TokenSize>,
    stage: Stage,
}

/// The parts of one game of the sum, and the index of the first.
#[derive(Clone, Copy)]
struct Game<'a> {
    parts: &'a [Part],
    first: usize,
}

impl<'a> Game<'a> {
    fn term(self) -> usize {
        self.parts[0].term
    }

    fn indexed(self) -> impl Iterator<Item = (usize, &'a Part)> {
        (self.first..).zip(self.parts)
    }

    /// The parts on the interaction's page.
    fn on_page(self, interaction: &Interaction) -> Self {
        let [from, to] = [0, 1].map(|end| {
            ((interaction.page + end) * Interaction::PAGE)
                .clamp(self.first, self.first + self.parts.len())
        });
        Self { parts: &self.parts[from - self.first..to - self.first], first: from }
    }
}

impl Painter<'_> {
    /// `None` with the overlay off, so that nothing drawn can give a value away.
    fn value(&self, part: &Part) -> Option<Value> {
        let value = self.overlay.then(|| Value::of(self.session, part, self.is_solved))?;
        (value.grundy.is_some() || value.outcome.is_some()).then_some(value)
    }

    /// The label of a lone piece on `square`, in the game of part number `index`.
    fn value_button(&self, index: usize, square: Square, surface: Surface) -> Option<ValueButton> {
        let lone = self.session.position().parts()[index].lone(square)?;
        self.label(&lone, surface, Target::Value { part: index, square })
    }

    fn label(&self, part: &Part, surface: Surface, target: Target) -> Option<ValueButton> {
        let value = self.value(part)?;
        let lone = sentences::lone(part, surface);
        let element = self.session.quotient().filter(|_| value.grundy.is_some()).map(|quotient| {
            quotient
                .pretends(part.heap())
                .map_or("?".into(), |element| sentences::element(&quotient, element))
        });
        let name = match &element {
            Some(element) => message!(
                "board.pretends",
                lone = lone,
                element = element.clone(),
                outcome = value.letter().unwrap_or("?")
            ),
            None => value.name(lone),
        };
        Some(ValueButton {
            value,
            element,
            name,
            target,
            place: None,
            is_tab_stop: true,
            focus: None,
        })
    }

    fn handle(&self, index: usize, surface: Surface) -> Handle {
        let piece = Piece::whole(index);
        let part = &self.session.position().parts()[index];
        let letter = sentences::letter(self.session, piece);
        Handle {
            letter,
            size: part.heap(),
            name: sentences::piece_name(part, surface, letter, (part.heap(), 0)),
            is_picked: self.interaction.pick.as_ref().is_some_and(|pick| pick.piece == piece),
            is_stuck: !part.can_move(),
            focus: self.interaction.focus_for(Focus::Piece(piece)),
        }
    }

    fn is_hinted(&self, part: usize) -> bool {
        self.session.hint >= 2 && hinted(self.session).is_some_and(|win| win.part == part)
    }

    fn zone(&mut self, rect: Rect, target: Target) {
        self.stage.zones.push(Zone::Area(rect, target));
    }
}

fn hinted(session: &Session) -> Option<Move> {
    session.can_hint().then(|| sentences::winning_moves(session).ok()?.first().copied())?
}

/// The stage grows to show a drawing up to `HIGHEST_WHOLE` ems high. A higher drawing scrolls within a
/// stage that is at least `LOWEST_SCROLLER` ems high.
const HIGHEST_WHOLE: f32 = 60.0;
const LOWEST_SCROLLER: f32 = 18.0;
/// Text on the stage that is larger than this many pixels may shrink to it, if the drawing then fits.
const SMALLEST_TEXT_PX: f32 = 16.0;

pub fn stage(session: &Session, interaction: &Interaction, room: Room) -> Stage {
    let mut stage = draw(session, interaction, room);
    let smallest_em = SMALLEST_TEXT_PX * room.px;
    if stage.size.1 > room.height + room.px && room.em > smallest_em {
        let em = (0.95 * room.em * room.height / stage.size.1).max(smallest_em);
        stage = draw(session, interaction, Room { em, ..room });
    }
    let (width, height) = stage.size;
    let shown = if height <= HIGHEST_WHOLE * room.em {
        height
    } else {
        room.height.max(LOWEST_SCROLLER * room.em)
    };
    let shown = shown.min(room.max_height.unwrap_or(f32::INFINITY));
    Stage {
        extra_height: ((shown - room.height) / room.px).round() as u32,
        overflows: width > Room::WIDTH + room.px || height > shown + room.px,
        // During a drag it is the pointer that scrolls the stage.
        in_view: stage.in_view.filter(|_| interaction.dragged.is_none()),
        ..stage
    }
}

fn draw(session: &Session, interaction: &Interaction, room: Room) -> Stage {
    let overlay = session.shows_overlay() && !session.is_preparing();
    let shows_wins = overlay && session.explains(Topic::Why);
    let mut wins =
        shows_wins.then(|| sentences::winning_moves(session).ok()).flatten().unwrap_or_default();
    let hint = (session.hint == 3).then(|| hinted(session)).flatten().or(session.marked_move());
    let main_win = hint.or(wins.get(interaction.panels.explained).copied());
    wins.extend(hint.filter(|_| !shows_wins));
    wins.retain(|win| interaction.pick.as_ref().is_none_or(|pick| pick.piece.part == win.part));
    let is_solved = overlay && session.oracle.solution(session.position()).is_ok();
    let stage = Stage {
        em: room.em,
        revision: session.revision,
        is_still: session.is_still(),
        is_unplayed: session.history.turns().is_empty(),
        ..Stage::default()
    };
    let mut painter = Painter {
        session,
        interaction,
        room,
        overlay,
        is_solved,
        wins,
        main_win,
        token_size: None,
        stage,
    };
    layout::paint(&mut painter);
    painter.stage
}

/// A small picture of a position.
pub fn picture(session: &Session) -> Stage {
    // A picture cannot be played, so it needs no cue.
    let interaction = Interaction { has_played: true, ..Interaction::default() };
    draw(session, &interaction, Room::new(Room::PICTURE, 15.0))
}

/// Returns the CSS class for a stage that needs less height than usual (`flat`) or more (`tall`).
pub fn shape(session: &Session) -> Option<&'static str> {
    match (session.position().terms().len(), session.surface(0)) {
        (1, Surface::Strip) => Some("flat"),
        (1, Surface::Piles | Surface::Pins) => None,
        (1, Surface::Own)
            if sketch::preferred_size(&session.history.start().parts()[0]).1 <= 1.0 =>
        {
            Some("flat")
        }
        _ => Some("tall"),
    }
}
