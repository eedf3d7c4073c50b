//! Helping to match a renamed or misspelt seat with last time's.

use crate::election::model::{Name, nearest};
use crate::election::results::{Night, Seat};

impl Night {
    /// The previous election's names that an unmatched seat might go by, the nearest first.
    pub(crate) fn possible_matches(&self, seat: &Seat) -> impl Iterator<Item = &str> {
        // A misspelt override may well be about a seat that has declared.
        let declared = if seat.supplied().is_none() { &self.seats[..] } else { &[] };
        let seats = self
            .predictions
            .iter()
            .map(|prediction| &prediction.before)
            .chain(declared.iter().flat_map(|seat| &seat.before));
        let names = seats.map(|seat_votes| &seat_votes.name);
        let first = nearest(&seat.now.name, &mut names.clone()).map(|(name, _)| name);
        first.into_iter().chain(names.filter(move |name| Some(*name) != first)).map(Name::written)
    }
}
