//! What a seat looked like last time, in terms of the night's main parties.

use super::{Candidate, Kind, Seat, party_count, rank};

/// The most parties whose change is modelled. Other candidates are judged on their own record.
pub(super) const PARTIES: usize = 14;

/// The furthest that a seat's turnout is taken to be from the usual, as a log ratio: an island
/// is small for reasons that say nothing about how it votes.
const TURNOUT_LIMIT: f64 = 0.35;

/// The weight of turnout beside the square roots of shares.
const TURNOUT_WEIGHT: f64 = 0.5;

/// Each main party's share of a seat, from 0 to 1.
pub(super) type Shares = [f64; PARTIES];

/// How a seat differed from the usual one: in the square root of each of its [`Shares`], then in
/// turnout. Alike seats lie close together.
pub(super) type Profile = [f64; PARTIES + 1];

/// The main parties, and the usual seat against which others are described.
pub(super) struct Profiler {
    parties: Vec<usize>,
    usual_shares: Shares,
    usual_log_votes: f64,
}

impl Profiler {
    pub(super) fn new(seats: &[Seat]) -> Self {
        let parties = main_parties(seats);
        let mut profiler = Self { parties, usual_shares: [0.0; PARTIES], usual_log_votes: 0.0 };
        let matched = || seats.iter().filter(|seat| seat.votes_before > 0);
        let count = matched().count() as f64;
        for seat in matched() {
            profiler.usual_log_votes += libm::log(seat.votes_before as f64) / count;
            let shares = profiler.shares(&seat.before);
            for (usual, share) in profiler.usual_shares.iter_mut().zip(shares) {
                *usual += share / count;
            }
        }
        profiler
    }

    /// The main parties' numbers, in the order of [`Shares`].
    pub(super) fn parties(&self) -> &[usize] {
        &self.parties
    }

    /// The mean of last time's shares.
    pub(super) fn usual_shares(&self) -> Shares {
        self.usual_shares
    }

    /// The candidate's place in [`Shares`], if they stand for a main party.
    pub(super) fn slot(&self, candidate: &Candidate) -> Option<usize> {
        self.parties.iter().position(|&party| party == candidate.party)
    }

    pub(super) fn shares(&self, candidates: &[Candidate]) -> Shares {
        let mut shares = [0.0; PARTIES];
        for candidate in candidates {
            if let Some(slot) = self.slot(candidate) {
                shares[slot] = candidate.share / 100.0;
            }
        }
        shares
    }

    pub(super) fn profile(&self, shares: &Shares, votes: u64) -> Profile {
        let mut profile = [0.0; PARTIES + 1];
        for slot in 0..PARTIES {
            profile[slot] = shares[slot].sqrt() - self.usual_shares[slot].sqrt();
        }
        if votes > 0 {
            let turnout = libm::log(votes as f64) - self.usual_log_votes;
            profile[PARTIES] = TURNOUT_WEIGHT * turnout.clamp(-TURNOUT_LIMIT, TURNOUT_LIMIT);
        }
        profile
    }
}

/// The strongest parties at either election. Squaring shares puts a party that wins a few seats
/// ahead of one that loses its deposit in many.
fn main_parties(seats: &[Seat]) -> Vec<usize> {
    let mut strengths = vec![0.0; party_count(seats)];
    for seat in seats {
        for candidate in seat.before.iter().chain(seat.tonight()) {
            if candidate.kind == Kind::Party {
                strengths[candidate.party] += candidate.share * candidate.share;
            }
        }
    }
    let mut parties = rank::largest(&strengths, PARTIES);
    parties.retain(|&party| strengths[party] > 0.0);
    parties
}
