//! The parties whose change is modelled. Other candidates are judged on their own record.

use super::input::{Candidate, Kind, Seat};

/// So many parties are modelled in full. The change of a weaker one depends on less.
pub(super) const MAIN_PARTIES: usize = 14;

/// The most parties that are modelled at all.
const MOST_PARTIES: usize = 60;

/// The strength that any but a main party needs: about a quarter of the vote in one seat.
const LEAST_STRENGTH: f64 = 0.05;

/// The modelled parties, each known by its rank: 0 is the strongest.
pub(super) struct Parties {
    /// The party's number, for each rank.
    numbers: Vec<usize>,
    /// The rank, for each party's number.
    ranks: Vec<Option<usize>>,
}

impl Parties {
    /// A party's strength is the sum of its squared shares at both elections, which puts one that
    /// wins a few seats ahead of one that loses its deposit in many.
    pub fn strongest(seats: &[Seat]) -> Self {
        let mut strengths = Vec::new();
        for candidate in seats.iter().flat_map(|seat| seat.before.iter().chain(&seat.now)) {
            strengths.resize(strengths.len().max(candidate.party + 1), 0.0_f64);
            if candidate.kind == Kind::Party {
                strengths[candidate.party] += candidate.share * candidate.share;
            }
        }
        let mut numbers: Vec<usize> = (0..strengths.len()).collect();
        numbers.sort_by(|&one, &other| strengths[other].total_cmp(&strengths[one]));
        let above = |least: f64| numbers.partition_point(|&party| strengths[party] > least);
        numbers.truncate(above(LEAST_STRENGTH).clamp(above(0.0).min(MAIN_PARTIES), MOST_PARTIES));
        let mut ranks = vec![None; strengths.len()];
        for (rank, &party) in numbers.iter().enumerate() {
            ranks[party] = Some(rank);
        }
        Self { numbers, ranks }
    }

    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    pub fn number(&self, rank: usize) -> usize {
        self.numbers[rank]
    }

    pub fn rank(&self, candidate: &Candidate) -> Option<usize> {
        self.ranks[candidate.party]
    }

    /// Each modelled party's share by rank, which is 0 if it did not stand.
    pub fn shares(&self, candidates: &[Candidate]) -> Box<[f64]> {
        let mut shares = vec![0.0_f64; self.count()];
        for candidate in candidates {
            if let Some(rank) = self.rank(candidate) {
                shares[rank] = shares[rank].max(candidate.share);
            }
        }
        shares.into()
    }
}
