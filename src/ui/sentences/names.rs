//! Names for games, pieces and moves.

use crate::{
    engine::{Choice, Move, Part, Rules, Square, Surface},
    play::{Keyword, Seat, Session, Turn},
    text::{self, Letter, Text, message},
    ui::{
        interaction::Piece,
        views::{MoveDescription, view},
    },
};

/// The key of the message that a game has for `what`, or else that of the surface it is drawn on.
pub fn key_for(rules: &Rules, surface: Surface, what: &str) -> String {
    let own = format!("game.{}.{what}", rules.game().listing().name);
    let shared = match surface {
        Surface::Strip => "strip",
        Surface::Grid => "grid",
        Surface::Piles => "piles",
        Surface::Pins => "pins",
        Surface::Places => "places",
        Surface::Own => view(rules).messages(),
    };
    if text::exists(&own) { own } else { format!("{shared}.{what}") }
}

/// The title of the whole position.
pub fn heading(session: &Session) -> Text {
    match session.position().terms()[..] {
        [only] => only[0].rules.full_title(),
        _ => message!("sum.title"),
    }
}

/// Returns the caption over the game of the sum that begins with this part. It includes the letter if
/// the game's drawing has no room for one.
pub fn caption(session: &Session, part: usize) -> Text {
    let rules = &session.position().parts()[part].rules;
    let letter = (rules.surface() == Surface::Own).then(|| session.history.letters()[part].into());
    Text::sentences(&[letter.into(), rules.full_title()])
}

pub fn seat(seat: Seat) -> Text {
    message!(format!("seat.{}", seat.word()))
}

pub fn letter(session: &Session, piece: Piece) -> Letter {
    Letter(session.history.letters()[piece.part].0 + piece.index as u32)
}

/// "7", "(3, 5)", or a place's name.
pub fn square(rules: &Rules, (x, y): Square) -> Text {
    match rules.game().squares().place((x, y)) {
        Some(name) => name.into(),
        None if rules.surface() == Surface::Grid => message!("board.pair", x = x, y = y),
        None => x.into(),
    }
}

/// The square or the size of a part that is one piece.
pub fn size(part: &Part) -> Text {
    square(&part.rules, part.pieces()[0])
}

/// "Square 7", "Heap of 7".
pub fn lone(part: &Part, surface: Surface) -> Text {
    message!(key_for(&part.rules, surface, "lone"), square = size(part))
}

/// The name of a piece's button.
pub fn piece_name(part: &Part, surface: Surface, letter: Letter, at: Square) -> Text {
    message!(
        key_for(&part.rules, surface, "piece"),
        piece = letter,
        square = square(&part.rules, at),
        count = at.0
    )
}

/// Names a part by its letter and its square or size, or by its range of letters if it has several
/// pieces.
pub fn part_name(session: &Session, index: usize) -> Text {
    let part = &session.position().parts()[index];
    let first = session.history.letters()[index];
    match part.pieces().len() as u32 {
        _ if part.rules.surface() == Surface::Own => caption(session, index),
        1 => message!(
            key_for(&part.rules, session.surface(part.term), "part"),
            piece = first,
            square = size(part)
        ),
        count => message!("board.letters", first = first, last = Letter(first.0 + count - 1)),
    }
}

/// What a move leaves of a part that is one piece: "4", or "1 + 6".
pub fn remains(part: &Part, choice: Choice) -> Text {
    let name = |left: Part| {
        if left.rules.surface() == Surface::Own {
            view(&left.rules).summary(&left)
        } else {
            size(&left)
        }
    };
    Text::join(&part.after(choice).map(name).collect::<Vec<_>>(), " + ")
}

/// The facts that every sentence about a move is made from.
struct Facts {
    kind: &'static str,
    piece: Letter,
    from: Text,
    to: Text,
    taken: u32,
}

impl Facts {
    fn told(self, key: &str, who: Text) -> Text {
        message!(
            key,
            who = who,
            piece = self.piece,
            from = self.from,
            to = self.to,
            taken = self.taken,
            count = self.taken
        )
    }
}

/// Returns a sentence about a move. In a sum, a move in a game that draws itself is prefixed with that
/// game's letter and title.
fn sentence(session: &Session, turn: &Turn, form: &str, who: Text) -> Text {
    let facts = facts(session, turn);
    let key = format!("move.{}.{form}", facts.kind);
    let told = facts.told(&key, who);
    match turn.from.rules.surface() == Surface::Own && session.position().terms().len() > 1 {
        true => message!(
            "move.there",
            piece = turn.letter,
            game = turn.from.rules.full_title(),
            sentence = told
        ),
        false => told,
    }
}

fn facts(session: &Session, Turn { made, from: part, letter }: &Turn) -> Facts {
    let surface = session.surface(part.term);
    if let Some(MoveDescription { kind, from, to, count, .. }) =
        view(&part.rules).describe_move(part, made.choice)
    {
        return Facts { kind, piece: *letter, from, to, taken: count };
    }
    if surface.has_chips() {
        let (index, to) = part.rules.game().slide(&part.state, made.choice);
        let piece = Letter(letter.0 + index as u32);
        let from = square(&part.rules, part.pieces()[index]);
        return Facts { kind: "slide", piece, from, to: square(&part.rules, to), taken: 0 };
    }
    let taken = part.heap() - part.after(made.choice).map(|left| left.heap()).sum::<u32>();
    let kind = match taken {
        0 => "split",
        _ if taken == part.heap() => "clear",
        _ => "take",
    };
    Facts { kind, piece: *letter, from: size(part), to: remains(part, made.choice), taken }
}

/// The letter of the piece that a move moves.
pub fn mover(session: &Session, turn: &Turn) -> Letter {
    facts(session, turn).piece
}

/// "B 7 → 4", with the game's name in a sum.
pub fn short_move(session: &Session, turn: &Turn) -> Text {
    let facts = facts(session, turn);
    let own = format!("move.{}.short", facts.kind);
    let short = facts.told(if text::exists(&own) { &own } else { "move.short" }, Text::default());
    match session.position().terms().len() {
        1 => short,
        _ => {
            let letter = (turn.from.rules.surface() == Surface::Own).then(|| turn.letter.into());
            message!("move.in-game", move = short, game = Text::sentences(&[letter.into(), turn.from.rules.full_title()]))
        }
    }
}

/// Describes a move from the present position as an instruction.
pub fn move_instruction(session: &Session, made: Move) -> Text {
    sentence(session, &session.history.turn_for(made), "order", Text::default())
}

/// Describes a move in the past tense.
pub fn move_report(session: &Session, turn: &Turn, by: Seat) -> Text {
    match by {
        Seat::You => sentence(session, turn, "you", Text::default()),
        _ => sentence(session, turn, "by", message!(format!("subject.{}", by.word()))),
    }
}
