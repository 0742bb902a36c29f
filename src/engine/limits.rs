//! The largest inputs that the engine takes. Anything past them is refused with an error.

/// Squares on a strip.
pub const SQUARES: u32 = 200;
/// Chips or heaps in a deal or in the set-up form. Splits may make more.
pub const COUNTERS: u32 = 64;
/// Tokens in a heap, and the largest member of a subtraction set.
pub const HEAP: u32 = 10_000;
/// Tokens in either heap of Wythoff's game.
pub const WYTHOFF_HEAP: u32 = 100;
/// Members of a subtraction set.
pub const SET_MEMBERS: usize = 1_000;
/// Digits after the point of an octal code.
pub const OCTAL_DIGITS: usize = 32;
/// Games in a sum.
pub const GAMES: usize = 64;
/// Characters in a line of notation.
pub const LINE: usize = 100_000;
/// Values in a sequence.
pub const SEQUENCE: usize = 1 << 25;
/// Bytes that one misère search may hold.
pub const SEARCH_BYTES: usize = 128 << 20;
/// Moves that one misère search may try.
pub const SEARCH_STEPS: u32 = 200_000_000;
