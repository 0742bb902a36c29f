//! The rule builder: three ways to make rules, each with those rules in words and their first values.

mod code;

use code::{CodeForm, Ticks};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    engine::{
        Error, Position, Rules, Surface,
        notation::{read_one_game, with_argument},
    },
    text::{Language, message},
};

/// The heaps whose values are shown.
const FIRST_HEAPS: u32 = 16;
const KINDS: [&str; 3] = ["builder.kind.code", "builder.kind.condition", "builder.kind.set"];
/// Example conditions, each with the message key of its name.
const CONDITIONS: [(&str, &str); 7] = [
    ("builder.at-most-half", "k <= n/2"),
    ("builder.at-least-half", "k >= n/2"),
    ("builder.dim", "k divides n"),
    ("builder.aliquot", "k divides n and k < n"),
    ("builder.impatient", "k in {1,3,4} or k = n"),
    ("builder.all-but", "not k in {2,3}"),
    ("builder.coprime", "gcd(n, k) = 1"),
];
const SETS: [(&str, &str); 5] = [
    ("builder.listed", "1, 3, 4"),
    ("builder.odd", "1, 3, …, 9"),
    ("builder.squares", "squares"),
    ("builder.primes", "primes"),
    ("builder.powers", "powers of 2"),
];

#[derive(Properties, PartialEq)]
pub(crate) struct BuilderProps {
    /// The label of the button that uses the rules.
    pub action: String,
    pub chosen: Callback<String>,
    #[prop_or_default]
    pub links_to_explorer: bool,
    #[prop_or_default]
    pub language: Language,
}

/// A field for what goes in a game's brackets, with examples that fill it in.
fn typed_form(
    language: &Language,
    text: &UseStateHandle<String>,
    [label, help]: [String; 2],
    examples: &[(&'static str, &'static str)],
    is_refused: bool,
    play: &Callback<()>,
) -> Html {
    let example = |&(name, example): &(&'static str, &'static str)| {
        let text = text.clone();
        html! { <button type="button" aria-pressed={(*text == example).to_string()} onclick={move |_| text.set(example.into())}>{ language.say(&message!(name)) }</button> }
    };
    let (typed, play) = (text.setter(), play.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            play.emit(());
        }
    };
    html! {
        <>
            <label class="typed">
                { label }
                <input type="text" value={text.to_string()} autocomplete="off" autocapitalize="off" spellcheck="false" aria-invalid={is_refused.to_string()} {onkeydown}
                    oninput={move |event: InputEvent| typed.set(event.target_unchecked_into::<HtmlInputElement>().value())} />
            </label>
            <p class="help">{ help }</p>
            <div class="row examples" role="group" aria-label={language.say(&message!("builder.examples"))}>{ for examples.iter().map(example) }</div>
        </>
    }
}

fn first_values(language: &Language, rules: &Rules) -> Html {
    let values = Position::new(rules, &Vec::from_iter(0..FIRST_HEAPS))
        .map(|heaps| heaps.values())
        .unwrap_or_default();
    let item = |(heap, value): (usize, u32)| {
        let name = message!(
            if value == 0 { "builder.p-value" } else { "builder.value" },
            heap = heap,
            value = value
        );
        html! { <li class={classes!((value == 0).then_some("p"))} aria-label={language.say(&name)}><small>{ heap }</small><b>{ value }</b></li> }
    };
    html! {
        <>
            <p class="help">{ language.say(&message!("builder.first-values")) }</p>
            <ol class="first-values">{ for values.into_iter().enumerate().map(item) }</ol>
        </>
    }
}

#[component]
pub(crate) fn Builder(props: &BuilderProps) -> Html {
    let language = &props.language;
    let kind = use_state(|| 0);
    let ticks = use_state(Ticks::default);
    let condition = use_state(|| CONDITIONS[0].1.to_owned());
    let set = use_state(|| SETS[2].1.to_owned());
    let notation =
        [ticks.notation(), with_argument("take", &condition), with_argument("subtraction", &set)];
    let on_heaps =
        |rules: Rules| rules.game().heaps().is_some().then_some(rules).ok_or(Error::NotOneHeap);
    let rules = read_one_game(&notation[*kind]).and_then(on_heaps);
    let playable = rules
        .as_ref()
        .ok()
        .filter(|rules| rules.game().pool(1, None).is_some())
        .map(Rules::to_string);
    let link = playable
        .as_ref()
        .filter(|_| props.links_to_explorer)
        .map(|rules| format!("explore.html?game={}", js_sys::encode_uri_component(rules)));
    let chosen = props.chosen.clone();
    let is_off = playable.is_none();
    let play =
        Callback::from(move |()| playable.iter().for_each(|rules| chosen.emit(rules.clone())));
    let form = match *kind {
        0 => {
            let changed = ticks.setter();
            html! { <CodeForm language={props.language.clone()} ticks={(*ticks).clone()} changed={move |next| changed.set(next)} /> }
        }
        1 => typed_form(
            language,
            &condition,
            [
                language.say(&message!("builder.condition")),
                language.say(&message!("builder.condition-help", set = "{1,3,4}")),
            ],
            &CONDITIONS,
            rules.is_err(),
            &play,
        ),
        _ => typed_form(
            language,
            &set,
            [language.say(&message!("builder.set")), language.say(&message!("builder.set-help"))],
            &SETS,
            rules.is_err(),
            &play,
        ),
    };
    let kind_button = |(index, name): (usize, &'static str)| {
        let kind = kind.clone();
        html! { <button type="button" aria-pressed={(*kind == index).to_string()} onclick={move |_| kind.set(index)}>{ language.say(&message!(name)) }</button> }
    };
    html! {
        <>
            <div class="row kinds" role="group" aria-label={language.say(&message!("builder.kinds"))}>{ for KINDS.into_iter().enumerate().map(kind_button) }</div>
            <div class="builder">
                <div>{ form }</div>
                <div>
                    <div class="row">
                        <button type="button" class="primary" aria-disabled={is_off.to_string()} onclick={play.reform(drop)}>{ &props.action }</button>
                    </div>
                    <p role="status" class={classes!(rules.is_err().then_some("error"))}>
                        { match &rules {
                            Ok(rules) => html! { <><code>{ rules.to_string() }</code><br />{ language.say(&rules.game().rule(Surface::Piles)) }</> },
                            Err(error) => language.say(&error.message()).into(),
                        } }
                        if rules.is_ok() && is_off {
                            <br />{ language.say(&message!("builder.no-move")) }
                        }
                    </p>
                    { rules.as_ref().ok().map(|rules| first_values(language, rules)) }
                    if let Some(link) = link {
                        <p><a href={link}>{ language.say(&message!("builder.sequence")) }</a></p>
                    }
                </div>
            </div>
        </>
    }
}
