//! The markup of the explorer's misère mode. Like the rest of the explorer, it is in English alone.

use web_sys::HtmlSelectElement;
use yew::{html::Scope, prelude::*};

use super::{Message, MisereExplorer, Run, Stage, report::Report};
use crate::{
    engine::{Outcome, syntax::join},
    site::explorer::{sentences, text_field::TextField},
};

const EXAMPLES: [(&str, u32); 7] = [
    ("nim", 7),
    ("0.123", 30),
    ("0.34", 40),
    ("kayles", 170),
    ("0.75", 30),
    ("dawson", 27),
    ("grundy", 24),
];
/// The largest order whose multiplication table can be read.
const LARGEST_TABLE: u32 = 24;
/// A longer list is folded away.
const LONGEST_LIST: usize = 16;

type Link = Scope<MisereExplorer>;

fn button(link: &Link, label: impl Into<Html>, message: impl Fn() -> Message + 'static) -> Html {
    html! { <button type="button" onclick={link.callback(move |_| message())}>{ label.into() }</button> }
}

fn open(link: &Link, label: String, rules: String, heaps: u32) -> Html {
    button(link, label, move || Message::Open { rules: rules.clone(), heaps: heaps.to_string() })
}

impl MisereExplorer {
    pub(super) fn page(&self, link: &Link) -> Html {
        let is_working = matches!(self.run, Some(Run { stage: Stage::Working { .. }, .. }));
        let enter = link.callback(|()| Message::Compute);
        html! {
            <>
                <div class="row ask">
                    <TextField id="rules" label={sentences::RULES} text={self.rules.text.clone()} error={self.rules.error.clone()}
                        typed={link.callback(Message::TypeRules)} enter={&enter} />
                    <TextField id="count" label="Largest heap" text={self.heaps.text.clone()} error={self.heaps.error.clone()}
                        typed={link.callback(Message::TypeHeaps)} enter={&enter} />
                    <button type="button" class="primary" onclick={link.callback(|_| Message::Compute)}>{ sentences::COMPUTE }</button>
                    <button type="button" aria-disabled={(!is_working).to_string()} onclick={link.callback(|_| Message::Cancel)}>{ sentences::CANCEL }</button>
                </div>
                <div class="row examples" role="group" aria-label={sentences::EXAMPLES}>
                    { for EXAMPLES.map(|(rules, heaps)| open(link, rules.into(), rules.into(), heaps)) }
                </div>
                if let Some(run) = &self.run { { progress(link, run) } }
                if let Some(report) = self.report() {
                    { findings(report) }
                    <div class="row">
                        { button(link, "Export CSV", || Message::ExportCsv) }
                        { button(link, "Export JSON", || Message::ExportJson) }
                    </div>
                    { heaps(link, report) }
                    { multiplication(report) }
                    { comparison(link, report, self.compared) }
                }
            </>
        }
    }
}

fn progress(link: &Link, Run { rules, heaps, stage }: &Run) -> Html {
    let (done, ending) = match stage {
        Stage::Working { done, .. } => (*done, None),
        Stage::Failed(_) => (0, None),
        Stage::Stopped { done } => (*done, Some(format!("Stopped after heap {done}."))),
        Stage::Solved(report) => {
            let last = report.last_heap();
            let ending = match (report.quotient.period(), report.quotient.is_cut_short()) {
                (Some(_), _) => "Solved for heaps of every size.".into(),
                (None, false) => format!("Solved for any number of heaps of up to {last}."),
                (None, true) => format!(
                    "Heap {last} is the last that was solved. The next one outgrew the budget, and its quotient may be infinite."
                ),
            };
            (last, Some(ending))
        }
    };
    // Only the end is announced: the running count changes too often to be read out.
    html! {
        <>
            <p><b>{ rules.title().in_english() }{ ". " }</b>{ rules.game().rule(rules.surface()).in_english() }{ " Whoever makes the last move loses." }</p>
            <div class="row progress">
                <progress max={heaps.to_string()} value={done.to_string()} aria-label={sentences::PROGRESS} />
                if let Stage::Working { order, .. } = stage { <span>{ format!("Solved to heap {done}, with order {order}…") }</span> }
                <span id="outcome" role="status">{ ending }</span>
                if matches!(stage, Stage::Stopped { done: 1.. }) { { open(link, format!("Show heaps up to {done}"), rules.to_string(), done) } }
            </div>
            if let Stage::Failed(cause) = stage { <p id="failure" class="error" role="alert">{ sentences::failed(cause) }</p> }
        </>
    }
}

fn list(items: &[impl AsRef<str>]) -> Html {
    let all = html! { <ul class="inline">{ for items.iter().map(|item| html! { <li>{ item.as_ref() }</li> }) }</ul> };
    match items.len() {
        0 => "None".into(),
        1..=LONGEST_LIST => all,
        count => {
            html! { <details><summary>{ format!("Show all {count}") }</summary>{ all }</details> }
        }
    }
}

fn findings(report: &Report) -> Html {
    let quotient = &report.quotient;
    let growth: Vec<String> = report
        .growth()
        .iter()
        .map(|(heap, order)| format!("{order} for heaps up to {heap}"))
        .collect();
    let generator = |&heap: &u32| {
        format!("{} is heap {heap}", report.name(quotient.pretending()[heap as usize]))
    };
    let generators: Vec<String> = quotient.generators().iter().map(generator).collect();
    let portion: Vec<&str> = quotient.p_portion().map(|element| report.name(element)).collect();
    let period = quotient.period().map_or("None proved by these heaps".into(), |period| {
        sentences::period(Some(period), false)
    });
    let found = [
        (
            "Order: the number of elements",
            html! { <><b id="order">{ quotient.order() }</b>{ list(&growth) }</> },
        ),
        ("Period of what the heaps pretend to be", period.into()),
        ("Generators: the letters", list(&generators)),
        ("Relations: the rules that simplify a product", list(&report.relations)),
        ("P-portion", list(&portion)),
    ];
    html! {
        <>
            <p class="help">
                { "Each heap pretends to be an element. Multiply the elements of a position’s heaps, and simplify the product by the relations. " }
                { "The position is a P-position exactly when the product is in the P-portion. " }
                <a href="learn.html#quotients">{ "The lesson works through an example." }</a>
            </p>
            <dl class="findings">{ for found.map(|(title, text)| html! { <div><dt>{ title }</dt><dd>{ text }</dd></div> }) }</dl>
        </>
    }
}

fn p_class(outcome: Outcome) -> Option<&'static str> {
    (outcome == Outcome::P).then_some("p")
}

fn heaps(link: &Link, report: &Report) -> Html {
    let card = |(heap, &element): (usize, &u32)| {
        let outcome = report.quotient.outcome(element);
        html! {
            <li><button type="button" class={classes!(p_class(outcome))} onclick={link.callback(move |_| Message::Play(vec![heap as u32]))}>
                <small>{ format!("Heap {heap}") }</small>{ " " }
                <span><b>{ report.name(element) }</b>{ " " }{ outcome.letter() }</span>{ " " }
                <small class="genus">
                    if let Some(genus) = report.genera.get(heap) {
                        { genus.value }<sup>{ genus.printed_exponents() }</sup>{ if genus.is_tame { " tame" } else { " wild" } }
                    }
                </small>
            </button></li>
        }
    };
    html! {
        <>
            <h2>{ "What each heap pretends to be" }</h2>
            <p class="help">
                { "This list is called the pretending function. P-positions are filled. Choose a heap to play it." }
            </p>
            <ol class="pretending">{ for report.quotient.pretending().iter().enumerate().skip(1).map(card) }</ol>
            <details class="help">
                <summary>{ "What is the last line of each box?" }</summary>
                <p>
                    { "It is the heap’s genus, as Winning Ways writes it, where that is quick to compute. The large digit is the Grundy value. " }
                    { "The raised digits are not a power. Each is a misère value, which is found by the mex rule, except that a finished game has the value 1. " }
                    { "The first is that of the heap alone. The next is that of the heap beside one Nim heap of 2, then beside two such heaps, and so on. " }
                    { "The last two digits repeat for ever." }
                </p>
                <p>{ "A heap is tame if it has the genus of a Nim position, and so does everything that can follow it. Otherwise it is wild." }</p>
            </details>
        </>
    }
}

fn multiplication(report: &Report) -> Html {
    let quotient = &report.quotient;
    let heading = html! { <h2 id="products">{ "Multiplication table" }</h2> };
    if quotient.order() > LARGEST_TABLE {
        let note = format!(
            "A table of more than {LARGEST_TABLE} elements is too large to read here. Export JSON has all of it."
        );
        return html! { <>{ heading }<p class="help">{ note }</p></> };
    }
    let elements = 0..quotient.order();
    let row = |first| {
        let cell = |second| {
            let product = quotient.product(first, second);
            html! { <td class={classes!(p_class(quotient.outcome(product)))}>{ report.name(product) }</td> }
        };
        html! { <tr><th scope="row">{ report.name(first) }</th>{ for elements.clone().map(cell) }</tr> }
    };
    html! {
        <>
            { heading }
            <p class="help">{ "Each cell is its row’s element times its column’s. Those in the P-portion are filled." }</p>
            <div class="scrolls" role="group" aria-labelledby="products" tabindex="0">
                <table class="products">
                    <thead><tr><td />{ for report.names.iter().map(|name| html! { <th scope="col">{ name }</th> }) }</tr></thead>
                    <tbody>{ for elements.clone().map(row) }</tbody>
                </table>
            </div>
        </>
    }
}

fn sum_of(heaps: &[u32]) -> String {
    match heaps {
        [] => "no heaps".into(),
        [heap] => format!("a heap of {heap}"),
        _ => format!("the heaps {}", join(heaps, " + ")),
    }
}

fn comparison(link: &Link, report: &Report, compared: [u32; 2]) -> Html {
    let menu = |place: usize, label: &str| {
        let onchange = link.callback(move |event: Event| {
            let element =
                event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as u32;
            Message::Compare { place, element }
        });
        let option = |(element, name): (u32, &String)| html! { <option selected={element == compared[place]}>{ name }</option> };
        html! { <label>{ label }{ " " }<select {onchange}>{ for (0..).zip(&report.names).map(option) }</select></label> }
    };
    let answer = report.difference(compared).map_or("Choose two different elements.".into(), |difference| {
        let line = |(element, (heaps, outcome)): (u32, (Vec<u32>, Outcome))| {
            let (name, own) = (report.name(element), sum_of(&report.quotient.position(element)));
            let said = format!("Start from {own} (element {name}). The result is {}. ", outcome.letter());
            html! { <li>{ said }{ button(link, format!("Play {}", sum_of(&heaps)), move || Message::Play(heaps.clone())) }</li> }
        };
        let how = match &difference.added[..] {
            [] => "They differ as they are, with nothing added.".into(),
            added => format!("Add {} to each.", sum_of(added)),
        };
        html! { <><p>{ how }</p><ul>{ for compared.into_iter().zip(difference.sums).map(line) }</ul></> }
    });
    html! {
        <>
            <h2>{ "Tell two elements apart" }</h2>
            <div class="row">{ menu(0, "First element") }{ menu(1, "Second element") }</div>
            <div id="difference" role="status">{ answer }</div>
        </>
    }
}
