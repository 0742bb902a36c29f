//! An exercise's answer controls and its feedback.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engine::Outcome,
    play::{Action, Answer, Exercise, Feedback, Seat, Stage, Task},
    ui::{
        markup::{element, list, nothing, plain, tag, text},
        pieces::sheet,
        store::Intent,
        view::{Field, View},
        words::{self, labels},
    },
};

pub(in crate::ui) fn exercise(view: &View) -> Html {
    let session = view.session;
    if session.awaits_name() {
        return ask_name(view);
    }
    let Some(exercise) = &session.exercise else {
        return nothing();
    };
    let class = match exercise.feedback.as_ref().and_then(Feedback::correct) {
        Some(true) => "feedback right",
        Some(false) => "feedback wrong",
        None => "feedback",
    };
    let start = session.history.start();
    let found = exercise
        .found
        .iter()
        .map(|step| text("li", "", &words::short_move(&start.parts()[step.part], step.leaves)));
    let buttons =
        if exercise.stage == Stage::Open { answering(view, exercise) } else { finished(view) };
    let sections = vec![
        tag!("p", ["class" = class, "role" = "status"], plain(&words::feedback(session, exercise))),
        if exercise.found.is_empty() { nothing() } else { element("ul", "found", found.collect()) },
        element("div", "buttons", buttons),
    ];
    tag!("div", ["part" = "task", "class" = "task"], list(sections))
}

fn answering(view: &View, exercise: &Exercise) -> Vec<Html> {
    let session = view.session;
    let answer = |class, label: &str, answer: Answer| {
        view.action(class, label, Action::Answer(answer), !session.dealing)
    };
    let choose = |label: &str, seat: Seat| {
        view.action("primary", label, Action::ChooseStarter(seat), !session.dealing)
    };
    let buttons = match exercise.task {
        _ if exercise.feedback == Some(Feedback::Lost) || session.is_refuting() => {
            vec![view.action("primary", labels::TRY_AGAIN, Action::Restart, true)]
        }
        Task::WinningMove | Task::AllWinningMoves if exercise.found.is_empty() => {
            vec![answer("", labels::NO_WINNING_MOVE, Answer::NoMore)]
        }
        Task::WinningMove | Task::AllWinningMoves => {
            vec![answer("primary", labels::THAT_IS_ALL, Answer::NoMore)]
        }
        Task::Outcome => vec![
            answer("primary", labels::IT_IS_P, Answer::Outcome(Outcome::P)),
            answer("primary", labels::IT_IS_N, Answer::Outcome(Outcome::N)),
        ],
        Task::GrundyValue => vec![
            entry(view, exercise, 0, labels::GRUNDY_VALUE),
            answer("primary", labels::CHECK, Answer::Entries),
        ],
        Task::LabelOutcomes | Task::LabelValues => {
            vec![answer("primary", labels::CHECK, Answer::Entries)]
        }
        Task::Win if session.awaits_starter() => vec![
            choose(labels::I_START, Seat::You),
            choose(labels::COMPUTER_STARTS, Seat::Computer),
        ],
        Task::Win => Vec::new(),
    };
    // Kept apart, or the focus that a vanished answer button had would land on it.
    vec![
        element("div", "buttons", buttons),
        view.action("quiet", labels::GIVE_UP, Action::GiveUp, !session.dealing),
    ]
}

fn finished(view: &View) -> Vec<Html> {
    let session = view.session;
    let paused = session.turn() == Some(Seat::Computer) && !session.awaits_reply();
    vec![
        if paused { view.action("", labels::PLAY_ON, Action::PlayOn, true) } else { nothing() },
        if session.is_dealt() && !session.is_seeded() {
            let another = view.action("", labels::ANOTHER, Action::NewDeal, true);
            tag!("div", ["part" = "another", "class" = "buttons"], another)
        } else {
            nothing()
        },
    ]
}

fn entry(view: &View, exercise: &Exercise, index: usize, label: &str) -> Html {
    let typed = Rc::new(move |text| Intent::Act(Action::Enter(index, text)));
    let enter = Intent::Act(Action::Answer(Answer::Entries));
    view.field(
        "entry",
        Field {
            label,
            value: exercise.entry(index).into(),
            numeric: true,
            error: None,
            typed,
            enter,
        },
    )
}

/// The stage of a labelling task.
pub(in crate::ui) fn labelling(view: &View) -> Html {
    let Some(exercise) = &view.session.exercise else {
        return nothing();
    };
    let cells = view.session.cells();
    let wrong = match exercise.feedback {
        Some(Feedback::Mislabelled(first, _)) if first < cells.len() => Some(first),
        _ => None,
    };
    sheet(&cells, wrong, true, &|index| {
        let name = words::lone(&cells[index]);
        if exercise.task == Task::LabelValues {
            return entry(view, exercise, index, &words::capital(&name));
        }
        let (class, shown, next) = match exercise.entry(index) {
            "P" => ("label p", "P", "N"),
            "N" => ("label", "N", "P"),
            _ => ("label", "?", "P"),
        };
        view.named_button(
            class,
            shown,
            &words::labelled(&name, shown),
            Some(Intent::Act(Action::Enter(index, next.into()))),
        )
    })
}

fn ask_name(view: &View) -> Html {
    // Case and the way an accent was typed must not change a student's position.
    let name: String = js_sys::JsString::from(view.hand.name.as_str())
        .normalize("NFKC")
        .to_lower_case()
        .trim()
        .into();
    let enter = Intent::Act(Action::Name(name));
    let start = view.button("primary", labels::START, Some(enter.clone()));
    let field = Field {
        label: labels::NAME,
        value: view.hand.name.clone(),
        numeric: false,
        error: None,
        typed: Rc::new(Intent::Name),
        enter,
    };
    element("div", "task", vec![element("div", "buttons", vec![view.field("name", field), start])])
}
