//! The sequence explorer: its state, and what changes it. `view.rs` draws it.

mod plot;
mod series;
mod view;

use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint32Array;
use plot::{Plot, Window};
use series::Series;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    engine::{Error, Period, Rules, limits, notation::fold},
    play::read_number,
};

#[wasm_bindgen(typescript_custom_section)]
const DESK: &str = "
export interface Report { values?: Uint32Array; secondsLeft?: number | null; period?: number[]; error?: string; last?: boolean }
export interface Desk {
  start(rules: string, count: number, hear: (report: Report) => void): void;
  cancel(): void;
  play(position: string | undefined): void;
  save(format: string, rules: string, values: Uint32Array): void;
}";

#[wasm_bindgen]
extern "C" {
    /// What the explorer needs from its page.
    #[wasm_bindgen(typescript_type = "Desk")]
    pub type Desk;
    /// Stops any run, and starts another.
    #[wasm_bindgen(method)]
    fn start(desk: &Desk, rules: &str, count: usize, hear: &Closure<dyn Fn(Report)>);
    #[wasm_bindgen(method)]
    fn cancel(desk: &Desk);
    #[wasm_bindgen(method)]
    fn play(desk: &Desk, position: Option<String>);
    #[wasm_bindgen(method)]
    fn save(desk: &Desk, format: &str, rules: &str, values: &Uint32Array);

    pub type Report;
    #[wasm_bindgen(method, getter)]
    fn values(report: &Report) -> Option<Uint32Array>;
    #[wasm_bindgen(method, getter, js_name = secondsLeft)]
    fn seconds_left(report: &Report) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn period(report: &Report) -> Option<Vec<u32>>;
    #[wasm_bindgen(method, getter)]
    fn error(report: &Report) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn last(report: &Report) -> Option<bool>;
}

#[derive(Properties)]
pub(crate) struct ExplorerProps {
    pub rules: String,
    pub count: String,
    pub desk: Rc<Desk>,
}

impl PartialEq for ExplorerProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.desk, &other.desk)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Field {
    Rules,
    Count,
    TableStart,
}

pub(crate) enum Message {
    Type(Field, String),
    /// Computes, with these rules and this count in place of what the fields hold.
    Compute(Option<(String, Option<String>)>),
    Cancel,
    Hear(Report),
    /// Zooms by a factor about the middle, then moves by so many spans.
    View(f64, f64),
    Wheel(WheelEvent),
    Pointer(PointerEvent),
    Choose(usize),
    Export(&'static str),
    Resize,
}

/// One computation, running or done.
struct Run {
    rules: Rules,
    count: usize,
    series: Series,
    period: Option<Period>,
    running: bool,
    seconds_left: Option<f64>,
    window: Window,
    chosen: Option<usize>,
}

pub(crate) struct Explorer {
    /// The text of each [`Field`], and what is wrong with it.
    fields: [(String, Option<String>); 3],
    run: Option<Run>,
    table_start: usize,
    canvas: NodeRef,
    /// Where a press on the plot began, the view then, and whether it has become a drag.
    press: Option<(f64, Window, bool)>,
    hear: Closure<dyn Fn(Report)>,
    _resize: EventListener,
}

/// Reads "100000", "100,000", "2^20" or "1e6".
fn read_count(text: &str) -> Result<usize, Error> {
    let (text, most) = (fold(text).replace("**", "^"), limits::SEQUENCE as u32);
    let number = |text: &str| read_number(text, 0, most).ok();
    let count = match (text.split_once('^'), text.split_once('e')) {
        (Some((base, power)), _) => {
            number(base).zip(number(power)).and_then(|(base, power)| base.checked_pow(power))
        }
        (_, Some((lead, power))) => number(lead)
            .zip(number(power))
            .and_then(|(lead, power)| lead.checked_mul(10_u32.checked_pow(power)?)),
        _ => number(&text),
    };
    count
        .filter(|count| (1..=most).contains(count))
        .map(|count| count as usize)
        .ok_or(Error::BadCount)
}

impl Explorer {
    fn plot(&self) -> Option<Plot<'_>> {
        let run = self.run.as_ref()?;
        Some(Plot { canvas: self.canvas.cast()?, series: &run.series, window: run.window })
    }

    /// Bad input leaves the last result in place.
    fn compute(&mut self, desk: &Desk) {
        let one_heap =
            |rules: Rules| rules.game().recurrence().map(|_| rules).ok_or(Error::NotOneHeap);
        let (rules, count) =
            (self.fields[0].0.parse().and_then(one_heap), read_count(&self.fields[1].0));
        self.fields[0].1 = rules.as_ref().err().map(Error::to_string);
        self.fields[1].1 = count.as_ref().err().map(Error::to_string);
        if let (Ok(rules), Ok(count)) = (rules, count) {
            desk.start(rules.notation(), count, &self.hear);
            desk.play(None);
            let window = Window { from: 0.0, span: count as f64 };
            self.run = Some(Run {
                rules,
                count,
                series: Series::default(),
                period: None,
                running: true,
                seconds_left: None,
                window,
                chosen: None,
            });
            self.show_table_from(0);
        }
    }

    fn show_table_from(&mut self, heap: usize) {
        self.table_start = heap;
        self.fields[Field::TableStart as usize] = (heap.to_string(), None);
    }

    fn type_in(&mut self, field: Field, text: String) {
        let mut error = None;
        if let (Field::TableStart, Some(run), false) = (field, &self.run, text.is_empty()) {
            match read_number(&text, 0, run.count as u32 - 1) {
                Ok(heap) => self.table_start = heap as usize,
                Err(problem) => error = Some(problem.to_string()),
            }
        }
        self.fields[field as usize] = (text, error);
    }

    fn hear(&mut self, report: &Report) -> Option<()> {
        let run = self.run.as_mut()?;
        report.values().into_iter().for_each(|values| run.series.extend(values));
        if let Some(&[start, length, saltus]) = report.period().as_deref() {
            run.period = Some(Period::new(start as usize, length as usize, saltus));
        }
        (run.seconds_left, run.running) =
            (report.seconds_left(), run.running && report.last().is_none());
        self.fields[0].1 = Some(report.error()?);
        Some(())
    }

    fn change_view(
        &mut self,
        window: Option<Window>,
        factor: f64,
        anchor: f64,
        shift: f64,
    ) -> Option<()> {
        let run = self.run.as_mut()?;
        run.window = window.unwrap_or(run.window).changed(factor, anchor, shift, run.count);
        Some(())
    }

    fn pointer(&mut self, event: &PointerEvent, desk: &Desk) -> Option<()> {
        let (plot, x) = (self.plot()?, f64::from(event.offset_x()));
        match event.type_().as_str() {
            "pointerdown" => {
                _ = plot.canvas.set_pointer_capture(event.pointer_id());
                self.press = Some((x, plot.window, false));
            }
            "pointermove" => {
                let (start, window, _) = self
                    .press
                    .filter(|&(start, _, dragging)| dragging || (x - start).abs() > 3.0)?;
                let shift = (start - x) / plot.width();
                self.press = Some((start, window, true));
                self.change_view(Some(window), 1.0, 0.0, shift);
            }
            kind => {
                let heap = plot.heap_at(x, event.offset_y().into());
                let heap =
                    self.press.take().filter(|press| kind == "pointerup" && !press.2).and(heap)?;
                self.show_table_from(heap);
                self.choose(heap, desk);
            }
        }
        Some(())
    }

    fn choose(&mut self, heap: usize, desk: &Desk) {
        if let Some(run) = &mut self.run {
            run.chosen = Some(heap);
            desk.play((heap <= limits::HEAP as usize).then(|| format!("{} {heap}", run.rules)));
        }
    }
}

impl Component for Explorer {
    type Message = Message;
    type Properties = ExplorerProps;

    fn create(context: &Context<Self>) -> Self {
        let (props, hearing, resizing) =
            (context.props(), context.link().clone(), context.link().clone());
        context.link().send_message(Message::Compute(None));
        Self {
            fields: [props.rules.clone(), props.count.clone(), "0".into()].map(|text| (text, None)),
            run: None,
            table_start: 0,
            canvas: NodeRef::default(),
            press: None,
            hear: Closure::new(move |report| hearing.send_message(Message::Hear(report))),
            _resize: EventListener::new(&gloo::utils::window(), "resize", move |_| {
                resizing.send_message(Message::Resize)
            }),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let desk = &context.props().desk;
        match message {
            Message::Type(field, text) => self.type_in(field, text),
            Message::Compute(preset) => {
                if let Some((rules, count)) = preset {
                    self.fields[0].0 = rules;
                    count.into_iter().for_each(|count| self.fields[1].0 = count);
                }
                self.compute(desk);
            }
            Message::Cancel => {
                desk.cancel();
                self.run.iter_mut().for_each(|run| run.running = false);
            }
            Message::Hear(report) => _ = self.hear(&report),
            Message::View(factor, shift) => _ = self.change_view(None, factor, 0.5, shift),
            Message::Wheel(event) => {
                let anchor = self.plot().map_or(0.5, |plot| plot.fraction(event.offset_x().into()));
                self.change_view(
                    None,
                    1.0 + event.delta_y().clamp(-80.0, 120.0) / 300.0,
                    anchor,
                    event.delta_x() / 1000.0,
                );
            }
            Message::Pointer(event) => return self.pointer(&event, desk).is_some(),
            Message::Choose(heap) => self.choose(heap, desk),
            Message::Export(format) => self
                .run
                .iter()
                .for_each(|run| desk.save(format, run.rules.notation(), &run.series.values)),
            Message::Resize => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.page(context.link())
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        if let (Some(plot), Some(run)) = (self.plot(), &self.run) {
            plot.draw(&format!("g(n) for {}", run.rules), run.period, run.chosen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_people_write_them_up_to_the_limit() {
        for text in ["1000000", "1,000,000", "1 000 000", "1e6", "10^6", "10 ** 6"] {
            assert_eq!(read_count(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(read_count("2^25"), Ok(limits::SEQUENCE));
        for text in ["", "0", "-5", "2.5", "33554433", "2^26", "9^99", "1e99", "many"] {
            assert_eq!(read_count(text), Err(Error::BadCount), "{text}");
        }
    }
}
