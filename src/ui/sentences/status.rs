//! The rules, the state of play, hints and the review.

use super::{
    exercise::question,
    names::{key_for, letter, move_instruction, move_report, mover, short_move, square},
};
use crate::{
    engine::{Convention, HeapsLeft, Part, Surface},
    play::{AnswerForm, Blunder, Keyword, Label, Opponent, Seat, Session, Unknown},
    text::{self, Letter, Text, message},
    ui::{
        interaction::{Interaction, Piece},
        views::view,
    },
};

/// A screen reader is told of this many pieces in each game.
const SPOKEN_PIECES: usize = 16;

fn rule(session: &Session, part: &Part) -> Text {
    part.rules.game().rule(session.surface(part.term))
}

pub fn convention(session: &Session) -> Text {
    match session.setup.start_settings.convention {
        Convention::Normal => message!("rule.normal"),
        Convention::Misere => message!("rule.misere"),
    }
}

/// Returns the rules: which moves are legal, and whether the last move wins or loses.
pub fn rules(session: &Session) -> Text {
    let moves = match session.position().terms()[..] {
        [only] => rule(session, &only[0]),
        _ => message!("sum.rule"),
    };
    Text::sentences(&[moves, convention(session)])
}

/// Where the numbers of each game's places start, since many books count from 1 where we count from 0.
pub fn numbering(session: &Session) -> Text {
    let mut sentences = Vec::new();
    for parts in session.position().terms() {
        let key = key_for(&parts[0].rules, session.surface(parts[0].term), "numbering");
        let sentence = text::exists(&key).then(|| message!(key));
        sentences.extend(sentence.filter(|sentence| !sentences.contains(sentence)));
    }
    Text::sentences(&sentences)
}

/// Returns the rules of each game in a sum, in two forms: in full, and as titles that show the rule
/// when pressed.
pub fn rules_of_a_sum(session: &Session) -> Option<[Text; 2]> {
    let terms = session.position().terms();
    let mut sentences = Vec::new();
    let mut titles = Vec::new();
    for part in terms.iter().map(|parts| &parts[0]) {
        let title = part.rules.full_title();
        let rule = rule(session, part);
        let sentence = message!("rule.named", game = title.clone(), rule = rule.clone());
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
            titles.push(Text::term(title, rule));
        }
    }
    (terms.len() > 1)
        .then(|| [Text::sentences(&sentences), message!("sum.rules", games = Text::all(titles))])
}

fn is_too_hard(session: &Session) -> bool {
    !session.dealing
        && !session.is_labelling()
        && session.oracle.outcome(session.position()) == Err(Unknown::TooHard)
}

/// Who the opponent is, unless a question is being asked.
pub fn level(session: &Session) -> Option<Text> {
    let opponent = session.setup.opponent;
    if session.is_asking() || session.awaits_name() {
        return None;
    }
    let unknown = (opponent != Opponent::Human && !session.dealing)
        .then(|| session.oracle.outcome(session.position()).err());
    Some(match unknown.flatten() {
        Some(Unknown::TooHard) => message!("level.guessing"),
        Some(Unknown::Pending(_)) => message!("level.searching"),
        None => message!(
            format!("level.{}", opponent.word()),
            chances = opponent.errs_one_in().unwrap_or(0)
        ),
    })
}

/// What the solver is doing, or could not do.
pub fn solver_note(session: &Session) -> Option<Text> {
    if !session.has_values() {
        return Some(message!("status.values"));
    }
    if session.open_form() == Some(AnswerForm::Labels(Label::Outcome)) && !session.dealing {
        let cells = session.cells();
        let solved = session.oracle.lone_outcomes(&cells).ok()?.len();
        return (solved < cells.len()).then(|| message!("status.labels", count = solved));
    }
    is_too_hard(session).then(|| message!("status.too-hard"))
}

/// What has just happened.
pub fn news(session: &Session) -> Text {
    let last = session.history.last().filter(|_| !session.is_refuting());
    let moved =
        last.map(|turn| move_report(session, turn, session.mover(session.history.ply() - 1)));
    let ending = session.winner().map(|_| match (last, session.setup.start_settings.convention) {
        (None, _) => message!("status.no-move"),
        (_, Convention::Normal) => message!("status.last-move"),
        (_, Convention::Misere) => message!("status.last-move-loses"),
    });
    let replaced = (last.is_none() && session.replaced_a_game_under_way())
        .then(|| message!("status.take-back"));
    Text::sentences(&[moved.into(), ending.into(), replaced.into()])
}

/// What comes next.
pub fn prompt(session: &Session) -> Text {
    match (question(session), session.winner_of_play(), session.turn()) {
        _ if session.awaits_name() => message!("status.name"),
        _ if session.dealing => message!("status.dealing"),
        (Some(question), ..) => question,
        (_, Some(winner), _) => message!(format!("status.won.{}", winner.word())),
        _ if session.awaits_reply() => message!("status.thinking"),
        (.., Some(seat)) => message!(format!("status.turn.{}", seat.word())),
        _ => Text::default(),
    }
}

/// What the player to move must know, and cannot see.
pub fn reminders(session: &Session) -> Text {
    let parts = session
        .position()
        .parts()
        .iter()
        .zip(session.history.letters())
        .filter(|_| !session.is_labelling() && !session.awaits_name());
    Text::sentences(
        &parts
            .take(Interaction::PAGE)
            .filter_map(|(part, &letter)| view(&part.rules).reminder(part, letter))
            .collect::<Vec<_>>(),
    )
}

/// How to change the position in the editor.
pub fn how_to_edit(session: &Session) -> Text {
    let help = |parts: &&[Part]| {
        message!(key_for(&parts[0].rules, session.surface(parts[0].term), "edit"))
    };
    let all: Vec<Text> = session.position().terms().iter().map(help).collect();
    if all.iter().all(|help| *help == all[0]) { all[0].clone() } else { message!("sum.edit") }
}

/// The position, for a screen reader.
pub fn position(session: &Session) -> Text {
    let mut games = Vec::new();
    let mut letters = session.history.letters();
    for parts in session
        .position()
        .terms()
        .into_iter()
        .filter(|_| !session.awaits_name() && !session.is_labelling())
    {
        let rules = &parts[0].rules;
        let surface = session.surface(parts[0].term);
        let placed = parts
            .iter()
            .zip(letters)
            .flat_map(|(part, first)| part.pieces().into_iter().zip(first.0..));
        let name = |(at, letter)| {
            message!(
                key_for(rules, surface, "part"),
                piece = Letter(letter),
                square = square(rules, at)
            )
        };
        let total = parts.len() * parts[0].pieces().len();
        let pieces = match surface {
            Surface::Own => view(rules).spoken(&parts[0]),
            _ => Text::some_of(placed.take(SPOKEN_PIECES).map(name).collect(), total),
        };
        games.push(message!(key_for(rules, surface, "position"), pieces = pieces));
        letters = &letters[parts.len()..];
    }
    Text::sentences(&games)
}

/// How to make a move with this kind of pointer: `mouse` or `touch`.
pub fn how_to_move(session: &Session, pointer: &str) -> Text {
    let terms = session.position().terms();
    let rules = &terms[0][0].rules;
    let surface = session.surface(0);
    let splits = surface == Surface::Piles
        && terms[0][0].lone((3, 0)).is_some_and(|three| three.allows(HeapsLeft(1, 2).into()));
    let how = format!("how-{pointer}");
    match (terms.len(), splits) {
        (1, false) => message!(key_for(rules, surface, &how)),
        (1, true) => message!(format!("splits.{how}")),
        _ => message!(format!("sum.{how}")),
    }
}

pub fn stuck(session: &Session, piece: Piece) -> Text {
    message!(
        "aim.stuck",
        piece = letter(session, piece),
        rule = rule(session, &session.position().parts()[piece.part])
    )
}

pub fn illegal(session: &Session, piece: Piece) -> Text {
    message!("aim.illegal", rule = rule(session, &session.position().parts()[piece.part]))
}

/// The message for a selection of spots that is not a legal move, though adding or removing spots might
/// make it one.
pub fn unfinished(session: &Session, piece: Piece) -> Text {
    message!("aim.unfinished", rule = rule(session, &session.position().parts()[piece.part]))
}

pub fn hint(session: &Session) -> Option<Text> {
    if session.hint == 0 || !session.can_hint() {
        return None;
    }
    Some(match (super::winning_moves(session).map(|wins| wins.first().copied()), session.hint) {
        (Err(Unknown::Pending(_)), _) => message!("hint.searching"),
        (Err(Unknown::TooHard), _) => message!("hint.too-hard"),
        (Ok(None), _) => message!("hint.lost"),
        (Ok(Some(_)), 1) => message!("hint.won"),
        (Ok(Some(win)), 2) => {
            let turn = session.history.turn_for(win);
            let is_alone = session.position().parts().len() == 1;
            let rules = &turn.from.rules;
            match view(rules).describe_move(&turn.from, win.choice).filter(|_| is_alone) {
                Some(described) => {
                    message!(key_for(rules, rules.surface(), "look"), near = described.near)
                }
                // With one piece on the board, to point at it would say nothing.
                None if is_alone && turn.from.pieces().len() <= 1 => {
                    message!("hint.move", order = move_instruction(session, win))
                }
                None => message!("hint.look", piece = mover(session, &turn)),
            }
        }
        (Ok(Some(win)), _) => message!("hint.move", order = move_instruction(session, win)),
    })
}

/// The move that would have won in place of a blunder.
pub fn better(session: &Session, blunder: &Blunder) -> Text {
    blunder
        .win
        .as_ref()
        .map(|win| message!("review.better", win = short_move(session, win)))
        .unwrap_or_default()
}

/// The review's opening words, about the latest of the `blunders`.
pub fn review(session: &Session, blunders: &[Blunder]) -> Text {
    let Some(last) = blunders.first() else {
        let start = session.oracle.outcome(session.history.start());
        return message!(match session.winner() {
            _ if start.is_err() => "review.unsolved",
            Some(Seat::You) => "review.flawless",
            _ => "review.none",
        });
    };
    let number = last.ply + 1;
    let played = short_move(session, &session.history.turns()[last.ply]);
    let lost = match session.mover(last.ply) {
        Seat::You => message!("review.lost.you", number = number, played = played),
        seat => {
            let who = message!(format!("review.who.{}", seat.word()));
            message!("review.lost.other", number = number, who = who, played = played)
        }
    };
    let others =
        (blunders.len() > 1).then(|| message!("review.others", count = blunders.len() - 1));
    Text::sentences(&[lost, better(session, last), others.unwrap_or_default()])
}

/// The number of moves before the one that lost a finished game, and a sentence that names it. The sentence
/// does not say what would have won, so that the player can look for that.
pub fn losing_move(session: &Session) -> Option<(usize, Text)> {
    let ply = session.blunders().first()?.ply;
    let played = short_move(session, &session.history.turns()[ply]);
    let sentence = match session.mover(ply) {
        Seat::You => message!("result.lost-at", played = played),
        seat => {
            let who = message!(format!("review.who.{}", seat.word()));
            message!("review.lost.other", number = ply + 1, who = who, played = played)
        }
    };
    Some((ply, sentence))
}
