use super::*;
use crate::play::tests::{act, at, open};

/// A board with no drawing.
pub(in crate::ui) struct Table {
    pub session: Session,
    pub interaction: Interaction,
}

impl Table {
    pub fn new(position: &str) -> Self {
        let (session, mut interaction) =
            (open(&format!("opponent=human&position={position}")), Interaction::default());
        interaction.follow(&session);
        Self { session, interaction }
    }

    /// Gives the position that the intents lead to.
    pub fn send(&mut self, intents: impl IntoIterator<Item = Intent>) -> String {
        for intent in intents {
            if let Some(action) = apply(&mut self.interaction, &self.session, intent) {
                self.session.form_error = None;
                act(&mut self.session, action);
                self.interaction.follow(&self.session);
                note_result(&mut self.interaction, &self.session);
            }
        }
        at(&self.session)
    }

    fn drag(&mut self, from: Target, to: Target) -> String {
        self.send([Intent::Lift(from), Intent::Carry(to), Intent::Drop(to)])
    }

    fn notice(&self) -> String {
        self.interaction.notice.clone().unwrap_or_default().to_string()
    }
}

fn chip(part: usize, square: u32) -> Target {
    Target::Chip { piece: Piece::whole(part), square: (square, 0) }
}

fn square(square: u32) -> Target {
    Target::Square { parts: (0, 2), square: (square, 0) }
}

fn token(from: u32) -> Target {
    Target::Tokens { part: 0, from, to: from + 1 }
}

fn pin(index: u32) -> Target {
    Target::Pin { part: 0, index }
}

fn press(by_pointer: bool) -> Intent {
    Intent::Press { piece: Piece::whole(0), by_pointer }
}

#[test]
fn each_kind_of_piece_moves_by_a_drag() {
    let coin = Target::Chip { piece: Piece { part: 0, index: 1 }, square: (5, 0) };
    for (start, from, to, end) in [
        ("5 9", chip(1, 9), square(7), "scoring(3) 5 7"),
        ("5 7", chip(1, 7), chip(0, 5), "scoring(3) 5 5"),
        ("silver 2 5", coin, square(3), "silver 2 3"),
        ("nim 5", token(2), Target::Nothing, "nim 2"),
        ("lasker 7", Target::Scissors { part: 0 }, token(2), "lasker 2 5"),
        ("kayles 7", pin(3), pin(2), "kayles 2 3"),
    ] {
        assert_eq!(Table::new(start).drag(from, to), end);
    }
}

#[test]
fn a_drag_that_ends_where_it_began_picks_up_and_plays_nothing() {
    for (start, target) in [
        ("5 9", chip(0, 5)),
        ("nim 5", token(2)),
        ("kayles 5", pin(2)),
        ("lasker 5", Target::Scissors { part: 0 }),
    ] {
        let mut table = Table::new(start);
        table.drag(target, target);
        assert_eq!(
            (
                table.session.history.ply(),
                table.interaction.pick.is_some(),
                table.interaction.dragged
            ),
            (0, true, None),
            "{start}"
        );
    }
}

#[test]
fn an_illegal_drop_gives_the_rule_and_a_drop_outside_only_cancels() {
    let mut table = Table::new("5 9");
    assert_eq!(table.drag(chip(1, 9), square(2)), "scoring(3) 5 9");
    assert_eq!(table.notice(), "That is not a legal move. Slide one chip left by 1 to 3 squares.");
    let mut table = Table::new("nim 5");
    assert_eq!(
        (table.drag(token(2), Target::Outside), table.notice()),
        ("nim 5".into(), String::new())
    );
}

#[test]
fn a_piece_with_no_move_says_so() {
    let mut table = Table::new("0 9");
    table.send([Intent::Tap(chip(0, 0))]);
    assert!(table.interaction.pick.is_none() && table.notice().starts_with("A has no legal move."));
}

#[test]
fn a_tap_on_a_second_chip_picks_that_one_and_offers_the_move_onto_it() {
    for (next, end) in
        [(Intent::Tap(square(4)), "scoring(3) 4 7"), (Intent::Confirm, "scoring(3) 5 5")]
    {
        let mut table = Table::new("5 7");
        assert_eq!(table.send([chip(1, 7), chip(0, 5)].map(Intent::Tap)), "scoring(3) 5 7");
        assert_eq!(table.send([next]), end);
    }
    let mut table = Table::new("0 2");
    assert_eq!(
        table.send([Intent::Tap(chip(1, 2)), Intent::Tap(chip(0, 0)), Intent::Confirm]),
        "scoring(3) 0 0"
    );
}

#[test]
fn pins_tapped_in_turn_make_a_run_whatever_lies_between() {
    for pins in [[2, 3, 4], [4, 3, 2], [3, 2, 4]] {
        let mut table = Table::new("octal(0.156) 9");
        table.send(pins.map(pin).map(Intent::Tap));
        assert_eq!(table.send([Intent::Confirm]), "octal(0.156) 2 4");
    }
}

#[test]
fn digits_typed_on_a_picked_heap_are_its_amount() {
    let mut table = Table::new("nim 40");
    table.send([press(false), Intent::Key(Focus::Piece(Piece::whole(0)), Key::Digit('2'))]);
    assert_eq!(table.interaction.focus, Some(Focus::Amount { selected: false }));
    assert_eq!(table.send([Intent::Amount(0, "25".into()), Intent::Confirm]), "nim 15");
    for typo in ["", "0", "16", "1 1", "x"] {
        assert_eq!(
            table.send([press(true), Intent::Amount(0, typo.into()), Intent::Confirm]),
            "nim 15",
            "{typo}"
        );
    }
}

#[test]
fn steps_reach_every_move_of_a_piece() {
    for start in [
        "lasker 6",
        "kayles 6",
        "grundy 6",
        "octal(4.37) 6",
        "subtraction(2,5) 9",
        "wythoff 3 2",
        "silver 4",
    ] {
        let reach = |steps| {
            Table::new(start).send([
                press(false),
                Intent::Step(-99),
                Intent::Step(steps),
                press(false),
            ])
        };
        let reached: Vec<String> = (0..30).map(reach).collect();
        for follower in Table::new(start).session.position().followers() {
            assert!(reached.contains(&follower.to_string()), "{follower}");
        }
    }
}

#[test]
fn an_old_value_or_an_empty_field_leaves_the_game_alone() {
    let mut table = Table::new("5 9");
    table.drag(chip(1, 9), square(7));
    for (attribute, text) in [
        (Attribute::HeapSize, " 16"),
        (Attribute::Counters, "02"),
        (Attribute::MaxStep, ""),
        (Attribute::Position, ""),
    ] {
        table.send([Intent::Type(attribute, "x".into()), Intent::Commit]);
        assert!(table.interaction.panels.draft.as_ref().unwrap().refusal.is_some());
        assert_eq!(
            table.send([Intent::Type(attribute, text.into()), Intent::Commit]),
            "scoring(3) 5 7"
        );
        assert_eq!(table.interaction.panels.draft, None);
    }
}

#[test]
fn refused_text_leaves_with_its_message() {
    let mut table = Table::new("5 9");
    table.send([Intent::Type(Attribute::HeapSize, "999".into()), Intent::Commit]);
    table.drag(chip(1, 9), square(7));
    assert_eq!(table.interaction.panels.draft, None);
}

#[test]
fn the_editor_places_adds_and_removes_pieces_and_the_game_may_refuse() {
    let mut table = Table::new("5 9");
    table.send([Intent::Editing(true)]);
    assert_eq!(table.drag(chip(0, 5), square(14)), "scoring(3) 14 9");
    assert_eq!(
        table.send(
            [PositionEdit::Add(0), PositionEdit::Remove(Piece::whole(1))].map(Intent::Revise)
        ),
        "scoring(3) 14 3"
    );

    let mut table = Table::new("silver 2 5");
    table.send([Intent::Editing(true)]);
    assert_eq!(table.drag(chip(0, 2), square(5)), "silver 2 5");
    assert_eq!(table.notice(), "Two coins cannot share square 5.");
}
