use grundy_board::engine::{Convention, Position, Rules, analyze};

use crate::position;

#[test]
fn text_as_people_type_it_reads_as_the_clean_text() {
    let cases: &[(&str, &[&str])] = &[
        (
            "nim 12 19 27",
            &[
                "NIM 12, 19 and 27.",
                "Nim (12, 19, 27)",
                "nim{12;19;27}",
                " nim\t12\u{a0}19\r\n27 ",
                "“nim 12 19 27”",
                "ｎｉｍ　１２，１９、２７",
                "nim: [12,19,27]",
                "\u{feff}nim 12 / 19 / 027",
                "nim12 19 27",
                "nim 12+19+27",
                "'nim 12 19 27'",
                "nim 12, 19, & 27",
                "Nim – 12 19 27",
                "nim 12 • 19 • 27",
                "**nim 12 19 27**",
                "> nim 12 19\n> 27",
                "- Nim = <12, 19, 27>?",
                "nim 12/19/27",
                "nim\n- 12\n- 19\n- 27",
                "nim **12 19 27**",
                "nim 12:19:27",
                "nim | 12 | 19 | 27 |",
                "nim *12 + *19 + *27",
                "nim (12) (19) (27)",
                "nim 12 + (19 + 27)",
            ],
        ),
        (
            "lasker 7 4",
            &["Lasker's Nim 7 4", "LASKER’S NIM: 7, 4", "laskers-nim 7 4", "lasker nim (7 4)"],
        ),
        ("scoring(3) 4 7 9", &["Scoring (3) (4, 7, 9)", "scoring[3] 4 7 9", "scoring（３）4 7 9"]),
        ("scoring 4 7", &["scoring(none) 4 7", "scoring: (4, 7)", "nimble 4 7", "Nimble (4, 7)"]),
        (
            "subtraction(1,2,3,4,5,6) 31",
            &[
                "subtraction(1, 2, . . . , 6) 31",
                "subtraction(1, 2, …, 6) 31",
                "subtraction{1,...,6} 31",
                "subtraction(1, 2, ⋯, 6) 31",
                "subtraction(1 2 · · · 6) 31",
                "subtraction(6, 5, ..., 1) 31",
                "subtraction(1-3, …, 5, 6) 31",
                "subtraction(1…3, 4…6) 31",
            ],
        ),
        (
            "subtraction(1,3,5,7,12) 9",
            &["subtraction(1, 3, ..., 7, 12) 9", "subtraction(1 3 … 7 12) 9"],
        ),
        (
            "subtraction(1,3,4) 9",
            &[
                "S = {1,3,4} 9",
                "S(1,3,4) 9",
                "subtraction set S = {1, 3, 4}: 9",
                "subtraction(S={1,3,4}) 9",
            ],
        ),
        ("octal(0.137) 18", &["Dawson's chess 18", "DAWSON’S CHESS (18)", "0,137 18", "0,137, 18"]),
        (
            "subtraction(1,2,3,7) 9",
            &[
                "subtraction{7, 1–3, 2} 9",
                "Subtraction game (1 to 3 and 7) 9",
                "subtraction({1..3, 7}) 9",
                "subtraction(1…3,7) 9",
                "subtraction(7, 1…3) 9",
                "subtraction(<1, 2, 3, 7>) 9",
                "subtraction(1 - 3; 7) 9",
            ],
        ),
        (
            "octal(0.137) 9",
            &["octal(.137) 9", "octal(0,137) 9", "Octal 0·13700 9", "0.137 9", "octal( 0.137 ) 9"],
        ),
        ("octal(0.07) 9", &["octal(0,070) 9"]),
        ("octal(4.0) 9", &["octal(4) 9", "octal(4.000) 9"]),
        ("dawson 9", &["Dawson's Kayles 9"]),
        ("grundy 11", &["Grundy’s game 11"]),
        ("wythoff 3 5", &["Wythoff's game (3, 5)", "wythoff's nim 3 5", "Wythoﬀ 3 5"]),
        ("nim 1 500", &["nim 1,500"]),
        ("nim 3 4 5", &["nim 03 04 05", "nim3,4,5"]),
        ("nim 11 100 101", &["nim 11, 100, 101"]),
        ("chomp 3 + chomp 2", &["chomp 3 + 2", "Chomp 1x3 + 1x2"]),
        ("chomp 3 2", &["chomp+3+2"]),
        ("silver 2 + silver 3 5", &["silver 2 + 3 5", "silver (2) + (3, 5)"]),
        ("silver 2 3", &["silver+2+3"]),
        ("staircase 1 + staircase 1", &["staircase 1 + 1"]),
        ("turtles TH + turtles HT", &["turtles TH + HT"]),
        ("fibonacci 5 + fibonacci(2) 8", &["fibonacci 5 + (2) 8"]),
        ("hackenbush 0-1 + hackenbush 0-1 1-2", &["hackenbush 0-1 + 0-1 1-2"]),
        ("wythoff 3 5 1 2", &["wythoff 3 5 + 1 2"]),
        ("graph(c, d, a>b, b>e) a b", &["graph(c, d, a>b b>e) a + b"]),
        (
            "nim 3 + lasker 4 + scoring(3) 9",
            &["nim 3   lasker 4   scoring(3) 9", "nim 3 and Lasker's Nim 4 ⊕ scoring(3) 9"],
        ),
    ];
    for (clean, typed) in cases {
        assert_eq!(position(clean).to_string(), *clean);
        for text in *typed {
            assert_eq!(position(text).to_string(), *clean, "{text}");
        }
    }
}

#[test]
fn bad_text_gets_a_message_that_names_the_cause() {
    for (text, cause) in [
        ("", "Name a game"),
        ("3 4 5", "Name a game"),
        ("chess 3", "“chess” is not a game. The known games are scoring,"),
        ("nim", "at least one heap"),
        ("nim 3 + lasker", "after “lasker”"),
        ("nim -3", "-3 is negative"),
        ("nim 4 −3", "-3 is negative"),
        ("nim 2.5", "2.5 is not a whole"),
        ("nim .5", ".5 is not a whole"),
        ("nim 1,000", "ambiguous"),
        ("nim 1e3", "“1e3”"),
        ("nim 3-5", "range"),
        ("nim 3 + chess 4", "“chess” is not a game"),
        ("nim 3 five", "whole number, but found “five”"),
        ("nim 3 5 7o", "whole number, but found “7o”"),
        ("nim three", "whole number, but found “three”"),
        ("Nim_2 3 4 5", "“_” could change"),
        ("Nim(2) 3 4 5", "brackets of their own"),
        ("Nim2 (3, 4, 5)", "brackets of their own"),
        ("nim(2) (3, 4, 5)", "brackets of their own"),
        ("nim 2: 3 4 5", "“:”"),
        ("nim 3 * 4", "“*”"),
        ("nim 3 · 4", "“.”"),
        ("nim 3 4 = 7", "“=”"),
        ("nim 3 4 -> 3 3", "“-”"),
        ("nim 1/2", "“/”"),
        ("nim 3 < 4", "“<”"),
        ("nim <5", "“<”"),
        ("nim 3! 4", "“!”"),
        ("nim 3 +", "“+”"),
        ("nim 3 * kayles 4", "“*”"),
        ("nim 1 000", "ambiguous"),
        ("nim 3\u{200b}4", "ambiguous"),
        ("nim 1’500", "ambiguous"),
        ("4,7 9", "ambiguous"),
        ("4,7,9", "Name a game"),
        ("nim 1, 2, . . . , 7", "ellipsis"),
        ("nim 1, 2, 3…", "ellipsis"),
        ("octal 0.333… 9", "ellipsis"),
        ("subtraction{1, 4, 9, 16, . . .} 25", "ellipsis"),
        ("subtraction(1, 4, 9, …, 25) 25", "ellipsis"),
        ("subtraction(…, 3) 25", "ellipsis"),
        ("subtraction(3, 3, …, 9) 25", "ellipsis"),
        ("subtraction(1:5) 9", "“:”"),
        ("subtraction(<=5) 9", "“<”"),
        ("subtraction(1, 3+) 9", "“+”"),
        ("subtraction({1,2}, 3) 9", "“{”"),
        ("octal(0.137 7) 9", "not an octal code"),
        ("misère nim 1 3", "Leave “misère” out"),
        ("nim 3 + misère kayles 4", "whole sum"),
        ("nim 3 €", "“€”"),
        ("nim 99999999999999999999999999999", "10,000"),
        ("scoring(0) 3", "step of 0"),
        ("scoring(4, 7, 9)", "one number"),
        ("scoring(3 4", "never closed"),
        ("subtraction() 3", "empty"),
        ("subtraction 3", "empty"),
        ("subtraction(0,1) 3", "step of 0"),
        ("subtraction(5-1) 3", "range"),
        ("subtraction(1,3,...,8) 3", "ellipsis"),
        ("octal(0.8) 3", "not an octal code"),
        ("octal(1.7) 3", "not an octal code"),
        ("octal(77) 3", "not an octal code"),
        ("wythoff 3", "pairs"),
        ("wythoff 3 + 5", "pairs"),
        ("Nim2 1 1 1", "“nim2” the number could be part"),
        ("scoring3 4 7", "“scoring3” the number could be part"),
        ("nim 011 100 101", "“011” looks like a binary"),
        ("kayles 10 01", "“01” looks like a binary"),
        ("graph(1 2, 2 3) 2", "“1 2” has no arrow"),
        ("graph(a to b) a", "“a to b” has no arrow"),
        ("graph(a b>c) a", "has no arrow"),
        ("graph(1,2; 3,4) 1", "has no arrow"),
        ("graph(1, 2, 2, 3) 1", "has no arrow"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    assert!("nim 3".parse::<Rules>().unwrap_err().to_string().contains("no heaps"));
}

#[test]
fn each_limit_holds_at_the_limit_and_refuses_just_past_it() {
    type Text = fn(usize) -> String;
    let cases: [(Text, usize, &str); 8] = [
        (|n| format!("kayles {n}"), 10_000, "10,000"),
        (|n| format!("scoring({n}) 9"), 10_000, "10,000"),
        (|n| format!("subtraction({n}) 10000"), 10_000, "10,000"),
        (|n| format!("subtraction(1-{n}) 10000"), 1_000, "1,000 members"),
        (|n| format!("octal(4.{}) 10000", "7".repeat(n)), 32, "32 digits"),
        (|n| format!("wythoff {n} {n}"), 100, "up to 100"),
        (|n| "nim 1 ".repeat(n), 64, "limit is 64"),
        (|n| format!("lasker{}", " 1".repeat(n / 2 - 3) + &"1".repeat(n % 2)), 100_000, "100,000"),
    ];
    for (text, limit, cause) in cases {
        assert!(analyze(&position(&text(limit)), Convention::Normal).is_ok());
        let message = text(limit + 1).parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!("9".repeat(1 << 20).parse::<Position>().unwrap_err().to_string().contains("100,000"));
}
