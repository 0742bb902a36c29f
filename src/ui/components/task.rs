//! An exercise's answers and its feedback, and the form that asks for a name.

use yew::prelude::*;

use super::{
    Props,
    rich::rich,
    side::why::binary_table,
    stage::picture,
    widgets::{TextField, button, give_name},
};
use crate::ui::hooks::use_language;
use crate::{
    text::message,
    ui::scene::{Control, Field, Look, Task},
};

#[component]
pub(super) fn TaskPanel(Props { scene }: &Props<Task>) -> Html {
    let language = &use_language();
    let verdict = scene.correct.map(|correct| if correct { "right" } else { "wrong" });
    // Give up has its own parent element. Otherwise it would inherit the focus when an answer button is
    // removed.
    html! {
        <div part="task" class={classes!("task", scene.is_still.then_some("still"))}>
            <div class="buttons">
                if let Some(field) = scene.field.clone() { <TextField scene={field} /> }
                { for scene.answers.iter().map(button) }
            </div>
            if let Some(control) = &scene.give_up { <div class="buttons">{ button(control) }</div> }
            if let Some(control) = &scene.again {
                <div class="buttons">{ button(control) }</div>
            }
            if let Some(control) = &scene.another { <div part="another" class="buttons">{ button(control) }</div> }
            <p class={classes!("feedback", verdict)} role="status">{ rich(language, &scene.feedback) }</p>
            { scene.columns.as_ref().map(|columns| binary_table(language, columns)) }
            if let Some(stage) = &scene.counterexample { <div class="counterexample">{ picture(language, stage) }</div> }
        </div>
    }
}

pub(super) fn name_form(field: &Field) -> Html {
    let start = Control::new(message!("answer.start"), give_name(&field.value)).look(Look::Primary);
    html! { <div class="buttons name-form"><TextField scene={field.clone()} />{ button(&start) }</div> }
}
