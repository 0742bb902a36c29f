//! One square of a strip or a grid, with the chips on it.

use yew::prelude::*;

use super::Value;
use crate::{
    engine::{Outcome, Part},
    ui::{
        markup::{classes, flag, keyed, list, nothing, number, plain, tag, text, when},
        words,
    },
};

#[derive(Clone, Default, PartialEq)]
pub(in crate::ui) struct Chip {
    pub part: usize,
    pub movable: bool,
    pub picked: bool,
    pub held: bool,
    pub moved: bool,
    pub glides: bool,
    pub wins: bool,
    pub hinted: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(in crate::ui) struct Cell {
    pub heap: u32,
    /// On a grid: the column and the row in its run, where the top left is 1 and 1.
    pub place: Option<(u32, u32)>,
    pub chips: Vec<Chip>,
    /// Any one of those chips, to name them by.
    pub occupant: Option<Part>,
    /// Whether it is on a large grid, and would not be drawn if it had no mark.
    pub passing: bool,
    /// Whether it is too narrow for a nim-sum with a letter, which then only a P has.
    pub narrow: bool,
    pub legal: bool,
    pub aimed: bool,
    pub wins: bool,
    pub hinted: bool,
    pub left: bool,
    pub inspected: bool,
    pub follower: bool,
    pub tab_stop: bool,
    pub value: Option<Value>,
    /// The nim-sum and outcome that moving the picked chip here would leave.
    pub would_leave: Option<(u32, Outcome)>,
}

impl Cell {
    /// Whether it would be drawn like `other` but for marks: legal moves, winning ones and arrows.
    pub fn differs_only_in_marks(&self, other: &Self) -> bool {
        let flags = |cell: &Self| [cell.aimed, cell.left];
        let alike = |(a, b): (&Chip, &Chip)| Chip { wins: b.wins, ..a.clone() } == *b;
        (flags(self), self.place, &self.value, self.chips.len())
            == (flags(other), other.place, &other.value, other.chips.len())
            && self.occupant == other.occupant
            && self.chips.iter().zip(&other.chips).all(alike)
    }

    /// Whether it is drawn only to show a mark.
    pub fn is_only_a_mark(&self) -> bool {
        self.passing && !self.aimed && !self.left
    }

    /// Whether a chip is on its way from or to it.
    pub fn is_busy(&self) -> bool {
        self.chips.iter().any(|chip| chip.picked || chip.glides)
    }

    /// What `data-square` holds: its number on a strip, or "x y" on a grid.
    fn square(&self) -> String {
        match self.place {
            None => number(self.heap),
            Some(_) => {
                let (x, y) = crate::engine::rules::wythoff::coordinates(self.heap);
                format!("{x} {y}")
            }
        }
    }

    fn chip(&self, level: usize, chip: &Chip) -> Html {
        let (top, count) = (level + 1 == self.chips.len(), self.chips.len());
        // The top chip of a stack is the stack's button.
        let name = self.occupant.as_ref().filter(|_| top).map(|part| words::piece(part, count));
        let class = classes(&[
            "chip",
            when(top, "handle"),
            when(!chip.movable, "stuck"),
            when(chip.picked, "picked"),
            when(chip.held, "held"),
            when(chip.moved, "moved"),
            when(chip.glides, "glide"),
            when(chip.wins, "wins"),
            when(chip.hinted, "hinted"),
        ]);
        let chip_html = tag!(
            if top { "button" } else { "span" },
            [
                "type" = when(top, "button"),
                "part" = "chip",
                "class" = class,
                "data-part" = number(chip.part as u32),
                "data-square" = self.square(),
                "aria-label" = name.unwrap_or_default(),
                "aria-pressed" = when(top, flag(chip.picked)),
                "aria-disabled" = when(top && !chip.movable, "true"),
                "style" = format!("--level:{level};--count:{count}")
            ],
            plain(when(top && count > 1, &number(count as u32)))
        );
        keyed(chip.part, chip_html)
    }

    pub fn html(&self) -> Html {
        let on_strip = self.place.is_none();
        let class = classes(&[
            "cell",
            when(self.is_busy(), "busy"),
            when(self.inspected, "inspected"),
            when(self.follower, "follower"),
        ]);
        let square = classes(&[
            "square",
            when(!self.chips.is_empty(), "occupied"),
            when(self.legal, "legal"),
            when(self.aimed, "aim"),
            when(self.wins, "wins"),
            when(self.hinted, "hinted"),
            when(self.left, "from"),
        ]);
        let preview = self.would_leave.map(|(sum, outcome)| match outcome {
            Outcome::P => text("span", "leaves p", &format!("{sum} P")),
            Outcome::N => text("span", "leaves", &format!("{sum}{}", when(!self.narrow, " N"))),
        });
        let chips = self.chips.iter().enumerate().map(|(level, chip)| self.chip(level, chip));
        let heap = number(self.heap);
        let inside = vec![
            if on_strip {
                tag!("span", ["class" = "number", "aria-hidden" = "true"], plain(&heap))
            } else {
                nothing()
            },
            preview.unwrap_or_default(),
            list(chips.collect()),
        ];
        let square = tag!(
            "div",
            ["part" = "square", "class" = square, "data-square" = self.square()],
            list(inside)
        );
        let value = self.value.as_ref().map_or_else(nothing, |value| {
            value.html(on_strip.then_some(self.heap), on_strip.then_some(self.tab_stop))
        });
        tag!(
            "div",
            [
                "class" = class,
                "data-heap" = heap,
                "style" = self
                    .place
                    .map(|(column, row)| format!("grid-area:{row}/{column}"))
                    .unwrap_or_default()
            ],
            list(vec![square, value])
        )
    }
}
