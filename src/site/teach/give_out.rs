//! The second step: the ways to give a set out.

use std::rc::Rc;

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::{
    Change, Handout, Pending,
    check::Check,
    widgets::{Menu, WorkButton, then_say, use_page},
};
use crate::{
    play::{
        Task,
        homework::{ProblemForm, Set},
    },
    text::{Text, message},
};

const MOST_VERSIONS: u32 = 8;

#[derive(Properties, PartialEq)]
pub(super) struct GiveOutProps {
    pub set: Rc<Set>,
    pub check: Check,
    /// The indices of the problems that students would have to do again.
    pub reopened: Vec<usize>,
}

#[component]
pub(super) fn GiveOut(GiveOutProps { set, check, reopened }: &GiveOutProps) -> Html {
    let page = use_page();
    let versions = use_state(|| 1);
    let handout_button = |label: &str, handout: Handout, done: Text| {
        let (host, change, set) = (page.host.clone(), page.change.clone(), set.clone());
        let work = move |()| {
            if matches!(handout, Handout::Scorm | Handout::OneFile) {
                change.emit(Change::GaveOut);
            }
            then_say(host.hand_out(handout, &set), done.clone())
        };
        html! { <WorkButton label={page.say(label)} work={Callback::from(work)} /> }
    };
    let embedding = html! {
        <section>
            <h2>{ page.say("teach.embedding") }</h2>
            <p>{ page.say("teach.embedding-help") }</p>
            <div class="row">{ handout_button("teach.embedding-files", Handout::EmbeddingFiles, message!("teach.downloaded")) }</div>
        </section>
    };
    if let Some(obstacle) = check.obstacle() {
        return html! { <div class="step"><p role="status">{ page.language.say(&obstacle) }</p>{ embedding }</div> };
    }
    let [link, markup, frame, pretext] = page.host.snippets(set);
    let counts: Vec<_> =
        (1..=MOST_VERSIONS).map(|count| (count.to_string(), count.to_string())).collect();
    let choose = versions.setter();
    let has_essays = set
        .problems
        .iter()
        .any(|problem| ProblemForm(&problem.attributes).task().is_some_and(Task::is_an_essay));
    html! {
        <div class="step ways">
            if page.host.is_local() { <p class="notice">{ page.say("teach.local") }</p> }
            if !reopened.is_empty() {
                <p class="notice" role="alert">{ page.language.say(&message!("teach.reopened", numbers = Text::all(reopened.iter().map(|index| index + 1)))) }</p>
            }
            <section class="first-way">
                <h2>{ page.say("teach.as-link") }</h2>
                <div>
                    <Snippet label="teach.link" button="teach.copy-link" text={link.clone()} is_primary=true />
                    <p><a href={link.clone()} target="_blank">{ page.say("teach.open-link") }</a></p>
                    <p class="help">{ page.say("teach.send-again") }</p>
                </div>
                <QrCode {link} />
            </section>
            <section>
                <h2>{ page.say("teach.in-platform") }</h2>
                <p>{ page.say("teach.scorm-help") }</p>
                <p>{ page.say("teach.scorm-settings") }</p>
                if has_essays { <p>{ page.say("teach.scorm-essays") }</p> }
                <div class="row">{ handout_button("teach.scorm", Handout::Scorm, message!("teach.scorm-done")) }</div>
            </section>
            <section>
                <h2>{ page.say("teach.as-file") }</h2>
                <p>{ page.say("teach.file-help") }</p>
                <div class="row">{ handout_button("teach.file", Handout::OneFile, message!("teach.downloaded")) }</div>
            </section>
            <section>
                <h2>{ page.say("teach.on-paper") }</h2>
                <div class="row fields">
                    <Menu class="short" label={page.say("teach.versions")} options={counts} value={versions.to_string()}
                        chosen={move |count: String| choose.set(count.parse().unwrap_or(1))} />
                    { handout_button("teach.print", Handout::Paper(*versions), Text::default()) }
                </div>
            </section>
            <section>
                <h2>{ page.say("teach.in-page") }</h2>
                <Snippet label="teach.markup" button="teach.copy-markup" text={markup} />
                <Snippet label="teach.frame" button="teach.copy-frame" text={frame} />
                <Snippet label="teach.pretext" button="teach.copy-pretext" text={pretext} />
            </section>
            { embedding }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SnippetProps {
    /// The message keys of the field's label and the button's label.
    label: &'static str,
    button: &'static str,
    text: String,
    #[prop_or_default]
    is_primary: bool,
}

/// A text to copy.
#[component]
fn Snippet(SnippetProps { label, button, text, is_primary }: &SnippetProps) -> Html {
    let page = use_page();
    let node = use_node_ref();
    let (host, change, field) = (page.host.clone(), page.change.clone(), node.clone());
    let copy = Callback::from(move |()| -> Pending<Text> {
        change.emit(Change::GaveOut);
        let copying = field.cast::<HtmlTextAreaElement>().map(|field| host.copy(&field));
        Box::pin(async move {
            let is_copied = copying.ok_or_else(String::new)?.await?;
            Ok(message!(if is_copied { "site.copied" } else { "site.copy-refused" }))
        })
    });
    html! {
        <div class="copy">
            <label for={*label}>{ page.say(label) }</label>
            <textarea ref={node} id={*label} rows="3" readonly=true value={text.clone()} />
            <div class="row"><WorkButton class={classes!(is_primary.then_some("primary"))} label={page.say(button)} work={copy} /></div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct QrCodeProps {
    link: String,
}

#[component]
fn QrCode(QrCodeProps { link }: &QrCodeProps) -> Html {
    let page = use_page();
    let node = use_node_ref();
    let (host, place) = (page.host.clone(), node.clone());
    use_effect_with(link.clone(), move |link| {
        place.cast::<Element>().iter().for_each(|place| host.show_qr_code(place, link))
    });
    let place = node.clone();
    let enlarge =
        move |_| place.cast::<Element>().iter().for_each(|place| _ = place.request_fullscreen());
    html! {
        <div>
            <div ref={node} id="set-qr" class="qr" />
            if gloo::utils::document().fullscreen_enabled() { <button type="button" onclick={enlarge}>{ page.say("teach.enlarge") }</button> }
        </div>
    }
}
