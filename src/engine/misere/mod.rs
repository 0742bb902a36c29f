//! Exact misère search, for the games in which Grundy values mislead.
//!
//! A position is made canonical by sorting its parts, dropping those with no move, and cancelling
//! pairs of parts that last exactly one move: two such parts never change a misère outcome
//! (Conway, *On Numbers and Games*, chapter 12). The search keeps its own stack, so that it can
//! stop after any step and go on later.
//!
//! In a single game on heaps, the search takes turns with the work on that game's quotient, and goes no deeper than a
//! position whose heaps the quotient covers.

mod family;

use std::rc::Rc;

use family::{Family, Followers, Kind};
use rustc_hash::FxHashMap;

use super::{
    Error, HeapsLeft, Move, Outcome, Position, Quotient, QuotientSolver, Rules, Verdict, limits,
};

/// A part: the index of its rules in the high bits, the number of its state in the low ones.
type Piece = u32;
const STATE_BITS: u32 = 24;
/// Stands for every part that lasts exactly one move.
const LAST_MOVE: Piece = 0;
/// The table is split into shards, so that rehashing never causes a long pause.
const SHARDS: usize = 64;
/// The estimated overhead of one entry: its table slot, spare capacity, and the allocator's header
/// on its key.
const ENTRY_BYTES: usize = 48;

/// After this many steps of the search, the quotient gets this many of its own, which take about as long.
const TURN: (usize, u32) = (1 << 13, 1 << 17);

/// A position whose moves are being tried.
struct Frame {
    pieces: Vec<Piece>,
    part: usize,
    option: usize,
}

pub(crate) struct Search {
    position: Position,
    families: Vec<Family>,
    /// The starting position, and which of its moves is being judged.
    root: Frame,
    /// The canonical form of the root's first `parts_counted` parts.
    counted: Vec<Piece>,
    parts_counted: usize,
    stack: Vec<Frame>,
    is_p: Vec<FxHashMap<Box<[Piece]>, bool>>,
    bytes: usize,
    most_bytes: usize,
    winning_moves: Vec<Move>,
    any_move: bool,
    lone_outcomes: Vec<Outcome>,
    quotient: Option<Quotient>,
    /// It is `None` once it has ended, or if the position has more than one game.
    quotient_solver: Option<QuotientSolver>,
    steps_this_turn: usize,
}

fn shard(pieces: &[Piece]) -> usize {
    pieces.iter().fold(pieces.len(), |sum, &piece| sum.wrapping_mul(5).wrapping_add(piece as usize))
        % SHARDS
}

impl Search {
    pub fn new(position: &Position, most_bytes: usize) -> Self {
        // Index 0 is for `LAST_MOVE`, which has one move, to nothing.
        let last_move = Kind {
            followers: Followers::Listed(vec![HeapsLeft(0, 0)]),
            canonical: Some(LAST_MOVE),
        };
        let mut families = vec![Family::new(&Rules::nim())];
        families[0].kinds.push(Some(Rc::new(last_move)));
        let mut pieces = Vec::new();
        for part in position.parts() {
            let known = (1..families.len()).find(|&index| families[index].rules == part.rules);
            let index = known.unwrap_or_else(|| {
                families.push(Family::new(&part.rules));
                families.len() - 1
            });
            pieces.push((index as u32) << STATE_BITS | families[index].number(part.state.clone()));
        }
        Self {
            position: position.clone(),
            families,
            root: Frame { pieces, part: 0, option: 0 },
            counted: Vec::new(),
            parts_counted: 0,
            stack: Vec::new(),
            is_p: vec![FxHashMap::default(); SHARDS],
            bytes: 0,
            most_bytes,
            winning_moves: Vec::new(),
            any_move: false,
            lone_outcomes: Vec::new(),
            quotient: None,
            quotient_solver: (position.largest_heap_of_its_one_game())
                .map(|largest| QuotientSolver::for_a_board(&largest.rules, largest.heap())),
            steps_this_turn: 0,
        }
    }

    /// Tries about `steps` more moves. Returns true once the verdict is complete.
    pub fn advance(&mut self, steps: u32) -> Result<bool, Error> {
        self.run(steps, Self::step_root)
    }

    /// Like [`Search::advance`], but finds the outcome of each part played alone.
    pub fn advance_alone(&mut self, steps: u32) -> Result<bool, Error> {
        self.run(steps, Self::step_alone)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        (self.root.part == self.root.pieces.len()).then(|| Verdict {
            outcome: Outcome::p_if(self.any_move && self.winning_moves.is_empty()),
            winning_moves: self.winning_moves.clone(),
        })
    }

    /// Frees a little of the search's memory, because freeing it all at once would cause a long
    /// pause. The search cannot continue afterwards. Returns false once there is nothing left to
    /// free.
    pub fn free_some_memory(&mut self) -> bool {
        self.is_p.pop().is_some() || self.families.pop().is_some()
    }

    pub fn lone_outcomes(&self) -> &[Outcome] {
        &self.lone_outcomes
    }

    /// Runs the search. Whenever the stack is empty, `next` starts on the next position to solve,
    /// or returns false if there is none.
    fn run(
        &mut self,
        steps: u32,
        next: fn(&mut Self, &mut Vec<Piece>) -> bool,
    ) -> Result<bool, Error> {
        let mut child = Vec::new();
        let mut spent = 0;
        while spent < steps as usize {
            if self.bytes > self.most_bytes || self.winning_moves.len() > limits::WINNING_MOVES {
                return Err(Error::OverBudget);
            }
            let bytes = self.bytes;
            if let Some(frame) = self.stack.pop() {
                self.step(frame, &mut child);
            } else if !next(self, &mut child) {
                return Ok(true);
            }
            // Long positions and large heaps take more time, so they count as several steps.
            let cost = 1 + child.len() / 8 + self.bytes.saturating_sub(bytes) / 256;
            spent += cost;
            self.steps_this_turn += cost;
            if self.steps_this_turn > TURN.0 {
                self.advance_the_quotient();
            }
        }
        Ok(false)
    }

    fn advance_the_quotient(&mut self) {
        self.steps_this_turn = 0;
        let Some(solver) = &mut self.quotient_solver else { return };
        let before = solver.solved_heaps();
        let has_ended = solver.advance(TURN.1);
        if solver.solved_heaps() > before {
            self.quotient = Some(solver.quotient());
        }
        if has_ended {
            self.quotient_solver = None;
        }
    }

    /// Whether a position is P, if the quotient covers it.
    fn by_the_quotient(&self, pieces: &[Piece]) -> Option<bool> {
        let quotient = self.quotient.as_ref()?;
        // The first generator is the smallest heap with a move, which lasts for just that move.
        let last_move = *quotient.generators().first()?;
        let heap =
            |&piece: &Piece| if piece == LAST_MOVE { last_move } else { piece % (1 << STATE_BITS) };
        // The largest heap is last, and is the likeliest not to be covered.
        Some(quotient.outcome(quotient.element_of(pieces.iter().rev().map(heap))?) == Outcome::P)
    }

    fn step_alone(&mut self, child: &mut Vec<Piece>) -> bool {
        let Some(&piece) = self.root.pieces.get(self.lone_outcomes.len()) else {
            return false;
        };
        child.clear();
        self.add(child, piece);
        match self.lookup(child) {
            Some(is_p) => self.lone_outcomes.push(Outcome::p_if(is_p)),
            None => self.descend(child),
        }
        true
    }

    /// Adds one more of the root's parts to `counted`. They are added one at a time because each
    /// can be slow. Returns false once all have been added.
    fn count_part(&mut self) -> bool {
        let Some(&piece) = self.root.pieces.get(self.parts_counted) else {
            return false;
        };
        let mut counted = std::mem::take(&mut self.counted);
        self.add(&mut counted, piece);
        self.counted = counted;
        self.parts_counted += 1;
        true
    }

    /// Judges the root's next move. False once it has none left.
    fn step_root(&mut self, child: &mut Vec<Piece>) -> bool {
        if self.count_part() {
            return true;
        }
        let Some(&piece) = self.root.pieces.get(self.root.part) else {
            return false;
        };
        let Some(leaves) = self.kind(piece).followers.get(self.root.option) else {
            self.root.part += 1;
            self.root.option = 0;
            return true;
        };
        self.any_move = true;
        child.clone_from(&self.counted);
        match self.kind(piece).canonical {
            // These parts cancel in pairs, so adding another removes the one that moves.
            Some(LAST_MOVE) => self.add(child, piece),
            _ => _ = child.remove(child.partition_point(|&other| other < piece)),
        }
        self.add_leaves(child, piece, leaves);
        match self.lookup(child) {
            Some(is_p) => {
                if is_p {
                    let Frame { part, option, .. } = self.root;
                    let choice = self.position.parts()[part].moves().get(option);
                    self.winning_moves.extend(choice.map(|choice| Move::new(part, choice)));
                }
                self.root.option += 1;
            }
            None => self.descend(child),
        }
        true
    }

    fn step(&mut self, mut frame: Frame, child: &mut Vec<Piece>) {
        let Some(&piece) = frame.pieces.get(frame.part) else {
            return self.settle(frame, true);
        };
        let Some(leaves) = self.kind(piece).followers.get(frame.option) else {
            // Equal parts have the same moves.
            frame.part = frame.pieces.partition_point(|&other| other <= piece);
            frame.option = 0;
            return self.stack.push(frame);
        };
        child.clone_from(&frame.pieces);
        child.remove(frame.part);
        self.add_leaves(child, piece, leaves);
        match self.lookup(child) {
            Some(true) => self.settle(frame, false),
            Some(false) => {
                frame.option += 1;
                self.stack.push(frame);
            }
            None => {
                self.stack.push(frame);
                self.descend(child);
            }
        }
    }

    fn descend(&mut self, pieces: &[Piece]) {
        self.bytes += ENTRY_BYTES + size_of_val(pieces);
        self.stack.push(Frame { pieces: pieces.to_vec(), part: 0, option: 0 });
    }

    fn settle(&mut self, frame: Frame, is_p: bool) {
        self.is_p[shard(&frame.pieces)].insert(frame.pieces.into(), is_p);
    }

    fn lookup(&self, pieces: &[Piece]) -> Option<bool> {
        if pieces.is_empty() {
            return Some(false);
        }
        self.by_the_quotient(pieces).or_else(|| self.is_p[shard(pieces)].get(pieces).copied())
    }

    fn add_leaves(&mut self, pieces: &mut Vec<Piece>, from: Piece, leaves: HeapsLeft) {
        for number in [leaves.0, leaves.1] {
            if number > 0 {
                self.add(pieces, from >> STATE_BITS << STATE_BITS | number);
            }
        }
    }

    /// Adds a part to a canonical position, which stays canonical.
    fn add(&mut self, pieces: &mut Vec<Piece>, piece: Piece) {
        match self.kind(piece).canonical {
            None => {}
            Some(LAST_MOVE) if pieces.first() == Some(&LAST_MOVE) => {
                pieces.remove(0);
            }
            Some(piece) => pieces.insert(pieces.partition_point(|&other| other <= piece), piece),
        }
    }

    fn kind(&mut self, piece: Piece) -> Rc<Kind> {
        let family = &mut self.families[(piece >> STATE_BITS) as usize];
        let number = piece & ((1 << STATE_BITS) - 1);
        if let Some(Some(kind)) = family.kinds.get(number as usize) {
            return kind.clone();
        }
        let (kind, bytes) = family.examine(piece, number);
        self.bytes += bytes;
        family.kinds.resize(family.kinds.len().max(number as usize + 1), None);
        family.kinds[number as usize].insert(Rc::new(kind)).clone()
    }
}
