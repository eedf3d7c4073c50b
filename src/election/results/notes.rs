//! What is wrong with a night as a whole.

use super::decisions::USUAL_HOUSE;
use super::night::Night;
use super::sources::Sources;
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

    /// Whether the House's size comes only from a table in which everything has declared, and which
    /// may therefore be just the first part of the night.
    pub(crate) fn is_house_in_doubt(&self) -> bool {
        let Sources { results, previous, .. } = &self.sources;
        let is_given =
            self.decisions.house.is_some() || previous.as_ref().is_some_and(|it| !it.is_empty());
        let lists_no_more =
            |seats| seats > 0 && seats <= results.seats_to_fill() + results.broken.len();
        !is_given
            && self.whole().house != USUAL_HOUSE
            && results.listed_seats().is_some_and(lists_no_more)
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
        if self.is_house_in_doubt() {
            notes.push(format!(
                "The table lists {}, which may not be all of them. Set the size of the House to see who has a majority.",
                counted(self.whole().house, "seat")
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
