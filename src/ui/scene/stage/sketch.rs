//! A game that its view draws: the view's shapes, with buttons, zones, labels and arrows added to them.

use super::{Arrow, ArrowKind, Game, Painter, Rect, ValueButton};
use crate::{
    engine::{Choice, Part, Surface},
    play::Topic,
    text::{Letter, Text},
    ui::{
        interaction::{Focus, Piece, Spot, Target},
        sentences,
        views::{BLANK, Place, Shape, Situation, Sketch, view},
    },
};

/// More arrows than this would hide the game.
const ARROWS: usize = 8;

/// An invisible button that lies over a spot.
#[derive(Clone, PartialEq, Debug)]
pub struct SpotButton {
    pub spot: Spot,
    pub rect: Rect,
    pub name: Text,
    pub is_pressed: bool,
    pub is_tab_stop: bool,
    pub focus: Option<u32>,
}

#[derive(PartialEq, Debug)]
pub struct Sketched {
    /// The game's first part.
    pub part: usize,
    pub letter: Letter,
    pub bounds: Rect,
    pub shapes: Vec<Shape>,
    /// What the last move took away, and the revision that tells that move from the one before.
    pub fading: (Vec<Shape>, u32),
    pub buttons: Vec<SpotButton>,
    pub labels: Vec<(Rect, ValueButton)>,
    pub is_carried: bool,
    pub is_hinted: bool,
    pub is_edited: bool,
}

impl Sketched {
    /// Returns the spot that an arrow key leads to. If all the spots are in one row, Up moves left and
    /// Down moves right.
    pub fn next(&self, from: Spot, (right, up): (i32, i32)) -> Spot {
        let spots = || self.buttons.iter().map(|button| button.spot);
        let is_flat = spots().all(|spot| spot.1 == from.1);
        let (right, up) = if is_flat { (right - up, 0) } else { (right, up) };
        let goal = (from.0.saturating_add_signed(right), from.1.saturating_add_signed(up));
        let lies_that_way = |spot: &Spot| match up {
            0 => spot.1 == from.1 && spot.0.cmp(&from.0) == right.cmp(&0),
            _ => spot.1.cmp(&from.1) == up.cmp(&0),
        };
        let distance = |spot: &Spot| (spot.1.abs_diff(goal.1), spot.0.abs_diff(goal.0));
        spots().filter(lies_that_way).min_by_key(distance).unwrap_or(from)
    }
}

/// Returns a game's preferred width in ems, and its weight when spare height is shared out.
pub(super) fn preferred_size(start: &Part) -> (f32, f32) {
    view(&start.rules).drawn().map_or((0.0, 1.0), |drawn| drawn.preferred_size(start))
}

fn draw(painter: &Painter, game: Game, area: Rect) -> Sketch {
    let session = painter.session;
    let interaction = painter.interaction;
    let part = &game.parts[0];
    let pick = interaction.pick.as_ref().filter(|pick| pick.piece.part == game.first);
    let turns = &session.history.turns()[..session.history.ply()];
    let played: Vec<Choice> = turns
        .iter()
        .filter(|turn| turn.from.term == part.term)
        .map(|turn| turn.made.choice)
        .collect();
    let wins: Vec<Choice> =
        painter.wins.iter().filter(|win| win.part == game.first).map(|win| win.choice).collect();
    let situation = Situation {
        part,
        start: &session.history.start().terms()[part.term][0],
        played: &played,
        last: turns
            .last()
            .filter(|turn| turn.from.term == part.term)
            .map(|turn| (&turn.from, turn.made.choice)),
        aimed: pick.and_then(|pick| pick.choice()),
        marked: painter
            .main_win
            .filter(|win| win.part == game.first && interaction.pick.is_none())
            .map(|win| win.choice),
        wins: &wins,
        shows_values: painter.overlay && session.explains(Topic::Values),
        editing: interaction.panels.editing && interaction.pick.is_none(),
        held: interaction.panels.held.filter(|held| held.0 == game.first).map(|held| held.1),
        area,
        room: painter.room,
    };
    let Some(drawn) = view(&part.rules).drawn() else {
        return Sketch::default();
    };
    let working = (interaction.panels.steps > 0)
        .then(|| sentences::working(session, &interaction.panels))
        .flatten();
    match working.filter(|working| working.part == game.first).and_then(|working| working.state) {
        // A simplification step is only a picture, so it has no spots to press.
        Some(state) => {
            let part = &part.with(state);
            let plain = Situation {
                part,
                start: part,
                played: &[],
                last: None,
                marked: None,
                wins: &[],
                ..situation
            };
            Sketch { spots: Vec::new(), areas: vec![(BLANK, area)], ..drawn.draw(&plain) }
        }
        None => drawn.draw(&situation),
    }
}

/// Draws the game. Returns the drawing, the game's named places, and the area that it took.
pub(super) fn paint(painter: &mut Painter, game: Game, area: Rect) -> (Sketched, Vec<Place>, Rect) {
    let session = painter.session;
    let interaction = painter.interaction;
    let part = game.first;
    let sketch = draw(painter, game, area);
    let surface = session.surface(game.term());
    for &(spot, rect) in &sketch.areas {
        painter.zone(rect, Target::Spot { part, spot });
    }
    let cursor = interaction.cursor.filter(|cursor| cursor.0 == part).map(|cursor| cursor.1);
    let distance = |spot: Spot| {
        cursor
            .map_or(0, |cursor| spot.0.abs_diff(cursor.0).saturating_add(spot.1.abs_diff(cursor.1)))
    };
    let tab_stop = sketch.spots.iter().map(|spot| spot.spot).min_by_key(|&spot| distance(spot));
    let as_a_piece =
        interaction.focus_for(Focus::Piece(Piece::whole(part))).filter(|_| surface == Surface::Own);
    let mut buttons = Vec::new();
    for button in &sketch.spots {
        let spot = button.spot;
        let rect = button.rect;
        let is_tab_stop = Some(button.spot) == tab_stop;
        painter.zone(rect, Target::Spot { part, spot });
        if is_tab_stop && cursor.is_some() {
            painter.stage.in_view = Some(rect);
        }
        let focus =
            interaction.focus_for(Focus::Cursor(part)).or(as_a_piece).filter(|_| is_tab_stop);
        buttons.push(SpotButton {
            spot,
            rect,
            name: button.name.clone(),
            is_pressed: button.is_pressed,
            is_tab_stop,
            focus,
        });
    }
    let mut labels = Vec::new();
    for &(square, rect) in &sketch.labels {
        if let Some(button) = painter.value_button(part, square, surface) {
            painter.zone(rect, button.target);
            labels.push((rect, button));
        }
    }
    let letter = session.history.letters()[part];
    mark_wins(painter, part, letter, &sketch);
    let sketched = Sketched {
        part,
        letter,
        bounds: sketch.bounds,
        shapes: sketch.shapes,
        fading: (sketch.fading, session.revision),
        buttons,
        labels,
        is_carried: matches!(interaction.dragged, Some(Target::Spot { part: dragged, .. }) if dragged == part),
        is_hinted: surface == Surface::Own && painter.is_hinted(part),
        is_edited: interaction.panels.editing,
    };
    (sketched, sketch.places, area.union(sketch.bounds))
}

fn mark_wins(painter: &mut Painter, part: usize, letter: Letter, sketch: &Sketch) {
    if painter.interaction.pick.is_some() {
        return;
    }
    let main = painter.main_win.filter(|win| win.part == part).map(|win| win.choice);
    let shown = sketch
        .arrows
        .iter()
        .enumerate()
        .filter(|(nth, arrow)| *nth < ARROWS || Some(arrow.0) == main);
    for (_, &(choice, curve)) in shown {
        let (kind, size) = if Some(choice) == main {
            (ArrowKind::Main(letter), 0.8)
        } else {
            (ArrowKind::Other(letter), 0.55)
        };
        painter.stage.marks.arrows.push(Arrow::new(
            kind,
            curve.from,
            curve.bend,
            curve.to,
            size * painter.room.em,
        ));
    }
}
