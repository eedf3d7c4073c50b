//! Who has left a seat's ballot paper and who has arrived, and where that leaves last time's votes.

use super::input::{Candidate, Parties, Seat};

/// A seat's ballot paper tonight. Parties are given by rank.
pub(super) struct Ballot {
    /// Each party's share before any swing: last time's, or a newcomer's part of the vacated votes.
    pub start: Box<[f64]>,
    /// The share that went last time to candidates who have left.
    pub vacated: f64,
    /// Whether each party is standing, if that is known.
    stands: Option<Box<[bool]>>,
}

impl Ballot {
    /// For a seat whose candidates are not known, and which had these shares last time.
    pub fn unknown(shares: &[f64]) -> Self {
        Self { start: shares.into(), vacated: 0.0, stands: None }
    }

    /// A newcomer starts with its `usual` share of the vacated votes.
    pub fn new(seat: &Seat, field: &[Candidate], parties: &Parties, usual: &[f64]) -> Self {
        let has_stayed = |one: &&Candidate| field.iter().any(|other| other.party == one.party);
        let kept: f64 = seat.before.iter().filter(has_stayed).map(|one| one.share).sum();
        let (before, vacated) = (parties.shares(&seat.before), (1.0 - kept).max(0.0));
        let mut stands = vec![false; parties.count()];
        field.iter().filter_map(|one| parties.rank(one)).for_each(|party| stands[party] = true);

        let start = (0..stands.len()).map(|party| match stands[party] {
            true if before[party] == 0.0 => vacated * usual[party],
            true => before[party],
            false => 0.0,
        });
        Self { start: start.collect(), vacated, stands: Some(stands.into()) }
    }

    pub fn is_known(&self) -> bool {
        self.stands.is_some()
    }

    /// Whether the party is known not to be standing.
    pub fn lacks(&self, party: usize) -> bool {
        self.stands.as_ref().is_some_and(|stands| !stands[party])
    }
}

/// Each party's mean share where it has stood, at either election.
pub(super) fn usual_shares(seats: &[Seat], parties: &Parties) -> Vec<f64> {
    let mut sums = vec![(0.0, 0.0); parties.count()];
    for candidate in seats.iter().flat_map(|seat| seat.before.iter().chain(&seat.now)) {
        if let Some(party) = parties.rank(candidate) {
            sums[party] = (sums[party].0 + candidate.share, sums[party].1 + 1.0);
        }
    }
    sums.into_iter().map(|(shares, seats)| shares / seats).collect()
}
