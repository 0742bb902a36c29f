//! One puzzle: its board, its buttons, and the card that ends it.

use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::{prelude::*, virtual_dom::VTag};

use super::{address, name, star_signs, stars_in_words};
use crate::{
    play::{
        Attribute, Seat, Session,
        progress::Progress,
        puzzles::{Help, MOST_STARS, Puzzle},
    },
    text::{Language, Text, message},
    ui::sentences,
};

#[derive(Clone, PartialEq)]
pub(crate) enum Ending {
    Won,
    /// The number of moves before the one that lost, and a sentence about that one.
    Lost(Option<(usize, Text)>),
}

impl Ending {
    pub fn of(session: &Session) -> Option<Self> {
        Some(if session.winner()? == Seat::You {
            Self::Won
        } else {
            Self::Lost(sentences::losing_move(session))
        })
    }
}

pub(crate) enum LevelIntent {
    Hint,
    /// Goes back to the position after this many moves.
    GoBack(usize),
    /// The callback hears whether the browser allowed it.
    Copy(HtmlTextAreaElement, Callback<bool>),
}

#[derive(Properties, PartialEq, Clone)]
pub(crate) struct LevelProps {
    pub puzzle: Puzzle,
    pub help: Help,
    pub ending: Option<Ending>,
    pub progress: Progress,
    /// Today's date in words, and the address of this page.
    pub date: String,
    pub link: String,
    pub language: Language,
    pub send: Callback<LevelIntent>,
}

#[component]
pub(crate) fn Level(props: &LevelProps) -> Html {
    let LevelProps { puzzle, help, ending, language, send, .. } = props;
    let say = |text: Text| language.say(&text);
    let attributes = use_memo(*puzzle, |puzzle| puzzle.attributes());
    // The `html!` macro would take `controls` for the true-or-false attribute of a video.
    let mut board = VTag::new("grundy-board");
    board.add_attribute("data-fill", "");
    for (attribute, name) in Attribute::ALL {
        if let Some(value) = attributes.get(attribute) {
            board.add_attribute(name, value.to_owned());
        }
    }
    let tip = match puzzle {
        Puzzle::Level(world, _) => say(world.text("tip")),
        Puzzle::Daily(_) => format!("{}. {}", props.date, say(message!("puzzles.daily-about"))),
    };
    html! {
        <>
            <div class="row spread">
                <h1>{ say(name(*puzzle)) }</h1>
                <a href="puzzles.html">{ say(message!("puzzles.all")) }</a>
            </div>
            <p class="tip">{ tip }</p>
            <div class="puzzle-board">
                { board }
                <div class="ending" role="status">if ending.is_some() { <EndingCard ..props.clone() /> }</div>
            </div>
            <div class="row">
                <button type="button" aria-disabled={ending.is_some().to_string()} onclick={send.reform(|_| LevelIntent::Hint)}>
                    { say(message!("control.hint")) }
                </button>
                <button type="button" onclick={send.reform(|_| LevelIntent::GoBack(0))}>{ say(message!("puzzles.restart")) }</button>
                if ending.is_none() { <span class="help">{ say(message!("puzzles.worth", stars = stars_in_words(help.stars()))) }</span> }
            </div>
        </>
    }
}

#[component]
fn EndingCard(props: &LevelProps) -> Html {
    let say = |text: Text| props.language.say(&text);
    // The piece that had the focus has gone, and this page is all about the puzzle.
    let card = use_node_ref();
    let element = card.clone();
    use_effect_with((), move |()| {
        element.cast::<HtmlElement>().into_iter().for_each(|card| _ = card.focus())
    });
    let content = match &props.ending {
        Some(Ending::Lost(losing_move)) => html! {
            <>
                <h2>{ say(message!("result.title.computer")) }</h2>
                if let Some((_, sentence)) = losing_move { <p>{ props.language.say(sentence) }</p> }
                <div class="row">
                    if let Some((ply, _)) = *losing_move {
                        <button type="button" class="primary" onclick={props.send.reform(move |_| LevelIntent::GoBack(ply))}>
                            { say(message!("result.retry")) }
                        </button>
                    }
                    <a class="button" href="puzzles.html">{ say(message!("puzzles.all")) }</a>
                </div>
            </>
        },
        Some(Ending::Won) | None => won(props),
    };
    html! { <div ref={card} class="card" tabindex="-1">{ content }</div> }
}

fn won(props: &LevelProps) -> Html {
    let say = |text: Text| props.language.say(&text);
    let stars = props.help.stars();
    let finished_world = match props.puzzle {
        Puzzle::Level(world, _) => {
            world.puzzles().all(|level| props.progress.stars(level) > 0).then_some(world)
        }
        Puzzle::Daily(_) => None,
    };
    let onward = match props.puzzle.next() {
        Some(next) => {
            html! { <a class="button primary" href={address(next)}>{ say(message!("puzzles.next")) }</a> }
        }
        None => {
            html! { <a class="button primary" href="puzzles.html">{ say(message!("puzzles.all")) }</a> }
        }
    };
    html! {
        <>
            <h2>{ say(message!("result.title.you")) }</h2>
            <p class="stars" role="img" aria-label={say(stars_in_words(stars))}>{ star_signs(stars) }</p>
            if let Some(world) = finished_world {
                <p>
                    <b>{ say(message!("puzzles.world-done")) }</b>{ " " }{ say(world.text("idea")) }{ " " }
                    <a href={format!("learn.html#{}", world.lesson)}>{ say(message!("puzzles.lesson")) }</a>
                </p>
            } else {
                <p>{ say(message!(if stars == MOST_STARS { "puzzles.won.clean" } else { "puzzles.won.helped" })) }</p>
            }
            if matches!(props.puzzle, Puzzle::Daily(_)) { <Share ..props.clone() /> }
            <div class="row">
                { onward }
                <button type="button" onclick={props.send.reform(|_| LevelIntent::GoBack(0))}>{ say(message!("result.again")) }</button>
            </div>
        </>
    }
}

/// A line to send to friends. It says nothing of the position.
#[component]
fn Share(props: &LevelProps) -> Html {
    let say = |text: Text| props.language.say(&text);
    let field = use_node_ref();
    let is_copied = use_state(|| None);
    let Puzzle::Daily(today) = props.puzzle else {
        return Html::default();
    };
    let streak = message!("puzzles.streak", count = props.progress.streak(today));
    let line = message!(
        "puzzles.share-text",
        date = &props.date,
        stars = star_signs(props.help.stars()),
        streak = streak
    );
    let copy = {
        let (field, send, copied) = (field.clone(), props.send.clone(), is_copied.setter());
        let done = Callback::from(move |is_copied| copied.set(Some(is_copied)));
        move |_| {
            field
                .cast::<HtmlTextAreaElement>()
                .into_iter()
                .for_each(|field| send.emit(LevelIntent::Copy(field, done.clone())))
        }
    };
    let status = is_copied
        .map(|is_copied| message!(if is_copied { "set.copied" } else { "set.copy-refused" }));
    html! {
        <>
            <textarea ref={field} rows="2" readonly=true aria-label={say(message!("puzzles.share-field"))} value={format!("{} {}", say(line), props.link)} />
            <div class="row"><button type="button" onclick={copy}>{ say(message!("puzzles.share")) }</button>{ status.map(say) }</div>
        </>
    }
}
