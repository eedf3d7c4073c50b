//! How far tonight is from uniform swing, as the declarations decide.
//!
//! Each way of departing from uniform swing has a spread. If the declarations show no such pattern,
//! its spread shrinks, and its terms with it; if they show a strong one, it grows. The update is
//! MacKay's, which climbs the marginal likelihood.

use super::regression::{Fit, Observations};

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
