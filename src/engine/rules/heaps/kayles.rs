//! Misère Kayles, as Sibert and Conway solved it in 1992: the outcome is the same as in normal
//! play, except in a few families of positions whose rows all have certain lengths.

use super::{ExceptionRule, Exceptions, HeapsLeft};

pub(super) const SIBERT_CONWAY: ExceptionRule = ExceptionRule {
    message: "why.kayles",
    // The rows of an exception have the values 1 and 4.
    largest_sum: 5,
    prepare: |rows| Box::new(rows.iter().fold(KaylesRows::default(), |rows, &row| rows.with(row))),
};

/// The only lengths that occur in an exception.
const LENGTHS: [u32; 8] = [1, 4, 5, 9, 12, 17, 20, 25];

#[derive(Clone, Copy)]
enum Count {
    Even,
    Odd,
    One,
}
use Count::{Even, Odd, One};

/// The families of exceptions. Each is a list of groups, and a group is a count and some lengths. A
/// position is in a family if every row is in one of its groups, and each group has the stated
/// count of rows.
const EXCEPTIONS: [&[(Count, &[u32])]; 9] = [
    &[(Even, &[5]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Even, &[20, 4, 1])],
    &[(One, &[25]), (Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(Odd, &[5]), (Odd, &[4, 1])],
    &[(Even, &[5]), (Odd, &[4, 1])],
    &[(Odd, &[9]), (Even, &[4, 1])],
    &[(One, &[12]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(One, &[25]), (Odd, &[9]), (Odd, &[4, 1])],
];

/// How many rows have each of the [`LENGTHS`]. The last slot counts the rows of any other length.
#[derive(Clone, Copy, Default)]
struct KaylesRows([u32; LENGTHS.len() + 1]);

fn slot(length: u32) -> usize {
    LENGTHS.iter().position(|&listed| listed == length).unwrap_or(LENGTHS.len())
}

impl KaylesRows {
    fn with(mut self, length: u32) -> Self {
        self.0[slot(length)] += u32::from(length > 0);
        self
    }

    fn without(mut self, length: u32) -> Self {
        self.0[slot(length)] -= u32::from(length > 0);
        self
    }
}

impl Exceptions for KaylesRows {
    fn is_exception_after(&self, row: u32, HeapsLeft(left, right): HeapsLeft) -> bool {
        self.without(row).with(left).with(right).is_exception()
    }

    fn is_exception(&self) -> bool {
        let rows_in =
            |lengths: &[u32]| lengths.iter().map(|&length| self.0[slot(length)]).sum::<u32>();
        let fits = |&(count, lengths): &(Count, &[u32])| match count {
            Even => rows_in(lengths) % 2 == 0,
            Odd => rows_in(lengths) % 2 == 1,
            One => rows_in(lengths) == 1,
        };
        let total = rows_in(&LENGTHS);
        self.0[LENGTHS.len()] == 0
            && EXCEPTIONS.iter().any(|groups| {
                groups.iter().all(fits)
                    && groups.iter().map(|group| rows_in(group.1)).sum::<u32>() == total
            })
    }
}
