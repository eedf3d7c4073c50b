//! One invented seat, at both elections.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::regions::Region;

// Standard deviations of a party's vote, as proportions of it.
/// For each step of its lean to town or country.
const LEAN: f64 = 0.08;
/// From its roots in the seat, which last from one election to the next.
const ROOTS: f64 = 0.15;
/// From the campaign, which does not.
const CAMPAIGN: f64 = 0.07;

const CHANCE_OF_INDEPENDENT: f64 = 0.2;

pub(super) struct Constituency {
    /// Each party's code and votes, last time.
    pub before: Vec<(&'static str, u32)>,
    /// The same, tonight.
    pub now: Vec<(&'static str, u32)>,
    /// When it declares.
    pub hour: f64,
}

impl Constituency {
    pub(super) fn invent(region: &Region, rng: &mut Xoshiro256PlusPlus) -> Self {
        let urban = deviate(rng);
        let (mut before, mut now) = (Vec::new(), Vec::new());
        for &(party, then, tonight, lean) in region.parties {
            let local = LEAN * f64::from(lean) * urban + ROOTS * deviate(rng);
            for (field, usual) in [(&mut before, then), (&mut now, tonight)] {
                if usual > 0 {
                    field.push((
                        party,
                        f64::from(usual) * libm::exp(local + CAMPAIGN * deviate(rng)),
                    ));
                }
            }
        }
        if rng.random::<f64>() < CHANCE_OF_INDEPENDENT {
            now.push(("Ind", libm::exp(deviate(rng))));
        }
        // Urban seats have lower turnouts, and their ballot boxes reach the count sooner.
        let turnout = 47_000.0 - 2_500.0 * urban + 3_000.0 * deviate(rng);
        Self {
            before: count(&before, turnout),
            now: count(&now, turnout * (0.96 + 0.02 * deviate(rng))),
            hour: f64::from(region.hour) - 0.4 * urban + deviate(rng),
        }
    }
}

/// Shares out the turnout in proportion to each party's appeal.
fn count(appeals: &[(&'static str, f64)], turnout: f64) -> Vec<(&'static str, u32)> {
    let total: f64 = appeals.iter().map(|(_, appeal)| appeal).sum();
    appeals.iter().map(|&(party, appeal)| (party, (turnout * appeal / total) as u32)).collect()
}

/// A bell-shaped random number between -3 and 3, with a standard deviation of 1.
fn deviate(rng: &mut Xoshiro256PlusPlus) -> f64 {
    (0..3).map(|_| 2.0 * rng.random::<f64>() - 1.0).sum()
}
