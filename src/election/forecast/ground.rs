//! Seats as the model sees them: as they were last time, and as evidence once they have declared.

use super::landmarks::{Landmarks, Position};
use super::profile::{Profile, Profiler, Shares};
use super::{Candidate, Now, Seat};

/// The most seats that landmarks are chosen from, and the most declarations that are learnt from.
const SAMPLE: usize = 1000;

/// Where independents and small parties take more than this share, the seat is no guide to others.
const ODD_SEAT: f64 = 0.25;

/// A seat as it was last time.
pub(super) struct Ground {
    pub shares: Shares,
    pub profile: Profile,
    pub position: Position,
    /// The winner's share, which may be an independent's.
    top: f64,
}

impl Ground {
    pub(super) fn stood(&self, slot: usize) -> bool {
        self.shares[slot] > 0.0
    }

    pub(super) fn holds(&self, slot: usize) -> bool {
        self.stood(slot) && self.shares[slot] == self.top
    }

    pub(super) fn in_top_two(&self, slot: usize) -> bool {
        self.shares.iter().filter(|&&share| share > self.shares[slot]).count() < 2
    }
}

/// A declaration that says something about other seats.
pub(super) struct Evidence {
    pub ground: Ground,
    pub now: Shares,
}

impl Evidence {
    pub(super) fn change(&self, slot: usize) -> f64 {
        self.now[slot] - self.ground.shares[slot]
    }
}

/// Describes each seat in relation to all the others.
pub(super) struct Survey {
    pub profiler: Profiler,
    landmarks: Landmarks,
}

impl Survey {
    pub(super) fn new(seats: &[Seat]) -> Self {
        let profiler = Profiler::new(seats);
        let mut profiles = Vec::new();
        for seat in sample(seats, &|seat| !seat.before.is_empty()) {
            profiles.push(profiler.profile(&profiler.shares(&seat.before), seat.votes_before));
        }
        Self { landmarks: Landmarks::choose(&profiles), profiler }
    }

    pub(super) fn ground(&self, seat: &Seat) -> Ground {
        let top = seat.before.iter().fold(0.0, |top, one| f64::max(top, one.share / 100.0));
        self.describe(self.profiler.shares(&seat.before), seat.votes_before, top)
    }

    /// A seat that voted like the country as a whole, and that nobody holds.
    pub(super) fn usual_ground(&self) -> Ground {
        self.describe(self.profiler.usual_shares(), 0, 0.0)
    }

    pub(super) fn evidence(&self, seats: &[Seat]) -> Vec<Evidence> {
        let ordinary =
            |field: &[Candidate]| self.profiler.shares(field).iter().sum::<f64>() >= 1.0 - ODD_SEAT;
        let telling = |seat: &Seat| match &seat.now {
            Now::Declared { candidates, evidence, .. } => {
                *evidence && ordinary(&seat.before) && ordinary(candidates)
            }
            Now::Undeclared => false,
        };
        let evidence = |seat: &Seat| Evidence {
            ground: self.ground(seat),
            now: self.profiler.shares(seat.tonight()),
        };
        sample(seats, &telling).map(evidence).collect()
    }

    fn describe(&self, shares: Shares, votes: u64, top: f64) -> Ground {
        let profile = self.profiler.profile(&shares, votes);
        Ground { shares, profile, position: self.landmarks.locate(&profile), top }
    }
}

/// The wanted seats, or [`SAMPLE`] of them at most, evenly spaced.
fn sample<'night>(
    seats: &'night [Seat],
    wanted: &dyn Fn(&Seat) -> bool,
) -> impl Iterator<Item = &'night Seat> {
    let wanted = || seats.iter().filter(|seat| wanted(seat));
    wanted().step_by(wanted().count().div_ceil(SAMPLE).max(1))
}
