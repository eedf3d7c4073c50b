//! A few dozen seats that between them stand for every kind of seat.
//!
//! Comparing every seat with every other would take quadratic time. Comparing each with the
//! landmarks alone (a pivoted Cholesky factor of the likeness kernel) takes linear time.

use std::f64::consts::GOLDEN_RATIO;

use super::algebra::dot;
use super::settings::Settings;

const MOST_LANDMARKS: usize = 36;

/// A seat that is described to within this would add only rounding error as a landmark.
const DESCRIBED: f64 = 1e-4;

/// Where a seat lies among the landmarks.
#[derive(Clone)]
pub(super) struct Position {
    /// The dot product of two seats' coordinates is close to their likeness.
    pub coordinates: Vec<f64>,
    /// What the landmarks leave undescribed: 0 for one of them, and 1 for a seat like none.
    pub unlikeness: f64,
    /// The squared length of the seat's profile.
    square: f64,
    region: Option<usize>,
}

impl Position {
    fn start(profile: &[f64], region: Option<usize>) -> Self {
        let coordinates = Vec::with_capacity(MOST_LANDMARKS);
        Self { coordinates, unlikeness: 1.0, square: dot(profile, profile), region }
    }
}

struct Landmark {
    profile: Vec<f64>,
    /// Among the landmarks chosen before it.
    position: Position,
}

impl Landmark {
    /// Adds a seat's coordinate along this landmark to those along the earlier ones.
    fn add_coordinate(&self, profile: &[f64], position: &mut Position, settings: &Settings) {
        let own = &self.position;
        let squared_distance = own.square + position.square - 2.0 * dot(&self.profile, profile);
        let mut likeness = libm::exp(-squared_distance / (2.0 * settings.likeness_range.powi(2)));
        if own.region != position.region {
            likeness *= settings.likeness_across_regions;
        }
        let known = dot(&own.coordinates, &position.coordinates);
        let coordinate = (likeness - known) / own.unlikeness.sqrt();
        position.coordinates.push(coordinate);
        position.unlikeness = (position.unlikeness - coordinate * coordinate).max(0.0);
    }
}

pub(super) struct Landmarks {
    landmarks: Vec<Landmark>,
    settings: Settings,
}

impl Landmarks {
    /// Chooses among seats, given by profile and region. Each next one is drawn with a chance in
    /// proportion to its unlikeness: always taking the most unlike would choose only oddities.
    /// Every seat's position comes with them.
    pub fn choose(
        seats: &[(Vec<f64>, Option<usize>)],
        settings: &Settings,
    ) -> (Self, Vec<Position>) {
        let mut positions: Vec<_> =
            seats.iter().map(|(profile, region)| Position::start(profile, *region)).collect();
        let mut landmarks = Vec::new();
        while landmarks.len() < MOST_LANDMARKS {
            // Multiples of the golden ratio cover 0 to 1 more evenly than random numbers do.
            let fraction = (0.5 + landmarks.len() as f64 * GOLDEN_RATIO).fract();
            let Some(seat) = weighted_choice(&positions, fraction) else { break };
            let landmark =
                Landmark { profile: seats[seat].0.clone(), position: positions[seat].clone() };
            for ((profile, _), position) in seats.iter().zip(&mut positions) {
                landmark.add_coordinate(profile, position, settings);
            }
            landmarks.push(landmark);
        }
        (Self { landmarks, settings: *settings }, positions)
    }

    pub fn locate(&self, profile: &[f64], region: Option<usize>) -> Position {
        let mut position = Position::start(profile, region);
        for landmark in &self.landmarks {
            landmark.add_coordinate(profile, &mut position, &self.settings);
        }
        position
    }
}

/// The seat that lies this fraction of the way through the seats' summed unlikeness.
fn weighted_choice(positions: &[Position], fraction: f64) -> Option<usize> {
    let weight = |seat: &Position| (seat.unlikeness - DESCRIBED).max(0.0);
    let mut left = fraction * positions.iter().map(weight).sum::<f64>();
    positions.iter().position(|seat| {
        left -= weight(seat);
        left < 0.0
    })
}
