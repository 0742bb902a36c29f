//! Chips on the named places that a game's view lays out.

use super::{
    Arrow, ArrowKind, Chip, Figure, Game, Painter, Point, Rect,
    chips::{self, Squares},
    sketch,
};
use crate::{
    engine::Square,
    ui::{
        interaction::{Focus, Tab, Target},
        views::Place,
    },
};

impl Squares for Vec<Place> {
    fn rect(&self, (place, _): Square) -> Rect {
        self[place as usize].rect
    }

    fn seat(&self, (place, _): Square) -> Rect {
        self[place as usize].seat
    }

    fn anchor(&self, square: Square, _: Square) -> Point {
        self.rect(square).centre()
    }

    fn rise(&self) -> f32 {
        0.0
    }

    /// The arrow follows the edge that the view has drawn, if there is one.
    fn arrow(&self, kind: ArrowKind, from: Square, to: Square, boldness: f32, em: f32) -> Arrow {
        match self[from.0 as usize].ways.iter().find(|way| way.0 == to) {
            Some((_, way)) => Arrow::new(kind, way.from, way.bend, way.to, 1.1 * boldness * em),
            None => Arrow::arc(kind, self.anchor(from, to), self.anchor(to, from), 0.0, em),
        }
    }
}

pub(super) fn paint(painter: &mut Painter, game: Game, area: Rect) -> (Figure, Vec<Chip>, Rect) {
    let interaction = painter.interaction;
    let term = game.term();
    let order = game.parts[0].rules.game().squares().places();
    // While the table is being filled in, the drawing shows only the values that are in the table so
    // far.
    let (tabulated, filled) = interaction.panels.table;
    let known =
        (painter.overlay && interaction.panels.tab == Some(Tab::Table) && tabulated == term)
            .then(|| &order[..filled.min(order.len())]);
    if known.is_some() {
        painter.wins.retain(|win| game.indexed().all(|(part, _)| part != win.part));
    }
    let (mut sketched, places, used) = sketch::paint(painter, game, area);
    let square_of =
        |target| if let Target::Value { square, .. } = target { square } else { (0, 0) };
    sketched
        .labels
        .retain(|(_, label)| known.is_none_or(|known| known.contains(&square_of(label.target))));
    let inspected = interaction
        .panels
        .inspected
        .as_ref()
        .filter(|part| part.term == term)
        .map(|part| part.pieces()[0]);
    for (_, label) in sketched.labels.iter_mut().filter(|_| known.is_none()) {
        let place = Focus::Value(term, square_of(label.target));
        label.place = Some(place);
        label.focus = interaction.focus_for(place);
        label.is_tab_stop = square_of(label.target) == inspected.unwrap_or_default();
    }
    if let Some(&latest) = known.and_then(|known| known.last()) {
        let marks = &mut painter.stage.marks;
        let em = painter.room.em;
        marks.aim = Some((places.rect(latest), true));
        marks.arrows.extend(
            places[latest.0 as usize]
                .ways
                .iter()
                .map(|way| places.arrow(ArrowKind::Follower, latest, way.0, 0.7, em)),
        );
        painter.stage.in_view = Some(places.rect(latest));
    }
    for (place, number) in places.iter().zip(0..).filter(|_| sketched.buttons.is_empty()) {
        painter.zone(
            place.rect,
            Target::Square {
                parts: (game.first, game.first + game.parts.len()),
                square: (number, 0),
            },
        );
    }
    let chips = if painter.session.is_labelling() {
        Vec::new()
    } else {
        chips::paint(painter, game, &places)
    };
    (Figure::Sketch(sketched.into()), chips, used)
}
