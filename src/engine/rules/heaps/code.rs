//! Octal codes, and the moves that they allow.

use super::Options;

#[derive(Clone)]
pub(crate) struct Code {
    /// The digits, starting with the one before the point.
    pub digits: Vec<u8>,
    /// How many of the last digits repeat for ever.
    pub repeating: usize,
    /// Whether a split must leave unequal heaps, as in Grundy's game.
    pub unequal: bool,
}

impl Code {
    pub const NOTHING: u8 = 1;
    pub const ONE_HEAP: u8 = 2;
    pub const TWO_HEAPS: u8 = 4;

    /// The code with these digits, in its shortest form: 0.7[77] is 0.[7], and 0.10[0] is 0.1.
    pub fn new(mut digits: Vec<u8>, repeating: usize) -> Self {
        let block = digits.split_off(digits.len() - repeating);
        let repeats_by =
            |&length: &usize| block.chunks(length).all(|chunk| chunk == &block[..length]);
        let mut repeating = (1..=repeating).find(repeats_by).unwrap_or(0);
        digits.extend(&block[..repeating]);
        if block.iter().all(|&digit| digit == 0) {
            repeating = 0;
        }
        // A finite code is followed by zeros.
        let is_implied = |digits: &[u8]| match (digits.len() - 1, repeating) {
            (last, 0) => last > 0 && digits[last] == 0,
            (last, _) => last > repeating && digits[last] == digits[last - repeating],
        };
        while is_implied(&digits) {
            digits.pop();
        }
        Self { digits, repeating, unequal: false }
    }

    /// The place of the first digit that repeats.
    pub fn repeats_from(&self) -> usize {
        self.digits.len() - self.repeating
    }

    /// The indices of the written digits that have this `bit` set, ascending. Each is a number of
    /// tokens to take.
    pub fn takes(&self, bit: u8) -> Vec<u32> {
        (0..self.digits.len() as u32)
            .filter(|&take| self.digits[take as usize] & bit != 0)
            .collect()
    }

    /// Each amount that could be taken from `heap`, with whether that may leave one heap or none, and
    /// whether it may leave two.
    fn ways(&self, heap: u32) -> impl DoubleEndedIterator<Item = (u32, bool, bool)> {
        let most = if self.repeating > 0 { heap } else { heap.min(self.digits.len() as u32 - 1) };
        (0..most + 1).map(move |take| {
            let place = take as usize;
            let first = self.repeats_from();
            let rest = heap - take;
            let digit = self.digits
                [if place < first { place } else { first + (place - first) % self.repeating }];
            let single = digit & if rest == 0 { Self::NOTHING } else { Self::ONE_HEAP } != 0;
            (take, single, digit & Self::TWO_HEAPS != 0 && rest >= 2 + u32::from(self.unequal))
        })
    }

    pub fn can_move(&self, heap: u32) -> bool {
        self.ways(heap).any(|(_, single, split)| single || split)
    }

    pub fn options(&self, heap: u32) -> Options {
        let mut options = Options { unequal: self.unequal, ..Options::default() };
        for (take, single, split) in self.ways(heap).rev() {
            if single {
                options.singles.push(heap - take);
            }
            if split {
                options.splits.push(heap - take);
            }
        }
        options
    }
}
