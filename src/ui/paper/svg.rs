//! Writes an SVG document. It has presentation attributes alone, as converters to PDF know little CSS.

use std::fmt::Write;

use crate::{
    text::{Language, Text},
    ui::geometry::{Point, Rect},
};

pub(super) const INK: &str = "#1a1a1a";
pub(super) const WHITE: &str = "#ffffff";
const MARGIN: f32 = 4.0;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// It is given lengths in the stage's units, and writes them in pixels.
pub(super) struct Svg {
    /// Pixels in a unit.
    scale: f32,
    language: Language,
    body: String,
    /// All that has been drawn, in pixels.
    bounds: Option<Rect>,
}

impl Svg {
    pub fn new(scale: f32, language: Language) -> Self {
        Self { scale, language, body: String::new(), bounds: None }
    }

    /// Extends the picture's bounds to include a rectangle, and returns that rectangle in pixels.
    pub fn claim(&mut self, Rect { x, y, width, height }: Rect) -> Rect {
        let rect =
            Rect::new(x * self.scale, y * self.scale, width * self.scale, height * self.scale);
        self.bounds = Some(self.bounds.map_or(rect, |bounds| bounds.union(rect)));
        rect
    }

    /// `roundness` runs from 0 for sharp corners to 1 for round ends.
    pub fn rect(&mut self, rect: Rect, roundness: f32, fill: &str, stroke: &str) {
        let Rect { x, y, width, height } = self.claim(rect);
        let radius = roundness * width.min(height) / 2.0;
        _ = writeln!(
            self.body,
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="{fill}" stroke="{stroke}"/>"#
        );
    }

    /// Draws text centred on a point.
    pub fn text(&mut self, centre: Point, size: f32, fill: &str, text: impl Into<Text>) {
        let text = self.language.say(&text.into());
        if text.is_empty() {
            return;
        }
        // No font is at hand to measure with, so this errs on the wide side.
        let rect =
            self.claim(Rect::around(centre, 0.62 * size * text.chars().count() as f32, size));
        let x = rect.centre().0;
        let baseline = rect.y + 0.85 * rect.height;
        let size = rect.height;
        _ = writeln!(
            self.body,
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{fill}">{}</text>"#,
            escaped(&text)
        );
    }

    /// A line of text under all that has been drawn.
    pub fn footnote(&mut self, size: f32, text: impl Into<Text>) {
        let drawn = self.bounds.unwrap_or_default();
        let centre = (drawn.centre().0 / self.scale, drawn.bottom() / self.scale + size);
        self.text(centre, size, INK, text);
    }

    /// A path in the stage's units, which is filled or, with a `width` in pixels, stroked.
    pub fn path(&mut self, data: &str, colour: &str, width: Option<f32>) {
        let paint = match width {
            Some(width) => {
                format!(r#"fill="none" stroke="{colour}" stroke-width="{:.3}""#, width / self.scale)
            }
            None => format!(r#"fill="{colour}""#),
        };
        _ = writeln!(self.body, r#"<path transform="scale({})" d="{data}" {paint}/>"#, self.scale);
    }

    /// A path that was drawn in a box of this size, stretched over `rect`.
    pub fn icon(
        &mut self,
        data: &str,
        (width, height): Point,
        rect: Rect,
        fill: &str,
        stroke: &str,
    ) {
        let rect = self.claim(rect);
        let x = rect.x;
        let y = rect.y;
        let across = rect.width / width;
        let down = rect.height / height;
        _ = writeln!(
            self.body,
            r#"<path transform="matrix({across:.3} 0 0 {down:.3} {x:.1} {y:.1})" d="{data}" fill="{fill}" stroke="{stroke}" stroke-width="{:.2}"/>"#,
            1.0 / across
        );
    }

    pub fn finish(self, title: &str) -> String {
        let Rect { x, y, width, height } = self.bounds.unwrap_or_default().grown(MARGIN);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="{x:.1} {y:.1} {width:.1} {height:.1}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round">
<title>{}</title>
{}</svg>
"#,
            escaped(title),
            self.body
        )
    }
}
