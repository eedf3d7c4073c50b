//! How each party stands, over all seats.

use crate::election::model::{Party, percentage};

/// One row of the party table.
#[derive(Clone, Debug)]
pub struct Standing {
    pub(super) party: Party,
    pub(super) own: Figures,
    pub(super) all: Votes,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Figures {
    pub(super) seats: usize,
    pub(super) predicted: usize,
    pub(super) gains: usize,
    pub(super) losses: usize,
    pub(super) votes: Votes,
    /// The sum of the party's changes, and the number of seats that they come from.
    pub(super) change: f64,
    pub(super) compared: usize,
    /// Whether it has had a candidate, or a predicted seat.
    pub(super) stood: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Votes {
    pub(super) declared: u64,
    /// In the seats that can be compared with last time.
    pub(super) now: u64,
    pub(super) before: u64,
}

impl Standing {
    /// The party.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// Seats declared for it.
    pub fn seats(&self) -> usize {
        self.own.seats
    }

    /// Undeclared seats that average swing gives it.
    pub fn predicted(&self) -> usize {
        self.own.predicted
    }

    /// Declared seats that it has taken from another party.
    pub fn gains(&self) -> usize {
        self.own.gains
    }

    /// Declared seats that another party has taken from it.
    pub fn losses(&self) -> usize {
        self.own.losses
    }

    /// Gains minus losses.
    pub fn net(&self) -> i64 {
        self.own.gains as i64 - self.own.losses as i64
    }

    /// Its votes in the declared seats.
    pub fn votes(&self) -> u64 {
        self.own.votes.declared
    }

    /// Its percentage of all votes declared.
    pub fn share(&self) -> f64 {
        percentage(self.votes(), self.all.declared)
    }

    /// The change in its share of all votes, over the seats that are in both elections.
    pub fn change(&self) -> Option<f64> {
        let Votes { now, before, .. } = self.own.votes;
        (now + before > 0)
            .then(|| percentage(now, self.all.now) - percentage(before, self.all.before))
    }

    /// The plain mean of its change, over the seats where it stood at either election.
    pub fn average_swing(&self) -> Option<f64> {
        self.own.average_swing()
    }
}

impl Figures {
    pub fn average_swing(&self) -> Option<f64> {
        (self.compared > 0).then(|| self.change / self.compared as f64)
    }
}
