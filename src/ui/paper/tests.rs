use super::*;
use crate::{engine::rules::GAMES, play::tests::open};

fn print(query: &str) -> Printed {
    let session = open(query);
    printed(&session, session.open_task().unwrap(), &Language::default()).unwrap()
}

#[test]
fn a_key_lists_moves_and_each_task_has_its_own_question() {
    let all = print("task=all-winning-moves&position=nim 3 5 7");
    assert_eq!(all.answer.to_string(), "N. The 3 winning moves: A 3 → 2, B 5 → 4, C 7 → 6.");
    assert_eq!(
        print("task=outcome&position=nim 1 2 3").answer.to_string(),
        "The starting position is P, and there is no winning move."
    );
    let labels = |query| {
        let row = |row: &Vec<Cell>| row.iter().map(|cell| cell[1].to_string()).collect::<String>();
        print(query).table.iter().map(row).collect::<Vec<_>>()
    };
    assert_eq!(labels("task=label-values&game=lasker&heap-size=5"), ["01243"]);
    assert_eq!(labels("task=label-outcomes&game=wythoff&heap-size=3"), ["NPN", "NNP", "PNN"]);
    assert_eq!(print("task=win&position=nim 2&misere").position, "misère nim 2");
    let mut questions: Vec<String> = Task::names()
        .iter()
        .map(|task| print(&format!("task={task}")).question.to_string())
        .collect();
    questions.dedup();
    assert_eq!(questions.len(), Task::names().len());
}

#[test]
fn a_key_names_the_winning_moves_that_count_as_one() {
    assert_eq!(
        print("task=all-winning-moves&position=nim 3 3 1").answer.to_string(),
        "N. The 2 winning moves: A 3 → 2, C 1 → 0. \
         B 3 → 2 is also right, and counts as the same move as A 3 → 2."
    );
    for task in ["winning-move", "outcome", "win"] {
        let key = print(&format!("task={task}&position=nim 2 2 2")).answer.to_string();
        assert!(key.contains("A 2 → 0. B 2 → 0 or C 2 → 0 is also right"), "{key}");
    }
}

#[test]
fn the_rules_say_that_pieces_share_places_only_where_they_do() {
    let rules =
        |position: &str| print(&format!("task=outcome&position={position}")).rules.to_string();
    for position in ["scoring(3) 4 7", "nim 1 2 %2B scoring(3) 4 7"] {
        assert!(rules(position).contains("Chips may share a square"), "{position}");
    }
    assert!(rules("graph(a>b, b>c) a b").contains("Tokens may share a vertex"));
    for position in ["scoring(3) 7", "silver 2 5", "nim 3 4"] {
        assert!(!rules(position).contains("may share"), "{position}");
    }
}

#[test]
fn a_picture_names_the_chips_that_lie_under_others() {
    let drawn =
        |position: &str| picture(&open(&format!("position={position}")), &Language::default());
    let stacked = drawn("scoring(3) 7 4 7 7");
    assert!(stacked.contains(">Chip D on square 7, on top of A and C<"), "{stacked}");
    assert_eq!(stacked.matches("on top of").count(), 1);
    assert!(drawn("graph(a>b) a a").contains(">Token B on vertex a, on top of A<"));
    assert!(!drawn("scoring(3) 4 7").contains("on top of"));
}

#[test]
fn a_picture_has_every_token_and_values_only_when_the_board_shows_them() {
    let count = |query, mark| picture(&open(query), &Language::default()).matches(mark).count();
    assert_eq!(count("position=nim 3 4", r##"stroke="#ffffff""##), 7);
    assert_eq!(
        [count("position=lasker 3", ">4<"), count("position=lasker 3&show-grundy", ">4<")],
        [0, 1]
    );
    assert_eq!(count("position=lasker 3&show-grundy&task=outcome", ">4<"), 0);
}

#[test]
fn every_game_has_a_picture_whose_text_stays_text() {
    for listing in GAMES {
        let rules = listing
            .example
            .map_or(listing.name.into(), |example| format!("{}({example})", listing.name));
        let drawn = picture(&open(&format!("game={rules}")), &Language::default());
        assert!(drawn.matches("<rect").count() + drawn.matches("<path").count() >= 3, "{rules}");
        assert!(
            !drawn.contains("NaN") && drawn.matches('<').count() == drawn.matches('>').count(),
            "{rules}"
        );
    }
}
