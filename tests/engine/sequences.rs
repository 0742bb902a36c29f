use grundy_board::engine::{Error, Period, Sequence, limits};

use crate::{brute, position, rows};

fn run(rules: &str, count: usize) -> Sequence {
    let mut sequence = Sequence::new(&rules.parse().unwrap(), count).unwrap();
    while !sequence.advance(997) {}
    sequence
}

fn values(rules: &str, count: usize) -> Vec<u32> {
    run(rules, count).values().collect()
}

/// The values as a board finds them, which is by other code than a sequence's.
fn board_values(rules: &str, count: usize) -> Vec<u32> {
    let heaps: Vec<String> = (0..count).map(|heap| heap.to_string()).collect();
    position(&format!("{rules} {}", heaps.join(" "))).values()
}

#[test]
fn the_reference_values_agree() {
    for row in rows(include_str!("../data/values.tsv")) {
        let expected: Vec<u32> = row[1].split(' ').map(|value| value.parse().unwrap()).collect();
        assert_eq!(values(row[0], 60), expected, "{}", row[0]);
        assert_eq!(board_values(row[0], 60), expected, "{}", row[0]);
    }
}

#[test]
fn closed_forms_and_fast_paths_match_the_mex_loop() {
    let long = "octal(4.13570246135702461357024613570247)";
    for rules in [
        "nim",
        "lasker",
        "scoring",
        "scoring(1)",
        "scoring(7)",
        "subtraction(2,4,7)",
        "subtraction(3,50,51,97)",
        "grundy",
        long,
    ] {
        let expected = brute::values(rules, 700);
        assert_eq!(values(rules, 700), expected, "{rules}");
        assert_eq!(board_values(rules, 700), expected, "{rules}");
    }
    for rules in ["grundy", "0.6", "0.127", "0.106", "0.16", "0.56", "0.04", long] {
        assert_eq!(values(rules, 10_001), board_values(rules, 10_001), "{rules}");
    }
}

#[test]
fn every_code_of_up_to_three_digits_matches_the_mex_loop() {
    for code in 0..1024 {
        let digits = [code / 512 * 4, code / 64 % 8, code / 8 % 8, code % 8];
        let rules = format!("octal({}.{}{}{})", digits[0], digits[1], digits[2], digits[3]);
        let expected = brute::octal_values(&digits, 2_500);
        let sequence = run(&rules, 2_500);
        assert!(sequence.values().eq(expected.iter().copied()), "{rules}");
        assert_eq!(board_values(&rules, 300), expected[..300], "{rules}");
        if let Some(Period { start, length, .. }) = sequence.period() {
            let holds = |from: usize, step: usize| {
                (from..2_500 - step).all(|n| expected[n] == expected[n + step])
            };
            assert!(start == 0 || !holds(start - 1, length), "{rules} starts earlier");
            assert!(
                (1..length).all(|shorter| !holds(start, shorter)),
                "{rules} has a shorter period"
            );
        }
    }
}

#[test]
fn published_periods_are_proved_by_exactly_the_values_that_the_theorem_needs() {
    for row in rows(include_str!("../data/periods.tsv")) {
        let needed: Option<usize> = row[3].parse().ok();
        // The benchmark runs the longer ones.
        if needed.is_some_and(|needed| needed > 1_000_000) {
            continue;
        }
        let expected =
            Period { start: row[1].parse().unwrap(), length: row[2].parse().unwrap(), saltus: 0 };
        assert_eq!(run(row[0], needed.unwrap_or(100)).period(), Some(expected), "{}", row[0]);
        if let Some(needed) = needed {
            assert_eq!(run(row[0], needed - 1).period(), None, "{}", row[0]);
        }
    }
}

#[test]
fn nim_and_laskers_nim_have_a_saltus_and_grundys_game_has_no_proof() {
    assert_eq!(run("nim", 9).period(), Some(Period { start: 0, length: 1, saltus: 1 }));
    assert_eq!(run("lasker", 9).period(), Some(Period { start: 1, length: 4, saltus: 4 }));
    assert_eq!(run("grundy", 5_000).period(), None);
}

#[test]
fn sequences_hold_at_their_limit_and_refuse_past_it() {
    assert_eq!(run("kayles", limits::SEQUENCE).get(limits::SEQUENCE - 1), Some(2));
    assert_eq!(values("kayles", 1), [0]);
    let refusal = |rules: &str, count| Sequence::new(&rules.parse().unwrap(), count).err();
    assert_eq!(refusal("kayles", limits::SEQUENCE + 1), Some(Error::BadCount));
    assert_eq!(refusal("kayles", 0), Some(Error::BadCount));
    assert_eq!(refusal("wythoff", 9), Some(Error::NotOneHeap));
}
