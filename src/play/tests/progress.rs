use crate::play::{
    Task,
    progress::{Progress, ProgressError, Recorder},
};

fn task(name: &str) -> Task {
    Task::named(name).unwrap()
}

#[test]
fn the_progress_of_every_release_opens_whole() {
    for text in [
        include_str!("../../../tests/data/progress-v1.json"),
        include_str!("../../../tests/data/progress-v1-give-ups.json"),
        include_str!("../../../tests/data/progress-v1-boards.json"),
        include_str!("../../../tests/data/progress-v1-puzzles.json"),
    ] {
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let written = json(&Progress::read(text).unwrap().write());
        for (field, value) in json(text).as_object().unwrap() {
            assert_eq!(&written[field], value, "{field}");
        }
    }
}

#[test]
fn progress_that_is_damaged_or_newer_is_told_apart() {
    for text in [
        "",
        "null",
        "[1]",
        r#"{"version":1}"#,
        r#"{"version":1,"level":-1,"exercises":{}}"#,
        r#"{"version":1,"level":0,"exercises":{"a":{}}}"#,
    ] {
        assert_eq!(Progress::read(text), Err(ProgressError::Damaged), "{text}");
    }
    assert_eq!(Progress::read(r#"{"version":99}"#), Err(ProgressError::Newer));
}

#[test]
fn attempts_give_ups_and_shown_answers_are_counted_until_an_exercise_is_solved() {
    let (mut progress, mut recorder) = (Progress::default(), Recorder::default());
    for is_won in [false, true, false] {
        recorder.student_moved(&mut progress, "game", task("win"));
        recorder.student_moved(&mut progress, "game", task("win"));
        recorder.answered(&mut progress, "game", task("win"), is_won, "nim 3");
    }
    recorder.computer_moved("move", "nim 3");
    recorder.answered(&mut progress, "move", task("winning-move"), false, "nim 3");
    recorder.answered(&mut progress, "move", task("winning-move"), true, "nim 3");
    recorder.gave_up(&mut progress, "value");
    assert_eq!(progress.mark("game").in_english(), "✓ Solved in 2 attempts.");
    assert_eq!(progress.mark("move").in_english(), "✓ Solved, after seeing the answer.");
    let summary = progress
        .summary(&[("Nim".into(), ["game", "move", "value"].map(String::from).to_vec())])
        .in_english();
    assert!(
        summary.ends_with(
            "\nNim: 2 of 3 solved, 4 attempts; gave up 1 time, and solved 1 after seeing the answer"
        ),
        "{summary}"
    );
}
