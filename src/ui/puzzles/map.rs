//! The map: the daily puzzle, endless practice, and every world with its levels. Nothing is locked.

use yew::prelude::*;

use super::{address, name, picture, star_signs, stars_in_words};
use crate::{
    play::{
        progress::Progress,
        puzzles::{Day, MOST_STARS, Puzzle, WORLDS, World},
    },
    text::{Language, Text, message},
};

#[derive(Properties, PartialEq, Clone)]
pub(crate) struct MapProps {
    pub progress: Progress,
    pub today: Day,
    /// Today's date in words.
    pub date: String,
    /// The id in the address, if it names no puzzle.
    pub unknown_id: Option<String>,
    pub language: Language,
}

#[component]
pub(crate) fn Map(props: &MapProps) -> Html {
    let MapProps { progress, today, date, unknown_id, language } = props;
    let say = |text: Text| language.say(&text);
    let stars: u32 = Puzzle::levels().map(|level| u32::from(progress.stars(level))).sum();
    let total = Puzzle::levels().count() * usize::from(MOST_STARS);
    let next = Puzzle::levels().find(|&level| progress.stars(level) == 0);
    let go_on = |level: Puzzle| {
        let label = if stars == 0 {
            message!("puzzles.start")
        } else {
            message!("puzzles.continue", puzzle = name(level))
        };
        html! { <a class="button primary" href={address(level)}>{ say(label) }</a> }
    };
    let daily = Puzzle::Daily(*today);
    let streak = progress.streak(*today);
    html! {
        <>
            if let Some(id) = unknown_id { <p class="notice" role="alert">{ say(message!("puzzles.unknown", id = id)) }</p> }
            <div class="row spread">
                <div>
                    <h1>{ say(message!("puzzles.title")) }</h1>
                    <p>{ say(message!("puzzles.about")) }</p>
                </div>
                <b id="stars"><span class="stars" aria-hidden="true">{ "★ " }</span>{ say(message!("puzzles.total", stars = stars, total = total)) }</b>
                { next.map(go_on) }
            </div>
            <div class="cards">
                { for WORLDS.iter().zip(1..).map(|(world, number)| world_card(props, world, number, next)) }
                <section class="card daily">
                    { picture("day") }
                    <h2>{ say(name(daily)) }</h2>
                    <p>{ date }{ ". " }{ say(message!("puzzles.daily-about")) }</p>
                    <p class="row">
                        <a class="button" href={address(daily)} aria-label={format!("{}: {}", say(message!("puzzles.play")), say(name(daily)))}>
                            { say(message!("puzzles.play")) }
                        </a>
                        if progress.stars(daily) > 0 {
                            <span class="stars" role="img" aria-label={say(stars_in_words(progress.stars(daily)))}>{ star_signs(progress.stars(daily)) }</span>
                        }
                        if streak > 0 { <span>{ say(message!("puzzles.streak", count = streak)) }</span> }
                    </p>
                </section>
                <section class="card practice">
                    { picture("marks") }
                    <h2>{ say(message!("puzzles.practice")) }</h2>
                    <p>{ say(message!("puzzles.practice-about")) }</p>
                    <p class="row"><a class="button" href="#practice">{ say(message!("puzzles.practise")) }</a></p>
                </section>
            </div>
        </>
    }
}

/// `next` is the first level of all that is not solved.
fn world_card(
    props: &MapProps,
    world: &'static World,
    number: usize,
    next: Option<Puzzle>,
) -> Html {
    let say = |text: Text| props.language.say(&text);
    let level_link = |(level, number): (Puzzle, usize)| {
        let stars = props.progress.stars(level);
        let label =
            message!("puzzles.with-stars", puzzle = name(level), stars = stars_in_words(stars));
        let class =
            classes!((stars > 0).then_some("solved"), (Some(level) == next).then_some("next"));
        html! {
            <li>
                <a href={address(level)} {class} aria-label={say(label)}>
                    <b>{ number }</b><span class="stars" aria-hidden="true" data-signs={star_signs(stars)} />
                </a>
            </li>
        }
    };
    let is_finished = world.puzzles().all(|level| props.progress.stars(level) > 0);
    html! {
        <section class="card world">
            { picture(world.picture) }
            <h2>{ format!("{number}. {}", say(world.text("title"))) }</h2>
            <p>{ say(world.text("teaser")) }</p>
            <ol class="levels">{ for world.puzzles().zip(1..).map(level_link) }</ol>
            if is_finished {
                <p>{ say(world.text("idea")) }{ " " }<a href={format!("learn.html#{}", world.lesson)}>{ say(message!("puzzles.lesson")) }</a></p>
            }
        </section>
    }
}
