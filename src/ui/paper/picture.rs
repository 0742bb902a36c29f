//! The stage's scene as a still picture, in colours that survive a photocopier.

use super::svg::{INK, Svg, WHITE};
use crate::{
    engine::Request,
    play::Session,
    text::{Language, Letter, Text, message},
    ui::{
        geometry::{CROWN, PIN, Point, Rect, Room},
        interaction::Interaction,
        scene,
        scene::stage::{
            self, Chip, Figure, Grid, Handle, Lane, Pile, Row, Sketched, Stage, Strip, Value,
        },
        views::Form,
    },
};

/// In pixels: the picture's width before it is cropped, and the size of its text.
const WIDTH: f32 = 560.0;
const TEXT: f32 = 14.0;
const GREY: &str = "#666666";
const PALE: &str = "#eeeeee";
const HUES: [&str; 6] = ["#17786f", "#b84f14", "#3f57b5", "#9c3a7d", "#5c7218", "#6b5a8e"];

fn hue(letter: Letter) -> &'static str {
    HUES[letter.0 as usize % HUES.len()]
}

fn name(handle: &Handle) -> Text {
    message!("board.label", lone = handle.letter, label = handle.size)
}

/// Why a position cannot be drawn whole, if it cannot.
pub(crate) fn too_many_parts(session: &Session) -> Option<Text> {
    (session.position().parts().len() > Interaction::PAGE)
        .then(|| message!("paper.too-many-parts", limit = Interaction::PAGE))
}

/// What the solver must answer before the picture can show all of its values.
pub(crate) fn request_for_picture(session: &Session) -> Option<Request> {
    scene::next_request(session, &Interaction::default().panels)
}

/// The position as an SVG document, with its values if the board shows them.
pub(crate) fn picture(session: &Session, language: &Language) -> String {
    let height = match stage::shape(session) {
        Some("flat") => 130.0,
        None => 220.0,
        _ => 280.0_f32.max(150.0 * session.position().terms().len() as f32),
    };
    let room = Room::new((WIDTH, height), TEXT);
    let mut pen = Pen { svg: Svg::new(1.0 / room.px, language.clone()), em: room.em };
    pen.stage(&stage::stage(session, &Interaction::default(), room));
    pen.svg.finish(&session.position().to_string())
}

struct Pen {
    svg: Svg,
    em: f32,
}

impl Pen {
    fn stage(&mut self, stage: &Stage) {
        for term in &stage.terms {
            if let Some((rect, caption)) = &term.caption {
                self.svg.text(rect.centre(), self.em, INK, caption);
            }
            match &term.figure {
                Figure::Strip(strip) => self.strip(strip),
                Figure::Grids(grids) => grids.iter().for_each(|grid| self.grid(grid)),
                Figure::Piles { piles, .. } => piles.iter().for_each(|pile| self.pile(pile)),
                Figure::Pins { lane, rows } => {
                    self.lane(lane);
                    rows.iter().for_each(|row| self.row(row));
                }
                Figure::Sketch(sketch) => self.sketch(sketch),
            }
            term.chips.iter().for_each(|chip| self.chip(chip));
        }
        // Only the top chip of a stack shows its letter. Its name says which chips lie under it.
        let chips = stage.terms.iter().flat_map(|term| &term.chips);
        for top in chips.filter(|chip| chip.level > 0 && !chip.is_covered) {
            self.svg.footnote(0.9 * self.em, &top.name);
        }
    }

    /// Draws a Grundy value, or else P or N. A P-position's label has a dark background.
    fn value(&mut self, centre: Point, value: Value) {
        let text =
            value.grundy.map_or(value.letter().unwrap_or("").into(), |grundy| grundy.to_string());
        if value.is_p() {
            self.svg.rect(Rect::square(centre, 1.4 * self.em), 0.5, INK, "none");
        }
        self.svg.text(centre, self.em, if value.is_p() { WHITE } else { INK }, text);
    }

    fn strip(&mut self, strip: &Strip) {
        if let [first, _, ..] = strip.rows[..] {
            self.svg.claim(Rect::around(first.centre(), first.width + 1.4 * self.em, 0.0));
            self.svg.path(&strip.joins, GREY, Some(1.0));
        }
        for cell in strip.runs.iter().flatten() {
            self.svg.rect(cell.rect, 0.0, if cell.number == 0 { PALE } else { WHITE }, INK);
            self.svg.text(
                (cell.rect.centre().0, cell.rect.bottom() - 0.7 * self.em),
                0.85 * self.em,
                INK,
                cell.number,
            );
            if let Some((rect, label)) = &cell.label {
                self.value(rect.centre(), label.value);
            }
        }
    }

    fn grid(&mut self, grid: &Grid) {
        let rect = grid.rect;
        let unit = grid.rect.width / grid.side as f32;
        for line in 0..grid.side {
            let along = line as f32 * unit;
            let (file, rank) = (
                Rect { x: rect.x + along, width: unit, ..rect },
                Rect { y: rect.bottom() - along - unit, height: unit, ..rect },
            );
            self.svg.rect(file, 0.0, "none", GREY);
            self.svg.rect(rank, 0.0, "none", GREY);
            self.svg.text(
                (file.centre().0, rect.bottom() + grid.margin / 2.0),
                0.85 * self.em,
                INK,
                grid.first + line,
            );
            self.svg.text(
                (rect.x - grid.margin / 2.0, rank.centre().1),
                0.85 * self.em,
                INK,
                grid.first + line,
            );
        }
        self.svg.text(
            (rect.x - grid.margin / 2.0, rect.bottom() + grid.margin / 2.0),
            self.em,
            hue(grid.letter),
            grid.letter,
        );
        for (cell, _, value) in &grid.cells {
            value.iter().for_each(|&value| self.value(cell.placed_in(rect).centre(), value));
        }
    }

    fn chip(&mut self, chip: &Chip) {
        self.svg.rect(chip.rect.grown(-0.04 * chip.rect.width), 1.0, hue(chip.letter), WHITE);
        if chip.is_queen {
            self.svg.icon(
                CROWN,
                (24.0, 24.0),
                chip.rect.grown(-0.16 * chip.rect.width),
                WHITE,
                "none",
            );
        } else if !chip.is_covered {
            let count = (chip.level > 0).then(|| format!("×{}", chip.level + 1));
            self.svg.text(chip.rect.centre(), 0.48 * chip.rect.width, WHITE, chip.letter);
            self.svg.text(
                (chip.rect.centre().0, chip.rect.y - 0.5 * self.em),
                0.8 * self.em,
                INK,
                count.unwrap_or_default(),
            );
        }
    }

    fn pile(&mut self, Pile { rect, face, .. }: &Pile) {
        let middle = rect.centre().0;
        let floor = rect.bottom() - face.base;
        let mut top = floor;
        for token in &face.tokens {
            let thickness = token.thickness * face.pitch;
            top -= thickness;
            let body = Rect::new(middle - face.width / 2.0, top, face.width, thickness);
            self.svg.rect(body, face.pitch / thickness, hue(face.handle.letter), WHITE);
            if token.to - token.from > 1 {
                self.svg.text(body.centre(), self.em, WHITE, token.to - token.from);
            }
        }
        self.svg.rect(
            Rect::new(middle - 0.6 * face.width, floor, 1.2 * face.width, 0.1 * self.em),
            0.0,
            INK,
            "none",
        );
        self.svg.text((middle, floor + self.em), self.em, INK, name(&face.handle));
        if let Some((_, label)) = &face.value {
            self.value((middle, floor + 2.5 * self.em), label.value);
        }
    }

    fn lane(&mut self, lane: &Lane) {
        for (rect, number, _) in &lane.places {
            self.svg.text(
                (rect.centre().0, rect.bottom() + 0.6 * self.em),
                0.8 * self.em,
                GREY,
                *number,
            );
        }
    }

    fn row(&mut self, row: &Row) {
        for pin in &row.pins {
            self.svg.icon(PIN, (40.0, 84.0), pin.rect.placed_in(row.rect), WHITE, INK);
        }
        if let Some(foot) = row.foot.map(|foot| foot.placed_in(row.rect)) {
            let middle = foot.centre().0;
            self.svg.text((middle, foot.y + 0.7 * self.em), self.em, INK, name(&row.handle));
            row.value
                .iter()
                .for_each(|label| self.value((middle, foot.y + 2.2 * self.em), label.value));
        }
    }

    /// A shape's first class says what it is, as in the style sheet.
    fn sketch(&mut self, sketch: &Sketched) {
        self.svg.claim(sketch.bounds);
        for shape in &sketch.shapes {
            match (&shape.form, shape.class.split(' ').next()) {
                (Form::Path(data), Some("tip")) => self.svg.path(data, INK, None),
                (Form::Path(data), Some("way")) => self.svg.path(data, INK, Some(1.2)),
                (Form::Path(data), _) => self.svg.path(data, hue(sketch.letter), Some(3.5)),
                (Form::Box(..), _) => {}
            }
        }
        for shape in &sketch.shapes {
            if let Form::Box(rect, text) = &shape.form {
                self.shape(shape.class, *rect, text, hue(sketch.letter));
            }
        }
        sketch.labels.iter().for_each(|(rect, label)| self.value(rect.centre(), label.value));
    }

    fn shape(&mut self, classes: &str, rect: Rect, text: &Text, hue: &str) {
        let has = |class| classes.split(' ').any(|own| own == class);
        let (roundness, fill, stroke, ink) = match classes.split(' ').next().unwrap_or("") {
            "coin" if has("heads") => (1.0, hue, INK, WHITE),
            "coin" | "vertex" | "joint" => (1.0, WHITE, INK, INK),
            "worth" => (1.0, INK, INK, WHITE),
            "disc" | "roll" => (0.6, hue, WHITE, WHITE),
            "chocolate" if has("poison") => (0.15, INK, WHITE, WHITE),
            "chocolate" => (0.15, "#c9a27e", INK, INK),
            "step" | "ground" => (0.0, PALE, GREY, INK),
            "tag" | "count" => return self.svg.text(rect.centre(), 0.9 * self.em, INK, text),
            _ => return,
        };
        self.svg.rect(rect, roundness, fill, stroke);
        let (text, size) = if has("poison") {
            (&"×".into(), 0.8 * rect.height)
        } else {
            (text, self.em.min(0.7 * rect.height))
        };
        self.svg.text(rect.centre(), size, ink, text);
    }
}
