//! Chomp: eat a square, and all that lie above it and to its right. The poisoned corner is never eaten.
//!
//! A state is the rows' lengths, from the corner's row on, with no empty row. A choice is the column
//! and the row of the square that is bitten.

use std::cell::{Cell, RefCell};

use super::{
    Abilities, Dealer, Game, Listing, MisereAlone, Moves, Pool, Presentation, Rules, Spelling,
    Surface, Table,
};
use crate::{
    engine::{Choice, Error, Outcome, Remains, State, limits, syntax},
    text::message,
};

pub(super) const LISTING: Listing = Listing {
    name: "chomp",
    second_word: "",
    example: None,
    picture: &[6, 6, 4],
    save_version: 2,
    presentation: Presentation::Chomp,
    make: |_| Ok(Rules::chomp()),
};

/// The columns of a deal, when that is not set.
const USUAL_COLUMNS: u32 = 6;
const SIDE: usize = limits::CHOMP_SIDE as usize;

impl Rules {
    /// Chomp. Its numbers are the rows' lengths, from the poisoned corner's row, and make one part.
    pub fn chomp() -> Self {
        Self::of(Chomp::default())
    }
}

/// The length of each row of a bar, padded with zeros.
type Shape = [usize; SIDE];

/// `BELOW[rows][length]` counts the shapes of that many rows whose first is shorter than `length`.
const BELOW: [[usize; SIDE + 2]; SIDE + 1] = {
    let mut below = [[1; SIDE + 2]; SIDE + 1];
    let mut place = SIDE + 2;
    while place < (SIDE + 1) * (SIDE + 2) {
        let (rows, length) = (place / (SIDE + 2), place % (SIDE + 2));
        below[rows][length] =
            if length == 0 { 0 } else { below[rows][length - 1] + below[rows - 1][length] };
        place += 1;
    }
    below
};

fn shape(rows: &[u32]) -> Shape {
    std::array::from_fn(|row| rows.get(row).map_or(0, |&length| length as usize))
}

/// A shape's index among all shapes, in lexicographic order.
fn rank(shape: &Shape) -> usize {
    (0..SIDE).map(|row| BELOW[SIDE - row][shape[row]]).sum()
}

/// The next shape in lexicographic order that fits inside `whole`.
fn next_within(mut shape: Shape, whole: &Shape) -> Option<Shape> {
    let row = (0..SIDE)
        .rfind(|&row| shape[row] < whole[row] && (row == 0 || shape[row] < shape[row - 1]))?;
    shape[row] += 1;
    shape[row + 1..].fill(0);
    Some(shape)
}

/// No formula is known for Chomp, so a table has an entry for each shape, indexed by [`rank`]. Only
/// the shapes that a bar can become are computed.
#[derive(Default)]
struct Chomp {
    entries: RefCell<Vec<u16>>,
    /// The bar that is being worked on, and the last shape that was reached within it.
    progress: Cell<(Shape, Shape)>,
}

/// An entry is 0 until it is computed. After that it holds this bit, the Grundy value in its low
/// byte, and [`MISERE_P`] if the shape is P under misère play.
const KNOWN: u16 = 1 << 8;
const MISERE_P: u16 = 1 << 9;

/// Computes the entry of a shape. The entries of all its followers must be known already.
fn work_out(shape: &Shape, entries: &[u16]) -> u16 {
    let whole = rank(shape);
    let mut seen = [0_u64; 2];
    let mut any = 0;
    #[expect(clippy::needless_range_loop, reason = "the column indexes each row of the table")]
    for column in 0..shape[0] {
        // A bite that is one row nearer the corner shortens one more row.
        let mut left = whole;
        for row in (usize::from(column == 0)..SIDE).rev().skip_while(|&row| shape[row] <= column) {
            left -= BELOW[SIDE - row][shape[row]] - BELOW[SIDE - row][column];
            let entry = entries[left];
            seen[usize::from(entry >> 6 & 1)] |= 1 << (entry & 63);
            any |= entry;
        }
    }
    let value = (u128::from(seen[1]) << 64 | u128::from(seen[0])).trailing_ones() as u16;
    KNOWN | value | if any != 0 && any & MISERE_P == 0 { MISERE_P } else { 0 }
}

impl Chomp {
    fn known(&self, rows: &State) -> Option<u16> {
        self.entries.borrow().get(rank(&shape(rows))).copied().filter(|&entry| entry != 0)
    }

    fn entry(&self, rows: &State) -> Option<u16> {
        self.known(rows).or_else(|| self.advance(rows, u32::MAX).then(|| self.known(rows))?)
    }
}

impl Table for Chomp {
    /// Estimates the work from the number of shapes that fit in the bar's bounding rectangle.
    fn steps_to(&self, rows: &State) -> u64 {
        const STEPS_FOR_A_SQUARE: u64 = 4;
        let shapes = BELOW[rows.len()][rows[0] as usize + 1] as u64;
        if self.known(rows).is_some() {
            0
        } else {
            shapes * u64::from(self.tokens(rows) + 1) * STEPS_FOR_A_SQUARE
        }
    }

    fn advance(&self, rows: &State, steps: u32) -> bool {
        let whole = shape(rows);
        let mut entries = self.entries.borrow_mut();
        let needed = entries.len().max(rank(&whole) + 1);
        entries.resize(needed, 0);
        let mut reached =
            Some(self.progress.get()).filter(|progress| progress.0 == whole).unwrap_or_default().1;
        for _ in 0..steps {
            let Some(next) = next_within(reached, &whole) else {
                return true;
            };
            entries[rank(&next)] = work_out(&next, &entries);
            reached = next;
        }
        self.progress.set((whole, reached));
        false
    }

    fn numbers(&self) -> Vec<u32> {
        self.entries.borrow().iter().map(|&entry| entry.into()).collect()
    }

    fn keep(&self, numbers: Vec<u32>) {
        let mut entries = self.entries.borrow_mut();
        let needed = entries.len().max(numbers.len());
        entries.resize(needed, 0);
        entries.iter_mut().zip(numbers).for_each(|(entry, number)| *entry |= number as u16);
    }
}

impl Spelling for Chomp {
    fn read(&self, text: &str) -> Result<Vec<u32>, Error> {
        let crossed = text.replace("by", "x").replace('×', "x");
        let Some((rows, columns)) = crossed.trim_matches(['(', ')']).split_once('x') else {
            return syntax::read_heaps(text);
        };
        match (rows.trim_ascii().parse(), columns.trim_ascii().parse()) {
            (Ok(rows @ 1..=SIDE), Ok(columns)) => Ok(vec![columns; rows]),
            _ => Err(Error::bad_numbers(message!("game.chomp.limit", side = limits::CHOMP_SIDE))),
        }
    }

    fn write(&self, rows: &[u32]) -> String {
        syntax::join(rows, " ")
    }
}

impl Game for Chomp {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn read(&self, rows: &[u32]) -> Result<Vec<State>, Error> {
        if rows.windows(2).any(|pair| pair[0] < pair[1]) {
            return Err(Error::bad_numbers(message!("game.chomp.order")));
        }
        match &rows[..rows.partition_point(|&length| length > 0)] {
            [] => Err(Error::bad_numbers(message!("game.chomp.poison"))),
            rows if rows.len().max(rows[0] as usize) > SIDE => {
                Err(Error::bad_numbers(message!("game.chomp.limit", side = limits::CHOMP_SIDE)))
            }
            rows => Ok(vec![rows.into()]),
        }
    }

    fn moves(&self, rows: &State) -> Moves {
        let squares = (0..)
            .zip(rows.iter())
            .flat_map(|(row, &length)| (0..length).map(move |column| Choice(column, row)));
        Moves::Listed(squares.skip(1).collect())
    }

    fn after(&self, rows: &State, Choice(column, first): Choice) -> Remains {
        let left = (0..)
            .zip(rows.iter())
            .map(|(row, &length)| if row < first { length } else { length.min(column) });
        (left.filter(|&length| length > 0).collect::<Vec<_>>()[..].into(), None)
    }

    fn can_move(&self, rows: &State) -> bool {
        self.tokens(rows) > 0
    }

    fn tokens(&self, rows: &State) -> u32 {
        rows.iter().sum::<u32>() - 1
    }

    fn value(&self, rows: &State) -> Option<u32> {
        Some((self.entry(rows)? % KNOWN).into())
    }

    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool> {
        Some(Pool::of_size(
            size.unwrap_or(USUAL_COLUMNS).min(limits::CHOMP_SIDE),
            counters.min(limits::CHOMP_SIDE),
        ))
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Own]
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            spelling: Some(self),
            table: Some(self),
            misere: Some(self),
            dealer: Some(self),
            ..Abilities::default()
        }
    }
}

impl MisereAlone for Chomp {
    fn misere_alone(&self, rows: &State) -> Option<Outcome> {
        Some(Outcome::p_if(self.entry(rows)? & MISERE_P != 0))
    }
}

impl Dealer for Chomp {
    /// A whole bar, or one with a bite or two out of it that spare its first row and column.
    fn deal(&self, pool: &Pool, below: &mut dyn FnMut(usize) -> usize) -> Vec<State> {
        let mut rows = State::from(&vec![pool.size; pool.picks as usize][..]);
        for _ in 0..below(3) {
            let [column, row] = [pool.size, pool.picks]
                .map(|side| (side / 2).max(1) + below((side as usize - 1).div_ceil(2)) as u32);
            rows = self.after(&rows, Choice(column, row)).0;
        }
        vec![rows]
    }

    fn deal_limits(&self) -> [u32; 2] {
        [limits::CHOMP_SIDE; 2]
    }

    fn measure(&self, rows: &State) -> Option<[u32; 2]> {
        Some([rows[0], rows.len() as u32])
    }
}
