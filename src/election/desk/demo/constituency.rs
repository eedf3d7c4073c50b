//! One invented seat, at both elections.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::country::SeatKind;

// The standard deviations of a party's vote in a seat, as proportions of that vote.
/// The variation for each step of the party's lean to town or country.
const LEAN: f64 = 0.08;
/// The variation from its local following, which is the same at both elections.
const LOCAL_FOLLOWING: f64 = 0.15;
/// The variation from the campaign, which is different each time.
const CAMPAIGN: f64 = 0.07;

const CHANCE_OF_INDEPENDENT: f64 = 0.2;

pub(super) struct Constituency {
    pub name: String,
    pub region: &'static str,
    pub electorate: u32,
    /// Each party's code and votes, last time.
    pub before: Vec<(&'static str, u32)>,
    /// The same, tonight.
    pub now: Vec<(&'static str, u32)>,
    /// When it declares.
    pub hour: f64,
}

impl Constituency {
    pub(super) fn invent(
        name: String,
        region: &'static str,
        kind: &SeatKind,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Self {
        let urban = deviate(rng);
        let (mut before, mut now) = (Vec::new(), Vec::new());
        for &(party, then, tonight, lean) in kind.parties {
            let local = LEAN * f64::from(lean) * urban + LOCAL_FOLLOWING * deviate(rng);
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
        let size = deviate(rng);
        let turnout = 47_000.0 - 2_500.0 * urban + 3_000.0 * size;
        Self {
            name,
            region,
            electorate: (72_000.0 + 3_000.0 * size) as u32,
            before: count(&before, turnout),
            now: count(&now, turnout * (0.96 + 0.02 * deviate(rng))),
            hour: f64::from(kind.hour) - 0.4 * urban + deviate(rng),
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
