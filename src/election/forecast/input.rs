//! A night as the model reads it. Parties and regions are only numbers, so no name can sway it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::election::model::{Party, PartyNumbers, SeatVotes};
use crate::election::results::{Night, Prediction};

/// The most regions that are told apart. Seats in any smaller ones are taken to have no region.
const MOST_REGIONS: usize = 64;

/// What a candidate stands as. Only a party's change carries from one seat to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Party,
    Independent,
    Speaker,
    /// Votes that elect nobody, such as a table's column of "Others".
    CannotWin,
}

/// One candidate at one election.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// The party's number.
    pub party: usize,
    pub kind: Kind,
    /// From 0 to 1.
    pub share: f64,
}

/// One seat, last time and tonight.
pub(super) struct Seat {
    /// By falling votes. Empty if the seat has no result last time to compare with.
    pub before: Vec<Candidate>,
    pub votes_before: u64,
    /// Empty if the seat is undeclared.
    pub now: Vec<Candidate>,
    /// Who is standing in an undeclared seat, if the table says. Their shares mean nothing.
    pub standing: Option<Vec<Candidate>>,
    pub region: Option<usize>,
    /// Whether it has declared figures that say something about other seats.
    pub is_evidence: bool,
}

impl Seat {
    /// Tonight's candidates, if they are known.
    pub fn field(&self) -> Option<&[Candidate]> {
        self.standing.as_deref().or((!self.now.is_empty()).then_some(&self.now))
    }

    /// The night's declared seats, then these undeclared ones.
    pub fn all(night: &Night, undeclared: &[&Prediction], numbers: &mut PartyNumbers) -> Vec<Self> {
        let declared = (night.declared())
            .map(|seat| (Some(&*seat.now), seat.before.as_deref(), seat.is_evidence(), None));
        let undeclared = undeclared
            .iter()
            .map(|seat| (None, Some(&*seat.before), false, seat.standing.as_deref()));
        let results: Vec<_> = declared.chain(undeclared).collect();
        // Last time's regions come first, since they are the ones that the undeclared seats have.
        let region_names = results.iter().map(|&(now, before, ..)| {
            Some(before.into_iter().chain(now).find_map(|seat| seat.details.region.as_ref())?.key())
        });
        let regions = number_regions(&region_names.collect::<Vec<_>>());
        let seats = results.into_iter().zip(regions).map(
            |((now, before, is_evidence, standing), region)| {
                let before = before.filter(|before| before.is_comparable());
                Self {
                    before: before.map_or_else(Vec::new, |before| candidates(before, numbers)),
                    votes_before: before.map_or(0, SeatVotes::total),
                    now: now.map_or_else(Vec::new, |now| candidates(now, numbers)),
                    standing: standing.map(|standing| candidates(standing, numbers)),
                    region,
                    is_evidence,
                }
            },
        );
        seats.collect()
    }
}

/// Numbers each seat's region, from the largest down.
fn number_regions(names: &[Option<&str>]) -> Vec<Option<usize>> {
    let mut sizes: BTreeMap<&str, usize> = BTreeMap::new();
    for name in names.iter().flatten() {
        *sizes.entry(name).or_default() += 1;
    }
    let mut largest: Vec<_> = sizes.into_iter().collect();
    largest.sort_by_key(|&(_, size)| Reverse(size));
    let numbers: BTreeMap<_, _> =
        largest.into_iter().map(|(name, _)| name).zip(0..MOST_REGIONS).collect();
    names.iter().map(|&name| numbers.get(name?).copied()).collect()
}

fn candidates(result: &SeatVotes, numbers: &mut PartyNumbers) -> Vec<Candidate> {
    let kind = |party: &Party| match party {
        _ if !party.can_win() => Kind::CannotWin,
        _ if party.is_independent() => Kind::Independent,
        _ if party.is_speaker() => Kind::Speaker,
        _ => Kind::Party,
    };
    let candidates = result.votes().iter().map(|vote| Candidate {
        party: numbers.add(&vote.party),
        kind: kind(&vote.party),
        share: result.share(vote.count) / 100.0,
    });
    candidates.collect()
}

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
        *self.ranks.get(candidate.party)?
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
