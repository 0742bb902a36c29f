//! Fingers on the stage of a phone, in every game.

use super::stage::{Figure, Point, Room, stage};
use crate::{
    engine::{Position, rules::GAMES},
    play::{random::Random, tests::open},
    ui::{
        gesture::{Intent, Stroke, tests::Table},
        interaction::Target,
    },
};

const PHONE: Point = (340.0, 320.0);

fn room() -> Room {
    Room::new(PHONE, 15.0)
}

fn target_at(table: &Table, (x, y): Point) -> Target {
    stage(&table.session, &table.interaction, room()).target_at((x * room().px, y * room().px))
}

/// Touches at `start`, passes these offsets from it a frame apart, and lets go after `rest_ms`.
fn touch(table: &mut Table, start: Point, offsets: &[Point], rest_ms: f64) {
    let mut stroke = Stroke::new(target_at(table, start), start, true, 0.0);
    let mut time = 0.0;
    for (x, y) in offsets {
        time += 16.0;
        table.send(stroke.move_to((start.0 + x, start.1 + y), time));
        if stroke.has_lifted() {
            table.send([Intent::Carry(target_at(table, stroke.now))]);
        }
    }
    table.send([stroke.release(target_at(table, stroke.now), time + rest_ms)]);
}

fn every_game() -> impl Iterator<Item = String> {
    GAMES.iter().map(|listing| {
        let rules = (listing.make)(listing.example).unwrap();
        Position::new(&rules, listing.picture).unwrap().to_string()
    })
}

fn between(random: &mut Random, least: f32, most: f32) -> f32 {
    least + (most - least) * random.below(1001) as f32 / 1000.0
}

/// A random point on something that a finger can take hold of.
fn point_on_a_piece(table: &Table, random: &mut Random) -> Point {
    loop {
        let point = (between(random, 0.0, PHONE.0), between(random, 0.0, 2.0 * PHONE.1));
        let target = target_at(table, point);
        if target.piece().is_some() || matches!(target, Target::Spot { .. }) {
            return point;
        }
    }
}

#[test]
fn a_tap_that_slips_does_just_what_a_clean_tap_does() {
    let mut random = Random::new("slips");
    for game in every_game() {
        for _ in 0..12 {
            let (mut clean, mut slipping) = (Table::new(&game), Table::new(&game));
            for _ in 0..2 {
                let start = point_on_a_piece(&clean, &mut random);
                let (length, angle) =
                    (between(&mut random, 0.0, 23.9), between(&mut random, 0.0, 6.3));
                touch(&mut clean, start, &[], 50.0);
                touch(&mut slipping, start, &[(length * angle.cos(), length * angle.sin())], 300.0);
                assert_eq!(
                    slipping.interaction.pick, clean.interaction.pick,
                    "{game} at {start:?}"
                );
                assert_eq!(slipping.session.position(), clean.session.position(), "{game}");
            }
        }
    }
}

#[test]
fn a_scroll_in_a_thumbs_arc_plays_no_move() {
    let mut random = Random::new("arcs");
    let mut chosen = 0;
    for game in every_game() {
        for _ in 0..20 {
            let mut table = Table::new(&game);
            let start = point_on_a_piece(&table, &mut random);
            let across = between(&mut random, -45.0, 45.0);
            let down = between(&mut random, 70.0, 220.0) * [-1.0, 1.0][random.below(2)];
            touch(
                &mut table,
                start,
                &[(across / 2.0, down / 20.0), (0.9 * across, down / 2.0), (across, down)],
                16.0,
            );
            assert_eq!(
                (table.session.history.ply(), table.interaction.dragged),
                (0, None),
                "{game} at {start:?}"
            );
            chosen += usize::from(table.interaction.pick.is_some());
        }
    }
    assert!(chosen > 100, "only {chosen} strokes chose a move");
}

#[test]
fn a_deliberate_drag_plays_at_once() {
    let mut random = Random::new("drags");
    let mut table = Table::new("nim 5");
    let start = point_on_a_piece(&table, &mut random);
    touch(
        &mut table,
        start,
        &[(20.0, 0.0), (if start.0 < 170.0 { -200.0 } else { 200.0 }, 10.0)],
        0.0,
    );
    assert_eq!(table.session.history.ply(), 1);

    // A queen that is dragged straight down plays only if the finger comes to rest.
    for (rest_ms, moves) in [(0.0, 0), (200.0, 1)] {
        let mut table = Table::new("wythoff 3 6");
        let start = point_on_a_piece(&table, &mut random);
        touch(&mut table, start, &[(0.0, 40.0), (0.0, 120.0)], rest_ms);
        assert_eq!(table.session.history.ply(), moves);
    }
}

#[test]
fn just_the_tokens_of_a_winning_move_are_shaded_and_a_tap_on_them_chooses_it() {
    for start in ["fibonacci 100", "octal(0.137) 127", "nim 100 300"] {
        let mut table = Table::new(start);
        table.session = open(&format!("position={start}&show-grundy"));
        let stage = stage(&table.session, &table.interaction, room());
        let Figure::Piles { piles, .. } = &stage.terms[0].figure else { panic!("{start}") };
        let win = crate::ui::sentences::winning_moves(&table.session).unwrap()[0];
        let shaded: Vec<_> =
            piles[win.part].face.tokens.iter().filter(|token| token.is_marked).collect();
        let taken =
            table.session.position().tokens() - table.session.position().after(win).tokens();
        assert_eq!(shaded.iter().map(|token| token.to - token.from).sum::<u32>(), taken, "{start}");
        table.send([Intent::Tap(Target::Tokens {
            part: win.part,
            from: shaded[0].from,
            to: shaded[0].to,
        })]);
        assert_eq!(
            table.interaction.pick.as_ref().unwrap().legal_move(&table.session),
            Some(win),
            "{start}"
        );
    }
}
