//! Conway's genus of each heap, and whether the heap is tame, as *Winning Ways* has them.

use std::{fmt, rc::Rc};

use rustc_hash::FxHashMap;

use crate::engine::{HeapsLeft, Rules, mex};

/// A heap is given up if it takes more than this many moves beyond those that smaller heaps took.
const MOST_MOVES: usize = 60_000;
/// The search is recursive, and a game has no more moves than twice its tokens.
const LARGEST_HEAP: u32 = 200;

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Genus {
    /// The Grundy value under normal play.
    pub value: u32,
    /// The misère values of the position with 0, 1, 2, … Nim heaps of 2 added. After the last, each is the one
    /// before it nim-plus 2.
    exponents: Vec<u32>,
    /// Whether it, and all that can follow it, have the genus of a position of Nim.
    pub is_tame: bool,
}

impl Genus {
    fn exponent(&self, twos: usize) -> u32 {
        let last = self.exponents.len() - 1;
        self.exponents[twos.min(last)] ^ (2 * (twos.saturating_sub(last) as u32 % 2))
    }

    /// The exponents as they are printed, which is with one more to show how they alternate.
    pub fn printed_exponents(&self) -> String {
        let all: Vec<u32> = (0..=self.exponents.len()).map(|twos| self.exponent(twos)).collect();
        crate::engine::syntax::join(
            &all,
            if all.iter().all(|&exponent| exponent < 10) { "" } else { " " },
        )
    }

    fn of(followers: &[Rc<Self>]) -> Self {
        let value = mex(&followers.iter().map(|follower| follower.value).collect::<Vec<_>>());
        let settled = followers.iter().map(|follower| follower.exponents.len()).max().unwrap_or(0);
        let mut exponents: Vec<u32> = Vec::new();
        // Once the followers' exponents alternate, each depends only on the one before, so a repeat lasts for ever.
        while !matches!(exponents[..], [.., before, _, last] if before == last && exponents.len() > settled + 2)
        {
            let mut values: Vec<u32> =
                followers.iter().map(|follower| follower.exponent(exponents.len())).collect();
            // A heap of 2 can be taken, or lowered to 1.
            values.extend(exponents.last().into_iter().flat_map(|&last| [last, last ^ 1]));
            exponents.push(if values.is_empty() { 1 } else { mex(&values) });
        }
        while matches!(exponents[..], [.., before, last] if last == before ^ 2) {
            exponents.pop();
        }
        let is_like_nim =
            exponents == [value] || matches!((value, &exponents[..]), (0, [1, 2]) | (1, [0, 3]));
        Self {
            value,
            exponents,
            is_tame: is_like_nim && followers.iter().all(|follower| follower.is_tame),
        }
    }
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}^{}", self.value, self.printed_exponents())
    }
}

/// The genus of the heaps 0, 1, 2, … of a game, until one takes too long.
pub(crate) struct Genera {
    rules: Rules,
    next_heap: u32,
    /// What each move of each heap leaves.
    moves: Vec<Vec<HeapsLeft>>,
    known: FxHashMap<Vec<u32>, Rc<Genus>>,
    moves_left: usize,
}

impl Genera {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            next_heap: 0,
            moves: Vec::new(),
            known: FxHashMap::default(),
            moves_left: 0,
        }
    }

    fn of(&mut self, mut heaps: Vec<u32>) -> Option<Rc<Genus>> {
        heaps.retain(|&heap| !self.moves[heap as usize].is_empty());
        heaps.sort_unstable();
        if let Some(genus) = self.known.get(&heaps) {
            return Some(genus.clone());
        }
        let mut followers = Vec::new();
        for index in
            (0..heaps.len()).filter(|&index| index == 0 || heaps[index] != heaps[index - 1])
        {
            for HeapsLeft(first, second) in self.moves[heaps[index] as usize].clone() {
                self.moves_left = self.moves_left.checked_sub(1)?;
                followers.push(
                    self.of([&heaps[..index], &[first, second], &heaps[index + 1..]].concat())?,
                );
            }
        }
        let genus = Rc::new(Genus::of(&followers));
        self.known.insert(heaps, genus.clone());
        Some(genus)
    }
}

impl Iterator for Genera {
    type Item = Rc<Genus>;

    fn next(&mut self) -> Option<Rc<Genus>> {
        let heap = Some(self.next_heap).filter(|&heap| heap <= LARGEST_HEAP)?;
        let options = self.rules.game().heaps()?.rules.options(heap);
        self.moves.push((0..).map_while(|index| options.get(index)).collect());
        self.moves_left = MOST_MOVES;
        let genus = self.of(vec![heap]);
        self.next_heap = if genus.is_some() { heap + 1 } else { u32::MAX };
        genus
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn genera(rules: &str, heaps: usize) -> String {
        let written = |genus: Rc<Genus>| format!("{genus}{}", if genus.is_tame { "" } else { "!" });
        Genera::new(&rules.parse().unwrap())
            .skip(1)
            .take(heaps)
            .map(written)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The genera are those of *Winning Ways*, chapter 13. A wild heap is marked with `!`.
    #[test]
    fn heaps_have_their_published_genus() {
        assert_eq!(genera("nim", 4), "1^031 2^20 3^31 4^46");
        assert_eq!(genera("kayles", 9), "1^031 2^20 3^31 1^031 4^146! 3^31! 2^20! 1^13! 4^046!");
        assert_eq!(genera("0.123", 9), "1^031 0^120 2^20 2^20 1^031 0^02 0^120 2^1420! 1^20!");
    }
}
