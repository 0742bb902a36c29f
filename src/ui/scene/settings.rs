//! Setting a game up: the deal's numbers, the other settings, the editor and the gallery.

use super::{
    Control, Field, Look, Menu, Switch, Typed,
    stage::{self, Stage},
};
use crate::{
    engine::{Convention, Position, Surface, limits, rules::GAMES},
    play::{Action, Attribute, Attributes, HeapView, Keyword, Opponent, Seat, Session},
    text::{Text, message},
    ui::{
        gesture::{Intent, PositionEdit, numbers_of_pieces},
        interaction::{Panels, Piece},
        sentences,
        views::view,
    },
};

/// The sum in the gallery, and its picture.
const SUM: (&str, &str) = ("nim + lasker + scoring(3)", "nim 3 + lasker 4 + kayles 3");
/// The most pieces that the editor lists.
const EDITED_PIECES: usize = 64;

fn field(session: &Session, panels: &Panels, attribute: Attribute, label: Text) -> Field {
    let draft = panels.draft.as_ref().filter(|draft| draft.attribute == attribute);
    let value = draft
        .map_or_else(|| session.setting(attribute, panels.editing), |draft| draft.text.clone());
    let error = draft.and_then(|draft| draft.refusal.clone());
    Field { numeric: false, error, ..Field::number(label, value, Typed::Setting(attribute)) }
}

/// The two buttons that change `value` by 1 within `range`.
fn steps(label: &Text, value: u32, range: (u32, u32), set: &dyn Fn(u32) -> Intent) -> [Control; 2] {
    let less = Control::new(
        message!("setting.less", setting = label.clone()),
        set(value.saturating_sub(1)),
    );
    let more = Control::new(message!("setting.more", setting = label.clone()), set(value + 1));
    [
        less.sign("−").only_if(value > range.0).repeating(),
        more.sign("+").only_if(value < range.1).repeating(),
    ]
}

/// The deal fields, which are always visible in the heading.
pub(super) fn deal_fields(session: &Session, panels: &Panels) -> Vec<Field> {
    let rules = &session.history.start().parts()[0].rules;
    let surface = session.deal_surface();
    let label =
        |what: &str| {
            message!(surface.map_or(format!("setting.{what}"), |surface| sentences::key_for(
                rules, surface, what
            )))
        };
    let number_field = |attribute, what| {
        let deal_field = session.deal_field(attribute);
        let label = label(what);
        let set = |value: u32| Intent::Act(Action::SetDealField(attribute, value.to_string()));
        let steps = steps(
            &label,
            deal_field.value.unwrap_or(deal_field.most + 1),
            (deal_field.least, deal_field.most),
            &set,
        );
        let placeholder = message!("setting.automatic");
        Field {
            numeric: true,
            placeholder,
            steps: Some(steps),
            ..field(session, panels, attribute, label)
        }
    };
    let deal_attributes =
        [(Attribute::HeapSize, "size"), (Attribute::Counters, "counters")].into_iter();
    let mut fields: Vec<Field> = deal_attributes
        .filter(|deal_field| session.deal_field(deal_field.0).affects_deal())
        .map(|(attribute, what)| number_field(attribute, what))
        .collect();
    if session.is_scoring() {
        let label = label("argument");
        let unlimited = session.squares(0).unwrap_or(limits::HEAP);
        let longest = session.setting(Attribute::MaxStep, false).parse().unwrap_or(unlimited);
        let set = |value: u32| Intent::set(Attribute::MaxStep, Some(&value.to_string()));
        let steps = Some(steps(&label, longest, (1, limits::HEAP), &set));
        fields.push(Field { steps, ..field(session, panels, Attribute::MaxStep, label) });
    } else if surface.is_some() && rules.game().listing().example.is_some() {
        fields.push(field(session, panels, Attribute::Game, label("argument")));
    }
    fields
}

#[derive(Clone, PartialEq, Debug)]
pub struct Setup {
    pub menus: Vec<Menu>,
    pub misere: Switch,
    pub position: Field,
}

fn menu<T: Keyword>(
    attribute: Attribute,
    chosen: T,
    values: &[T],
    name: impl Fn(T) -> Text,
) -> Menu {
    let options = values.iter().map(|&value| (value.word(), name(value))).collect();
    Menu {
        label: message!(format!("setting.{}", attribute.name())),
        attribute,
        chosen: chosen.word(),
        options,
    }
}

pub(super) fn setup(session: &Session, panels: &Panels) -> Setup {
    let setup = &session.setup;
    let mut menus = vec![
        menu(Attribute::Opponent, setup.opponent, Opponent::VALUES, |level| {
            message!(format!("setting.opponent.{}", level.word()))
        }),
        menu(
            Attribute::First,
            setup.start_settings.first.unwrap_or(Seat::You),
            &Seat::VALUES[..2],
            sentences::seat,
        ),
    ];
    let surfaces = session.position().parts()[0].rules.game().surfaces();
    if surfaces.contains(&Surface::Strip) && surfaces.contains(&Surface::Piles) {
        let shown = setup.view.unwrap_or(if surfaces[0] == Surface::Strip {
            HeapView::Strip
        } else {
            HeapView::Heaps
        });
        menus.push(menu(Attribute::View, shown, HeapView::VALUES, |view| {
            message!(format!("setting.view.{}", view.word()))
        }));
    }
    let on = setup.start_settings.convention == Convention::Misere;
    Setup {
        menus,
        misere: Switch { label: message!("setting.misere"), attribute: Attribute::Misere, on },
        position: field(session, panels, Attribute::Position, message!("setting.position")),
    }
}

/// One piece in the editor.
#[derive(Clone, PartialEq, Debug)]
pub struct EditedPiece {
    pub letter: Text,
    /// Each of its numbers, with the buttons that lower and raise it.
    pub numbers: Vec<(u32, [Control; 2])>,
    pub remove: Control,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Editor {
    /// Each game of the sum: its title, its pieces, and the buttons that add to it. Empty if there are too many.
    pub games: Vec<(Text, Vec<EditedPiece>, Vec<Control>)>,
    pub position: Field,
}

fn edited_piece(session: &Session, piece: Piece, numbers: &[u32], is_alone: bool) -> EditedPiece {
    let letter = sentences::letter(session, piece);
    let stepper = |(index, &number): (usize, &u32)| {
        let label = match (numbers.len(), index) {
            (1, _) => message!("edit.number", piece = letter),
            (_, 0) => message!("edit.column", piece = letter),
            _ => message!("edit.row", piece = letter),
        };
        let set = |value| {
            Intent::Revise(PositionEdit::Set(
                piece,
                [&numbers[..index], &[value], &numbers[index + 1..]].concat(),
            ))
        };
        (number, steps(&label, number, (0, limits::HEAP), &set))
    };
    let remove = Control::new(
        message!("edit.remove", piece = letter),
        Intent::Revise(PositionEdit::Remove(piece)),
    );
    EditedPiece {
        letter: letter.into(),
        numbers: numbers.iter().enumerate().map(stepper).collect(),
        remove: remove.sign("×").look(Look::Quiet).only_if(!is_alone),
    }
}

pub(super) fn editor(session: &Session, panels: &Panels) -> Editor {
    let position = session.position();
    let mut games = Vec::new();
    let mut first = 0;
    let is_alone = matches!(position.parts(), [only] if only.pieces().len() == 1);
    for parts in position.terms().into_iter().filter(|_| position.parts().len() <= EDITED_PIECES) {
        let rules = &parts[0].rules;
        let term = parts[0].term;
        let surface = session.surface(parts[0].term);
        let pieces = (first..).zip(parts).flat_map(|(part, each)| {
            let numbers = numbers_of_pieces(each).enumerate().filter(|_| surface != Surface::Own);
            numbers.map(move |(index, numbers)| {
                let stepped = if surface == Surface::Places { &[][..] } else { &numbers };
                edited_piece(session, Piece { part, index }, stepped, is_alone)
            })
        });
        let rewrite = |(label, text): (Text, Option<String>)| {
            let is_on = text.is_some();
            Control::new(
                label,
                Intent::Revise(PositionEdit::Rewrite(term, text.unwrap_or_default())),
            )
            .only_if(is_on)
        };
        let held = panels.held.filter(|held| held.0 == first).map(|held| held.1);
        let mut buttons: Vec<Control> =
            view(rules).editor_buttons(parts, held).into_iter().map(rewrite).collect();
        if buttons.is_empty() {
            buttons.push(Control::new(
                message!(sentences::key_for(rules, surface, "add")),
                Intent::Revise(PositionEdit::Add(term)),
            ));
        }
        games.push((rules.full_title(), pieces.collect(), buttons));
        first += parts.len();
    }
    Editor {
        games,
        position: field(session, panels, Attribute::Position, message!("setting.position")),
    }
}

/// One game in the gallery.
#[derive(Clone, PartialEq, Debug)]
pub struct Card {
    pub title: Text,
    pub line: Text,
    pub picture: Stage,
    pub is_current: bool,
    pub intent: Intent,
}

fn picture(position: &str) -> Stage {
    let mut attributes = Attributes::from_query("heap-size=8&opponent=human");
    attributes.set(Attribute::Position, Some(position));
    stage::picture(&Session::new(attributes, 0))
}

pub fn gallery(session: &Session) -> Vec<Card> {
    let terms = session.history.start().terms();
    let current = (terms.len() == 1).then(|| terms[0][0].rules.game().listing().name);
    let card = |title, line, game: &str, position: &str, is_current| Card {
        title,
        line,
        picture: picture(position),
        is_current,
        intent: if is_current {
            Intent::Gallery(false)
        } else {
            Intent::set(Attribute::Game, Some(game))
        },
    };
    let games = GAMES.iter().filter_map(|listing| {
        let rules = (listing.make)(listing.example).ok()?;
        let position = Position::new(&rules, listing.picture).ok()?.to_string();
        let line = message!(format!("game.{}.line", listing.name));
        Some(card(rules.title(), line, rules.notation(), &position, current == Some(listing.name)))
    });
    games
        .chain([card(message!("sum.title"), message!("sum.line"), SUM.0, SUM.1, current.is_none())])
        .collect()
}
