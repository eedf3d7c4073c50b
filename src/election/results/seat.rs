//! A declared seat.

use std::rc::Rc;

use super::overrides::Amendment;
use super::swing::Swing;
use crate::election::model::{Party, SeatVotes, Vote};

/// A declared seat, after overrides.
#[derive(Clone, Debug)]
pub struct Seat {
    pub(crate) now: Rc<SeatVotes>,
    pub(crate) before: Option<Rc<SeatVotes>>,
    pub(crate) amendment: Option<Rc<Amendment>>,
    pub(crate) broken_resend: Option<usize>,
    pub(crate) incomplete: bool,
}

impl Seat {
    /// The name as the feed first gave it.
    pub fn name(&self) -> &str {
        self.now.name.written()
    }

    /// The candidates, by falling votes.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Candidate<'_>> {
        (0..self.now.votes().len()).map(|place| Candidate { seat: self, place })
    }

    /// All the votes cast.
    pub fn votes(&self) -> u64 {
        self.now.total()
    }

    /// The winner, or `None` in a tie.
    pub fn winner(&self) -> Option<&Party> {
        self.now.winner()
    }

    /// First minus second.
    pub fn majority(&self) -> u32 {
        self.now.majority()
    }

    /// Whether the previous file has this seat.
    pub fn is_matched(&self) -> bool {
        self.before.is_some()
    }

    /// Who won last time, if that is known.
    pub fn previous_winner(&self) -> Option<&Party> {
        self.before.as_ref()?.winner()
    }

    /// Whether the seat has changed hands.
    pub fn is_gain(&self) -> bool {
        matches!((self.winner(), self.previous_winner()), (Some(now), Some(before)) if now != before)
    }

    /// The two-party swing between the winner and whoever lost the seat, or else came second.
    pub fn swing(&self) -> Option<Swing> {
        let before = self.before.as_ref().filter(|_| !self.incomplete)?;
        let runner_up = || self.now.votes().get(1).map(|vote| &vote.party);
        let rival = self.previous_winner().filter(|_| self.is_gain()).or_else(runner_up)?;
        let winner = self.winner().filter(|winner| *winner != rival)?;
        let change = |party| self.now.share_of(party) - before.share_of(party);
        Some(Swing::new(rival.clone(), winner.clone(), (change(winner) - change(rival)) / 2.0))
    }

    /// Whether the feed has this seat, rather than only the overrides.
    pub(crate) fn is_supplied(&self) -> bool {
        self.supplied().is_some()
    }

    /// Whether any figure comes from an override.
    pub fn is_overridden(&self) -> bool {
        self.amendment.is_some()
    }

    /// Whether the supplier now gives the same figures as the override, which is no longer needed.
    pub(crate) fn supplier_agrees(&self) -> bool {
        let agrees = |amendment: &Rc<Amendment>| {
            amendment
                .supplied
                .as_ref()
                .is_some_and(|supplied| amendment.patch.is_repeated_in(supplied))
        };
        self.amendment.as_ref().is_some_and(agrees)
    }

    /// Whether the seat comes wholly from overrides, and seems to lack candidates.
    pub fn is_incomplete(&self) -> bool {
        self.incomplete
    }

    /// The line on which the supplier sent this seat again, broken, so that these may be old figures.
    pub fn broken_resend(&self) -> Option<usize> {
        self.broken_resend
    }

    pub(crate) fn supplied(&self) -> Option<&SeatVotes> {
        self.amendment.as_ref().map_or(Some(&self.now), |amendment| amendment.supplied.as_deref())
    }
}

/// One candidate in a [`Seat`].
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    seat: &'a Seat,
    place: usize,
}

impl<'a> Candidate<'a> {
    fn vote(self) -> &'a Vote {
        &self.seat.now.votes()[self.place]
    }

    /// The candidate's party.
    pub fn party(self) -> &'a Party {
        &self.vote().party
    }

    /// The candidate's votes.
    pub fn votes(self) -> u32 {
        self.vote().count
    }

    /// The percentage of all votes in the seat.
    pub fn share(self) -> f64 {
        self.seat.now.share(self.votes())
    }

    /// Share now minus share before, in points. `None` if the seat is unmatched, the party is new
    /// here, or there was not exactly one independent both times.
    pub fn change(self) -> Option<f64> {
        let before = self.seat.before.as_ref()?;
        let once = |seat_votes: &SeatVotes| seat_votes.counts(self.party()).count() == 1;
        (once(before) && once(&self.seat.now)).then(|| self.share() - before.share_of(self.party()))
    }

    /// Whether the figure comes from an override.
    pub fn is_overridden(self) -> bool {
        self.seat.amendment.as_ref().is_some_and(|amendment| amendment.patch.has(self.party()))
    }

    /// The supplier's figure, if it sent one. Independents are paired off by rank.
    pub fn supplied_votes(self) -> Option<u32> {
        let rank = self.seat.now.votes()[..self.place]
            .iter()
            .filter(|vote| vote.party == *self.party())
            .count();
        self.seat.supplied()?.counts(self.party()).nth(rank)
    }
}
