//! What is wrong with a night as a whole.

use super::night::Night;
use crate::election::model::{Problem, Role, Severity};
use crate::figures::{count, counted};

impl Night {
    /// The errors that nothing has mended yet.
    pub(crate) fn open_errors(&self) -> impl Iterator<Item = &Problem> {
        self.problems().filter(|it| it.severity() == Severity::Error && !it.is_mended())
    }

    /// Whether the override on this line settled a tie that the seat no longer has.
    pub(crate) fn is_lapsed_lot(&self, role: Role, line: usize) -> bool {
        self.problems.lapsed_lots.contains(&(role, line))
    }

    /// Warnings about the night as a whole, which belong to no one line.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let (seats, unmatched) = (self.size(), self.unmatched().count());
        if seats > self.house() {
            let (seats, house) = (count(seats as u64), count(self.house() as u64));
            notes.push(format!(
                "Declared and predicted seats come to {seats}, but the House has {house}. \
                 A seat may be counted twice under two names."
            ));
        }
        if unmatched > 0 {
            let seats = counted(unmatched, "declared seat");
            notes.push(format!(
                "The previous election has no match for {seats}, so no change is shown there. \
                 Boundaries or spellings may differ."
            ));
        }
        if self.unpredicted > 0 {
            notes.push(format!(
                "Predictions leave out {}, where several were elected last time or the winner's \
                 votes are not given.",
                counted(self.unpredicted, "seat")
            ));
        }
        notes
    }
}
