//! Shares the stage out among the games of a sum. Small ones go side by side.

use super::{
    Figure, Game, Painter, Rect, Room, Stage, Term, grid, piles, pins, places, sketch, strip,
};
use crate::{engine::Surface, ui::sentences};

/// Returns a game's preferred width in ems, and its weight when spare height is shared out.
fn preferred_size(painter: &Painter, game: Game) -> (f32, f32) {
    let start = painter.session.history.start().terms()[game.term()];
    match painter.session.surface(game.term()) {
        Surface::Strip => (f32::INFINITY, 1.0),
        Surface::Grid => {
            ((1.7 * painter.session.grid_side(game.term()) as f32 + 2.0) * start.len() as f32, 1.8)
        }
        Surface::Places | Surface::Own => sketch::preferred_size(&start[0]),
        Surface::Piles => (5.5 * start.len() as f32 + 1.5, 1.6),
        Surface::Pins => (start.iter().map(|row| 2.0 * row.heap() as f32 + 2.5).sum(), 1.2),
    }
}

/// Games that lie side by side, each with its area, whose height is still to be decided.
struct Band<'a> {
    games: Vec<(Game<'a>, Rect)>,
    claim: f32,
}

fn bands<'a>(painter: &Painter<'a>) -> Vec<Band<'a>> {
    let session = painter.session;
    let mut bands: Vec<Band> = Vec::new();
    let mut first = 0;
    for parts in session.position().terms() {
        let whole = Game { parts, first };
        let is_shared = session.surface(whole.term()).is_shared();
        let game = if is_shared { whole } else { whole.on_page(painter.interaction) };
        first += parts.len();
        if game.parts.is_empty() {
            continue;
        }
        let (ems, claim) = preferred_size(painter, game);
        let width = (ems * painter.room.em).min(Room::WIDTH);
        match bands.last_mut().filter(|band| band.width() + width <= Room::WIDTH) {
            Some(band) => {
                band.games.push((game, Rect::new(band.width(), 0.0, width, 0.0)));
                band.claim = band.claim.max(claim);
            }
            None => {
                bands.push(Band { games: vec![(game, Rect::new(0.0, 0.0, width, 0.0))], claim })
            }
        }
    }
    for band in &mut bands {
        let stretch = Room::WIDTH / band.width();
        for (_, area) in &mut band.games {
            area.x *= stretch;
            area.width *= stretch;
        }
    }
    bands
}

impl Band<'_> {
    fn width(&self) -> f32 {
        self.games.last().map_or(0.0, |(_, area)| area.right())
    }

    /// The height that its games take when they are given none. It is found by drawing them on a scratch stage.
    fn least_height(&self, painter: &Painter) -> f32 {
        let mut scratch = Painter { wins: Vec::new(), stage: Stage::default(), ..*painter };
        let heights =
            self.games.iter().map(|&(game, area)| figure(&mut scratch, game, area).2.bottom());
        heights.fold(0.0, f32::max)
    }
}

/// Gives each band the least height that it needs, and shares out the rest in proportion to each band's
/// `claim`.
fn share_height(painter: &Painter, bands: &mut [Band], caption_height: f32) {
    let least: Vec<f32> = match bands {
        [_] => vec![0.0],
        _ => bands.iter().map(|band| band.least_height(painter)).collect(),
    };
    let needed: f32 = least.iter().map(|height| height + caption_height).sum();
    let claims: f32 = bands.iter().map(|band| band.claim).sum();
    let spare = (painter.room.height - needed).max(0.0);
    for (band, least) in bands.iter_mut().zip(least) {
        for (_, area) in &mut band.games {
            area.height = least + spare * band.claim / claims;
        }
    }
}

pub(super) fn paint(painter: &mut Painter) {
    let session = painter.session;
    let is_sum = session.position().terms().len() > 1;
    let caption_height = if is_sum { 1.5 * painter.room.em } else { 0.0 };
    let mut bands = bands(painter);
    share_height(painter, &mut bands, caption_height);
    if is_sum {
        let games: Vec<_> = bands.iter().flat_map(|band| band.games.clone()).collect();
        painter.token_size = piles::shared_token_size(painter, &games);
    }
    let mut drawn = Rect::new(0.0, 0.0, Room::WIDTH, 0.0);
    for band in &bands {
        let top = drawn.bottom();
        for &(game, area) in &band.games {
            let caption = is_sum.then(|| {
                (
                    Rect { y: top, height: caption_height, ..area },
                    sentences::caption(session, game.first),
                )
            });
            let (figure, chips, used) =
                figure(painter, game, Rect { y: top + caption_height, ..area });
            painter.stage.terms.push(Term { caption, figure, chips });
            drawn = drawn.union(used);
        }
    }
    painter.stage.size = (drawn.right(), drawn.bottom());
}

/// Draws a game in `area`, and gives the area that it took, which is larger if it did not fit.
fn figure(painter: &mut Painter, game: Game, area: Rect) -> (Figure, Vec<super::Chip>, Rect) {
    match painter.session.surface(game.term()) {
        Surface::Strip => strip::paint(painter, game, area),
        Surface::Grid => grid::paint(painter, game, area),
        Surface::Places => places::paint(painter, game, area),
        Surface::Own => {
            let (sketched, _, used) = sketch::paint(painter, game, area);
            (Figure::Sketch(sketched.into()), Vec::new(), used)
        }
        Surface::Piles => {
            let (figure, used) = piles::paint(painter, game, area);
            (figure, Vec::new(), used)
        }
        Surface::Pins => {
            let (figure, used) = pins::paint(painter, game, area);
            (figure, Vec::new(), used)
        }
    }
}
