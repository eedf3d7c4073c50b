//! The declarations that say something about other seats, and how far they put tonight from uniform
//! swing.

use super::input::{Parties, Seat};
use super::regression::{Fit, Observations, dot};
use super::seat_features::SeatFeatures;
use super::settings::Settings;

/// One declaration. Parties are given by rank.
pub(super) struct Evidence {
    pub features: SeatFeatures,
    pub now: Box<[f64]>,
    /// The summed squares of the shares of candidates who came or went.
    ballot_change: f64,
    /// From 1 for an unchanged ballot paper down towards 0.
    pub weight: f64,
}

impl Evidence {
    /// From the declared seats, each with its features.
    pub fn gather<'a>(
        declared: impl Iterator<Item = (&'a Seat, Option<SeatFeatures>)>,
        parties: &Parties,
        settings: &Settings,
    ) -> Vec<Self> {
        let declarations =
            declared.filter(|(seat, _)| seat.is_evidence).filter_map(|(seat, features)| {
                let now = parties.shares(&seat.now);
                Some(Self { features: features?, now, ballot_change: 0.0, weight: 1.0 })
            });
        let mut evidence: Vec<_> = declarations.collect();
        let rates: Vec<_> = (0..parties.count())
            .map(|party| [false, true].map(|stood| switching_rate(&evidence, party, stood)))
            .collect();
        for seat in &mut evidence {
            seat.ballot_change = seat.unusual_switches(&rates);
            let largest_share = seat.now.iter().copied().fold(0.0, f64::max);
            let ratio = largest_share * settings.ballot_noise / settings.noise;
            seat.weight = 1.0 / (1.0 + seat.ballot_change * ratio * ratio);
        }
        evidence
    }

    pub fn change(&self, party: usize) -> f64 {
        self.now[party] - self.features.ballot.start[party]
    }

    /// The variance that a changed ballot paper adds to a party's change here. When a strong
    /// candidate comes or goes, shares move for a reason that is the seat's own. A party that stood
    /// both times is taken to feel that in proportion to its size.
    pub fn ballot_variance(&self, party: usize, settings: &Settings) -> f64 {
        let size = self.now[party].max(self.features.shares[party]);
        let exposure = if self.has_switched(party) { 1.0 } else { size };
        self.ballot_change * (exposure * settings.ballot_noise).powi(2)
    }

    /// Whether the party stood here at only one of the two elections.
    fn has_switched(&self, party: usize) -> bool {
        self.features.stood(party) != (self.now[party] > 0.0)
    }

    /// The summed squares of the shares that came or went. A party that has done the same in most
    /// seats hardly counts, since that is part of the night's trend. No modelled party counts where
    /// the ballot paper is modelled too.
    fn unusual_switches(&self, switching_rates: &[[f64; 2]]) -> f64 {
        let parties = 0..self.now.len();
        let unmodelled: f64 = parties.clone().map(|party| self.change(party)).sum();
        let is_unforeseen = |party| self.has_switched(party) && !self.features.ballot.is_known();
        let switches = parties.filter(|&party| is_unforeseen(party)).map(|party| {
            let rate = switching_rates[party][usize::from(self.features.stood(party))];
            ((1.0 - rate) * self.change(party)).powi(2)
        });
        unmodelled.powi(2) + switches.sum::<f64>()
    }
}

/// How often the party has withdrawn from seats where it stood, or entered those where it did not.
fn switching_rate(evidence: &[Evidence], party: usize, stood: bool) -> f64 {
    let (mut switches, mut seats) = (0.0, 1.0);
    for seat in evidence.iter().filter(|seat| seat.features.stood(party) == stood) {
        switches += f64::from(seat.has_switched(party));
        seats += 1.0;
    }
    switches / seats
}

/// The root of the summed squares of a seat's changes in share, on a usual night.
const USUAL_CHANGE: f64 = 0.16;

/// The usual night counts for as much as this many declarations.
const USUAL_DECLARATIONS: f64 = 2.0;

/// Calm in the seats that have declared is no promise of calm in the rest.
const LEAST_VOLATILITY: f64 = 0.7;

/// How much is changing, and which parties are losing voters.
pub(super) struct NationalTrend {
    /// How much more than usual seats are changing, as a ratio.
    pub volatility: f64,
    /// The fraction of its voters that each party has lost: 0 if it is rising.
    losses: Vec<f64>,
}

impl NationalTrend {
    pub fn new(evidence: &[Evidence], parties: usize) -> Self {
        let mut squares = USUAL_DECLARATIONS * USUAL_CHANGE.powi(2);
        let mut losses = Vec::new();
        for party in 0..parties {
            // Starting at a whole seat's votes stops a few lost deposits from looking like a rout.
            let (mut had, mut lost) = (1.0, 0.0);
            for seat in evidence {
                squares += seat.weight * seat.change(party).powi(2);
                had += seat.weight * seat.features.ballot.start[party];
                lost -= seat.weight * seat.change(party);
            }
            losses.push(f64::max(lost / had, 0.0));
        }
        let seats = USUAL_DECLARATIONS + evidence.iter().map(|seat| seat.weight).sum::<f64>();
        let volatility = ((squares / seats).sqrt() / USUAL_CHANGE).max(LEAST_VOLATILITY);
        Self { volatility, losses }
    }

    pub fn party_count(&self) -> usize {
        self.losses.len()
    }

    /// A party's change in a seat if voters moved in proportion. A falling party would lose the same
    /// fraction of its vote everywhere, and a rising one could gain what the falling ones lose there.
    pub fn votes_on_the_move(&self, seat: &SeatFeatures, party: usize) -> f64 {
        if self.losses[party] > 0.0 {
            -self.losses[party] * seat.ballot.start[party]
        } else {
            dot(&self.losses, &seat.ballot.start)
        }
    }
}

/// More rounds of the update change little.
const ROUNDS: usize = 2;

/// The usual spread counts for as much as this many settled weights, or declarations for the noise.
const PRIOR_WEIGHT: f64 = 3.0;

/// The terms of a regression that share a spread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern {
    /// Uniform and proportional swing, whose spread is not learnt.
    National,
    OwnStrength,
    OtherStrengths,
    AlikeSeats,
    /// Who has left the ballot paper, and who has arrived.
    Ballot,
    Regions,
}

const PATTERNS: usize = Pattern::Regions as usize + 1;

/// One party's declarations, to learn the spreads from.
pub(super) struct TrainingData<'a> {
    pub observations: &'a Observations,
    /// The pattern of each term.
    pub patterns: &'a [Pattern],
    /// From 0 to 1. A small party's vote hardly moves, which says little about the large ones'.
    pub weight: f64,
}

/// Each spread, and the noise, as a multiple of the usual. All parties share them.
///
/// Each way of departing from uniform swing has a spread. If the declarations show no such pattern,
/// its spread shrinks, and its terms with it; if they show a strong one, it grows. The update is
/// MacKay's, which climbs the marginal likelihood.
pub(super) struct Spreads {
    patterns: [f64; PATTERNS],
    pub noise: f64,
}

impl Spreads {
    pub fn learn(training: &[TrainingData]) -> Self {
        let usual = Self { patterns: [1.0; PATTERNS], noise: 1.0 };
        (0..ROUNDS).fold(usual, |spreads, _| spreads.improved(training))
    }

    /// The fit with these spreads, and with the noise multiplied by `scepticism`.
    pub fn fit(&self, observations: &Observations, patterns: &[Pattern], scepticism: f64) -> Fit {
        let spreads = patterns.iter().map(|&pattern| self.patterns[pattern as usize]);
        observations.fit(spreads.collect(), scepticism * self.noise)
    }

    fn improved(&self, training: &[TrainingData]) -> Self {
        let (mut patterns, mut noise) = ([MeanSquare::USUAL; PATTERNS], MeanSquare::USUAL);
        for party in training {
            let fit = self.fit(party.observations, party.patterns, 1.0);
            let mut freedom = party.observations.count as f64;
            for (term, &pattern) in party.patterns.iter().enumerate() {
                let settled = fit.settled(term);
                freedom -= settled;
                if pattern != Pattern::National {
                    patterns[pattern as usize].add(
                        fit.weights[term].powi(2),
                        settled,
                        party.weight,
                    );
                }
            }
            noise.add(fit.misfit, freedom, party.weight);
        }
        Self { patterns: patterns.map(MeanSquare::root), noise: noise.root() }
    }
}

#[derive(Clone, Copy)]
struct MeanSquare {
    squares: f64,
    count: f64,
}

impl MeanSquare {
    const USUAL: Self = Self { squares: PRIOR_WEIGHT, count: PRIOR_WEIGHT };

    fn add(&mut self, squares: f64, count: f64, weight: f64) {
        self.squares += weight * squares;
        self.count += weight * count;
    }

    fn root(self) -> f64 {
        (self.squares / self.count).sqrt()
    }
}
