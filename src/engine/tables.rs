//! Prepares the tables of Grundy values that a position's games need.

use super::{Part, Position, Question, Request};

/// The most steps that may be spent on tables on the page's main thread. They take some tens of
/// milliseconds.
const QUICK_STEPS: u64 = 6_000_000;

impl Position {
    /// For each table that is too short, the part that needs most of it, and the steps that would take.
    fn table_needs(&self) -> Vec<(&Part, u64)> {
        let mut needs: Vec<(&Part, u64)> = Vec::new();
        for term in self.terms() {
            let Some(table) = term[0].rules.game().table() else {
                continue;
            };
            let largest = term.iter().max_by_key(|part| part.heap()).unwrap_or(&term[0]);
            needs.extend(Some((largest, table.steps_to(&largest.state))).filter(|need| need.1 > 0));
        }
        needs
    }

    /// Builds each table once at its full size. Asking for the values heap by heap would rebuild it
    /// many times.
    pub(super) fn fill_tables(&self) {
        self.table_needs().iter().for_each(|(part, _)| _ = part.grundy());
    }

    /// Works out the tables that [`Position::values`] needs, if that is quick. If it is not, gives a
    /// request for one of them.
    pub(crate) fn prepare_values(&self) -> Result<(), Request> {
        let needs = self.table_needs();
        match needs.iter().max_by_key(|need| need.1) {
            Some((slowest, _)) if needs.iter().map(|need| need.1).sum::<u64>() > QUICK_STEPS => {
                Err(Request { question: Question::Values, position: slowest.alone() })
            }
            _ => {
                needs.iter().for_each(|(part, _)| _ = part.grundy());
                Ok(())
            }
        }
    }
}
