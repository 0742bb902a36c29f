//! The set-up form.

use std::rc::Rc;

use yew::prelude::*;

use super::panel;
use crate::{
    engine::{Convention, rules::GAMES},
    play::{Action, Attribute, Opponent, Seat, Word},
    ui::{
        markup::{element, list, listen, nothing, number, plain, tag},
        store::Intent,
        view::{Field, View, alert, value_of},
        words::{self, labels},
    },
};

pub(super) fn settings(view: &View) -> Html {
    let session = view.session;
    let (setup, start) = (&session.setup, session.history.start());
    let game = start.parts()[0].rules.game();
    let listing = (start.terms().len() == 1).then(|| game.listing());

    let mut games: Vec<(String, &str)> =
        GAMES.iter().map(|game| (typical(game), game.title)).collect();
    games.push((labels::SUM_EXAMPLE.into(), labels::SUM));
    let chosen = listing.map_or(labels::SUM_EXAMPLE.into(), typical);
    let brackets =
        match listing.filter(|listing| listing.example.is_some()).map(|listing| listing.name) {
            Some("scoring") => setting(
                view,
                Attribute::MaxStep,
                labels::MAX_STEP,
                game.argument().unwrap_or("none".into()),
            ),
            Some(name) => setting(
                view,
                Attribute::Game,
                words::argument_label(name),
                game.argument().unwrap_or_default(),
            ),
            None => nothing(),
        };
    let size = session.squares(0).or(setup.heap_size).map(number).unwrap_or_default();
    let choices = |words: &[&str], titles: &[&'static str]| {
        words.iter().zip(titles).map(|(&word, &title)| (word.into(), title)).collect()
    };
    let fields = vec![
        menu(view, Attribute::Game, labels::GAME, chosen, games),
        setting(view, Attribute::HeapSize, labels::HEAP_SIZE, size),
        setting(view, Attribute::Counters, labels::COUNTERS, number(session.counters())),
        brackets,
        menu(
            view,
            Attribute::Opponent,
            labels::OPPONENT,
            setup.opponent.word().into(),
            choices(Opponent::WORDS, &labels::OPPONENTS),
        ),
        menu(
            view,
            Attribute::First,
            labels::FIRST,
            setup.origin.first.unwrap_or(Seat::You).word().into(),
            choices(Seat::WORDS, &labels::STARTERS),
        ),
        setting(
            view,
            Attribute::Position,
            labels::POSITION,
            if session.awaits_name() { String::new() } else { start.print().0 },
        ),
        view.switch(
            labels::MISERE,
            Attribute::Misere,
            setup.origin.convention == Convention::Misere,
        ),
    ];
    // A refusal that no draft explains came from a menu.
    let fault = session.form_fault.as_ref().filter(|_| view.hand.draft.is_none());
    let stray =
        fault.map(|(attribute, problem)| alert("", &problem.about(*attribute))).unwrap_or_default();
    panel("panel settings", labels::SETTINGS, vec![element("div", "fields", fields), stray])
}

/// The notation that choosing a game from the menu sets.
fn typical(listing: &crate::engine::rules::Listing) -> String {
    match listing.example {
        Some(example) => format!("{}({example})", listing.name),
        None => listing.name.into(),
    }
}

fn setting(view: &View, attribute: Attribute, label: &str, in_force: String) -> Html {
    let draft = view.hand.draft.as_ref().filter(|draft| draft.0 == attribute);
    let fault =
        view.session.form_fault.as_ref().filter(|fault| fault.0 == attribute && draft.is_some());
    let field = Field {
        label,
        value: draft.map_or(in_force, |draft| draft.1.clone()),
        numeric: matches!(attribute, Attribute::HeapSize | Attribute::Counters),
        error: fault.map(|fault| format!("{}", fault.1)),
        typed: Rc::new(move |text| Intent::Draft(attribute, text)),
        enter: Intent::Commit,
    };
    view.field(attribute.name(), field)
}

fn menu(
    view: &View,
    attribute: Attribute,
    label: &'static str,
    chosen: String,
    options: Vec<(String, &str)>,
) -> Html {
    let store = view.store.clone();
    let onchange = move |event| {
        store.with_hand(&|hand| hand.draft = None);
        store.dispatch(Action::Edit(attribute, Some(value_of(&event))));
    };
    let options =
        options.iter().map(|(value, title)| tag!("option", ["value" = value], plain(title)));
    let select = tag!("select", ["id" = label, "data-value" = chosen], list(options.collect()));
    let name = tag!("label", ["for" = label], plain(label));
    element("div", "field menu", vec![name, listen(select, &["change"], Rc::new(onchange))])
}
