//! Draws a series on a canvas, in time that depends on the canvas and not on the series.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::series::Series;
use crate::{
    engine::Period,
    site::explorer::sentences::{self, grouped},
};

const TOP: f64 = 28.0;
const RIGHT: f64 = 14.0;
const BOTTOM: f64 = 46.0;
const LARGEST_DOT_PX: f64 = 16.0;
/// When the points are crowded, each column of `COLUMN_PX` shows its range of values and `SAMPLES` of
/// its points.
const COLUMN_PX: f64 = 2.0;
const SAMPLES: usize = 10;

/// The stretch of heaps in view. Heap n is drawn at n + 1/2.
#[derive(Clone, Copy, Default)]
pub(super) struct Window {
    pub from: f64,
    pub span: f64,
}

impl Window {
    /// Scales the span by `factor` about `anchor`, which is a fraction of the way across. Then moves
    /// the window by `shift` spans.
    pub fn changed(self, factor: f64, anchor: f64, shift: f64, count: usize) -> Self {
        let span = (self.span * factor).max(10.0).min(count as f64);
        let from = self.from + (self.span - span) * anchor + span * shift;
        Self { from: from.min(count as f64 - span).max(0.0), span }
    }
}

pub(super) struct Plot<'a> {
    pub canvas: HtmlCanvasElement,
    pub series: &'a Series,
    pub window: Window,
}

/// Round numbers, about `wanted` of them, from `from` to `to`.
fn ticks(from: f64, to: f64, wanted: f64) -> impl Iterator<Item = usize> {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_usize.pow(power)));
    let step = steps.find(|&step| step as f64 * wanted >= to - from).unwrap_or(usize::MAX);
    ((from.ceil() as usize).div_ceil(step) * step..=to as usize).step_by(step)
}

impl Plot<'_> {
    fn left(&self) -> f64 {
        16.0 + 7.5 * grouped(self.series.largest as usize).len() as f64
    }

    pub fn width(&self) -> f64 {
        (f64::from(self.canvas.client_width()) - self.left() - RIGHT).max(1.0)
    }

    fn x(&self, heap: f64) -> f64 {
        self.left() + (heap + 0.5 - self.window.from) / self.window.span * self.width()
    }

    fn y(&self, value: u32) -> f64 {
        let floor = f64::from(self.canvas.client_height()) - BOTTOM - LARGEST_DOT_PX / 2.0;
        floor
            - f64::from(value) / f64::from(self.series.largest.max(1))
                * (floor - TOP - LARGEST_DOT_PX / 2.0)
    }

    /// How far across the plot a point of the canvas is: 0 at its left edge, and 1 at its right.
    pub fn place(&self, x: f64) -> f64 {
        (x - self.left()) / self.width()
    }

    /// The heap whose point is nearest to a point of the canvas.
    pub fn heap_at(&self, x: f64, y: f64) -> Option<usize> {
        let middle = (self.window.from + self.place(x).clamp(0.0, 1.0) * self.window.span) as usize;
        let reach = ((self.window.span / self.width() * 8.0) as usize).min(20_000);
        let distance = |heap: usize| {
            let (dx, dy) =
                (self.x(heap as f64) - x, self.y(self.series.get(heap).unwrap_or(0)) - y);
            (100.0 * (dx * dx + dy * dy)) as u64
        };
        (middle.saturating_sub(reach)..(middle + reach + 1).min(self.series.len))
            .min_by_key(|&heap| distance(heap))
    }

    pub fn draw(
        &self,
        [across, title]: [&str; 2],
        period: Option<Period>,
        chosen: Option<usize>,
    ) -> Option<()> {
        let canvas = &self.canvas;
        let page = gloo::utils::window();
        let width = f64::from(canvas.client_width());
        let height = f64::from(canvas.client_height());
        let ratio = page.device_pixel_ratio();
        if (canvas.width(), canvas.height()) != ((width * ratio) as u32, (height * ratio) as u32) {
            canvas.set_width((width * ratio) as u32);
            canvas.set_height((height * ratio) as u32);
        }
        let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let style = page.get_computed_style(canvas).ok()??;
        let colour = |name: &str| {
            pen.set_fill_style_str(&style.get_property_value(name).unwrap_or_default())
        };
        pen.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0).ok()?;
        pen.set_font("13px system-ui, sans-serif");
        colour("--card");
        pen.fill_rect(0.0, 0.0, width, height);

        let left = self.left();
        let right = width - RIGHT;
        let floor = height - BOTTOM;
        if let Some(period) = period {
            // The first repeat is shaded.
            let [from, to] = [period.start, period.start + period.length]
                .map(|heap| self.x(heap as f64 - 0.5).max(left).min(right));
            colour("--warm");
            pen.fill_rect(
                from,
                TOP,
                if from < right && to > left { (to - from).max(2.0) } else { 0.0 },
                floor - TOP,
            );
        }
        pen.set_text_align("right");
        for value in ticks(0.0, self.series.largest.into(), 6.0) {
            colour("--line");
            pen.fill_rect(left, self.y(value as u32).round(), right - left, 1.0);
            colour("--muted");
            pen.fill_text(&grouped(value), left - 6.0, self.y(value as u32) + 4.0).ok()?;
        }
        pen.set_text_align("center");
        for heap in
            ticks(self.window.from - 0.5, self.window.from + self.window.span - 0.5, width / 110.0)
        {
            pen.fill_rect(self.x(heap as f64).round(), floor, 1.0, 5.0);
            pen.fill_text(
                &grouped(heap),
                self.x(heap as f64).min(width - 3.7 * grouped(heap).len() as f64),
                floor + 19.0,
            )
            .ok()?;
        }
        pen.fill_text(across, (left + right) / 2.0, height - 8.0).ok()?;
        pen.set_text_align("left");
        pen.fill_text(title, 8.0, 18.0).ok()?;
        if period.is_some() {
            pen.fill_text(sentences::BAND, 26.0, height - 8.0).ok()?;
            pen.fill_rect(7.0, height - 20.0, 14.0, 14.0);
            colour("--warm");
            pen.fill_rect(8.0, height - 19.0, 12.0, 12.0);
        }

        colour("--chip");
        self.points(&pen);
        if let Some((heap, value)) = chosen.and_then(|heap| Some((heap, self.series.get(heap)?))) {
            colour("--ink");
            pen.fill_rect(self.x(heap as f64) - 0.5, TOP, 1.0, floor - TOP);
            pen.fill_rect(self.x(heap as f64) - 5.0, self.y(value) - 5.0, 10.0, 10.0);
        }
        Some(())
    }

    fn points(&self, pen: &CanvasRenderingContext2d) {
        let Window { from, span } = self.window;
        let (start, end) =
            (from.round() as usize, ((from + span).round() as usize).min(self.series.len));
        // The layout is read once: each reading is a call into the browser.
        let x0 = self.x(0.0);
        let step = self.width() / span;
        let y0 = self.y(0);
        let rise = self.y(1) - y0;
        // Dots grow with the room that each has, and may overlap a little while they are few.
        let size = (step.sqrt() * 2.8).clamp(COLUMN_PX, LARGEST_DOT_PX);
        let dot = |heap: usize, value: u32| {
            let (x, y) = (x0 + heap as f64 * step, y0 + f64::from(value) * rise);
            // A dot this small does not look round, and a square is much quicker to draw.
            if size <= COLUMN_PX {
                return pen.fill_rect(x - size / 2.0, y - size / 2.0, size, size);
            }
            pen.begin_path();
            _ = pen.arc(x, y, size / 2.0, 0.0, std::f64::consts::TAU);
            pen.fill();
        };
        let column = (COLUMN_PX / step) as usize;
        if column <= SAMPLES {
            return (start..end).for_each(|heap| dot(heap, self.series.get(heap).unwrap_or(0)));
        }
        // Columns start at multiples of their width, so that a pan does not make them shimmer.
        for first in (start.div_ceil(column) * column..end).step_by(column) {
            let last = (first + column).min(end);
            let (least, greatest) = self.series.range(first, last);
            pen.set_global_alpha(0.14);
            pen.fill_rect(
                x0 + first as f64 * step - 1.0,
                y0 + f64::from(greatest) * rise,
                COLUMN_PX,
                f64::from(greatest - least) * -rise,
            );
            pen.set_global_alpha(1.0);
            dot(first, least);
            dot(first, greatest);
            for sample in 0..SAMPLES {
                // The samples are scattered, because evenly spaced ones would alias with a periodic
                // sequence.
                let offset = ((first + sample) as u32).wrapping_mul(0x9e37_79b1) >> 7;
                dot(first, self.series.get(first + offset as usize % (last - first)).unwrap_or(0));
            }
        }
    }
}
