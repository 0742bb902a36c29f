//! How a game on heaps tells the engine what is known about its sums under misère play.

use super::HeapsLeft;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum MisereRule {
    /// No rule is known, so each position is searched.
    Unknown,
    /// Bouton's rule for misère Nim is proved to hold for this game's Grundy values.
    Bouton,
    /// The outcome is that of normal play, except in the positions that this rule picks out.
    Exceptions(&'static ExceptionRule),
}

#[derive(Debug)]
pub(crate) struct ExceptionRule {
    /// The key of the message that tells a player about the rule.
    pub message: &'static str,
    /// No exception has a larger nim-sum.
    pub largest_sum: u32,
    /// Prepares to judge the position with these heaps, and each move from it.
    pub prepare: fn(&[u32]) -> Box<dyn Exceptions>,
}

impl PartialEq for ExceptionRule {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

/// An [`ExceptionRule`], applied to one position.
pub(crate) trait Exceptions {
    fn is_exception(&self) -> bool;

    /// Whether the position is an exception after a move in one of its heaps.
    fn is_exception_after(&self, heap: u32, leaves: HeapsLeft) -> bool;
}
