//! Plays out the rest of the night many times over, a seat at a time.
//!
//! Nights come in mirrored pairs: whatever luck a party has in one, it lacks in the other. That
//! halves the work, and keeps chance from calling a close seat for the party that is behind.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::algebra::{Vector, dot};
use super::tally::{MOST_PAIRS, Nights, Tally};

const SEED: u64 = 0;

/// The most pairs of nights times undeclared seats: an enormous House gets fewer nights.
const BUDGET: usize = 1 << 20;
const FEWEST_PAIRS: usize = 20;

/// The pairs of nights from which a runner's uncertainty is roughly judged.
const PILOT_PAIRS: usize = 8;
/// A runner this many standard deviations behind the favourite is not worth simulating.
const HOPELESS: f64 = 3.5;

/// Candidates die, retire and disgrace themselves, and the files do not say so.
const SUREST: f64 = 0.99;

/// A candidate in an undeclared seat.
pub(super) struct Runner<'model> {
    pub party: usize,
    /// The expected support. Whoever has most on the night wins.
    pub support: f64,
    /// The standard deviation of the luck that is this candidate's alone.
    pub noise: f64,
    /// The seat's terms in the party's regression, and that regression's errors.
    pub trend: Option<(Box<Vector>, &'model [Vector])>,
}

impl Runner<'_> {
    /// The luck that the runner shares with their party's other candidates, in one pair of nights.
    fn shared_luck(&self, pair: usize) -> f64 {
        self.trend.as_ref().map_or(0.0, |(terms, errors)| dot(&terms[..], &errors[pair]))
    }

    fn rough_variance(&self) -> f64 {
        let shared: [f64; PILOT_PAIRS] = std::array::from_fn(|pair| self.shared_luck(pair));
        self.noise * self.noise + dot(&shared, &shared) / PILOT_PAIRS as f64
    }
}

pub(super) struct Simulation {
    rng: Xoshiro256PlusPlus,
    pairs: usize,
}

impl Simulation {
    pub(super) fn new(undeclared: usize) -> Self {
        let pairs =
            BUDGET.checked_div(undeclared).map_or(0, |pairs| pairs.clamp(FEWEST_PAIRS, MOST_PAIRS));
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(SEED), pairs }
    }

    /// How many pairs of nights are played.
    pub(super) fn pairs(&self) -> usize {
        self.pairs
    }

    /// A random number with mean 0 and variance 1, close to normal: the sum of four uniform ones.
    pub(super) fn deviate(&mut self) -> f64 {
        const TOP: f64 = u16::MAX as f64;
        let bits = self.rng.next_u64();
        let part = |shift: u32| u32::from((bits >> shift) as u16);
        let sum = f64::from(part(0) + part(16) + part(32) + part(48));
        (sum - 2.0 * TOP) * (3.0_f64.sqrt() / TOP)
    }

    /// Plays one seat on every night, and gives the party that won most often, with its chance.
    pub(super) fn contest(
        &mut self,
        runners: Vec<Runner>,
        tally: &mut Tally,
    ) -> Option<(usize, f64)> {
        let contenders = contenders(runners);
        let favourite = contenders.first()?.party;
        if contenders.len() == 1 {
            tally.add_certain(favourite);
            return Some((favourite, SUREST));
        }
        let mut wins = vec![Nights::default(); contenders.len()];
        for pair in 0..self.pairs {
            let mut leaders = [(0, f64::NEG_INFINITY); 2];
            for (place, runner) in contenders.iter().enumerate() {
                let luck = runner.shared_luck(pair) + runner.noise * self.deviate();
                if runner.support + luck > leaders[0].1 {
                    leaders[0] = (place, runner.support + luck);
                }
                if runner.support - luck > leaders[1].1 {
                    leaders[1] = (place, runner.support - luck);
                }
            }
            wins[leaders[0].0].insert(2 * pair);
            wins[leaders[1].0].insert(2 * pair + 1);
        }
        let (mut likeliest, mut most) = (favourite, 0);
        for (runner, nights) in contenders.iter().zip(wins) {
            if nights.count() > most {
                (likeliest, most) = (runner.party, nights.count());
            }
            tally.add(runner.party, nights);
        }
        Some((likeliest, SUREST.min(most as f64 / (2 * self.pairs) as f64)))
    }
}

/// The favourite, then everyone who has a chance against them.
fn contenders(mut runners: Vec<Runner>) -> Vec<Runner> {
    for place in 1..runners.len() {
        if runners[place].support > runners[0].support {
            runners.swap(0, place);
        }
    }
    if let Some(favourite) = runners.first() {
        let (best, variance) = (favourite.support, favourite.rough_variance());
        runners.retain(|runner| {
            best - runner.support <= HOPELESS * (variance + runner.rough_variance()).sqrt()
        });
    }
    runners
}
