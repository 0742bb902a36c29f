use super::*;
use crate::play::{
    Attribute,
    homework::{
        editing::{Edit, SetEditor},
        ready_made::READY_MADE,
    },
};

fn after(start: &[&str], edits: &[Edit]) -> SetEditor {
    let mut editor = SetEditor::new(set(start), "a visit");
    edits.iter().for_each(|edit| editor.apply(edit.clone()));
    editor
}

fn queries(editor: &SetEditor) -> Vec<String> {
    let without_its_key = |problem: &WrittenProblem| {
        let mut attributes = problem.attributes.clone();
        attributes.set(Attribute::Key, None);
        attributes.to_query()
    };
    editor.set.problems.iter().map(without_its_key).collect()
}

fn choose(attribute: Attribute, value: &str) -> Edit {
    Edit::Choose(attribute, Some(value.into()))
}

#[test]
fn undo_takes_back_a_change_to_the_problems_and_keeps_what_was_typed_since() {
    let editor = after(&[], &[Edit::Add, Edit::Add, Edit::Title("Week 2".into()), Edit::Undo]);
    assert_eq!(
        (editor.set.name.as_str(), editor.set.problems.len(), editor.selected),
        ("Week 2", 1, 0)
    );

    let start = ["game=nim&task=win", "game=kayles&task=win"];
    let editor = after(
        &start,
        &[Edit::Shift { up: true }, Edit::Shift { up: false }, Edit::Shift { up: false }],
    );
    assert_eq!((queries(&editor), editor.selected), (vec![start[1].into(), start[0].into()], 1));
    let editor = after(
        &start,
        &[
            Edit::Remove,
            Edit::Remove,
            Edit::Remove,
            Edit::Open(Set::default()),
            Edit::Undo,
            Edit::Undo,
            Edit::Undo,
            Edit::Undo,
        ],
    );
    assert_eq!(
        (queries(&editor), editor.set.identity()),
        (start.map(String::from).into(), set(&start).identity())
    );
}

#[test]
fn a_choice_drops_the_settings_that_it_leaves_with_no_meaning() {
    let start = ["game=scoring&heap-size=9&counters=3&max-step=2&task=win&seed=7"];
    let changed = |edits: &[Edit]| queries(&after(&start, edits)).concat();
    assert_eq!(
        changed(&[choose(Attribute::Game, "nim")]),
        "game=nim&heap-size=9&counters=3&task=win&seed=7"
    );
    assert!(changed(&[choose(Attribute::Task, "label-values")]).contains("counters=1"));
    assert!(
        !changed(&[choose(Attribute::Task, "label-values"), choose(Attribute::Task, "win")])
            .contains("counters")
    );
    let fixed = after(&start, &[choose(Attribute::Position, "")]);
    assert!(!queries(&fixed)[0].contains("heap-size"));
    assert_eq!(
        ProblemForm(&fixed.set.problems[0].attributes).error().map(|error| error.0),
        Some(Attribute::Position)
    );
}

#[test]
fn the_menu_of_games_agrees_with_a_fixed_position() {
    let game = |editor: &SetEditor| {
        ProblemForm(&editor.set.problems[0].attributes).game().map(|game| game.name)
    };
    let typed = |text: &str| Edit::Type(Attribute::Position, text.into());
    let start = ["game=kayles&task=win"];
    assert_eq!(game(&after(&start, &[typed("3 4 5")])), Some("kayles"));
    assert_eq!(game(&after(&start, &[typed("nim 3 4 5")])), Some("nim"));
    assert_eq!(game(&after(&start, &[typed("nim 3 + lasker 4")])), None);
    assert_eq!(
        game(&after(&start, &[typed("nim 3 4 5"), choose(Attribute::Game, "lasker")])),
        Some("lasker")
    );
}

#[test]
fn a_first_fixed_position_withholds_the_answers_unless_the_teacher_has_chosen() {
    let fixed = choose(Attribute::Position, "");
    assert_eq!(after(&[], &[Edit::Add]).set.reveal, "");
    assert_eq!(
        after(&[], &[Edit::Add, choose(Attribute::Task, "written"), fixed.clone()]).set.reveal,
        ""
    );
    assert_eq!(after(&[], &[Edit::Add, fixed.clone()]).set.reveal, "never");
    assert_eq!(after(&[], &[Edit::Add, Edit::Reveal("closed".into()), fixed]).set.reveal, "closed");
    assert_eq!(after(&["task=win&position=nim 3"], &[Edit::Add]).set.reveal, "");
}

#[test]
fn every_game_of_the_menu_deals_every_task_or_names_the_task_as_the_fault() {
    let mut refused = BTreeSet::new();
    for (listing, task) in
        GAMES.iter().flat_map(|listing| Task::all().map(move |task| (listing, task)))
    {
        let editor = after(
            &[],
            &[
                Edit::Add,
                choose(Attribute::Game, &listing.example_rules()),
                choose(Attribute::Task, task.name()),
            ],
        );
        let form = ProblemForm(&editor.set.problems[0].attributes);
        assert_eq!(form.game().map(|game| game.name), Some(listing.name));
        match form.error() {
            None => {
                let mut homework = Homework::new(&editor.set, decompose).unwrap();
                let dealt = with_the_solver(&mut homework, |homework| {
                    homework.deal(homework.student("Ada")?)
                });
                // That a game has no proved period is known only once the solver has tried.
                assert!(dealt.is_ok() || task.name() == "period", "{} {task:?}", listing.name);
            }
            Some((attribute, _)) => {
                assert_eq!(attribute, Attribute::Task, "{} {task:?}", listing.name);
                refused.extend(task.name().starts_with("label").then_some(listing.name));
            }
        }
    }
    assert_eq!(refused, BTreeSet::from(["chomp", "hackenbush", "silver", "staircase"]));
    assert!(ProblemForm(&Attributes::from_query("game=nim%2Bkayles")).game().is_none());
}

#[test]
fn each_lesson_has_a_ready_made_set_that_deals() {
    let course = include_str!("../../../../static/pages/learn.html");
    let lessons = course.split("<section class=\"lesson\"").skip(1);
    let titles: Vec<&str> = lessons
        .map(|lesson| lesson.split("<h2>").nth(1).unwrap().split("</h2>").next().unwrap())
        .collect();
    // The last lesson is further reading.
    assert_eq!(
        READY_MADE.iter().map(|set| set.title().in_english()).collect::<Vec<_>>(),
        titles[..titles.len() - 1]
    );
    for ready_made in READY_MADE {
        let editor = after(
            &[],
            &[Edit::AddReadyMade {
                set: ready_made,
                title: String::new(),
                question: "Why?".into(),
            }],
        );
        assert!(deal(&mut Homework::new(&editor.set, decompose).unwrap(), "Ada").starts.len() >= 3);
    }
}

#[test]
fn a_link_is_found_however_an_e_mail_has_treated_it() {
    let set = set(&["task=win&game=nim", "task=outcome&position=lasker 2 5"]);
    let link = format!("https://example.org/set.html#{}", set.to_query());
    let wrapped: Vec<String> = link
        .as_bytes()
        .chunks(29)
        .map(|line| format!("> {}", String::from_utf8_lossy(line)))
        .collect();
    let mut filtered = String::from("https://filter.example/?id=1");
    crate::play::query::append(&mut filtered, "url", &link);
    for text in [
        format!("{link} <{link}>"),
        format!("Here it is:\n{}", wrapped.join("\n")),
        filtered + "&data=1",
        link.replace('&', "&amp;"),
    ] {
        assert_eq!(Set::find_in(&text).as_ref(), Ok(&set), "{text}");
    }
    assert_eq!(Set::find_in(&link[..link.len() - 9]), Err(HomeworkError::DamagedSet));
    assert_eq!(Set::find_in("Dear teacher, the set=of problems"), Err(HomeworkError::NoSet));
}
