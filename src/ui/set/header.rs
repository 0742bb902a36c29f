//! The set's title, who is working, and how each problem stands.

use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{SetIntent, SetProps};
use crate::{
    play::homework::State,
    text::{Text, message},
};

#[component]
pub(super) fn Header(props: &SetProps) -> Html {
    let SetProps { scene, language, send, .. } = props;
    let say = |text: Text| language.say(&text);
    let name_field = use_node_ref();
    let student_label = use_node_ref();
    // Either the name form or the student's name is shown. When the student switches between them, the
    // focus moves to the one that appears.
    let focus_next = use_mut_ref(|| None::<NodeRef>);
    let waiting = focus_next.clone();
    use_effect(move || {
        let element = waiting.borrow().as_ref().and_then(NodeRef::cast::<HtmlElement>);
        if let Some(element) = element {
            waiting.take();
            _ = element.focus();
        }
    });
    let focus_then_send = |node: &NodeRef| {
        let (focus_next, node) = (focus_next.clone(), node.clone());
        send.reform(move |intent| {
            focus_next.replace(Some(node.clone()));
            intent
        })
    };
    let change_student = focus_then_send(&name_field).reform(|_| SetIntent::ChangeStudent);
    let use_name = focus_then_send(&student_label).reform(SetIntent::UseName);
    let mark = |(index, state): (usize, &State)| {
        let name = message!(format!("set.state.{}", state.word()), number = index + 1);
        html! {
            <li>
                <button type="button" class={state.word()} aria-label={say(name)} onclick={send.reform(move |_| SetIntent::ShowProblem(index))}>
                    { format!("{} {}", index + 1, state.sign()) }
                </button>
            </li>
        }
    };
    let warning = Text::sentences(&[scene.warning.clone(), scene.unreadable.clone()]);
    let offer_namesake = |name: &String| {
        let chosen = name.clone();
        html! {
            <div class="row">
                <p>{ say(message!("set.namesake", name = name)) }</p>
                <button type="button" onclick={use_name.reform(move |_| chosen.clone())}>{ say(message!("set.keep", name = name)) }</button>
            </div>
        }
    };
    let namesake = scene.namesake.as_ref().map(offer_namesake);
    html! {
        <div part="header" class="card" lang={language.tag()} hidden={*scene == Default::default()}>
            if !scene.title.is_empty() { <h2>{ &scene.title }</h2> }
            <p part="error" class="error" role="alert" hidden={scene.error.is_empty()}>{ language.say(&scene.error) }</p>
            <p class="warning" role="alert" hidden={warning.is_empty()}>{ language.say(&warning) }</p>
            if scene.asks_name { <NameForm set={props.clone()} field={name_field} {use_name} /> }
            if let Some(name) = &scene.student {
                <div class="row">
                    <b ref={student_label} tabindex="-1">{ say(message!("set.student", name = name)) }</b>
                    if scene.can_change_student {
                        <button type="button" class="quiet" onclick={change_student}>{ say(message!("set.change")) }</button>
                    }
                </div>
            }
            { namesake }
            if !scene.states.is_empty() {
                <ol class="marks" aria-label={say(message!("set.progress"))}>{ for scene.states.iter().enumerate().map(mark) }</ol>
                <p class="score">{ language.say(&scene.score) }</p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NameProps {
    set: SetProps,
    field: NodeRef,
    use_name: Callback<String>,
}

#[component]
fn NameForm(NameProps { set, field, use_name }: &NameProps) -> Html {
    let say = |text: Text| set.language.say(&text);
    let error = use_state(Text::default);
    let onsubmit = {
        let (error, field) = (error.clone(), field.clone());
        let (check_name, use_name) = (set.check_name.clone(), use_name.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            match check_name.emit(field.value()) {
                None => use_name.emit(field.value()),
                Some(reason) => {
                    error.set(reason);
                    _ = field.focus();
                }
            }
        }
    };
    let carry_on = |name: &String| {
        let label = say(message!("set.keep", name = name));
        let name = name.clone();
        html! { <button type="button" onclick={use_name.reform(move |_| name.clone())}>{ label }</button> }
    };
    html! {
        <form {onsubmit}>
            <label for="name">{ say(message!("set.ask")) }</label>
            <div class="row">
                // A slide deck cannot see into a shadow root, and would take what is typed as its own keys.
                <input ref={field} id="name" type="text" autocomplete="name" spellcheck="false" aria-describedby="refusal"
                    onkeydown={|event: KeyboardEvent| event.stop_propagation()} />
                <button type="submit" class="primary">{ say(message!("set.start")) }</button>
                { set.scene.earlier.as_ref().map(carry_on) }
            </div>
            <p id="refusal" class="refusal" role="alert">{ set.language.say(&error) }</p>
        </form>
    }
}
