//! The sequence explorer: its state, and what changes it. `view.rs` draws it.

mod conjecture;
mod count;
mod host;
pub(super) mod misere;
mod pieces;
mod plot;
mod sentences;
mod series;
mod text_field;
mod touch;
mod view;

use std::rc::Rc;

use count::{fit_count, read_count};
use gloo::events::EventListener;
pub use host::ExplorerHost;
use host::Report;
use pieces::Kind;
use plot::{Plot, Window};
use series::Series;
use touch::{Change, Touches};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    engine::{Error, Period, Rules, limits},
    play::read_number,
};

/// A press that moves no further than this is a click.
const SLIP_PX: f64 = 10.0;

/// The most values that a sequence under these rules may have.
fn longest(rules: &Rules) -> Result<usize, Error> {
    Kind::of(rules).ok_or(Error::NotOneHeap)?;
    Ok(rules.game().heaps().map_or(limits::SEQUENCE, |heaps| heaps.rules.recurrence().longest()))
}

/// The largest heap that can be played under these rules, or the last place of a coin.
fn largest_heap(rules: &Rules) -> usize {
    rules.game().heaps().map_or(limits::COINS - 1, |heaps| heaps.rules.largest_heap()) as usize
}

#[derive(Properties)]
pub(crate) struct ExplorerProps {
    pub rules: String,
    pub count: String,
    pub host: Rc<ExplorerHost>,
}

impl PartialEq for ExplorerProps {
    fn eq(&self, other: &Self) -> bool {
        // The page sets new props only to ask for a run, so equal values must still count as a change.
        std::ptr::eq(self, other)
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
    Click(MouseEvent),
    Choose(usize),
    /// Opens a position on the board.
    Play(String),
    Export(&'static str),
    /// The export has got to this percentage.
    Exported(u32),
    Resize,
}

/// One computation, running or done.
struct Run {
    rules: Rules,
    count: usize,
    /// Whether `count` was lowered to the most that these rules allow.
    is_count_lowered: bool,
    series: Series,
    period: Option<Period>,
    /// The period that the values seem to have, once the run has ended with none proved.
    conjecture: Option<Period>,
    running: bool,
    /// What went wrong, if the solver could not be loaded or could not finish.
    failure: Option<String>,
    seconds_left: Option<f64>,
    window: Window,
    chosen: Option<usize>,
}

impl Run {
    fn kind(&self) -> Option<Kind> {
        Kind::of(&self.rules)
    }

    /// How many heaps the plot and the table cover: after a stop, only those that were reached.
    fn extent(&self) -> usize {
        if self.running { self.count } else { self.series.len.max(1) }
    }

    fn has_values(&self) -> bool {
        self.series.len > 0
    }

    /// Whether there are values to show, or there soon will be.
    fn shows_results(&self) -> bool {
        self.running || self.has_values()
    }

    /// Whether it has fewer values than were asked for.
    fn is_partial(&self) -> bool {
        self.series.len < self.count
    }

    fn stop(&mut self) {
        self.running = false;
        self.conjecture = self.series.apparent_period();
        self.window = self.window.changed(1.0, 0.0, 0.0, self.extent());
    }
}

pub(crate) struct Explorer {
    /// The text of each [`Field`], and what is wrong with it.
    fields: [(String, Option<String>); 3],
    run: Option<Run>,
    table_start: usize,
    canvas: NodeRef,
    touches: Touches,
    /// How far the latest export has got, in per cent.
    exported: Option<u32>,
    /// Whether that export is of a partial run.
    is_export_partial: bool,
    hear: Closure<dyn Fn(Report)>,
    hear_export: Closure<dyn Fn(u32)>,
    _resize: EventListener,
}

impl Explorer {
    fn plot(&self) -> Option<Plot<'_>> {
        let run = self.run.as_ref()?;
        Some(Plot { canvas: self.canvas.cast()?, series: &run.series, window: run.window })
    }

    /// Starts a run from the fields. If they are invalid, the last result stays in place.
    fn compute(&mut self, host: &ExplorerHost) {
        let rules = self.fields[0].0.parse().and_then(|rules| longest(&rules).map(|_| rules));
        let previous = self.run.as_ref().map(|run| run.count);
        let count =
            read_count(&self.fields[1].0).and_then(|count| match rules.as_ref().map(longest) {
                Ok(Ok(most)) => fit_count(count, most, previous),
                _ => Ok(count),
            });
        self.fields[0].1 = rules.as_ref().err().map(Error::to_string);
        self.fields[1].1 = count.as_ref().err().map(Error::to_string);
        if let (Ok(rules), Ok(count)) = (rules, count) {
            let is_count_lowered = read_count(&self.fields[1].0) != Ok(count);
            if is_count_lowered {
                self.fields[1].0 = sentences::grouped(count);
            }
            let kind = Kind::of(&rules);
            host.begin(rules.notation(), count);
            let mut series = Series::default();
            let count = match kind {
                Some(Kind::Heaps) => {
                    host.start(rules.notation(), count, &self.hear);
                    count
                }
                Some(Kind::Coins) => {
                    series.extend(pieces::values_of_heads(&rules, count)[..].into());
                    series.len
                }
                Some(Kind::Pairs) | None => count,
            };
            host.play(None);
            let window = Window { from: 0.0, span: count as f64 };
            self.run = Some(Run {
                rules,
                count,
                is_count_lowered,
                series,
                period: None,
                conjecture: None,
                running: kind == Some(Kind::Heaps),
                failure: None,
                seconds_left: None,
                window,
                chosen: None,
            });
            self.show_table_from(0);
            self.exported = self.exported.filter(|&percent| percent < 100);
        }
    }

    fn show_table_from(&mut self, heap: usize) {
        self.table_start = heap;
        self.fields[Field::TableStart as usize] = (heap.to_string(), None);
    }

    fn type_in(&mut self, field: Field, text: String) {
        let mut error = None;
        if let (Field::TableStart, Some(run), false) = (field, &self.run, text.is_empty()) {
            match read_number(&text, 0, run.extent() as u32 - 1) {
                Ok(heap) => self.table_start = heap as usize,
                Err(cause) => error = Some(cause.to_string()),
            }
        }
        self.fields[field as usize] = (text, error);
    }

    fn hear(&mut self, report: &Report) {
        let Some(run) = &mut self.run else {
            return;
        };
        if let Some(values) = report.values() {
            run.series.extend(values);
        }
        if let Some(&[start, length, saltus]) = report.period().as_deref() {
            run.period = Some(Period::new(start as usize, length as usize, saltus));
        }
        run.seconds_left = report.seconds_left();
        if report.last().is_some() {
            run.stop();
        }
        run.failure = report.error();
    }

    fn change_view(&mut self, Change { factor, anchor, shift }: Change) {
        if let Some(run) = &mut self.run {
            run.window = run.window.changed(factor, anchor, shift, run.extent());
        }
    }

    /// Gives `Some` if the view has changed.
    fn pointer(&mut self, event: &PointerEvent) -> Option<()> {
        let plot = self.plot()?;
        let pointer = event.pointer_id();
        let place = plot.place(event.offset_x().into());
        let slack = SLIP_PX / plot.width();
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                _ = plot.canvas.set_pointer_capture(pointer);
                self.touches.press(pointer, place);
            }
            "pointermove" => {
                return self
                    .touches
                    .drag(pointer, place, slack)
                    .map(|change| self.change_view(change));
            }
            _ => self.touches.release(pointer),
        }
        None
    }

    fn wheel(&mut self, event: &WheelEvent) {
        let anchor = self.plot().map_or(0.5, |plot| plot.place(event.offset_x().into()));
        self.change_view(match view::zooms(event) {
            true => {
                let factor = 1.0 + event.delta_y().clamp(-25.0, 33.0) / 100.0;
                Change { factor, anchor: anchor.clamp(0.0, 1.0), shift: 0.0 }
            }
            false => Change { factor: 1.0, anchor, shift: event.delta_x() / 1000.0 },
        });
    }

    /// A point is chosen on `click`, not on the `pointerup` before it. If the page changed between
    /// those two events, the click would land on something else.
    fn click(&mut self, event: &MouseEvent, host: &ExplorerHost) {
        let plot = self.plot().filter(|_| !self.touches.moved);
        if let Some(heap) =
            plot.and_then(|plot| plot.heap_at(event.offset_x().into(), event.offset_y().into()))
        {
            self.show_table_from(heap);
            self.choose(heap, host);
        }
    }

    fn export(&mut self, format: &str, host: &ExplorerHost) {
        let run = self.run.as_ref().filter(|run| run.has_values());
        if let (Some(run), None | Some(100)) = (run, self.exported) {
            self.exported = Some(0);
            self.is_export_partial = run.is_partial();
            host.save(
                format,
                run.rules.notation(),
                &run.series.values,
                run.count,
                &self.hear_export,
            );
        }
    }

    fn choose(&mut self, heap: usize, host: &ExplorerHost) {
        if let Some(run) = &mut self.run {
            run.chosen = Some(heap);
            let part = pieces::lone(&run.rules, (heap as u32, 0))
                .filter(|_| heap <= largest_heap(&run.rules));
            host.play(part.map(|part| part.alone().to_string()));
        }
    }
}

impl Component for Explorer {
    type Message = Message;
    type Properties = ExplorerProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let [hearing, exporting, resizing] = [(); 3].map(|()| context.link().clone());
        context.link().send_message(Message::Compute(None));
        Self {
            fields: [props.rules.clone(), props.count.clone(), "0".into()].map(|text| (text, None)),
            run: None,
            table_start: 0,
            canvas: NodeRef::default(),
            touches: Touches::default(),
            exported: None,
            is_export_partial: false,
            hear_export: Closure::new(move |percent| {
                exporting.send_message(Message::Exported(percent))
            }),
            hear: Closure::new(move |report| hearing.send_message(Message::Hear(report))),
            _resize: EventListener::new(&gloo::utils::window(), "resize", move |_| {
                resizing.send_message(Message::Resize)
            }),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _old: &ExplorerProps) -> bool {
        let ExplorerProps { rules, count, .. } = context.props();
        context.link().send_message(Message::Compute(Some((rules.clone(), Some(count.clone())))));
        false
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let host = &context.props().host;
        match message {
            Message::Type(field, text) => self.type_in(field, text),
            Message::Compute(preset) => {
                if let Some((rules, count)) = preset {
                    self.fields[0].0 = rules;
                    if let Some(count) = count {
                        self.fields[1].0 = count;
                    }
                }
                self.compute(host);
            }
            Message::Cancel => {
                host.cancel();
                if let Some(run) = &mut self.run {
                    run.stop();
                }
            }
            Message::Hear(report) => self.hear(&report),
            Message::View(factor, shift) => self.change_view(Change { factor, anchor: 0.5, shift }),
            Message::Wheel(event) => self.wheel(&event),
            Message::Pointer(event) => return self.pointer(&event).is_some(),
            Message::Click(event) => self.click(&event, host),
            Message::Choose(heap) => self.choose(heap, host),
            Message::Play(position) => host.play(Some(position)),
            Message::Export(format) => self.export(format, host),
            Message::Exported(percent) => self.exported = Some(percent),
            Message::Resize => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.page(context.link())
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        if let (Some(plot), Some(run)) = (self.plot(), &self.run) {
            let across = if run.kind() == Some(Kind::Coins) {
                sentences::COIN_AXIS
            } else {
                sentences::HEAP_AXIS
            };
            plot.draw(
                [across, &sentences::value_axis(&run.rules, run.is_partial())],
                run.period,
                run.chosen,
            );
        }
    }
}
