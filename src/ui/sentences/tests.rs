use super::*;
use crate::{
    engine::rules::GAMES,
    play::{
        Action, Answer, Session, Task,
        tests::{act, open, play},
    },
    text::Text,
    ui::{
        interaction::{Interaction, Piece, Tab},
        scene,
    },
};

fn reason(query: &str) -> String {
    let session = open(&format!("show-grundy&position={query}"));
    let win = winning_moves(&session).unwrap().first().copied();
    win.map_or_else(|| why_all_fail(&session), |win| why_it_wins(&session, win)).to_string()
}

#[test]
fn the_mex_is_worded_for_no_one_few_and_many_followers() {
    for (position, sentence) in [
        ("nim 0", "It has no followers, so its value is 0."),
        ("nim 1", "Its only follower has the value 0. The smallest missing value, the mex, is 1."),
        (
            "scoring(3) 5",
            "Its followers have the values 0, 3, 2. The smallest missing value, the mex, is 1.",
        ),
        (
            "nim 13",
            "Its 13 followers have every value below 13, but none has 13. So the mex is 13.",
        ),
        ("wythoff 4 7", "None of its 15 followers has the value 0. So the mex is 0."),
    ] {
        assert_eq!(
            mex(&open(&format!("position={position}")).position().parts()[0]).to_string(),
            sentence
        );
    }
}

#[test]
fn each_kind_of_win_and_loss_has_its_reason() {
    for (query, words) in [
        (
            "nim 13 11 5",
            "except for one each of sizes 2 and 1. Take 3 from B, leaving 8. Then every bundle has a partner",
        ),
        ("nim 1", "except for one of size 1. Take all of A."),
        ("nim 1 2 3", "Every bundle has a partner."),
        (
            "8 9 6",
            "the 2s column, and C has a 1 there. Move C from 6 to 5. Its value goes from 2 to 2 ⊕ 3 = 1,",
        ),
        ("5", "Move A from 5 to 4. Its value goes from 1 to 0"),
        ("lasker 1 2 3", "Split C into 1 + 2."),
        ("nim 1 5&misere", "Take all of B. That leaves 1 value of 1 and none larger"),
        ("nim 1 1 1&misere", "the number of 1s, 3, is odd"),
        ("nim 0&misere", "No move is left. Misère: whoever moves last loses."),
        ("kayles 9&misere", "Sibert and Conway"),
        ("dawson 2&misere", "the computer has proved a rule for all sums of these heaps"),
        (
            "dawson 2 %2B kayles 0 %2B grundy 3 3&misere",
            "The search finds a winning reply to every move.",
        ),
        (
            "silver 1 2 8",
            "Move C from 8 to 4. The gaps inside the pairs go from 1 ⊕ 5 = 4 to 1 ⊕ 1 = 0.",
        ),
        ("staircase 1 2", "Take 1 coin off step 1. The odd steps go from 1 to 0."),
        ("turtles THTH", "Turn coins 1 and 3. The heads’ values go from 2 ⊕ 4 = 6 to 0."),
        ("twins THHH", "The hidden heaps have nim-sum 0"),
        (
            "fibonacci 12",
            "12 is 8 + 3 + 1. The smallest, 1, may be taken, so the player to move wins. Take 1 from A, leaving 11. Split into Fibonacci bundles, 11 is 8 + 3. No more than 2",
        ),
        ("fibonacci 13", "13 is a Fibonacci number"),
        (
            "chomp 2x4",
            "Bite row 2, column 4, leaving 4 3. Two rows that differ by one square are P",
        ),
        (
            "hackenbush 0-1 1-2 2-3 0-4",
            "Cut edge 1–2, and 1 more falls. The bushes’ values go from 3 ⊕ 1 = 2 to 1 ⊕ 1 = 0.",
        ),
        ("chomp 2 %2B graph(a>b, a>c, b>c) a", "Move B from a to b."),
        ("nim 3 4 5&explain=outcomes why", "Take 2 from A, leaving 1. That leaves a P-position"),
    ] {
        assert!(reason(query).contains(words), "{query}: {}", reason(query));
    }
}

#[test]
fn the_review_tells_two_chips_on_one_square_apart() {
    let mut session = open("position=3 %2B nim 3 1&opponent=human");
    for position in [
        "scoring(3) 3 + nim 0 1",
        "scoring(3) 1 + nim 0 1",
        "scoring(3) 0 + nim 0 1",
        "scoring(3) 0 + nim 0 0",
    ] {
        play(&mut session, position);
    }
    assert_eq!(
        review(&session, &session.blunders()).to_string(),
        "Move 1 lost the game: the first player played B 3 → 0 in Nim. A 3 → 2 in Scoring would have won."
    );
}

#[test]
fn a_heap_keeps_its_letter_when_one_before_it_splits() {
    let mut session = open("position=lasker 5 4&opponent=human");
    play(&mut session, "2 3 4");
    assert_eq!(position(&session).to_string(), "Heap A has 2, Heap C has 3, Heap B has 4.");
    act(&mut session, Action::Undo);
    assert_eq!(position(&session).to_string(), "Heap A has 5, Heap B has 4.");
}

/// Makes every scene, and so every sentence: a missing message or argument fails an assertion in `text`.
fn say_everything(session: &Session) {
    let (mut interaction, mut said) = (Interaction::default(), Vec::<Text>::new());
    interaction.panels.inspected = session.position().parts()[0].lone((1, 0));
    for (tab, editing) in [
        (Tab::Why, false),
        (Tab::Table, false),
        (Tab::Graph, false),
        (Tab::Moves, false),
        (Tab::Setup, false),
        (Tab::Setup, true),
    ] {
        (interaction.panels.tab, interaction.panels.editing) = (Some(tab), editing);
        if let Some(scene::Panel::Why(why)) =
            scene::side(session, &interaction.panels).map(|side| side.panel)
        {
            said.extend([
                why.reason.clone(),
                why.notes.clone(),
                why.mex.iter().flatten().next().map(|mex| mex.reasons.clone()).into(),
            ]);
        }
    }
    interaction.panels.editing = false;
    scene::stage::stage(session, &interaction, scene::stage::Room::new((600.0, 300.0), 15.0));
    scene::labelling(session);
    let (status, piece) = (scene::status(session, &interaction), Piece::whole(0));
    said.extend([
        status.news,
        status.prompt,
        status.spoken,
        scene::heading(session, &interaction).rules,
    ]);
    said.extend([
        stuck(session, piece),
        illegal(session, piece),
        how_to_move(session, "mouse"),
        how_to_move(session, "touch"),
    ]);
    said.extend(
        hint(session)
            .into_iter()
            .chain(scene::task(session, &Default::default()).map(|task| task.feedback)),
    );
    for sentence in said.iter().map(Text::to_string).filter(|sentence| !sentence.is_empty()) {
        let has_slip = [
            "  ",
            " .",
            " ,",
            "..",
            " 1 tokens",
            " 1 pins",
            " 1 moves",
            " 1 followers",
            " 1 values",
        ]
        .iter()
        .any(|slip| sentence.contains(slip));
        assert!(!has_slip && sentence.ends_with(['.', '!', '?', '…']), "{sentence}");
    }
}

#[test]
fn every_game_is_put_in_whole_sentences_from_its_start_to_its_end() {
    for listing in GAMES {
        let rules = (listing.make)(listing.example).unwrap();
        for (task, misere) in
            [""].into_iter().chain(Task::names()).flat_map(|task| [(task, false), (task, true)])
        {
            let mut session = open(&format!(
                "game={rules}&heap-size=7&counters=2&task={task}&misere={misere}&show-grundy&controls=full"
            ));
            let answers = [Answer::NoMore, Answer::Entries].map(Action::Answer);
            for action in answers.into_iter().chain([
                Action::Reply,
                Action::GiveUp,
                Action::PlayOn,
                Action::Hint,
                Action::Hint,
                Action::Hint,
            ]) {
                say_everything(&session);
                act(&mut session, action);
            }
            while let Some(made) =
                { session.position().moves().last() }.filter(|_| session.turn().is_some())
            {
                say_everything(&session);
                let action =
                    if session.awaits_reply() { Action::Reply } else { Action::Play(made) };
                act(&mut session, action);
            }
            say_everything(&session);
        }
    }
}

#[test]
fn rules_that_a_teacher_writes_are_put_in_words() {
    for (text, words) in [
        ("take(k <= n/2)", "Take k tokens from one heap of n, where k is at most n/2."),
        (
            "take(k divides n and (k < n - 1 or not prime(3k)))",
            "k divides n and (k is less than n − 1, or (it is not the case that 3×k is prime)).",
        ),
        ("subtraction(powers of 3)", "a power of 3: 1, 3, 9, 27 and so on."),
        ("octal(0.1[7])", "Take 2 or more, leaving one heap, two or nothing."),
        ("octal(0.[30])", "Take 1, 3, 5 and so on, leaving one heap or nothing."),
    ] {
        let rules = rules(&open(&format!("position={text} 9"))).to_string();
        assert!(rules.contains(words), "{rules}");
    }
}

#[test]
fn the_second_hint_points_at_something_that_is_drawn() {
    for (position, place) in [
        ("staircase 3 0 4", "step 3"),
        ("twins THH", "coin 2"),
        ("chomp 2 2", "row 2"),
        ("hackenbush 0-1 1-2 0-3", "vertex 1"),
        ("chomp 3 %2B nim 1", "A"),
    ] {
        let mut session = open(&format!("position={position}"));
        act(&mut session, Action::Hint);
        act(&mut session, Action::Hint);
        assert!(hint(&session).unwrap().to_string().ends_with(&format!("{place}.")), "{position}");
    }
}

#[test]
fn an_exercise_says_just_what_it_wants_and_gives_nothing_away() {
    use crate::play::{Answer, Seat};
    let said =
        |session: &Session| feedback(session, session.exercise.as_ref().unwrap()).to_string();
    let guess = |query: &str, entry: &str| {
        let mut session = open(query);
        act(&mut session, Action::Enter(0, entry.into()));
        act(&mut session, Action::Answer(Answer::Entries));
        said(&session)
    };
    let value = "task=grundy-value&position=nim 27 17";
    assert!(
        (0..40)
            .filter(|&claim| claim != 10)
            .all(|claim| !guess(value, &claim.to_string()).replace("→ 10", "").contains("10"))
    );
    assert!(guess(value, "44").ends_with("do not carry."));
    assert_eq!(guess(value, " "), "Type a whole number.");
    assert_eq!(guess(&format!("{value}&explain=sum"), "10"), "Correct! The nim-sum is 10.");
    assert!(
        prompt(&open("task=label-values&game=lasker%2Bnim&misere"))
            .to_string()
            .ends_with("first game: Lasker’s Nim. Answer for normal play, not misère.")
    );

    let mut twins = open("task=all-winning-moves&position=nim 3 3 1");
    act(&mut twins, Action::GiveUp);
    assert_eq!(
        said(&twins),
        "The answer: The starting position is N. You can win with A 3 → 2 or C 1 → 0."
    );

    let mut game = open("task=win&position=nim 1");
    act(&mut game, Action::ChooseStarter(Seat::Computer));
    act(&mut game, Action::Reply);
    assert!(said(&game).ends_with("by choosing the other player to start."));
}

#[test]
fn the_reason_for_a_fibonacci_win_is_about_that_win() {
    let session = open("position=fibonacci 25&show-grundy");
    let reasons: Vec<String> = winning_moves(&session)
        .unwrap()
        .into_iter()
        .map(|win| why_it_wins(&session, win).to_string())
        .collect();
    assert!(reasons[0].contains("3 + 1, may be taken together. Take 4"), "{reasons:?}");
    assert!(
        reasons[1].contains("The smallest, 1, may be taken") && reasons[1].contains("Take 1"),
        "{reasons:?}"
    );
}
