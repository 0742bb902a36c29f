//! The largest inputs that are accepted.
//!
//! [`SQUARES`], [`COUNTERS`] and [`TOKENS`] limit what a board shows, and the engine applies them
//! only to the Silver Dollar game. Input past any other limit gives an [`Error`](super::Error).

/// Squares on a strip.
pub const SQUARES: u32 = 200;
/// Chips or heaps in a deal or in the set-up form. Splits may make more.
pub const COUNTERS: u32 = 64;
/// Tokens on a board: enough for the most heaps, each of the largest size. No move adds tokens.
pub const TOKENS: u32 = COUNTERS * HEAP;
/// Tokens in a heap, and the largest member of a subtraction set.
pub const HEAP: u32 = 10_000;
/// Tokens in a heap of Fibonacci Nim, or under a condition or a repeating code.
pub const SMALL_HEAP: u32 = 1_000;
/// Numbers, words and signs in a condition. A set counts as one.
pub const CONDITION: usize = 80;
/// Steps of a staircase.
pub const STEPS: u32 = 20;
/// Coins on a staircase.
pub const STAIRCASE_COINS: u32 = 2_000;
/// Coins in the row of a coin-turning game.
pub const COINS: u32 = 64;
/// Rows of Chomp, and squares in each.
pub const CHOMP_SIDE: u32 = 10;
/// Vertices of a graph.
pub const VERTICES: usize = 100;
/// Arrows of a graph.
pub const ARROWS: usize = 400;
/// Edges of Hackenbush.
pub const EDGES: u32 = 100;
/// Tokens in either heap of Wythoff's game.
pub const WYTHOFF_HEAP: u32 = 100;
/// Members of a subtraction set.
pub const SET_MEMBERS: usize = 1_000;
/// Digits after the point of an octal code.
pub const OCTAL_DIGITS: usize = 32;
/// Games in a sum.
pub const GAMES: usize = 64;
/// Characters in a line of notation, not counting the members of subtraction sets.
pub const LINE: usize = 100_000;
/// Winning moves in the answer of [`analyze`](super::analyze).
pub const WINNING_MOVES: usize = 200_000;
/// Values in a sequence.
pub const SEQUENCE: usize = 1 << 25;
/// Values in the sequence of a set that has no end, such as the squares.
pub const ENDLESS_SET_SEQUENCE: usize = 1 << 20;
/// Values in the sequence of a condition or a repeating code.
pub const PLAIN_SEQUENCE: usize = 10_001;
/// Values that are computed to prove a period, for the task that asks for one.
pub(crate) const PERIOD_SEQUENCE: usize = 1 << 16;
/// Bytes that one misère search may hold.
pub const SEARCH_BYTES: usize = 128 << 20;
/// Moves that one misère search may try.
pub const SEARCH_STEPS: u32 = 200_000_000;
/// Steps that one misère quotient may take. A step is about one read or write of a table.
pub const QUOTIENT_STEPS: u64 = 8_000_000_000;
/// Bytes in each of the two largest tables that the work on a quotient holds at once.
pub const QUOTIENT_BYTES: usize = 192 << 20;
/// Elements of a misère quotient.
pub const QUOTIENT_ORDER: usize = 2_000;
/// Steps of a quotient that a board waits for, before it searches instead.
pub(crate) const BOARD_QUOTIENT_STEPS: u64 = 200_000_000;
