//! A few dozen seats that between them stand for every kind of seat.
//!
//! Comparing every seat with every other would take quadratic time. Comparing each with the
//! landmarks alone (a pivoted Cholesky factor of the likeness kernel) takes linear time.

use super::algebra::{TERMS, dot};
use super::profile::{PARTIES, Profile};

/// The terms of the regression that come before the profile's and the landmarks'.
pub(super) const PLAIN_TERMS: usize = 3;

/// As many as the regression has room for.
pub(super) const LANDMARKS: usize = TERMS - PLAIN_TERMS - (PARTIES + 1);

/// The distance between profiles over which seats stop moving together.
const LIKENESS_RANGE: f64 = 0.3;

/// A seat that is explained to within this would add only rounding error as a landmark.
const EXPLAINED: f64 = 1e-4;

/// Where a seat lies among the landmarks.
#[derive(Clone)]
pub(super) struct Position {
    /// The dot product of two seats' coordinates is close to their likeness.
    pub coordinates: [f64; LANDMARKS],
    /// From 0 for a landmark itself to 1 for a seat that is like none of them.
    pub strangeness: f64,
}

impl Position {
    const UNKNOWN: Self = Self { coordinates: [0.0; LANDMARKS], strangeness: 1.0 };
}

struct Landmark {
    profile: Profile,
    /// Among the landmarks chosen before it.
    position: Position,
}

impl Landmark {
    /// Fills in a seat's coordinate along this landmark, the `axis`th, given those before it.
    fn place(&self, axis: usize, profile: &Profile, position: &mut Position) {
        let known = dot(&self.position.coordinates[..axis], &position.coordinates);
        let coordinate =
            (likeness(&self.profile, profile) - known) / self.position.strangeness.sqrt();
        position.coordinates[axis] = coordinate;
        position.strangeness = (position.strangeness - coordinate * coordinate).max(0.0);
    }
}

pub(super) struct Landmarks(Vec<Landmark>);

impl Landmarks {
    /// Chooses, again and again, the seat that is least like those chosen so far.
    pub(super) fn choose(profiles: &[Profile]) -> Self {
        let mut positions = vec![Position::UNKNOWN; profiles.len()];
        let mut landmarks = Vec::new();
        for axis in 0..LANDMARKS {
            let mut strangest = None;
            let mut most = EXPLAINED;
            for (seat, position) in positions.iter().enumerate() {
                if position.strangeness > most {
                    (strangest, most) = (Some(seat), position.strangeness);
                }
            }
            let Some(seat) = strangest else { break };
            let landmark = Landmark { profile: profiles[seat], position: positions[seat].clone() };
            for (profile, position) in profiles.iter().zip(&mut positions) {
                landmark.place(axis, profile, position);
            }
            landmarks.push(landmark);
        }
        Self(landmarks)
    }

    pub(super) fn locate(&self, profile: &Profile) -> Position {
        let mut position = Position::UNKNOWN;
        for (axis, landmark) in self.0.iter().enumerate() {
            landmark.place(axis, profile, &mut position);
        }
        position
    }
}

/// From 1 for seats that voted the same way down to 0: a Gaussian kernel.
fn likeness(one: &Profile, other: &Profile) -> f64 {
    let squared_distance = dot(one, one) + dot(other, other) - 2.0 * dot(one, other);
    libm::exp(-squared_distance / (2.0 * LIKENESS_RANGE * LIKENESS_RANGE))
}
