use super::{super::random::Random, *};
use crate::engine::rules::GAMES;

/// Text made by cutting, splicing and seasoning the `samples`.
pub(super) fn mangled(samples: &[&str], random: &mut Random) -> String {
    const SPICE: [&str; 24] = [
        "0", "1", "7", "99", "10000", "-", ".", ",", " ", "+", "(", ")", "&", "=", "%", "%2", "’",
        "…", "é", "€", "\0", "nim", "and", "to",
    ];
    let mut text: Vec<char> = random.pick(samples).unwrap().chars().collect();
    for _ in 0..random.below(4) {
        let start = random.below(text.len() + 1);
        let end = (start + random.below(4)).min(text.len());
        let donor = if random.below(8) == 0 { random.pick(samples) } else { random.pick(&SPICE) };
        text.splice(start..end, donor.unwrap().chars());
    }
    text.into_iter().collect()
}

fn check(property: fn(&str), samples: &[&str], runs: usize) {
    let mut random = Random::new("properties");
    (0..runs).for_each(|_| property(&mangled(samples, &mut random)));
}

#[test]
fn notation_never_panics_and_prints_what_it_reads() {
    let samples = [
        "nim 3 + lasker 4 + scoring(3) 9",
        "subtraction(1-3,7) 9 12",
        "octal(0.137) 9",
        ".77 3",
        "Wythoff's game (3, 5)",
        "silver dollar 2 5 9",
        "take(k <= n/2 or k in {1,3}) 12",
        "subtraction(powers of 2) 9 + 0.1[7] 4",
        "fibonacci(6) 20 + chomp 3x5",
        "graph(x, a>b->c, a→c) a x + mock turtles HTH",
        "hackenbush 0-1-2 2-2 + staircase 3 0 4",
    ];
    check(fuzzing::notation, &samples, 50_000);
}

#[test]
fn a_condition_never_panics_and_prints_what_it_reads() {
    let samples = [
        "k <= n/2",
        "not k in {1-3,7} or 3k mod (n - 7) = 1",
        "gcd(n, k) divides -n/(k - 1)",
        "prime(n*k + 1) and square(n/k)",
    ];
    check(fuzzing::condition, &samples, 10_000);
}

#[test]
fn any_query_gives_a_game_and_a_link_to_it() {
    let samples = [
        "game=nim&counters=4&heap-size=9&seed=x",
        "position=scoring+4+7&max-step=2&misere",
        "game=octal(0.17)%2Bwythoff&task=win",
        "game=hackenbush%2Bruler%2Bchomp&counters=7&heap-size=7",
        "game=graph(a>b>c)&position=a+b&task=label-values",
        "position=silver+2+5+9&moves=2+5+7;0+5+7&view=heaps&explain=sum+why",
    ];
    check(fuzzing::query, &samples, 5_000);
}

#[test]
fn any_save_opens_whole_or_not_at_all() {
    check(
        fuzzing::save,
        &include_str!("../../../tests/data/saves-v1.txt").lines().collect::<Vec<_>>(),
        10_000,
    );
}

#[test]
fn any_run_of_actions_leaves_a_session_that_saves_and_opens() {
    let mut random = Random::new("actions");
    for _ in 0..300 {
        let task = random.pick(&[Task::names(), vec![""; 4]].concat()).unwrap();
        let listing = &GAMES[random.below(GAMES.len())];
        let game = (listing.make)(listing.example).unwrap();
        let mut session = open_with(
            &format!("task={task}&game={game}&misere={}", random.below(2)),
            random.below(99) as u32,
        );
        for _ in 0..60 {
            let moves: Vec<_> = session.position().moves().collect();
            let actions = [
                random.pick(&moves).map_or(Action::Restart, Action::Play),
                Action::Reply,
                Action::Undo,
                Action::Redo,
                Action::Retry(random.below(6)),
                Action::ChooseStarter(Seat::Computer),
                Action::Answer(Answer::NoMore),
                Action::Answer(Answer::Outcome(Outcome::N)),
                Action::Answer(Answer::Entries),
                Action::Enter(random.below(3), "1".into()),
                Action::Edit(Attribute::Opponent, random.pick(Opponent::WORDS).map(String::from)),
                Action::PlayOn,
                Action::NewDeal,
                Action::GiveUp,
            ];
            let among = if random.below(3) == 0 { actions.len() } else { 2 };
            act(&mut session, actions[random.below(among)].clone());
            if let Some(winner) = session.winner() {
                // The one who cannot move has won exactly if the position is N.
                let is_stuck = winner == session.mover(session.history.ply());
                assert_eq!(
                    (session.position().moves().count(), is_stuck),
                    (0, outcome(&session) == Outcome::N)
                );
            }
            let mut copy = open("");
            copy.load(&session.save()).unwrap();
            if !session.is_refuting() {
                assert_eq!(
                    (at(&copy), copy.turn(), copy.winner()),
                    (at(&session), session.turn(), session.winner())
                );
            }
        }
    }
}

#[test]
fn any_set_work_or_hand_in_is_read_whole_or_not_at_all() {
    check(fuzzing::set, &[include_str!("../../../tests/data/set-v1.txt")], 2_000);
    check(fuzzing::work, &[include_str!("../../../tests/data/work-v1.txt")], 2_000);
    check(fuzzing::set, &[include_str!("../../../tests/data/set-v2.txt")], 500);
    check(fuzzing::work, &[include_str!("../../../tests/data/work-v2.txt")], 500);
    check(fuzzing::saved_set, &[include_str!("../../../tests/data/teach-v1.txt")], 500);
    check(fuzzing::hand_in, &[include_str!("../../../tests/data/hand-in-v1.txt")], 5_000);
}
