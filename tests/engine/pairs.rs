//! Empty and Divide, and Euclid. Their moves are written again here, and searched with a plain mex.

use std::collections::{BTreeSet, HashMap};

use grundy_board::engine::{Convention, Error, Outcome, Position, Rules, analyze, mex};

use crate::{position, solve};

type Pair = (u32, u32);

fn divide((m, n): Pair) -> BTreeSet<Pair> {
    let pairs = (1..100).flat_map(|small| (small..100).map(move |large| (small, large)));
    pairs.filter(|(small, large)| [m, n].contains(&(small + large))).collect()
}

fn euclid((a, b): Pair) -> BTreeSet<Pair> {
    let lower_a = (1..a).filter(|left| (a - left) % b == 0).map(|left| (left, b));
    lower_a.chain((1..b).filter(|left| (b - left) % a == 0).map(|left| (a, left))).collect()
}

/// The value, and whether the pair is P under misère play.
fn search(
    pair: Pair,
    moves: fn(Pair) -> BTreeSet<Pair>,
    known: &mut HashMap<Pair, (u32, bool)>,
) -> (u32, bool) {
    if !known.contains_key(&pair) {
        let (values, are_p): (Vec<u32>, Vec<bool>) =
            moves(pair).into_iter().map(|next| search(next, moves, known)).unzip();
        known.insert(pair, (mex(&values), !are_p.is_empty() && !are_p.contains(&true)));
    }
    known[&pair]
}

#[test]
fn every_pair_agrees_with_a_plain_search() {
    for (rules, moves) in
        [(Rules::empty_and_divide(), divide as fn(Pair) -> _), (Rules::euclid(), euclid)]
    {
        let mut known = HashMap::new();
        for pair in (1..=100).flat_map(|first| (1..=100).map(move |second| (first, second))) {
            let position = Position::new(&rules, &[pair.0, pair.1]).unwrap();
            let followers: Vec<String> =
                position.followers().map(|next| next.to_string()).collect();
            let expected: BTreeSet<String> =
                moves(pair).iter().map(|(a, b)| format!("{rules} {a} {b}")).collect();
            assert_eq!(
                (followers.len(), BTreeSet::from_iter(followers)),
                (expected.len(), expected)
            );
            let is_misere_p = analyze(&position, Convention::Misere).unwrap().outcome == Outcome::P;
            assert_eq!(
                (position.grundy(), is_misere_p),
                search(pair, moves, &mut known),
                "{position}"
            );
        }
    }
}

#[test]
fn they_are_read_as_books_write_them_and_add_to_other_games() {
    assert_eq!(position("Empty and Divide (5, 8)").to_string(), "divide 5 8");
    assert_eq!(position("Euclid's game 25 7 + empty-and-divide 2 4 3 3").values(), [3, 2, 0]);
    assert_eq!(solve("euclid 25 7", Convention::Normal), (Outcome::N, vec!["euclid 11 7".into()]));
    assert!(position("divide 1 1").is_over() && position("euclid 7 7").is_over());
    assert!(position("divide 5 8").move_to(&position("divide 7 1")).is_ok());
    for text in ["divide 0 4", "euclid 3", "euclid 101 2"] {
        assert!(matches!(text.parse::<Position>(), Err(Error::BadNumbers(_))), "{text}");
    }
}

#[test]
fn a_graph_whose_vertices_have_their_names_is_still_read() {
    let text = "graph(euclid>divide) euclid divide";
    assert_eq!(position(text).to_string(), text);
}

#[test]
fn an_error_can_cross_threads() {
    let error: Box<dyn std::error::Error + Send + Sync> =
        "euclid 3".parse::<Position>().unwrap_err().into();
    assert!(error.to_string().contains("in pairs"));
}
