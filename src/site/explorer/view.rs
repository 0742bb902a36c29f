//! The explorer's markup.

use yew::{html::Scope, prelude::*};

use super::{
    Explorer, Field, Message, Run,
    pieces::{Kind, PairsMap},
    text_field::TextField,
};
use crate::site::{Builder, explorer::sentences};

const EXAMPLES: [(&str, &str); 13] = [
    ("kayles", "300"),
    ("dawson", "300"),
    ("lasker", "40"),
    ("subtraction(2,4,7)", "60"),
    ("take(k <= n/2)", "300"),
    ("subtraction(squares)", "10,000"),
    ("0.1[7]", "300"),
    ("grundy", "100,000"),
    ("0.16", "600,000"),
    ("0.6", "2^20"),
    ("0.354", "2^25"),
    ("mock-turtles", "64"),
    ("wythoff", "400"),
];
/// The zoom and the shift of each of [`sentences::VIEWS`].
const VIEWS: [(f64, f64); 5] = [(0.5, 0.0), (2.0, 0.0), (1.0, -0.5), (1.0, 0.5), (1e9, 0.0)];
const COLUMNS: usize = 10;
const ROWS: usize = 6;
/// "Go further" asks for this many times as many values.
const FURTHER: usize = 10;

type Link = Scope<Explorer>;

/// A pinch on a touchpad arrives as the wheel with Ctrl held.
pub(super) fn zooms(event: &WheelEvent) -> bool {
    event.ctrl_key() || event.meta_key()
}

fn button(link: &Link, label: &str, message: impl Fn() -> Message + 'static) -> Html {
    html! { <button type="button" onclick={link.callback(move |_| message())}>{ label }</button> }
}

impl Explorer {
    pub(super) fn page(&self, link: &Link) -> Html {
        let examples = EXAMPLES.map(|(rules, count)| {
            button(link, rules, move || Message::Compute(Some((rules.into(), Some(count.into())))))
        });
        let running = self.run.as_ref().is_some_and(|run| run.running);
        html! {
            <>
                <div class="row ask">
                    { self.field(link, Field::Rules, "rules", sentences::RULES) }
                    { self.field(link, Field::Count, "count", sentences::COUNT) }
                    <button type="button" class="primary" onclick={link.callback(|_| Message::Compute(None))}>{ sentences::COMPUTE }</button>
                    <button type="button" aria-disabled={(!running).to_string()} onclick={link.callback(|_| Message::Cancel)}>{ sentences::CANCEL }</button>
                </div>
                <div class="row examples" role="group" aria-label={sentences::EXAMPLES}>{ for examples }</div>
                <details>
                    <summary>{ sentences::INVENT }</summary>
                    <Builder action={sentences::EXPLORE.to_owned()} chosen={link.callback(|rules| Message::Compute(Some((rules, None))))} />
                </details>
                if let Some(run) = &self.run {
                    <p><b>{ run.rules.title().in_english() }{ ". " }</b>{ run.rules.game().rule(run.rules.surface()).in_english() }</p>
                    { match run.kind() {
                        Some(Kind::Heaps) => progress(run),
                        Some(Kind::Coins) => html! { <p>{ sentences::COINS }</p> },
                        Some(Kind::Pairs) | None => html! { <PairsMap rules={run.rules.clone()} count={run.count} play={link.callback(Message::Play)} /> },
                    } }
                }
                if let Some(run) = self.run.as_ref().filter(|run| run.shows_results()) {
                    if run.kind() == Some(Kind::Heaps) { { findings(link, run) } }
                    { self.chart(link, run) }
                    { self.table(link, run) }
                }
            </>
        }
    }

    fn field(&self, link: &Link, field: Field, id: &'static str, label: &'static str) -> Html {
        let (text, error) = self.fields[field as usize].clone();
        let computes = !matches!(field, Field::TableStart);
        let enter = link.batch_callback(move |()| computes.then_some(Message::Compute(None)));
        html! { <TextField {id} {label} {text} {error} {enter} typed={link.callback(move |text| Message::Type(field, text))} /> }
    }

    fn chart(&self, link: &Link, run: &Run) -> Html {
        let pointer = link.callback(Message::Pointer);
        // A plain turn of the wheel is left to scroll the page.
        let onwheel = link.batch_callback(|event: WheelEvent| {
            let is_ours = zooms(&event) || event.delta_x().abs() > event.delta_y().abs();
            is_ours.then(|| {
                event.prevent_default();
                Message::Wheel(event)
            })
        });
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            let keys = [&["+", "="][..], &["-"], &["ArrowLeft"], &["ArrowRight"], &["Home", "0"]];
            let view = keys
                .iter()
                .position(|keys| keys.contains(&event.key().as_str()))
                .filter(|_| !event.ctrl_key() && !event.meta_key() && !event.alt_key())?;
            event.prevent_default();
            Some(Message::View(VIEWS[view].0, VIEWS[view].1))
        });
        let views = sentences::VIEWS.iter().zip(VIEWS).map(|(label, (factor, shift))| {
            button(link, label, move || Message::View(factor, shift))
        });
        let exports = sentences::EXPORTS.map(|(format, label)| {
            let onclick = link.callback(move |_: MouseEvent| Message::Export(format));
            html! { <button type="button" aria-disabled={(!run.has_values()).to_string()} {onclick}>{ label }</button> }
        });
        let exported =
            self.exported.map(|percent| sentences::exported(percent, self.is_export_partial));
        let chosen = run.chosen.and_then(|heap| {
            Some(sentences::chosen(heap, run.series.get(heap)?, super::largest_heap(&run.rules)))
        });
        html! {
            <>
                <canvas ref={self.canvas.clone()} role="img" aria-label={sentences::PLOT} tabindex="0" {onwheel} {onkeydown}
                    data-from={(run.window.from as usize).to_string()} data-span={(run.window.span as usize).to_string()}
                    onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer} onpointercancel={&pointer}
                    onclick={link.callback(Message::Click)} />
                <p id="chosen" role="status">{ chosen }</p>
                <div class="row spread">
                    <div class="row">{ for views }</div>
                    <div class="row">{ for exports }<span id="exporting" role="status">{ exported }</span></div>
                </div>
                <p class="help">{ sentences::PLOT_HELP }</p>
            </>
        }
    }

    fn table(&self, link: &Link, run: &Run) -> Html {
        let start = self.table_start.min(run.extent() - 1) / COLUMNS * COLUMNS;
        let cell = |heap: usize| {
            let cell = run.series.get(heap).map(|value| {
                let class = classes!((value == 0).then_some("p"), (run.chosen == Some(heap)).then_some("chosen"));
                html! { <button type="button" {class} aria-label={sentences::cell(heap, value)} onclick={link.callback(move |_| Message::Choose(heap))}>{ value }</button> }
            });
            html! { <td>{ cell }</td> }
        };
        let rows = (start..run.extent()).step_by(COLUMNS).take(ROWS).map(|first| {
            html! { <tr><th scope="row">{ first }</th>{ for (first..first + COLUMNS).map(cell) }</tr> }
        });
        let turn = |label: &str, heap: usize| {
            button(link, label, move || Message::Type(Field::TableStart, heap.to_string()))
        };
        html! {
            <>
                <div class="scrolls">
                    <table class="values">
                        <caption>{ sentences::TABLE }</caption>
                        <thead><tr><td />{ for (0..COLUMNS).map(|column| html! { <th scope="col">{ "+" }{ column }</th> }) }</tr></thead>
                        <tbody>{ for rows }</tbody>
                    </table>
                </div>
                <div class="row ask">
                    { self.field(link, Field::TableStart, "from", sentences::GO_TO) }
                    { turn(sentences::EARLIER, start.saturating_sub(ROWS * COLUMNS)) }
                    { turn(sentences::LATER, (start + ROWS * COLUMNS).min(run.extent() - 1)) }
                </div>
            </>
        }
    }
}

/// How far a run has got.
fn progress(run: &Run) -> Html {
    let done = run.series.len;
    let lowered = run.is_count_lowered.then(|| sentences::count_lowered(run.count));
    // Only the end is announced: the running count changes too often to be read out.
    html! {
        <>
            <div class="row progress">
                <progress max={run.count.to_string()} value={done.to_string()} aria-label={sentences::PROGRESS} />
                <span>{ run.running.then(|| sentences::working(done, run.count, run.seconds_left)) }</span>
                <span id="outcome" role="status">{ (!run.running).then(|| sentences::finished(done, run.count)) }</span>
                <span role="status">{ lowered }</span>
            </div>
            if let Some(cause) = &run.failure { <p id="failure" class="error" role="alert">{ sentences::failed(cause) }</p> }
        </>
    }
}

fn findings(link: &Link, run: &Run) -> Html {
    let series = &run.series;
    let further = (run.count * FURTHER).min(super::longest(&run.rules).unwrap_or(0));
    let offer =
        (run.period.is_none() && series.len == run.count && !run.running && further > run.count)
            .then(|| {
                let rules = run.rules.to_string();
                button(link, &sentences::go_further(further), move || {
                    Message::Compute(Some((rules.clone(), Some(sentences::grouped(further)))))
                })
            });
    let conjecture = run.conjecture.filter(|_| run.period.is_none());
    let period = conjecture
        .map_or_else(|| sentences::period(run.period, run.running), sentences::conjecture);
    let endless = series.has_endless_zeros(run.period);
    let found: [Html; 3] = if run.has_values() {
        [
            html! { <>{ period }{ offer }</> },
            sentences::largest(series.largest, series.largest_at).into(),
            sentences::p_positions(&series.first_zeros, series.zeros, series.len, endless).into(),
        ]
    } else {
        [sentences::NO_VALUES_YET; 3].map(Html::from)
    };
    html! {
        <dl class="findings">
            { for sentences::FINDINGS.iter().zip(found).map(|(title, text)| html! { <div><dt>{ *title }</dt><dd>{ text }</dd></div> }) }
        </dl>
    }
}
