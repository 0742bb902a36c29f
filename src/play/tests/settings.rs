use super::*;

fn edit(session: &mut Session, attribute: Attribute, text: &str) {
    act(session, Action::Edit(attribute, Some(text.into())));
}

#[test]
fn position_game_and_max_step_combine() {
    for (query, expected) in [
        ("position=4 7", "scoring(3) 4 7"),
        ("position=4 7&max-step=none", "scoring 4 7"),
        ("position=scoring 4 7", "scoring 4 7"),
        ("position=scoring 4 7&max-step=2", "scoring(2) 4 7"),
        ("position=4 7&game=scoring(5)&max-step=2", "scoring(5) 4 7"),
        ("position=nim 4 7&game=kayles", "nim 4 7"),
        ("?GAME=%E2%80%9CNim%E2%80%9D&amp;amp;Position=4%C2%A07", "nim 4 7"),
        ("position=nim+3+++lasker+4", "nim 3 + lasker 4"),
    ] {
        let session = open(query);
        assert_eq!(
            (at(&session).as_str(), &session.setting_errors[..]),
            (expected, &[][..]),
            "{query}"
        );
    }
    for (query, misere) in [
        ("mis%C3%A8re", true),
        ("mis%E8re=1", true),
        ("misere=FALSE", false),
        ("misere=misere", true),
    ] {
        assert_eq!(
            open(query).setup.start_settings.convention == Convention::Misere,
            misere,
            "{query}"
        );
    }
}

#[test]
fn a_value_that_curly_quotes_broke_up_is_joined_again() {
    let pairs = [("position", "“nim"), ("3", ""), ("4”", ""), ("\u{a0}misÈre", "")]
        .map(|(a, b)| (a.into(), b.into()));
    let (attributes, doubtful) = Attributes::from_tag(&pairs);
    assert_eq!(
        (attributes.get(Attribute::Position), attributes.get(Attribute::Misere)),
        (Some("“nim 3 4”"), Some(""))
    );
    assert!(doubtful);
}

#[test]
fn bad_settings_name_their_cause_and_keep_the_game() {
    let many = format!("lasker{}", " 2".repeat(65));
    for (attribute, text, cause) in [
        (Attribute::HeapSize, "201", "from 2 to 200"),
        (Attribute::HeapSize, "1e9", "from 2 to 200"),
        (Attribute::Counters, "65", "from 1 to 64"),
        (Attribute::Counters, "-1", "from 1 to 64"),
        (Attribute::Counters, "2.5", "whole number"),
        (Attribute::MaxStep, "0", "from 1 to 10000"),
        (Attribute::Game, "subtraction()", "empty"),
        (Attribute::Game, "octal(0.0)", "nothing to deal"),
        (Attribute::Opponent, "easy", "perfect, strong, casual, human"),
        (Attribute::Position, &many, "limit is 64"),
        (Attribute::Position, &"1 ".repeat(1 << 19), "100,000"),
    ] {
        let mut session = open("position=nim 3 4 5");
        play(&mut session, "nim 1 4 5");
        edit(&mut session, attribute, text);
        let message = session.form_error.as_ref().unwrap().1.to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!(at(&session), "nim 1 4 5");
    }
    assert_eq!(open(&format!("position={many}")).setting_errors, []);
}

#[test]
fn settings_hold_at_their_limits() {
    let mut session = open("");
    for (attribute, text) in [
        (Attribute::HeapSize, " ２００ "),
        (Attribute::Counters, "64"),
        (Attribute::MaxStep, "10,000"),
    ] {
        edit(&mut session, attribute, text);
    }
    assert!(at(&session).starts_with("scoring(10000) "));
    assert_eq!((session.squares(0), session.position().parts().len()), (Some(200), 64));
}

#[test]
fn only_rules_and_position_start_a_new_game() {
    let mut session = open("position=4 7");
    play(&mut session, "3 7");
    for query in
        ["theme=dark&show-grundy", "controls=full&heap-size=30", "opponent=casual", "game=chess"]
    {
        act(
            &mut session,
            Action::Configure(Attributes::from_query(&format!("position=4 7&{query}")).into()),
        );
        assert_eq!(at(&session), "scoring(3) 3 7", "{query}");
    }
    act(&mut session, Action::Configure(Attributes::from_query("position=4 7&misere").into()));
    assert_eq!(at(&session), "scoring(3) 4 7");
}

#[test]
fn a_new_deal_after_a_given_position_keeps_its_rules() {
    let mut session = open("position=scoring 4 30 %2B kayles 5");
    act(&mut session, Action::NewDeal);
    let rules: Vec<String> =
        session.position().parts().iter().map(|part| part.rules.to_string()).collect();
    assert_eq!(
        (rules.join(" ").as_str(), session.squares(0), session.is_dealt()),
        ("scoring scoring kayles", Some(31), true)
    );
}

#[test]
fn links_and_saves_of_version_1_open() {
    let linked = open(include_str!("../../../tests/data/link-v1.txt"));
    assert_eq!(
        (at(&linked).as_str(), linked.turn()),
        ("lasker 7 4 + scoring(3) 9", Some(Seat::Computer))
    );
    assert_eq!(
        (linked.setup.opponent, linked.squares(1), linked.shows_overlay()),
        (Opponent::Strong, Some(12), true)
    );

    let [game, task] =
        include_str!("../../../tests/data/saves-v1.txt").lines().collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    let mut session = open("");
    session.load(game).unwrap();
    assert_eq!((at(&session).as_str(), session.turn()), ("lasker 5 2 4", Some(Seat::Second)));
    act(&mut session, Action::Redo);
    assert_eq!(
        (at(&session).as_str(), session.setup.start_settings.convention),
        ("lasker 5 2 1", Convention::Misere)
    );
    session.load(task).unwrap();
    let exercise = session.exercise.as_ref().unwrap();
    assert_eq!(
        (exercise.attempts, exercise.found.len(), session.name.as_deref()),
        (2, 1, Some("ada"))
    );
}

#[test]
fn a_save_that_is_cut_short_or_newer_is_refused_whole() {
    let mut session = open("position=nim 3 4 5");
    play(&mut session, "nim 1 4 5");
    let saved = session.save();
    for length in 0..saved.len() {
        assert_eq!(session.load(&saved[..length]), Err(InputError::DamagedSave));
    }
    assert_eq!(session.load(&saved.replace("save=1", "save=2")), Err(InputError::NewerSave));
    assert_eq!(session.save(), saved);
}

#[test]
fn pieces_that_were_placed_by_hand_stay_when_the_steps_or_the_strip_change() {
    for (start, attribute, value, expected) in [
        ("scoring(3) 4 7 9", Attribute::MaxStep, "5", "scoring(5) 4 7 9"),
        ("scoring(3) 4 7 9", Attribute::MaxStep, "none", "scoring 4 7 9"),
        ("scoring(3) 4 7 9", Attribute::HeapSize, "12", "scoring(3) 4 7 9"),
        ("subtraction(1,2) 4 9", Attribute::Game, "subtraction(2,5)", "subtraction(2,5) 4 9"),
        ("graph(a>b) a a", Attribute::Game, "graph(c>a, a>b)", "graph(c>a, a>b) a a"),
    ] {
        let mut session = open(&format!("position={start}"));
        act(&mut session, Action::Edit(attribute, Some(value.into())));
        assert_eq!(at(&session), expected);
    }
}

#[test]
fn undo_brings_back_a_drawing_that_invented_rules_replaced() {
    let mut session = open("position=graph(a>b, b>c) a&misere");
    session.apply_reversibly(Action::PlayRules("take(k < n)".into()));
    assert!(
        at(&session).starts_with("take(k < n) ")
            && session.setup.start_settings.convention == Convention::Misere
    );
    act(&mut session, Action::TakeBack);
    assert_eq!(at(&session), "graph(a>b, b>c) a");
}

#[test]
fn the_editor_shows_the_position_as_it_stands() {
    let mut session = open("position=nim 3 5 7&opponent=human");
    play(&mut session, "0 5 7");
    let shown = [true, false].map(|in_editor| session.setting(Attribute::Position, in_editor));
    assert_eq!(shown, ["nim 0 5 7", "nim 3 5 7"]);
}

#[test]
fn a_prepared_line_goes_on_after_a_side_move() {
    for way_back in [vec![Action::Undo, Action::Redo], vec![Action::FollowLine]] {
        let mut session = open("position=nim 3 5&moves=3 3; 2 3; 2 2&opponent=human");
        act(&mut session, Action::FollowLine);
        play(&mut session, "0 3");
        way_back.into_iter().for_each(|action| _ = act(&mut session, action));
        assert_eq!((at(&session), session.is_on_the_line()), ("nim 2 3".into(), true));
    }
}

#[test]
fn the_board_size_field_gives_the_side_of_the_board_that_is_drawn() {
    for query in [
        "position=wythoff 7 5",
        "position=wythoff 12 5",
        "game=wythoff",
        "game=wythoff&heap-size=5",
    ] {
        let session = open(query);
        assert_eq!(
            session.deal_field(Attribute::HeapSize).value,
            Some(session.grid_side(0)),
            "{query}"
        );
    }
}
