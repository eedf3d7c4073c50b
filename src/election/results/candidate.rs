//! One candidate in a declared seat.

use super::seat::Seat;
use crate::election::model::{Party, SeatVotes, Vote};

/// One candidate in a [`Seat`].
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    seat: &'a Seat,
    place: usize,
}

impl Seat {
    /// The candidates, by falling votes.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Candidate<'_>> {
        (0..self.now.votes().len()).map(|place| Candidate { seat: self, place })
    }
}

impl<'a> Candidate<'a> {
    fn vote(self) -> &'a Vote {
        &self.seat.now.votes()[self.place]
    }

    /// The candidate's party.
    pub fn party(self) -> &'a Party {
        &self.vote().party
    }

    /// The candidate's own name, if the file gives it.
    pub(crate) fn name(self) -> Option<&'a str> {
        self.vote().name.as_deref()
    }

    /// The candidate's votes.
    pub fn votes(self) -> u32 {
        self.vote().count
    }

    /// False for a winner whose votes the file does not give, such as one who was unopposed.
    pub(crate) fn has_count(self) -> bool {
        self.vote().count_given
    }

    pub(crate) fn is_elected(self) -> bool {
        self.place < self.seat.now.elected().count()
    }

    /// The percentage of all votes in the seat.
    pub fn share(self) -> f64 {
        self.seat.now.share(self.votes())
    }

    /// Share now minus share before, in points. `None` if the seat is unmatched, the party is new
    /// here, or it did not have exactly one candidate both times.
    pub fn change(self) -> Option<f64> {
        let before = self.seat.before.as_ref()?;
        let once = |seat: &SeatVotes| {
            seat.candidates_of(self.party()).map(|vote| vote.count_given).eq([true])
        };
        (once(before) && once(&self.seat.now)).then(|| self.share() - before.share_of(self.party()))
    }

    /// Whether the seat has a match last time that this candidate cannot be found in.
    pub(crate) fn is_new(self) -> bool {
        let is_new =
            |before: &SeatVotes| self.party().is_independent() || !before.has(self.party());
        self.change().is_none() && self.seat.before.as_deref().is_some_and(is_new)
    }

    /// Whether the figure comes from an override.
    pub fn is_overridden(self) -> bool {
        self.seat.overridden.as_ref().is_some_and(|it| it.sets(&self.seat.now, self.vote()))
    }

    /// The supplier's figure, if it sent one. A party's candidates are paired off by name where
    /// they have one, and otherwise by rank.
    pub fn supplied_votes(self) -> Option<u32> {
        let supplied =
            || self.seat.supplied().into_iter().flat_map(|it| it.candidates_of(self.party()));
        let ahead = &self.seat.now.votes()[..self.place];
        let rank = ahead.iter().filter(|vote| vote.party == *self.party()).count();
        let by_name = supplied().find(|vote| vote.name.is_some() && vote.name == self.vote().name);
        by_name.or_else(|| supplied().nth(rank)).map(|vote| vote.count)
    }
}
