//! Whether a position is covered by the quotient that its rules have, and how to ask for one.

use std::rc::Rc;

use super::Quotient;
use crate::engine::{Part, Position, Question, Request};

impl Position {
    /// The largest part that can move, if all such parts are heaps of one game.
    pub(in crate::engine) fn largest_heap_of_its_one_game(&self) -> Option<&Part> {
        let mut live = self.parts().iter().filter(|part| part.can_move());
        let first = live.next().filter(|part| part.rules.game().heaps().is_some())?;
        live.try_fold(first, |largest, part| {
            (part.rules == first.rules)
                .then(|| if part.heap() > largest.heap() { part } else { largest })
        })
    }

    /// The misère quotient that decides it, if the solver has sent one.
    pub(crate) fn quotient(&self) -> Option<Rc<Quotient>> {
        let largest = self.largest_heap_of_its_one_game()?;
        largest
            .rules
            .game()
            .heaps()?
            .quotient()
            .filter(|quotient| quotient.pretends(largest.heap()).is_some())
    }

    /// The request for such a quotient, unless it is there already, or the solver has tried and stopped short.
    pub(crate) fn request_for_a_quotient(&self) -> Option<Request> {
        let largest = self.largest_heap_of_its_one_game()?;
        let is_final =
            |known: Rc<Quotient>| known.is_cut_short() || known.pretends(largest.heap()).is_some();
        (!largest.rules.game().heaps()?.quotient().is_some_and(is_final))
            .then(|| Request { question: Question::Quotient, position: largest.alone() })
    }
}

impl Part {
    /// Its element, in a quotient that covers its position. A part with no move may be of any game.
    pub(crate) fn pretends(&self, quotient: &Quotient) -> u32 {
        quotient.pretends(self.heap()).filter(|_| self.can_move()).unwrap_or(0)
    }
}
