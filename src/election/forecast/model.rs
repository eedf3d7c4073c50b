//! The model of how each party's vote changes from seat to seat.
//!
//! Every constant here is a share of the vote, from 0 to 1, and is the same for every party.

use super::algebra::{TERMS, dot};
use super::landmarks::{Landmarks, Position};
use super::profile::{PARTIES, Profile, Profiler, Shares};
use super::regression::{Observations, Regression, Row};
use super::simulation::{Runner, Simulation};
use super::{Candidate, Kind, Now, Seat, rank};

// Before any declaration, the standard deviation of each part of a party's change.
/// The part that is the same everywhere.
const NATIONAL: f64 = 0.05;
/// The part that goes with the party's own strength, as when it loses most where it had most.
const OWN_SLOPE: f64 = 0.15;
/// The part that goes with another party's strength, or with turnout.
const OTHER_SLOPE: f64 = 0.07;
/// The part that alike seats share.
const LOCAL: f64 = 0.04;
/// The part that is the seat's alone.
const NOISE: f64 = 0.03;
/// All of the change of an independent or a small party, as a proportion of their support.
const LONER_NOISE: f64 = 0.25;

/// What the party that holds a seat is expected to gain over a like party that does not.
const HOLDERS_BONUS: f64 = 0.03;
/// The root of the summed squares of a seat's changes, on a usual night.
const USUAL_UPHEAVAL: f64 = 0.16;
/// The usual night counts for as much as this many declarations.
const USUAL_DECLARATIONS: f64 = 2.0;
/// Where independents and small parties take more than this, the seat is no guide to others.
const ODD_SEAT: f64 = 0.25;
/// A party that takes this much where it did not stand before may do so elsewhere.
const BREAKTHROUGH: f64 = 0.1;
/// The most seats that landmarks are chosen from, and the most declarations that are learnt from.
const SAMPLE: usize = 1000;

/// A seat as it was last time.
struct Ground {
    shares: Shares,
    /// The winner's share.
    top: f64,
    profile: Profile,
    position: Position,
}

/// A declaration that says something about other seats.
struct Evidence {
    ground: Ground,
    now: Shares,
}

/// One party's change, either in the seats where it stood last time or in those where it did not.
struct Trend {
    slot: usize,
    stood: bool,
    regression: Regression,
}

pub(super) struct Model {
    profiler: Profiler,
    landmarks: Landmarks,
    /// How much more than usual seats are changing tonight, as a ratio.
    upheaval: f64,
    trends: Vec<Trend>,
}

impl Model {
    pub(super) fn fit(seats: &[Seat], simulation: &mut Simulation) -> Self {
        let profiler = Profiler::new(seats);
        let matched: Vec<&Seat> = seats.iter().filter(|seat| !seat.before.is_empty()).collect();
        let profiles: Vec<Profile> = rank::spaced(&matched, SAMPLE)
            .map(|seat| profiler.profile(&profiler.shares(&seat.before), seat.votes_before))
            .collect();
        let landmarks = Landmarks::choose(&profiles);
        let mut model = Self { profiler, landmarks, upheaval: 1.0, trends: Vec::new() };
        let evidence = model.evidence(matched);
        model.upheaval = upheaval(&evidence);
        for slot in 0..model.profiler.parties().len() {
            model.learn(slot, true, &evidence, simulation);
            let broke_through =
                |seat: &Evidence| seat.ground.shares[slot] == 0.0 && seat.now[slot] >= BREAKTHROUGH;
            if evidence.iter().any(broke_through) {
                model.learn(slot, false, &evidence, simulation);
            }
        }
        model
    }

    /// Everyone who may stand in an undeclared seat.
    pub(super) fn runners(&self, seat: &Seat, speaker_stands: bool) -> Vec<Runner<'_>> {
        let retired = |one: &Candidate| one.kind == Kind::Speaker && !speaker_stands;
        // The main parties stand aside for a Speaker, so that result is no guide once they go.
        let ground = if seat.before.is_empty() || seat.before.iter().any(retired) {
            self.ground(self.profiler.usual_shares(), &[], seat.votes_before)
        } else {
            self.ground_of(seat)
        };
        let mut runners = Vec::new();
        for Trend { slot, stood, regression } in &self.trends {
            if ground.stood(*slot) == *stood {
                let row = self.row(&ground, *slot);
                runners.push(Runner {
                    party: self.profiler.parties()[*slot],
                    support: ground.baseline(*slot) + dot(&row.terms, &regression.weights),
                    noise: row.noise * regression.doubt,
                    trend: Some((Box::new(row.terms), &regression.errors)),
                });
            }
        }
        for loner in &seat.before {
            if self.profiler.slot(loner).is_none() && !retired(loner) {
                let support = support(loner.share / 100.0);
                let noise = LONER_NOISE * support;
                runners.push(Runner { party: loner.party, support, noise, trend: None });
            }
        }
        runners
    }

    fn evidence(&self, mut seats: Vec<&Seat>) -> Vec<Evidence> {
        let ordinary =
            |field: &[Candidate]| self.profiler.shares(field).iter().sum::<f64>() >= 1.0 - ODD_SEAT;
        seats.retain(|seat| {
            matches!(seat.now, Now::Declared { evidence: true, .. })
                && ordinary(&seat.before)
                && ordinary(seat.tonight())
        });
        rank::spaced(&seats, SAMPLE)
            .map(|seat| Evidence {
                ground: self.ground_of(seat),
                now: self.profiler.shares(seat.tonight()),
            })
            .collect()
    }

    fn learn(
        &mut self,
        slot: usize,
        stood: bool,
        evidence: &[Evidence],
        simulation: &mut Simulation,
    ) {
        let mut observations = Observations::new();
        for Evidence { ground, now } in evidence {
            if ground.stood(slot) == stood {
                observations
                    .add(&self.row(ground, slot), support(now[slot]) - ground.baseline(slot));
            }
        }
        self.trends.push(Trend { slot, stood, regression: observations.fit(simulation) });
    }

    fn ground_of(&self, seat: &Seat) -> Ground {
        self.ground(self.profiler.shares(&seat.before), &seat.before, seat.votes_before)
    }

    fn ground(&self, shares: Shares, field: &[Candidate], votes: u64) -> Ground {
        let top = field.iter().fold(0.0, |top, one| f64::max(top, one.share / 100.0));
        let profile = self.profiler.profile(&shares, votes);
        Ground { shares, top, profile, position: self.landmarks.locate(&profile) }
    }

    fn row(&self, ground: &Ground, slot: usize) -> Row {
        let local = LOCAL * self.upheaval;
        let mut terms = [0.0; TERMS];
        terms[0] = NATIONAL * self.upheaval;
        let (slopes, locals) = terms[1..].split_at_mut(PARTIES + 1);
        for (slope, value) in slopes.iter_mut().zip(&ground.profile) {
            *slope = OTHER_SLOPE * self.upheaval * value;
        }
        slopes[slot] = OWN_SLOPE * self.upheaval * ground.profile[slot];
        for (term, coordinate) in locals.iter_mut().zip(&ground.position.coordinates) {
            *term = local * coordinate;
        }
        // What the landmarks miss of the local part is as good as noise.
        Row { terms, noise: (NOISE * NOISE + local * local * ground.position.strangeness).sqrt() }
    }
}

impl Ground {
    fn stood(&self, slot: usize) -> bool {
        self.shares[slot] > 0.0
    }

    fn holds(&self, slot: usize) -> bool {
        self.stood(slot) && self.shares[slot] == self.top
    }

    /// The party's support tonight if nothing has changed.
    fn baseline(&self, slot: usize) -> f64 {
        support(self.shares[slot]) + if self.holds(slot) { HOLDERS_BONUS } else { 0.0 }
    }
}

/// A share on the scale on which change is modelled: its ¾ power, so that a small vote moves less
/// than a large one. At a third of the vote, a point on this scale is a point of share.
fn support(share: f64) -> f64 {
    (share * share.sqrt()).sqrt()
}

fn upheaval(evidence: &[Evidence]) -> f64 {
    let mut squares = USUAL_DECLARATIONS * USUAL_UPHEAVAL * USUAL_UPHEAVAL;
    for seat in evidence {
        for (now, before) in seat.now.iter().zip(&seat.ground.shares) {
            squares += (now - before) * (now - before);
        }
    }
    (squares / (USUAL_DECLARATIONS + evidence.len() as f64)).sqrt() / USUAL_UPHEAVAL
}
