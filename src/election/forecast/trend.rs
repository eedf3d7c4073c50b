//! How one party's vote changes from seat to seat.
//!
//! The constants are the same for every party. Shares in them run from 0 to 1.

use super::algebra::{TERMS, dot};
use super::ground::{Evidence, Ground};
use super::landmarks::PLAIN_TERMS;
use super::profile::PARTIES;
use super::regression::{Observations, Regression, Row};
use super::simulation::{Runner, Simulation};
use super::tide::Tide;

// On a usual night, the prior standard deviation of each part of a party's change.
/// The part that is the same everywhere.
const NATIONAL: f64 = 0.07;
/// The part that goes with having come first or second, as when voters are tactical.
const TACTICAL: f64 = 0.02;
/// The part that goes with the party's own strength.
const OWN_SLOPE: f64 = 0.15;
/// The part that goes with another party's strength, or with turnout.
const OTHER_SLOPE: f64 = 0.07;
/// The part that alike seats share.
const LOCAL: f64 = 0.04;
/// The part that is the seat's alone.
const NOISE: f64 = 0.025;

/// What the party that holds a seat is expected to gain over a like party that does not.
const HOLDERS_BONUS: f64 = 0.03;

/// Change may be uniform (0) or in proportion (1). Until the declarations show which, it is taken
/// to be this, give or take 1.
const PROPORTION: f64 = 0.5;

/// One party's change, either in the seats where it stood last time or in those where it did not.
pub(super) struct Trend {
    design: Design,
    regression: Regression,
}

impl Trend {
    pub(super) fn learn(
        slot: usize,
        stood: bool,
        evidence: &[Evidence],
        tide: &Tide,
        simulation: &mut Simulation,
    ) -> Self {
        let mut design = Design { slot, stood, usual_exposure: 0.0, response: 0.0 };
        let covered = || evidence.iter().filter(|seat| seat.ground.stood(slot) == stood);
        let (mut count, mut exposure, mut change) = (0.0, 0.0, 0.0);
        for seat in covered() {
            count += 1.0;
            exposure += tide.exposure(&seat.ground, slot);
            change += seat.change(slot);
        }
        if exposure > 0.0 {
            design.usual_exposure = exposure / count;
            design.response = (change / exposure).clamp(-1.0, 1.0);
        }
        let mut observations = Observations::new();
        for seat in covered() {
            observations.add(&design.row(&seat.ground, tide), support(seat.now[slot]));
        }
        Self { design, regression: observations.fit(simulation) }
    }

    /// The party's candidate, if the seat is one that this trend covers.
    pub(super) fn runner(
        &self,
        ground: &Ground,
        tide: &Tide,
        parties: &[usize],
    ) -> Option<Runner<'_>> {
        let Self { design, regression } = self;
        (ground.stood(design.slot) == design.stood).then(|| {
            let row = design.row(ground, tide);
            Runner {
                party: parties[design.slot],
                support: row.baseline + dot(&row.terms, &regression.weights),
                noise: row.noise * regression.doubt,
                trend: Some((Box::new(row.terms), &regression.errors)),
            }
        })
    }
}

/// Turns seats into rows of one party's regression.
struct Design {
    slot: usize,
    stood: bool,
    /// The mean of the party's [`Tide::exposure`] in the declared seats.
    usual_exposure: f64,
    /// Its change there for each point of exposure.
    response: f64,
}

impl Design {
    fn row(&self, ground: &Ground, tide: &Tide) -> Row {
        let (slot, upheaval) = (self.slot, tide.upheaval);
        let proportional = self.response * (tide.exposure(ground, slot) - self.usual_exposure);
        let tactical = if ground.in_top_two(slot) { TACTICAL } else { -TACTICAL };
        let bonus = if ground.holds(slot) { HOLDERS_BONUS } else { 0.0 };
        let local = LOCAL * upheaval;

        let mut terms = [0.0; TERMS];
        let (plain, rest) = terms.split_at_mut(PLAIN_TERMS);
        let (slopes, locals) = rest.split_at_mut(PARTIES + 1);
        plain.copy_from_slice(&[NATIONAL * upheaval, tactical * upheaval, proportional]);
        for (term, value) in slopes.iter_mut().zip(&ground.profile) {
            *term = OTHER_SLOPE * upheaval * value;
        }
        slopes[slot] = OWN_SLOPE * upheaval * ground.profile[slot];
        for (term, coordinate) in locals.iter_mut().zip(&ground.position.coordinates) {
            *term = local * coordinate;
        }
        Row {
            baseline: support(ground.shares[slot]) + bonus + PROPORTION * proportional,
            terms,
            // What the landmarks miss of the local part is as good as noise.
            noise: (NOISE * NOISE + local * local * ground.position.strangeness).sqrt(),
        }
    }
}

/// A share on the scale on which change is modelled: its ¾ power, so that a small vote moves less
/// than a large one. At a third of the vote, a point on this scale is a point of share.
pub(super) fn support(share: f64) -> f64 {
    (share * share.sqrt()).sqrt()
}
