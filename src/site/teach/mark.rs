//! The third step: marks whatever is pasted or dropped, against the set that is open.

use std::{cell::Cell, rc::Rc, time::Duration};

use web_sys::HtmlTextAreaElement;
use yew::{platform::time::sleep, prelude::*};

use super::{
    Change, Host, Source,
    check::{TYPING, ask_solver, use_background},
    results::{MarkedClass, Results},
    state::Reviewed,
    widgets::use_page,
};
use crate::{
    play::homework::{Gradebook, Homework, Joins, Set, saved_set::TeachersMarks},
    text::{Text, message},
};

/// Marking yields to the browser after this many milliseconds.
const SLICE_MS: f64 = 30.0;

#[derive(Clone)]
enum Marking {
    /// There are no marks to show, only this status message, which may be empty.
    Status(Text),
    Done(Rc<MarkedClass>),
}

#[derive(Properties, PartialEq)]
pub(super) struct MarkProps {
    pub set: Rc<Set>,
    pub marks: Rc<TeachersMarks>,
    pub pasted: Rc<str>,
    pub files: Rc<[Source]>,
    pub reviewed: Option<Reviewed>,
}

#[component]
pub(super) fn Mark(MarkProps { set, marks, pasted, files, reviewed }: &MarkProps) -> Html {
    let page = use_page();
    let marking = use_state(|| Marking::Status(Text::default()));
    let (host, report) = (page.host.clone(), marking.setter());
    use_background(
        (set.clone(), marks.joins.clone(), pasted.clone(), files.clone()),
        move |(set, joins, pasted, files), is_stale| async move {
            let mut sources: Vec<(Text, &str)> =
                files.iter().map(|file| (Text::from(&file.name), file.text.as_str())).collect();
            if !pasted.trim().is_empty() {
                sources.insert(0, (message!("marking.pasted"), &pasted));
            }
            let status = |text: Text| report.set(Marking::Status(text));
            if sources.is_empty() {
                return status(Text::default());
            }
            if set.problems.is_empty() {
                return status(message!("marking.needs-set"));
            }
            sleep(TYPING).await;
            if is_stale.get() {
                return;
            }
            let marked = mark_all(&*host, &set, joins, &sources, &is_stale, &status).await;
            match marked {
                _ if is_stale.get() => {}
                Ok(class) => report.set(Marking::Done(Rc::new(class))),
                Err(reason) => status(message!("marking.failed", problem = reason)),
            }
        },
    );
    let status = match &*marking {
        Marking::Status(text) => text.clone(),
        Marking::Done(class) => Text::sentences(&[
            message!("marking.done", count = class.book.rows().count()),
            (!class.book.refused.is_empty())
                .then(|| message!("marking.not-marked", count = class.book.refused.len()))
                .into(),
        ]),
    };
    let oninput = page.change.reform(|event: InputEvent| {
        Change::Paste(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let host = page.host.clone();
    html! {
        <>
            <div class="step intake">
                <label for="hand-ins">{ page.say("teach.paste") }</label>
                <textarea id="hand-ins" rows="5" spellcheck="false" value={AttrValue::Rc(pasted.clone())} {oninput} />
                <div class="row">
                    <button type="button" onclick={move |_| host.choose_files()}>{ page.say("teach.choose-files") }</button>
                    if !files.is_empty() {
                        <button type="button" onclick={page.change.reform(|_| Change::RemoveFiles)}>{ page.say("teach.forget-files") }</button>
                    }
                    <b id="marking-status" role="status">{ page.language.say(&status) }</b>
                </div>
            </div>
            if let Marking::Done(class) = &*marking { <Results class={class.clone()} title={set.name.clone()} marks={marks.clone()} reviewed={*reviewed} /> }
        </>
    }
}

/// Each source is a name and a text. It stops early once `is_stale` is raised.
async fn mark_all(
    host: &dyn Host,
    set: &Set,
    joins: Joins,
    sources: &[(Text, &str)],
    is_stale: &Cell<bool>,
    status: &dyn Fn(Text),
) -> Result<MarkedClass, Text> {
    let mut homework = Homework::new(set, host.decompose()).map_err(|error| error.message())?;
    let mut book = Gradebook::new(joins);
    let mut hand_ins = Vec::new();
    let mut slice_began = js_sys::Date::now();
    let mut take_turns = async |left: usize| {
        if js_sys::Date::now() - slice_began > SLICE_MS && !is_stale.get() {
            status(message!("marking.progress", count = left));
            sleep(Duration::ZERO).await;
            slice_began = js_sys::Date::now();
        }
        !is_stale.get()
    };
    for (name, text) in sources {
        hand_ins.extend(book.search(set, name, text).into_iter().map(|found| (found, name)));
        take_turns(hand_ins.len()).await;
    }
    for (done, (found, source)) in hand_ins.iter().enumerate() {
        if !take_turns(hand_ins.len() - done).await {
            break;
        }
        while let Err(need) = book.enter(&mut homework, found, source) {
            ask_solver(host, &mut homework, need).await?;
        }
    }
    Ok(MarkedClass { homework, book })
}
