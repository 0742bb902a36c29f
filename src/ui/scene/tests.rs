use super::needs_tests::answer_requests;
use super::{stage::*, *};
use crate::ui::interaction::{Panels, Tab};
use crate::{
    play::{
        Action, Session,
        tests::{act, open, play},
    },
    ui::interaction::{Interaction, Target},
};

const PHONE: Point = (330.0, 330.0);
const LAPTOP: Point = (850.0, 400.0);
const HALL: Point = (1400.0, 700.0);

fn drawn(session: &Session, size: Point) -> Stage {
    stage(session, &Interaction::default(), Room::new(size, 15.0))
}

fn board(position: &str) -> Session {
    open(&format!("opponent=human&position={position}"))
}

fn piles(stage: &Stage) -> &[Pile] {
    let Figure::Piles { piles, .. } = &stage.terms[0].figure else { panic!("no piles") };
    piles
}

/// Where each standing pin is.
fn pins(stage: &Stage) -> Vec<Point> {
    let Figure::Pins { rows, .. } = &stage.terms[0].figure else { panic!("no pins") };
    let centre = |row: &Row, pin: &Pin| {
        ((row.rect.x + pin.rect.centre().0).round(), (row.rect.y + pin.rect.centre().1).round())
    };
    rows.iter().flat_map(|row| row.pins.iter().map(move |pin| centre(row, pin))).collect()
}

#[test]
fn ordinary_games_fit_their_room_with_the_overlay_on_or_off() {
    for position in [
        "6 11 15",
        "nim 12 19 27",
        "lasker 3 5 9",
        "kayles 9",
        "dawson 4 5",
        "wythoff 7 9",
        "silver 2 5 9",
    ] {
        for size in [PHONE, LAPTOP, HALL] {
            let [off, on] = ["", "&show-grundy"]
                .map(|overlay| drawn(&board(&format!("{position}{overlay}")), size));
            assert!(!off.overflows, "{position} in {size:?}");
            assert_eq!(off.size, on.size, "{position} in {size:?}");
        }
    }
}

#[test]
fn three_piles_stand_side_by_side_on_a_phone_and_fill_a_large_stage() {
    let stage = drawn(&board("nim 12 19 27"), PHONE);
    assert!(piles(&stage).iter().all(|pile| pile.rect.y == piles(&stage)[0].rect.y));
    let stage = drawn(&board("nim 3 4 5"), HALL);
    let face = &piles(&stage)[2].face;
    assert!(face.width > 15.0 && 5.0 * face.pitch > 0.45 * stage.size.1);
}

#[test]
fn a_piles_tokens_stand_for_all_of_it() {
    for heap in [0, 1, 50, 51, 109, 10_000] {
        let stage = drawn(&board(&format!("nim {heap}")), LAPTOP);
        let tokens = &piles(&stage)[0].face.tokens;
        assert_eq!(tokens.iter().map(|token| token.to - token.from).sum::<u32>(), heap);
        assert!(tokens.len() <= 50);
    }
}

#[test]
fn pins_keep_their_places_and_leave_gaps() {
    let mut session = board("kayles 7 3");
    let start = pins(&drawn(&session, LAPTOP));
    for (position, standing) in [
        ("2 3 3", &[0, 1, 4, 5, 6, 7, 8, 9][..]),
        ("2 1 1 3", &[0, 1, 4, 6, 7, 8, 9]),
        ("0 1 1 3", &[4, 6, 7, 8, 9]),
    ] {
        play(&mut session, position);
        assert_eq!(
            pins(&drawn(&session, LAPTOP)),
            standing.iter().map(|&pin| start[pin]).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_point_on_a_chip_is_that_chip_and_no_chip_covers_a_number() {
    for size in [PHONE, LAPTOP, HALL] {
        let stage = drawn(&board("scoring 0 7 39"), size);
        let Figure::Strip(strip) = &stage.terms[0].figure else { panic!("no strip") };
        for chip in &stage.terms[0].chips {
            let number: u32 = chip.square.parse().unwrap();
            assert_eq!(
                stage.target_at(chip.rect.centre()),
                Target::Chip { piece: chip.piece, square: (number, 0) }
            );
            let square = strip.runs.concat()[number as usize].rect;
            let foot = (square.centre().0, square.bottom() - 0.9 * stage.em);
            assert_eq!(
                stage.target_at(foot),
                Target::Square { parts: (0, 3), square: (number, 0) }
            );
        }
        assert_eq!(strip.joins.matches('M').count(), strip.rows.len() - 1);
    }
}

#[test]
fn each_winning_move_has_an_arrow_with_its_pieces_letter_and_one_that_lowers_leads() {
    let kinds = |position: &str| {
        drawn(&board(position), LAPTOP)
            .marks
            .arrows
            .iter()
            .map(|arrow| arrow.kind)
            .collect::<Vec<_>>()
    };
    let [a, b, c] = [0, 1, 2].map(crate::text::Letter);
    assert_eq!(
        kinds("8 9 6&show-grundy"),
        [ArrowKind::Main(c), ArrowKind::Other(a), ArrowKind::Other(b)]
    );
    assert_eq!(kinds("8 9 6"), []);
}

#[test]
fn bundles_that_lack_a_partner_are_marked() {
    let stage = drawn(&board("nim 13 11 5&show-grundy"), LAPTOP);
    assert_eq!(piles(&stage)[1].face.bundles, [(8, false), (2, true), (1, true)]);
}

#[test]
fn explain_chooses_what_the_overlay_shows() {
    let shown = |topics: &str| {
        let session = board(&format!("nim 3 4 5&show-grundy&explain={topics}"));
        let Panel::Why(why) = side(&session, &Interaction::default().panels).unwrap().panel else {
            panic!("no explanation")
        };
        let stage = drawn(&session, LAPTOP);
        let value = piles(&stage)[0].face.value.as_ref().and_then(|label| label.1.value.grundy);
        [
            why.verdict.is_some(),
            value.is_some(),
            why.columns.is_some(),
            !stage.marks.arrows.is_empty(),
            why.mex.is_some(),
        ]
    };
    assert_eq!(shown("outcomes"), [true, false, false, false, false]);
    assert_eq!(shown("values mex"), [false, true, false, false, true]);
    assert_eq!(shown("Sum, why"), [false, false, true, true, false]);
}

#[test]
fn the_same_controls_are_there_all_through_a_game() {
    let mut session = open("position=nim 1 2&controls=full");
    let names = |session: &Session| {
        controls(session, &Interaction::default())
            .unwrap()
            .buttons
            .iter()
            .map(|button| button.0)
            .collect::<Vec<_>>()
    };
    let at_first = names(&session);
    play(&mut session, "1 0");
    assert_eq!(names(&session), at_first);
    act(&mut session, Action::Reply);
    assert_eq!(names(&session), at_first);
}

#[test]
fn the_gallery_has_a_picture_of_every_game_and_of_a_sum() {
    let cards = gallery(&board("kayles 3"));
    assert_eq!(cards.len(), crate::engine::rules::GAMES.len() + 1);
    assert!(cards.iter().all(|card| !card.picture.terms.is_empty() && !card.picture.overflows));
    assert_eq!(
        cards
            .iter()
            .filter(|card| card.is_current)
            .map(|card| card.title.to_string())
            .collect::<Vec<_>>(),
        ["Kayles"]
    );
}

fn graph_of(session: &Session) -> Graph {
    graph::graph(session, &Interaction::default().panels)
}

#[test]
fn the_graph_merges_equal_positions_marks_wins_and_traces_the_game() {
    let mut session = board("nim 2 2&show-grundy");
    play(&mut session, "2 1");
    let graph = graph_of(&session);
    let nodes = |test: fn(&&Node) -> bool| {
        graph.nodes.iter().filter(test).map(|node| node.label.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(nodes(|_| true), ["2 2", "2 1", "2", "1", "1 1", "0"]);
    assert_eq!(nodes(|node| node.value.is_p()), ["2 2", "1 1", "0"]);
    assert_eq!(nodes(|node| node.is_traced), ["2 2", "2 1"]);
    assert_eq!(nodes(|node| node.intent.is_some()), ["2", "1", "1 1"]);
    assert_eq!(
        graph.nodes[1].arrows.each_ref().map(|paths| paths.0.matches('M').count()),
        [2, 1, 0]
    );
    let Some(crate::ui::gesture::Intent::Act(action)) = graph.nodes[4].intent.clone() else {
        panic!("no move")
    };
    act(&mut session, action);
    assert_eq!(session.position().to_string(), "nim 1 1");
}

#[test]
fn a_follower_in_the_graph_is_played_from_the_present_position_however_its_equal_was_spelt() {
    let mut session = board("nim 1 2 2&show-grundy");
    for left in ["1 2 1", "1 2 0"] {
        play(&mut session, left);
        for node in graph_of(&session).nodes {
            if let Some(crate::ui::gesture::Intent::Act(Action::Play(made))) = node.intent {
                assert_eq!(
                    Some(session.position().play(made).unwrap().grundy()),
                    node.value.grundy
                );
            }
        }
    }
}

#[test]
fn a_large_graph_is_a_list_of_followers_and_on_request_has_its_nearest_levels() {
    for (position, count) in [("nim 9 12 15", 37), ("nim 10000 9999", 60), ("nim 59", 60)] {
        let session = board(&format!("{position}&show-grundy"));
        assert!(graph_of(&session).is_list, "{position}");
        let graph = graph::graph(&session, &Panels { is_deep: true, ..Panels::default() });
        assert_eq!(
            (graph.nodes.len(), graph.note.to_string().contains("nearest")),
            (count, position != "nim 59")
        );
        assert!(
            graph.nodes.iter().any(|node| node.intent.is_some() && node.value.is_p()),
            "{position}"
        );
    }
}

#[test]
fn the_graph_has_misere_outcomes_where_no_rule_gives_them() {
    for position in ["dawson 9", "dawson 24 5"] {
        let mut session = board(&format!("{position}&misere&show-grundy"));
        answer_requests(&mut session, &Panels { tab: Some(Tab::Graph), ..Panels::default() });
        for node in
            graph_of(&session).nodes.iter().filter(|node| !node.label.to_string().contains('…'))
        {
            let verdict = crate::engine::analyze(
                &format!("dawson {}", node.label).parse().unwrap(),
                crate::engine::Convention::Misere,
            );
            assert_eq!(node.value.outcome, Some(Some(verdict.unwrap().outcome)), "{}", node.label);
        }
    }
}
