//! The score, and the text to hand in.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{SetIntent, SetProps};
use crate::{
    play::homework::{Delivery, State},
    text::{Text, message},
};

#[component]
pub(super) fn Footer(SetProps { scene, language, send, .. }: &SetProps) -> Html {
    let say = |text: Text| language.say(&text);
    let field = use_node_ref();
    // The last status message from Copy or Save, and the hand-in text that it applies to.
    let done = use_state(|| (Text::default(), Text::default()));
    let report = {
        let (done, hand_in) = (done.setter(), scene.hand_in.clone());
        Callback::from(move |key: &str| done.set((message!(key), hand_in.clone())))
    };
    let text = language.say(&scene.hand_in);
    let copy = {
        let (field, send) = (field.clone(), send.clone());
        let copied =
            report.reform(|is_copied| if is_copied { "set.copied" } else { "set.copy-refused" });
        move |_| {
            field
                .cast::<HtmlTextAreaElement>()
                .into_iter()
                .for_each(|field| send.emit(SetIntent::Copy(field, copied.clone())))
        }
    };
    let save = {
        let title = format!("{} {}", scene.title, scene.student.as_deref().unwrap_or(""));
        let text = text.clone();
        send.reform(move |_| {
            report.emit("set.saved");
            SetIntent::Download { title: title.clone(), text: text.clone() }
        })
    };
    let open = scene.states.iter().filter(|&&state| state == State::Open).count();
    let help = Text::sentences(&[
        message!("set.hand-in-help"),
        (open > 0).then(|| message!("set.hand-in-early", count = open)).into(),
    ]);
    let hand_in = html! {
        <>
            <p>{ say(help) }</p>
            <textarea ref={field} readonly=true rows="4" aria-label={say(message!("set.hand-in-text"))} value={text} />
            <div class="row">
                <button type="button" class="primary" onclick={copy}>{ say(message!("set.copy")) }</button>
                <button type="button" onclick={save}>{ say(message!("set.save")) }</button>
                <span role="status">if done.1 == scene.hand_in { { language.say(&done.0) } }</span>
            </div>
        </>
    };
    html! {
        <div part="hand-in" class="card" lang={language.tag()} hidden={scene.states.is_empty()}>
            <p class="score" role="status">{ language.say(&scene.score) }</p>
            if !scene.earlier_score.is_empty() { <p>{ language.say(&scene.earlier_score) }</p> }
            if scene.delivery == Delivery::Passed && scene.essay_note.is_empty() {
                <p>{ say(message!("set.reported")) }</p>
                <details><summary>{ say(message!("set.hand-in-instead")) }</summary>{ hand_in }</details>
            } else if scene.delivery != Delivery::NoCredit {
                <h3>{ say(message!("set.hand-in")) }</h3>
                if scene.delivery == Delivery::Offered { <p>{ say(message!("set.offered")) }</p> }
                if !scene.essay_note.is_empty() { <p>{ language.say(&scene.essay_note) }</p> }
                { hand_in }
            }
        </div>
    }
}
