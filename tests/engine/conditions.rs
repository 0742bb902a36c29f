//! The conditions of `take`, each against the same rule written in Rust.

use grundy_board::engine::{Convention, Outcome, Position, Rules, analyze};

type Rule = fn(i64, i64) -> bool;

fn is_prime(number: i64) -> bool {
    (1..=number).filter(|factor| number % factor == 0).count() == 2
}

const CONDITIONS: [(&str, Rule); 27] = [
    ("k <= n/2", |n, k| 2 * k <= n),
    ("k >= n/2", |n, k| 2 * k >= n),
    ("k divides n", |n, k| n % k == 0),
    ("k divides n and k < n", |n, k| n % k == 0 && k < n),
    ("k in {1,3,4} or k = n", |n, k| [1, 3, 4, n].contains(&k)),
    ("not k in {2,3}", |_, k| k != 2 && k != 3),
    ("not k = 1 and k < 4 or k = n", |n, k| (k != 1 && k < 4) || k == n),
    ("not (k = 1 or k > 4)", |_, k| (2..=4).contains(&k)),
    ("3k > n+1", |n, k| 3 * k > n + 1),
    ("n-k-1 != 2(k-1)", |n, k| n - k - 1 != 2 * (k - 1)),
    ("(k-n) mod 3 = 1", |n, k| (k - n).rem_euclid(3) == 1),
    ("1 < k <= n/3*2", |n, k| 1 < k && 3 * k <= 2 * n),
    ("even(k) or odd(n/k)", |n, k| k % 2 == 0 || (n % k == 0 && n / k % 2 == 1)),
    ("square(n-k) or prime(k)", |n, k| (0..9).any(|root| root * root == n - k) || is_prime(k)),
    ("gcd(n,k) = 1", |n, k| (2..=k).all(|factor| n % factor != 0 || k % factor != 0)),
    ("n/(k-2) > 3", |n, k| k > 2 && n > 3 * (k - 2)),
    ("n-k divides n", |n, k| k < n && n % (n - k) == 0),
    ("-k > -3", |_, k| k < 3),
    ("k ≡ 1 (mod 3)", |_, k| k % 3 == 1),
    ("k ≢ 1 (mod 3)", |_, k| k % 3 != 1),
    ("n-k ≡ 0,2 (mod 7)", |n, k| [0, 2].contains(&((n - k) % 7))),
    ("k ≡ -1 (mod 4) or k ≡ n (mod 5)", |n, k| k % 4 == 3 || k % 5 == n % 5),
    ("n ≡ 0 (mod k)", |n, k| n % k == 0),
    ("k = n mod 3", |n, k| k == n % 3),
    ("n-(k mod 2) = 5", |n, k| n - k % 2 == 5),
    ("n mod 3+1 = k", |n, k| n % 3 + 1 == k),
    ("k = (7 mod 3)", |_, k| k == 1),
];

#[test]
fn each_condition_gives_the_values_and_the_misere_outcomes_of_its_rule() {
    for (text, rule) in CONDITIONS {
        let (rules, mut values, mut misere_wins) =
            (Rules::take(text).unwrap(), Vec::new(), Vec::<bool>::new());
        assert_eq!(rules.to_string(), format!("take({text})"));
        for heap in 0..60 {
            let left: Vec<usize> =
                (0..heap).filter(|&left| rule(heap as i64, (heap - left) as i64)).collect();
            values
                .push((0..).find(|&value| left.iter().all(|&left| values[left] != value)).unwrap());
            misere_wins.push(left.is_empty() || left.iter().any(|&left| !misere_wins[left]));
            let start = Position::new(&rules, &[heap as u32]).unwrap();
            let wins = analyze(&start, Convention::Misere).unwrap().outcome == Outcome::N;
            assert_eq!(
                (start.moves().count(), start.grundy(), wins),
                (left.len(), values[heap], misere_wins[heap]),
                "{start}"
            );
        }
    }
}

#[test]
fn the_first_values_are_fergusons() {
    for (text, values) in [
        ("k >= n/2", [0, 1, 2, 2, 3, 3, 3, 3, 4]),
        ("k <= n/2", [0, 0, 1, 0, 2, 1, 3, 0, 4]),
        ("k divides n", [0, 1, 2, 1, 3, 1, 2, 1, 4]),
        ("k divides n and k < n", [0, 0, 1, 0, 2, 0, 1, 0, 3]),
    ] {
        assert_eq!(
            Position::new(&Rules::take(text).unwrap(), &Vec::from_iter(0..9)).unwrap().values(),
            values
        );
    }
}

#[test]
fn other_spellings_print_as_one() {
    for (typed, printed) in [
        ("K ≤ N ÷ 2", "k <= n/2"),
        ("k|n && k≠n", "k divides n and k != n"),
        ("k ∈ {1, 2, …, 4} || n % 2 == 0", "k in {1,2,3,4} or n mod 2 = 0"),
        ("k\u{a0}≥ n − 3 × k", "k >= n-3*k"),
        ("k not in {2}", "k not in {2}"),
        ("k = 1 mod 3", "k ≡ 1 (mod 3)"),
        ("k=1(mod 3)", "k ≡ 1 (mod 3)"),
        ("k ≡ 1 mod 3", "k ≡ 1 (mod 3)"),
        ("k != 1 mod 3 and (n = 0 mod k)", "k ≢ 1 (mod 3) and (n ≡ 0 (mod k))"),
        ("n - k = 0, 2 mod 7", "n-k ≡ 0,2 (mod 7)"),
        ("k = n (mod 3)", "k ≡ n (mod 3)"),
        ("k ≡ n + 1 mod 3", "k ≡ n+1 (mod 3)"),
        ("1 < k | n", "1 < k divides n"),
    ] {
        assert_eq!(
            format!("take ({typed}) 9").parse::<Position>().unwrap().to_string(),
            format!("take({printed}) 9")
        );
    }
}

#[test]
fn a_bad_condition_is_refused_at_its_place() {
    for (text, place, advice) in [
        ("k <= / 2", "k <= ▸/ 2", "A number, n or k"),
        ("k <=", "k <=▸”", "A number, n or k"),
        ("k + 1", "k + 1▸”", "A comparison"),
        ("k and n > 2", "k ▸and", "A comparison"),
        ("k <= m", "k <= ▸m", "It may have n, k"),
        ("alert(1)", "“▸alert", "It may have n, k"),
        ("k < 0.5n", "0▸.5n", "Write a fraction"),
        ("k < n/2k", "n/▸2k", "two ways"),
        ("n - k mod 2 = 0", "n - ▸k mod 2", "how much “mod”"),
        ("k = n + 1 mod 3", "n + ▸1 mod 3", "how much “mod”"),
        ("1 mod 3 = k", "“▸1 mod 3", "how much “mod”"),
        ("k < 5 mod 3", "k < ▸5 mod 3", "how much “mod”"),
        ("k = 1 | k = 2", "k = 1 ▸|", "“or” or “divides”"),
        ("k = 1 | 2", "k = 1 ▸|", "“or” or “divides”"),
        ("k < 2 | k > 4", "k < 2 ▸|", "“or” or “divides”"),
        ("k ≡ 1", "k ≡ 1▸”", "A modulus"),
        ("k < n n", "k < n ▸n", "was complete"),
        ("(k < n", "(k < n▸”", "“)” should come"),
        ("k in 3", "k in ▸3", "curly brackets"),
        ("k in {1, 4, …, 9}", "k in ▸{1", "ellipsis"),
        ("(k > 1) + 2 = 3", "“▸(k > 1)", "A number, n or k"),
        ("n*n*n*n*n > k", "n*n*n*n*n ▸>", "too large"),
        ("prime(n*n*n)", "n*n*n▸)", "too large"),
        (&"(".repeat(100_000), "((▸((", "too long"),
    ] {
        let message = Rules::take(text).unwrap_err().to_string();
        assert!(message.contains(place) && message.contains(advice), "{message}");
    }
}
