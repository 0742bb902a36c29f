//! The games beyond plain heaps. Their moves are written again here, on their notation, and a plain mex
//! and a plain misère search run over whole positions.

use std::collections::{BTreeSet, HashMap};

use grundy_board::engine::{Convention, Error, Outcome, Position, Rules, Sequence, analyze};

use crate::{position, rows, solve};

fn numbers(text: &str) -> Vec<usize> {
    text.split([' ', '-']).map(|number| number.parse().unwrap()).collect()
}

fn joined(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

fn turnings(game: &str, coins: &str) -> Vec<String> {
    let allowed = |turned: &u32| {
        let (count, last) = (turned.count_ones(), turned.ilog2());
        coins.as_bytes()[last as usize] == b'H'
            && match game {
                "turtles" => count <= 2,
                "twins" => count == 2,
                "mock-turtles" => count <= 3,
                _ => (0..count).all(|back| turned >> (last - back) & 1 == 1),
            }
    };
    let after = |turned: u32| {
        coins
            .chars()
            .enumerate()
            .map(
                |(place, coin)| if (coin == 'H') == (turned >> place & 1 == 1) { 'T' } else { 'H' },
            )
            .collect()
    };
    (1..1 << coins.len()).filter(allowed).map(after).collect()
}

fn cuts(edges: &str) -> Vec<String> {
    let all: Vec<&str> = edges.split(' ').filter(|&edge| edge != "0").collect();
    let after = |cut: usize| {
        let (mut left, mut grounded) = (all.clone(), vec![0]);
        left.remove(cut);
        for ends in left.iter().cycle().take(left.len() * left.len()).map(|edge| numbers(edge)) {
            if ends.iter().any(|end| grounded.contains(end)) {
                grounded.extend(ends);
            }
        }
        left.retain(|edge| grounded.contains(&numbers(edge)[0]));
        if left.is_empty() { "0".into() } else { left.join(" ") }
    };
    (0..all.len()).map(after).collect()
}

/// The notation of what each move leaves of one game.
fn moves(game: &str) -> Vec<String> {
    let (rules, rest) =
        game.split_at(game.find(')').map_or_else(|| game.find(' ').unwrap(), |end| end + 1));
    let (rest, inside) = (rest.trim(), rules.split(['(', ')']).nth(1));
    let left: Vec<String> = match rules.split('(').next().unwrap() {
        "fibonacci" => {
            let heap = numbers(rest)[0];
            let limit = inside.map_or(heap.saturating_sub(1), |limit| limit.parse().unwrap());
            return (1..=limit.min(heap))
                .map(|take| format!("fibonacci({}) {}", 2 * take, heap - take))
                .collect();
        }
        "nim" => (0..numbers(rest)[0]).map(|left| left.to_string()).collect(),
        "staircase" => {
            let steps = &numbers(rest);
            let after = |(step, count): (usize, usize)| {
                let mut next = [&[0], &steps[..]].concat();
                (next[step], next[step + 1]) = (next[step] + count, next[step + 1] - count);
                joined(&next[1..])
            };
            (0..steps.len())
                .flat_map(|step| (1..=steps[step]).map(move |count| (step, count)))
                .map(after)
                .collect()
        }
        "chomp" => {
            let rows = numbers(rest);
            let squares: Vec<(usize, usize)> =
                (0..rows.len()).flat_map(|y| (0..rows[y]).map(move |x| (x, y))).collect();
            let after = |bite: &(usize, usize)| {
                let length = |y| {
                    squares
                        .iter()
                        .filter(|square| square.1 == y && (square.0 < bite.0 || y < bite.1))
                        .count()
                };
                joined(
                    &(0..rows.len()).map(length).filter(|&length| length > 0).collect::<Vec<_>>(),
                )
            };
            squares[1..].iter().map(after).collect()
        }
        "graph" => {
            let (tokens, arrows): (Vec<&str>, _) = (
                rest.split(' ').collect(),
                inside.unwrap().split(", ").filter_map(|arrow| arrow.split_once('>')),
            );
            let along = |(from, to): (&str, &str)| {
                let moved = |token: usize| {
                    [&tokens[..token], &[to], &tokens[token + 1..]].concat().join(" ")
                };
                (0..tokens.len())
                    .filter(|&token| tokens[token] == from)
                    .map(moved)
                    .collect::<Vec<_>>()
            };
            arrows.flat_map(along).collect()
        }
        "hackenbush" => cuts(rest),
        coins => turnings(coins, rest),
    };
    left.iter().map(|left| format!("{rules} {left}")).collect()
}

fn followers(sum: &str) -> Vec<String> {
    let games: Vec<&str> = sum.split(" + ").collect();
    let in_game = |index: usize| {
        moves(games[index])
            .iter()
            .map(|left| [&games[..index], &[left], &games[index + 1..]].concat().join(" + "))
            .collect::<Vec<_>>()
    };
    (0..games.len()).flat_map(in_game).collect()
}

/// The Grundy value of a whole position, and whether it is P under misère play.
fn brute(sum: &str, known: &mut HashMap<String, (u32, bool)>) -> (u32, bool) {
    if let Some(&found) = known.get(sum) {
        return found;
    }
    let next: Vec<(u32, bool)> = followers(sum).iter().map(|next| brute(next, known)).collect();
    let mex = (0..).find(|&value| next.iter().all(|follower| follower.0 != value)).unwrap();
    *known
        .entry(sum.into())
        .or_insert((mex, !next.is_empty() && next.iter().all(|follower| !follower.1)))
}

fn agree(sums: impl IntoIterator<Item = String>) {
    let (known, mut count) = (&mut HashMap::new(), 0);
    let sorted = |sums: &mut dyn Iterator<Item = Position>| {
        let mut texts: Vec<String> = sums.map(|sum| sum.to_string()).collect();
        texts.sort();
        texts
    };
    for sum in sums {
        let (start, next, (value, is_misere_p)) =
            (position(&sum), followers(&sum), brute(&sum, known));
        assert_eq!((start.grundy(), start.is_over()), (value, next.is_empty()), "{sum}");
        assert_eq!(
            sorted(&mut start.followers()),
            sorted(&mut next.iter().map(|next| position(next))),
            "{sum}"
        );
        for next in next.iter().map(|next| position(next)) {
            assert_eq!(
                start.play(start.move_to(&next).unwrap()).unwrap().grundy(),
                next.grundy(),
                "{sum}"
            );
        }
        for (convention, is_p) in
            [(Convention::Normal, value == 0), (Convention::Misere, is_misere_p)]
        {
            let verdict = analyze(&start, convention).unwrap();
            let wins = |next: &&String| {
                if convention == Convention::Normal {
                    brute(next, known).0 == 0
                } else {
                    brute(next, known).1
                }
            };
            let expected = sorted(&mut next.iter().filter(wins).map(|next| position(next)));
            let found =
                sorted(&mut verdict.winning_moves.iter().map(|&win| start.play(win).unwrap()));
            assert_eq!(
                (verdict.outcome == Outcome::P, found),
                (is_p, expected),
                "{sum} {convention:?}"
            );
        }
        count += 1;
    }
    assert!(count > 10);
}

/// A seeded stream of numbers below a bound.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 7_u64;
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    }
}

#[test]
fn every_row_of_eight_coins_matches_brute_force() {
    for game in ["turtles", "twins", "mock-turtles", "ruler"] {
        agree((0..256).map(|heads| {
            format!("{game} {}", format!("{heads:08b}").replace('0', "T").replace('1', "H"))
        }));
    }
}

#[test]
fn the_value_of_a_lone_head_is_the_mex_of_its_followers_on_all_64_places() {
    for (game, place) in ["turtles", "twins", "mock-turtles", "ruler"]
        .into_iter()
        .flat_map(|game| (0..64).map(move |place| (game, place)))
    {
        let head = position(&format!("{game} {}H", "T".repeat(place)));
        let seen: BTreeSet<u32> = head.followers().map(|next| next.grundy()).collect();
        assert_eq!((0..).find(|value| !seen.contains(value)), Some(head.grundy()), "{head}");
    }
}

#[test]
fn staircases_match_brute_force() {
    agree(
        (0..256).map(|code| {
            format!("staircase {}", joined(&[0, 2, 4, 6].map(|shift| code >> shift & 3)))
        }),
    );
}

#[test]
fn fibonacci_nim_matches_brute_force_and_zeckendorf() {
    agree((0..40).flat_map(|heap| (0..42).map(move |limit| format!("fibonacci({limit}) {heap}"))));
    let losing: Vec<u32> = (1..=1000)
        .filter(|&heap| Position::new(&Rules::fibonacci(), &[heap]).unwrap().grundy() == 0)
        .collect();
    assert_eq!(losing, [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987]);
    assert_eq!(
        solve("fibonacci 43", Convention::Normal).1,
        ["fibonacci(18) 34", "fibonacci(2) 42"]
    );
}

#[test]
fn every_bar_within_four_by_five_matches_brute_force() {
    let shapes = (0..1296).map(|code| [1, 6, 36, 216].map(|unit| code / unit % 6));
    let bars = shapes.filter(|rows| rows[0] > 0 && rows.is_sorted_by(|a, b| a >= b));
    agree(bars.map(|rows| format!("chomp {}", joined(&rows).replace(" 0", ""))));
}

#[test]
fn every_whole_bar_is_a_win_and_the_published_wins_are_found() {
    for (rows, columns) in (1..=10).flat_map(|rows| (1..=10).map(move |columns| (rows, columns))) {
        let [bar, turned] = [(rows, columns), (columns, rows)]
            .map(|(rows, columns)| position(&format!("chomp {rows}x{columns}")).grundy());
        assert!(bar == turned && (bar == 0) == (rows * columns == 1), "{rows} by {columns}");
    }
    assert_eq!(solve("chomp 3x8", Convention::Normal).1, ["chomp 8 4 4"]);
    assert_eq!(solve("chomp 10x10", Convention::Normal).1, ["chomp 10 1 1 1 1 1 1 1 1 1"]);
}

#[test]
fn random_graphs_and_bushes_match_brute_force() {
    let mut below = dice();
    let graph = |_| {
        let arrows: BTreeSet<(usize, usize)> = (0..9)
            .map(|_| below(6))
            .collect::<Vec<_>>()
            .into_iter()
            .map(|from| (from, from + 1 + below(6 - from)))
            .collect();
        let tokens: Vec<String> = (0..3)
            .map(|_| format!("v{}", arrows.iter().nth(below(arrows.len())).unwrap().0))
            .collect();
        format!(
            "graph({}) {}",
            arrows.iter().map(|(from, to)| format!("v{from}>v{to}")).collect::<Vec<_>>().join(", "),
            tokens.join(" ")
        )
    };
    agree((0..200).map(graph).collect::<Vec<_>>());
    let bush = |_| {
        let mut vertices = 1;
        let edge = |_| {
            let ends = [below(vertices), below(vertices + 3).min(vertices)];
            vertices = vertices.max(ends[1] + 1);
            format!("{}-{}", ends[0], ends[1])
        };
        format!("hackenbush {}", (0..8).map(edge).collect::<Vec<_>>().join(" "))
    };
    agree((0..300).map(bush).collect::<Vec<_>>());
}

#[test]
fn sums_of_any_two_of_them_match_brute_force() {
    let games = [
        "nim 3",
        "fibonacci 6",
        "staircase 1 2 1",
        "turtles HTH",
        "twins THHT",
        "mock-turtles THH",
        "ruler HTTH",
        "chomp 3 2 1",
        "graph(a>b, b>c, a>c) a b",
        "hackenbush 0-1 1-2 0-2 2-3",
    ];
    agree(games.iter().flat_map(|first| games.map(|second| format!("{first} + {second}"))));
}

#[test]
fn the_reference_games_agree() {
    // The table writes a split as a sum, in either order, and lists equal moves once.
    let parts = |text: &str| {
        let sum = position(text);
        let mut parts: Vec<String> =
            sum.components().map(|(rules, numbers)| format!("{rules} {numbers:?}")).collect();
        parts.sort();
        parts
    };
    for row in rows(include_str!("../data/games.tsv")) {
        let listed = |moves: &str| {
            moves.split("; ").filter(|text| !text.is_empty()).map(parts).collect::<BTreeSet<_>>()
        };
        let [normal, misere] =
            [Convention::Normal, Convention::Misere].map(|convention| solve(row[0], convention));
        assert_eq!(
            (position(row[0]).grundy().to_string(), format!("{:?}", misere.0)),
            (row[1].into(), row[3].into()),
            "{row:?}"
        );
        assert_eq!(
            [normal, misere].map(|found| listed(&found.1.join("; "))),
            [row[2], row[4]].map(listed),
            "{row:?}"
        );
    }
}

#[test]
fn named_sets_and_repeating_codes_are_their_long_forms_and_claim_no_period() {
    let values = |rules: &str, count| {
        let mut sequence = Sequence::new(&rules.parse().unwrap(), count).unwrap();
        sequence.advance(usize::MAX);
        (sequence.values().collect::<Vec<_>>(), sequence.period())
    };
    for (rules, long_form, count) in [
        ("subtraction(squares)", "take(square(k))", 1000),
        ("subtraction(primes)", "take(prime(k))", 1000),
        ("subtraction(powers of 3)", "subtraction(1,3,9,27,81,243,729)", 1000),
        ("octal(4.[3])", "lasker", 1000),
        ("octal(0.[3])", "nim", 1000),
        ("octal(0.1[70])", "octal(0.17070707070707070707070707070707)", 33),
    ] {
        let expected = values(long_form, count).0;
        assert_eq!(values(rules, count), (expected.clone(), None), "{rules}");
        assert_eq!(
            Position::new(&rules.parse().unwrap(), &Vec::from_iter(0..count as u32))
                .unwrap()
                .values(),
            expected,
            "{rules}"
        );
    }
    // Past the largest heap of a board, the set goes on.
    let squares = values("subtraction(squares)", 20_000).0;
    assert!((10_000..20_000).all(|heap: usize| (squares[heap] == 0)
        == (1..=heap.isqrt()).all(|root| squares[heap - root * root] != 0)));
    assert_eq!(
        Sequence::new(&"0.[7]".parse().unwrap(), 10_002).err(),
        Some(Error::LongSequence(10_001))
    );
}

#[test]
fn they_are_read_as_people_write_them() {
    for (printed, spellings) in [
        (
            "turtles THHT",
            &["Turning Turtles: thht.", "turtles T, H, H, T", "TURTLES (tails heads heads tails)"]
                [..],
        ),
        (
            "mock-turtles HT + twins TH",
            &[
                "Mock Turtles HT and Twins TH",
                "mockturtles H T\ntwins T H",
                "“Mock Turtle HT ⊕ twins TH”",
            ],
        ),
        ("chomp 5 5 5", &["Chomp 3x5", "chomp 3 × 5", "chomp (3 by 5)", "chomp 5, 5, 5, 0"]),
        ("fibonacci 43", &["Fibonacci Nim (43)", "fibonacci(42) 43"]),
        ("fibonacci(6) 20 + nim 3", &["Fibonacci Nim (6) 20, Nim 3"]),
        ("staircase 3 0 4", &["Staircase Nim (3, 0, 4)"]),
        (
            "graph(a>b, b>c, a>c) a b",
            &["graph(A -> B -> C; A → C) A and B", "graph{a>b\nb>c\na>c, a>b}: (a, b)"],
        ),
        ("graph(x, 1>0) 1 x + nim 1", &["graph(x, 1 > 0) 1, x + nim 1"]),
        (
            "hackenbush 0-1 1-2 1-1",
            &["Green Hackenbush: 0–1, 1–2, 1–1", "hackenbush 0 - 1 - 2 and 1-1"],
        ),
        ("hackenbush 0", &["hackenbush (0)"]),
        (
            "subtraction(powers of 2) 9",
            &["Subtraction(the powers of two) 9", "S = {Powers of 2} 9"],
        ),
        (
            "octal(0.1[7]) 9",
            &["0.1[7] 9", "octal(.17[77]) 9", "octal(0,1(7)) 9", "octal code 0.1[7] 9"],
        ),
        ("octal(0.1) 9", &["octal(0.10[0]) 9"]),
    ] {
        for text in spellings.iter().chain([&printed]) {
            assert_eq!(position(text).to_string(), printed, "{text}");
        }
    }
    // A move may name its position in any spelling.
    for (from, to) in
        [("hackenbush 0-1 1-2 0-3", "hackenbush 3-0 1-0"), ("fibonacci 5", "fibonacci(1) 1")]
    {
        assert!(position(from).move_to(&position(to)).is_ok(), "{to}");
    }
}

#[test]
fn what_they_cannot_take_is_refused_with_its_cause() {
    let chain = |edges: u32, sign: &str| {
        (0..=edges).map(|vertex| vertex.to_string()).collect::<Vec<_>>().join(sign)
    };
    for (text, cause) in [
        ("graph(a>b, b>c, c>d, d>b) a", "b → c → d → b"),
        ("graph(a>a) a", "a → a"),
        ("graph(a>b, c) a", "“c” stands alone"),
        ("graph(a, b>c, a>c) a", "“a” stands alone"),
        ("graph(a>) a", "lacks an end"),
        ("graph(a-b) a", "cannot name a vertex"),
        ("graph(a>nim) a", "meaning in the notation"),
        ("graph(a>b, a'>b) a", "the mark “'”"),
        ("graph(a>b) c", "no vertex “c”"),
        ("graph a", "needs its arrows"),
        (&format!("graph({}) 0", chain(100, ">")), "100 vertices"),
        ("hackenbush 0-1 2-3", "Edge 2-3 is not joined"),
        ("hackenbush 0 1", "is not an edge"),
        (&format!("hackenbush {}", chain(101, "-")), "100 edges"),
        ("turtles 0110", "Write H for heads"),
        (&format!("ruler {}", "H".repeat(65)), "64 coins"),
        ("chomp 3 5", "No row of Chomp is longer"),
        ("chomp 0", "poisoned square"),
        ("chomp 11x2", "1 to 10 rows"),
        ("fibonacci 43 20", "write a sum"),
        ("fibonacci 1001", "The limit is 1000"),
        ("take(k = 1) 1001", "The limit is 1000"),
        ("octal(0.[7]) 1001", "The limit is 1000"),
        ("octal(0.[7]1) 3", "not an octal code"),
        ("subtraction(cubes) 9", "“cubes” is not a set"),
        ("subtraction(powers of 1) 9", "base from 2"),
        (&format!("staircase{}", " 1".repeat(21)), "20 steps"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    for (from, to) in [
        ("twins HH", "twins HT"),
        ("turtles TH", "turtles HH"),
        ("turtles TH", "turtles T"),
        ("ruler HTH", "ruler TTT"),
        ("chomp 3 3", "chomp 2 1"),
        ("fibonacci 5", "fibonacci 0"),
        ("fibonacci 9", "fibonacci 8"),
        ("staircase 0 2", "staircase 0 1"),
        ("fibonacci 5", "nim 3"),
    ] {
        assert_eq!(
            position(from).move_to(&position(to)),
            Err(Error::IllegalMove),
            "{from} to {to}"
        );
    }
}
