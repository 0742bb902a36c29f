//! Every way in reads a line alike.

use super::{super::random::Random, properties::mangled, *};
use crate::engine::{
    Error, Position,
    notation::{self, Line},
    syntax,
};

const LINES: [&str; 12] = [
    "0,137 9",
    "0.137 9",
    ".77 3 4",
    "4.7 9",
    "subtraction(1, 2, . . . , 6) 31",
    "S = {1,3,4} 9",
    "misère Nim (1, 3, 5, 7)",
    "nimble 3 5 9",
    "Dawson’s chess 18",
    "scoring 4 7 + kayles 3",
    "Wythoff's game (3, 5)",
    "nim 3 + lasker 4 + scoring(3) 9",
];

fn reading(session: &Session) -> (Position, bool) {
    (session.history.start().clone(), session.setup.start_settings.convention == Convention::Misere)
}

fn reading_of(text: &str, default: Option<&Rules>) -> Result<(Position, bool), Error> {
    Line::read(text, default).and_then(|line| Ok((line.position()?, line.misere)))
}

fn with(attribute: Attribute, text: &str, others: &str) -> Session {
    let mut attributes = Attributes::from_query(others);
    attributes.set(attribute, Some(text));
    Session::new(attributes, 1)
}

#[test]
fn an_attribute_a_link_the_form_and_a_save_read_a_line_as_analyze_does() {
    let (mut random, mut read, mut refused) = (Random::new("lines"), 0, 0);
    let nim = "nim".parse().ok();
    for _ in 0..4000 {
        let text = mangled(&LINES, &mut random);
        let game = random.pick(&["", "game=nim", "game=wythoff", "game=scoring(2)"]).unwrap();
        let tag = with(Attribute::Position, &text, game);
        let mut form = Session::new(Attributes::from_query(game), 1);
        form.apply(Action::Edit(Attribute::Position, Some(text.clone())));
        match reading_of(&text, None) {
            Ok(expected) => {
                let link = Session::new(Attributes::from_query(&tag.link()), 1);
                let mut loaded = Session::new(Attributes::default(), 1);
                loaded.load(&form.save()).unwrap();
                for session in [&tag, &form, &link, &loaded] {
                    assert_eq!(reading(session), expected, "{text:?} with {game}");
                }
                read += 1;
            }
            // Numbers with no game before them take the board's rules.
            Err(_) if reading_of(&text, None) != reading_of(&text, nim.as_ref()) => {}
            Err(error) => {
                let fault = (Attribute::Position, InputError::from(error));
                assert_eq!(
                    (tag.setting_errors.first(), form.form_error.as_ref()),
                    (Some(&fault), Some(&fault)),
                    "{text:?}"
                );
                refused += 1;
            }
        }
    }
    assert!(read > 1000 && refused > 1000, "{read} read, {refused} refused");
}

#[test]
fn bare_heaps_that_look_like_a_code_stay_heaps() {
    for (text, expected) in
        [("4,7", "nim 4 7"), ("0,3,5", "nim 0 3 5"), ("4,7 9", "nim 4 7 9"), ("0,8 9", "nim 0 8 9")]
    {
        assert_eq!(at(&with(Attribute::Position, text, "game=nim")), expected);
    }
    assert_eq!(at(&with(Attribute::Position, "0,3 1,2", "game=wythoff")), "wythoff 0 3 1 2");
}

#[test]
fn an_exercises_number_and_nim_heaps_are_not_taken_for_the_boards_own() {
    for text in ["1. nim 3 4 5", "2) Nim (3,4,5)", "*3 + *4"] {
        let setting_errors = with(Attribute::Position, text, "game=kayles").setting_errors;
        assert_eq!(setting_errors, [(Attribute::Position, Error::NoGame.into())], "{text}");
    }
    assert_eq!(at(&with(Attribute::Position, "*3 + *4", "game=nim")), "nim 3 4");
    assert_eq!(at(&open("position=nim 3 & 4&misere")), "nim 3 4");
}

#[test]
fn max_step_limits_only_a_scoring_that_gives_no_step() {
    for query in
        ["game=nimble&position=9", "game=scoring(none)&position=9", "position=nimble 9&max-step=2"]
    {
        assert_eq!(at(&open(&open(query).link())), "scoring 9", "{query}");
    }
}

#[test]
fn the_word_misere_can_be_turned_off_and_outlives_other_settings() {
    for query in ["position=misère nim 1 3", "game=misère nim"] {
        let mut session = open(query);
        assert!(reading(&open(&session.link())).1);
        act(&mut session, Action::Edit(Attribute::Misere, None));
        assert!(!reading(&session).1, "{query}");
        let mut session = open(query);
        act(&mut session, Action::Edit(Attribute::Counters, Some("2".into())));
        assert!(reading(&session).1, "{query}");
    }
    assert!(open("position=nim 1 3").play_to("misère nim 1 1").is_err());
    assert!(open("position=nim 1 3&misere").play_to("misère nim 1 0").is_ok());
}

#[test]
fn a_list_is_never_run_together_into_one_number() {
    for text in ["1,2,3", "1 3 5", "1,35", "0,137", "1, 200", "1,000 000", "1234,567", "1,2345"] {
        assert!(read_number(text, 0, u32::MAX).is_err(), "{text}");
    }
    for text in ["1200", "1,200", "1 200", "+1,200.", "1200.0"] {
        assert_eq!(read_number(text, 0, 9999), Ok(1200), "{text}");
    }
}

/// The quotes of a message, but for those that repeat the refused text.
fn examples(message: &str, refused: &str) -> Vec<String> {
    let quotes = message.split('“').skip(1).filter_map(|rest| rest.split('”').next());
    quotes.filter(|quote| quote.len() > 2 && !refused.contains(quote)).map(String::from).collect()
}

#[test]
fn a_field_takes_the_example_in_its_own_message() {
    let fields = [("octal", &["", "0.8", "77"][..]), ("subtraction", &["", "1, 4, 9, ..."])];
    for (name, text) in
        fields.iter().flat_map(|(name, texts)| texts.iter().map(move |text| (name, text)))
    {
        let read = |text: &str| notation::with_argument(name, text).parse::<Rules>();
        let examples = examples(&read(text).unwrap_err().to_string(), text);
        assert!(
            !examples.is_empty() && examples.iter().all(|example| read(example).is_ok()),
            "{examples:?}"
        );
    }
    for text in ["", "3 4", "nim 3", "scoring(4,7)", "subtraction", "octal(9)"] {
        let examples = examples(&text.parse::<Rules>().unwrap_err().to_string(), text);
        assert!(!examples.is_empty(), "{text}");
        assert!(examples.iter().all(|example| example.parse::<Rules>().is_ok()), "{examples:?}");
    }
}

#[test]
fn saves_of_text_that_was_once_misread_open_as_they_were_played() {
    for row in include_str!("../../../tests/data/saves-v1-misread.tsv").lines().skip(1) {
        let (position, saved) = row.split_once('\t').unwrap();
        let mut session = open("");
        session.load(saved).unwrap_or_else(|problem| panic!("{problem} {saved}"));
        assert_eq!(at(&session), position);
        assert_eq!(open(&session.link()).history.start(), session.history.start());
    }
    let saved = open("position=nim 3 4 5").save().replace("start=nim+3", "start=nim+2");
    assert_eq!(open("").load(&saved), Err(InputError::DamagedSave));
}

#[test]
fn saves_of_misread_conditions_graphs_and_sums_keep_the_game_that_they_had() {
    for row in include_str!("../../../tests/data/saves-v2-misread.tsv").lines().skip(1) {
        let [numbers, moves, saved] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut session = open("");
        session.load(saved).unwrap_or_else(|problem| panic!("{problem} {saved}"));
        let parts = session.position().parts().iter().map(|part| syntax::join(&part.state, " "));
        assert_eq!(parts.collect::<Vec<_>>().join(" + "), numbers, "{saved}");
        assert_eq!(session.position().moves().count().to_string(), moves, "{saved}");
        let mut again = open("");
        again.load(&session.save()).unwrap();
        assert_eq!(again.position(), session.position());
        assert_eq!(open(&session.link()).history.start(), session.history.start());
    }
}

#[test]
fn a_saved_congruence_stays_a_congruence() {
    let session = with(Attribute::Position, "take(k = 1 mod 3) 4", "");
    let mut loaded = open("");
    loaded.load(&session.save()).unwrap();
    assert_eq!((at(&loaded), outcome(&loaded)), ("take(k ≡ 1 (mod 3)) 4".into(), Outcome::N));
}

#[test]
fn the_name_of_any_game_is_enough_for_a_deal() {
    for listing in crate::engine::rules::GAMES {
        let session = open(&format!("game={}", listing.name));
        assert_eq!(session.setting_errors, []);
        assert_eq!(session.position().parts()[0].rules.game().listing().name, listing.name);
    }
    assert_eq!(open("game=subtraction&position=9").setting_errors.len(), 1);
}
