//! Helping to match a renamed or misspelt seat with last time's.

use crate::election::name::Name;
use crate::election::nearest::nearest;
use crate::election::night::Night;
use crate::election::seat::Seat;

impl Night {
    /// The previous election's names that an unmatched seat might go by, the nearest first.
    pub(crate) fn possible_matches(&self, seat: &Seat) -> impl Iterator<Item = &str> {
        // A misspelt override may well be about a seat that has declared.
        let declared = if seat.supplied().is_none() { &self.seats[..] } else { &[] };
        let polls = self
            .predictions
            .iter()
            .map(|prediction| &prediction.before)
            .chain(declared.iter().flat_map(|seat| &seat.before));
        let names = polls.map(|poll| &poll.name);
        let first = nearest(&seat.poll.name, &mut names.clone()).map(|(name, _)| name);
        first.into_iter().chain(names.filter(move |name| Some(*name) != first)).map(Name::written)
    }
}
