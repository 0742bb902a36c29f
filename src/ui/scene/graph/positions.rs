//! The positions that the graph of a position shows, and the moves between them.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    engine::{Move, Position},
    play::Session,
};

/// The most positions that are shown.
pub(super) const POSITIONS: usize = 60;
/// The most parts in a position that has a graph, and the most moves from one that are looked at.
pub(super) const PARTS: usize = 16;
const MOVES: usize = 300;
/// The earlier positions that are shown, when the whole game is too large.
const EARLIER: usize = 2;

#[derive(Default)]
pub(super) struct PositionGraph {
    pub positions: Vec<Position>,
    /// The moves, each with the indices of the two positions that it joins. No pair is listed twice.
    pub arrows: Vec<([usize; 2], Move)>,
    /// The game so far, as far back as it is shown. It ends at the present position.
    pub trace: Vec<usize>,
    /// Whether it has every position that those of the trace can lead to.
    pub is_whole: bool,
    pub has_only_followers: bool,
    indices: FxHashMap<Vec<u32>, usize>,
    linked: FxHashSet<[usize; 2]>,
}

/// Returns a key that is equal for positions that differ only in how they are written, in the order of
/// a game's parts, or in empty heaps.
fn key(position: &Position) -> Vec<u32> {
    let parts = position.parts();
    let mut keys = Vec::<Vec<u32>>::new();
    for part in parts.iter().filter(|part| !part.is_empty_heap()) {
        let game = parts.iter().find(|other| other.rules == part.rules).unwrap_or(part).term;
        let state = part.canonical_state();
        let key = [&[game as u32, state.len() as u32], &state[..]].concat();
        keys.insert(keys.partition_point(|other| *other < key), key);
    }
    keys.concat()
}

impl PositionGraph {
    /// The position and its followers, unless the player has asked for more or the whole game is small.
    pub fn shown(session: &Session, is_deep: bool) -> Self {
        let deep = Self::new(session);
        if is_deep || deep.is_small() || session.position().is_over() {
            return deep;
        }
        let mut shown = Self { has_only_followers: true, ..Self::default() };
        let position = session.position();
        shown.trace = vec![shown.add(position.clone())];
        let solution = session.oracle.solution(position);
        let wins = solution.as_ref().map_or(&[][..], |solution| solution.listed());
        for made in wins.iter().copied().take(POSITIONS / 4).chain(position.moves()).take(MOVES) {
            if shown.positions.len() < POSITIONS {
                let to = shown.add(position.after(made));
                shown.link([0, to], made);
            }
        }
        shown
    }

    /// Whether it is the whole game, and that is small enough to read at a glance.
    pub fn is_small(&self) -> bool {
        self.is_whole && self.positions.len() <= 8
    }

    /// Collects the whole game if it fits. Otherwise it collects as many levels after the present
    /// position as fit.
    pub fn new(session: &Session) -> Self {
        let mut history = session.history.clone();
        let ply = session.history.ply();
        let mut line = Vec::new();
        for earlier in ply.saturating_sub(POSITIONS)..=ply {
            history.seek(earlier);
            line.push(history.position().clone());
        }
        let whole =
            (ply < POSITIONS).then(|| Self::grown(&line, 0, &[])).filter(|shown| shown.is_whole);
        let mut shown = whole.unwrap_or_else(|| {
            let recent = &line[line.len().saturating_sub(EARLIER + 1)..];
            let solution = session.oracle.solution(session.position());
            Self::grown(
                recent,
                recent.len() - 1,
                solution.as_ref().map_or(&[], |solution| solution.listed()),
            )
        });
        let turns = &session.history.turns()[ply + 1 - shown.trace.len()..ply];
        for (ends, turn) in shown.trace.clone().windows(2).zip(turns) {
            shown.link([ends[0], ends[1]], turn.made);
        }
        shown.join();
        shown
    }

    fn add(&mut self, position: Position) -> usize {
        *self.indices.entry(key(&position)).or_insert_with(|| {
            self.positions.push(position);
            self.positions.len() - 1
        })
    }

    /// Starts with the positions of `line`, and adds followers breadth first from those at index `root`
    /// and later. If the first level does not fit, it is cut short, and the `favoured` moves come first
    /// in it.
    fn grown(line: &[Position], root: usize, favoured: &[Move]) -> Self {
        let mut shown = Self::default();
        shown.trace = line.iter().map(|position| shown.add(position.clone())).collect();
        let mut level = root..shown.positions.len();
        let mut is_first = true;
        while !level.is_empty() {
            for (index, from) in level.clone().zip(shown.positions[level.clone()].to_vec()) {
                let moves = favoured
                    .iter()
                    .copied()
                    .take(if is_first { POSITIONS / 4 } else { 0 })
                    .chain(from.moves());
                for (nth, made) in moves.enumerate() {
                    let to = shown.add(from.after(made));
                    shown.link([index, to], made);
                    if shown.positions.len() > POSITIONS || nth == MOVES {
                        shown.positions.truncate(if is_first { POSITIONS } else { level.end });
                        return shown;
                    }
                }
            }
            level = level.end..shown.positions.len();
            is_first = false;
        }
        Self { is_whole: true, ..shown }
    }

    /// Adds the arrows that the breadth-first search missed. In an incomplete graph it tries only the
    /// first moves of each position.
    fn join(&mut self) {
        let share = if self.is_whole { MOVES } else { POSITIONS };
        for (from, position) in self.positions.clone().iter().enumerate() {
            for made in position.moves().take(share) {
                if let Some(&to) = self.indices.get(&key(&position.after(made))) {
                    self.link([from, to], made);
                }
            }
        }
        let count = self.positions.len();
        self.arrows.retain(|arrow| arrow.0.iter().all(|&end| end < count));
    }

    fn link(&mut self, ends: [usize; 2], made: Move) {
        if self.linked.insert(ends) {
            self.arrows.push((ends, made));
        }
    }
}
