//! The explorer's misère mode: its state, and what changes it. `view.rs` draws it.

mod host;
mod report;
mod view;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
pub use host::MisereHost;
use host::QuotientReport;
use report::Report;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    engine::{
        Error, Quotient, Rules, notation::read_one_game_of_either_play, quotient::genus::Genera,
    },
    play::read_number,
};

/// The table of heaps has a row for each, so there is a limit to them.
const MOST_HEAPS: u32 = 1000;

#[derive(Properties)]
pub(crate) struct MisereProps {
    pub rules: String,
    pub heaps: String,
    pub host: Rc<MisereHost>,
}

impl PartialEq for MisereProps {
    fn eq(&self, other: &Self) -> bool {
        // The page sets new props only to ask for a run, so equal values must still count as a change.
        std::ptr::eq(self, other)
    }
}

#[derive(Default)]
struct Field {
    text: String,
    error: Option<String>,
}

pub(crate) enum Message {
    TypeRules(String),
    TypeHeaps(String),
    Compute,
    Open {
        rules: String,
        heaps: String,
    },
    Cancel,
    Hear(QuotientReport),
    NextGenus,
    /// Puts an element in the first or the second of the places that are compared.
    Compare {
        place: usize,
        element: u32,
    },
    Play(Vec<u32>),
    ExportCsv,
    ExportJson,
}

enum Stage {
    Working {
        done: u32,
        order: u32,
    },
    /// It was cancelled, and `done` is the last heap that was solved.
    Stopped {
        done: u32,
    },
    Failed(String),
    Solved(Box<Report>),
}

struct Run {
    rules: Rules,
    heaps: u32,
    stage: Stage,
}

pub(crate) struct MisereExplorer {
    rules: Field,
    heaps: Field,
    run: Option<Run>,
    compared: [u32; 2],
    /// The genus is worked out one heap at a time, so that the page stays alive.
    genus_work: Option<(Genera, Timeout)>,
    hear: Closure<dyn Fn(QuotientReport)>,
}

impl MisereExplorer {
    /// Starts a run from the fields. If they are invalid, the last result stays in place.
    fn compute(&mut self, host: &MisereHost) {
        let on_heaps =
            |rules: Rules| rules.game().heaps().is_some().then_some(rules).ok_or(Error::NotOneHeap);
        let rules = read_one_game_of_either_play(&self.rules.text).and_then(on_heaps);
        let heaps = read_number(&self.heaps.text, 1, MOST_HEAPS);
        self.rules.error = rules.as_ref().err().map(ToString::to_string);
        self.heaps.error = heaps.as_ref().err().map(ToString::to_string);
        if let (Ok(rules), Ok(heaps)) = (rules, heaps) {
            host.start(rules.notation(), heaps, &self.hear);
            host.play(None);
            self.genus_work = None;
            self.run = Some(Run { rules, heaps, stage: Stage::Working { done: 0, order: 1 } });
        }
    }

    fn report(&self) -> Option<&Report> {
        match &self.run.as_ref()?.stage {
            Stage::Solved(report) => Some(report),
            Stage::Working { .. } | Stage::Stopped { .. } | Stage::Failed(_) => None,
        }
    }

    fn hear(&mut self, news: &QuotientReport, context: &Context<Self>) {
        let Some(run) = &mut self.run else { return };
        run.stage = match (news.numbers().and_then(Quotient::from_numbers), news.error()) {
            (Some(quotient), _) => {
                self.compared = [0, quotient.order() - 1];
                self.genus_work = Some((Genera::new(&run.rules), genus_soon(context)));
                Stage::Solved(Box::new(Report::new(&run.rules, quotient)))
            }
            (None, Some(cause)) => Stage::Failed(cause),
            (None, None) => {
                Stage::Working { done: news.done().unwrap_or(0), order: news.order().unwrap_or(1) }
            }
        };
    }

    fn next_genus(&mut self, context: &Context<Self>) {
        let Some(Run { stage: Stage::Solved(report), .. }) = &mut self.run else { return };
        self.genus_work = self.genus_work.take().and_then(|(mut genera, _)| {
            report.genera.push(genera.next()?);
            (report.genera.len() < report.quotient.pretending().len())
                .then(|| (genera, genus_soon(context)))
        });
    }

    fn export(&self, host: &MisereHost, extension: &str, write: fn(&Report) -> String) {
        if let Some(report) = self.report() {
            host.save(report.rules.notation(), extension, &write(report));
        }
    }
}

fn genus_soon(context: &Context<MisereExplorer>) -> Timeout {
    let link = context.link().clone();
    Timeout::new(0, move || link.send_message(Message::NextGenus))
}

fn open(context: &Context<MisereExplorer>) {
    let MisereProps { rules, heaps, .. } = context.props();
    context.link().send_message(Message::Open { rules: rules.clone(), heaps: heaps.clone() });
}

impl Component for MisereExplorer {
    type Message = Message;
    type Properties = MisereProps;

    fn create(context: &Context<Self>) -> Self {
        open(context);
        let link = context.link().clone();
        Self {
            rules: Field::default(),
            heaps: Field::default(),
            run: None,
            compared: [0, 0],
            genus_work: None,
            hear: Closure::new(move |news| link.send_message(Message::Hear(news))),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _old: &MisereProps) -> bool {
        open(context);
        false
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let host = &context.props().host;
        match message {
            Message::TypeRules(text) => self.rules = Field { text, error: None },
            Message::TypeHeaps(text) => self.heaps = Field { text, error: None },
            Message::Compute => self.compute(host),
            Message::Open { rules, heaps } => {
                self.rules.text = rules;
                self.heaps.text = heaps;
                self.compute(host);
            }
            Message::Cancel => {
                if let Some(run) = &mut self.run
                    && let Stage::Working { done, .. } = run.stage
                {
                    host.cancel();
                    run.stage = Stage::Stopped { done };
                }
            }
            Message::Hear(news) => self.hear(&news, context),
            Message::NextGenus => self.next_genus(context),
            Message::Compare { place, element } => self.compared[place] = element,
            Message::Play(heaps) => host.play(self.report().map(|report| report.position(&heaps))),
            Message::ExportCsv => self.export(host, "csv", Report::to_csv),
            Message::ExportJson => self.export(host, "json", Report::to_json),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.page(context.link())
    }
}
