use super::*;
use crate::{
    engine::{Position, rules::hackenbush::edges},
    ui::geometry::{Rect, Room},
};

fn part(text: &str) -> Part {
    text.parse::<Position>().unwrap().parts()[0].clone()
}

fn drawn(part: &Part) -> &'static dyn Drawn {
    view(&part.rules).drawn().unwrap()
}

fn sketch(part: &Part, size: (f32, f32)) -> Sketch {
    let room = Room::new(size, 15.0);
    let area = Rect::new(0.0, 0.0, Room::WIDTH, room.height);
    let situation = Situation {
        part,
        start: part,
        played: &[],
        last: None,
        aimed: None,
        wins: &[],
        marked: None,
        shows_values: true,
        editing: false,
        held: None,
        area,
        room,
    };
    drawn(part).draw(&situation)
}

#[test]
fn hidden_heaps_add_up_to_the_value() {
    for (text, sizes) in [
        ("silver 2 5 9", &[2, 3][..]),
        ("silver 1 4 5 9", &[2, 3]),
        ("staircase 3 7 4 1", &[3, 4]),
        ("mock-turtles HTTH", &[1, 7]),
        ("hackenbush 0-1 1-2 0-3 3-4 4-0 0-0", &[2, 1, 1]),
    ] {
        let part = part(text);
        let found: Vec<u32> =
            view(&part.rules).hidden_heaps(&part, Letter(0)).iter().map(|heap| heap.size).collect();
        assert_eq!((&found[..], crate::engine::nim_sum(&found)), (sizes, part.grundy()), "{text}");
    }
}

#[test]
fn taps_build_each_games_move() {
    for (text, spots, left) in [
        ("turtles THHT", &[(2, 0), (0, 0)][..], "HHTT"),
        ("twins THHT", &[(0, 0), (3, 0), (3, 0), (2, 0)], "HHTT"),
        ("ruler HTTTH", &[(4, 0), (1, 0)], "HHHHT"),
        ("mock-turtles TTTH", &[(3, 0), (0, 0), (1, 0)], "HHTT"),
        ("staircase 1 4", &[(1, 0), (2, 1)], "4 1"),
        ("chomp 3x5", &[(2, 1)], "5 2 2"),
        ("hackenbush 0-1 1-2 0-3", &[(0, 0)], "0-3"),
    ] {
        let part = part(text);
        let aimed =
            spots.iter().fold(None, |aimed, &spot| drawn(&part).tap(&part, aimed, spot)).unwrap();
        assert!(part.allows(aimed), "{text}");
        assert_eq!(part.after(aimed).next().unwrap().numbers(), left);
    }
}

#[test]
fn the_editor_rewrites_each_game() {
    for (text, held, spot, written) in [
        ("twins THT", None, (2, 0), "twins THH"),
        ("staircase 1 4", None, (2, 1), "staircase 1 1"),
        ("chomp 3 1", None, (1, 2), "chomp 3 2 2"),
        ("graph(a>b) b", Some((1, 0)), BLANK, "graph(a>b, b>c) b"),
        ("graph(a>b, a>c) b", Some((0, 0)), (2, 1), "graph(c, a>b) b"),
        ("graph(a>b, a>c) b", None, (0, 2), "graph(b, a>c) b"),
        ("hackenbush 0-1 1-3", Some((3, 1)), BLANK, "hackenbush 0-1 1-3 3-2"),
        ("hackenbush 0-1 1-3", Some((3, 1)), (0, 1), "hackenbush 0-1 1-3 3-0"),
        ("hackenbush 0-1 1-3", None, (0, 0), "hackenbush 0"),
    ] {
        let parts = [part(text)];
        assert_eq!(drawn(&parts[0]).edit(&parts, held, spot).as_deref(), Some(written));
    }
}

#[test]
fn each_step_of_the_working_keeps_the_value_and_the_last_leaves_one_stalk() {
    let bushes = (0..200).map(|entropy| {
        crate::play::Session::new(
            crate::play::Attributes::from_query("game=hackenbush&heap-size=16"),
            entropy,
        )
        .position()
        .parts()[0]
            .clone()
    });
    for bush in
        bushes.chain(["hackenbush 0-0 0-1 0-1 1-1", "hackenbush 0-1-2-3-1 3-4-5-3 5-6"].map(part))
    {
        let steps = view(&bush.rules).working(&bush);
        assert!(
            steps.iter().all(|step| bush.with(step.1.clone()).grundy() == bush.grundy()),
            "{bush:?}"
        );
        assert_eq!(edges(&steps.last().unwrap().1).len() as u32, bush.grundy(), "{bush:?}");
    }
}

#[test]
fn ordinary_games_fit_a_phone_and_no_two_of_their_buttons_overlap() {
    for text in [
        "mock-turtles THHTHTTHHT",
        "staircase 3 0 4 9 1",
        "chomp 6x10",
        "hackenbush 0-1 1-2 1-3 2-3 0-4 0-4 4-4 3-5",
    ] {
        let sketch = sketch(&part(text), (330.0, 330.0));
        assert!(sketch.bounds.right() < 100.1 && sketch.bounds.bottom() < 100.1, "{text}");
        for (nth, spot) in sketch.spots.iter().enumerate() {
            assert!(
                sketch.spots[..nth]
                    .iter()
                    .all(|other| !other.rect.grown(1.0).contains(spot.rect.centre())),
                "{text}"
            );
        }
    }
}

#[test]
fn a_graphs_arrows_lead_one_way_and_go_round_the_vertices_between() {
    let token = part("graph(a>b>c>d, a>c, a>d, b>d, x>d, x>y>d) a");
    for (size, along) in [((330.0, 400.0), 1), ((900.0, 250.0), 0)] {
        let places = sketch(&token, size).places;
        for (_, way) in places.iter().flat_map(|place| &place.ways) {
            assert!(<[f32; 2]>::from(way.from)[along] < <[f32; 2]>::from(way.to)[along]);
            assert!(places.iter().all(|place| !place.rect.contains(way.at(0.5))), "{way:?}");
        }
    }
}
