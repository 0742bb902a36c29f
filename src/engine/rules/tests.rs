//! Holds every game in the list to a plain search. A new game is tested here with no more code.

use std::collections::HashMap;

use super::{GAMES, Rules};
use crate::engine::{Convention, Outcome, Position, State, analyze, mex};

/// Who wins a whole position, found from its moves alone.
struct BruteForce(HashMap<Position, (u32, Outcome)>);

impl BruteForce {
    /// The Grundy value, and the outcome under misère play.
    fn solve(&mut self, position: &Position) -> (u32, Outcome) {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let followers: Vec<_> = position.followers().map(|next| self.solve(&next)).collect();
        let values: Vec<u32> = followers.iter().map(|follower| follower.0).collect();
        let is_p =
            !followers.is_empty() && followers.iter().all(|follower| follower.1 == Outcome::N);
        *self.0.entry(position.clone()).or_insert((mex(&values), Outcome::p_if(is_p)))
    }
}

#[test]
fn every_game_agrees_with_a_plain_search_from_its_picture() {
    for listing in GAMES {
        let rules = (listing.make)(listing.example).unwrap();
        let mut brute = BruteForce(HashMap::new());
        for part in Position::new(&rules, listing.picture).unwrap().parts() {
            brute.solve(&part.alone());
        }
        assert!(brute.0.len() > 3, "the picture of {rules} has too little play in it");
        for (position, &(value, misere)) in &brute.0 {
            assert_eq!(position.grundy(), value, "{position}");
            assert_eq!(
                analyze(position, Convention::Misere).unwrap().outcome,
                misere,
                "misère {position}"
            );
            assert_eq!(position.is_over(), position.moves().next().is_none(), "{position}");
            assert_eq!(position.to_string().parse().as_ref(), Ok(position));
            for follower in position.followers() {
                assert!(follower.tokens() <= position.tokens(), "{position} to {follower}");
                assert!(position.move_to(&follower).is_ok(), "{position} to {follower}");
            }
        }
    }
}

#[test]
fn a_game_with_no_formula_gets_its_values_from_the_mex() {
    for listing in GAMES {
        let rules = (listing.make)(listing.example).unwrap();
        for state in rules.game().read(listing.picture).unwrap() {
            assert_eq!(rules.remembered_mex(&state), rules.value(&state), "{rules}");
        }
    }
    assert_eq!(Rules::scoring(Some(2)).unwrap().remembered_mex(&State::One(10_000)), 1);
}
