//! Plays out the rest of the night many times over, a seat at a time.
//!
//! Nights come in mirrored pairs: whatever luck a party has in one, it lacks in the other. That
//! halves the work, and keeps chance from favouring the party that is behind in a close seat.

use std::cell::OnceCell;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use rand_distr::StandardNormal;

use super::regression::{Fit, dot};

const SEED: u64 = 0;

const MOST_PAIRS: usize = 128;
const FEWEST_PAIRS: usize = 20;
/// The most pairs of nights times undeclared seats: an enormous House gets fewer nights.
const BUDGET: usize = 1 << 20;

/// The pairs of nights from which a candidate's uncertainty is roughly judged.
const TRIAL_PAIRS: usize = 8;
/// A candidate this many standard deviations behind the favourite is not worth simulating.
const HOPELESS: f64 = 3.0;

/// A fit, with the errors in its weights on each pair of nights.
pub(super) struct SimulatedFit {
    pub fit: Fit,
    caution: f64,
    seed: u64,
    /// Drawn when first needed, since a party that can win no seat needs only a few.
    errors: Box<[OnceCell<Vec<f64>>]>,
}

impl SimulatedFit {
    fn errors(&self, pair: usize) -> &[f64] {
        self.errors[pair].get_or_init(|| {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_add(pair as u64));
            self.fit.draw_errors(|| self.caution * rng.sample::<f64, _>(StandardNormal))
        })
    }
}

/// A candidate in an undeclared seat.
pub(super) struct Runner<'model> {
    /// The party's number.
    pub party: usize,
    /// The expected share.
    pub share: f64,
    /// The standard deviation of the luck that is this candidate's alone.
    pub noise: f64,
    /// The seat's terms in the party's regression, and how wrong that regression is.
    pub regression: Option<(Vec<f64>, &'model SimulatedFit)>,
}

impl Runner<'_> {
    /// The luck that the candidate shares with their party's other candidates, in one pair of nights.
    fn shared_luck(&self, pair: usize) -> f64 {
        self.regression.as_ref().map_or(0.0, |(terms, fit)| dot(terms, fit.errors(pair)))
    }

    pub fn rough_variance(&self) -> f64 {
        let shared: [f64; TRIAL_PAIRS] = std::array::from_fn(|pair| self.shared_luck(pair));
        self.noise * self.noise + dot(&shared, &shared) / TRIAL_PAIRS as f64
    }
}

pub(super) struct Simulation {
    rng: Xoshiro256PlusPlus,
    /// How many pairs of nights are played.
    pairs: usize,
}

impl Simulation {
    pub fn new(undeclared: usize) -> Self {
        let pairs = (BUDGET / undeclared.max(1)).clamp(FEWEST_PAIRS, MOST_PAIRS);
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(SEED), pairs }
    }

    /// Gives a fit its errors, widened by `caution`.
    pub fn add_errors(&mut self, fit: Fit, caution: f64) -> SimulatedFit {
        let errors = vec![OnceCell::new(); self.pairs].into();
        SimulatedFit { fit, caution, seed: self.rng.next_u64(), errors }
    }

    /// Plays one seat, whose favourite is listed first. Gives the winner's place in the list on each
    /// night.
    pub fn play(&mut self, runners: &[Runner]) -> Vec<u8> {
        let mut winners = vec![0; 2 * self.pairs];
        let Some(favourite) = runners.first() else { return winners };
        let variance = favourite.rough_variance();
        let has_a_chance = |runner: &Runner| {
            favourite.share - runner.share <= HOPELESS * (variance + runner.rough_variance()).sqrt()
        };
        let contenders: Vec<_> =
            (0..=u8::MAX).zip(runners).filter(|(_, runner)| has_a_chance(runner)).collect();
        if contenders.len() == 1 {
            return winners;
        }
        for pair in 0..self.pairs {
            let mut best = [f64::NEG_INFINITY; 2];
            for &(place, runner) in &contenders {
                let luck = runner.shared_luck(pair)
                    + runner.noise * self.rng.sample::<f64, _>(StandardNormal);
                if runner.share + luck > best[0] {
                    (winners[2 * pair], best[0]) = (place, runner.share + luck);
                }
                if runner.share - luck > best[1] {
                    (winners[2 * pair + 1], best[1]) = (place, runner.share - luck);
                }
            }
        }
        winners
    }
}
