//! What is known of a seat before it declares, and which seats are alike.
//!
//! Comparing every seat with every other would take quadratic time. Comparing each with a few dozen
//! landmarks (a pivoted Cholesky factor of the likeness kernel) takes linear time.

use std::f64::consts::GOLDEN_RATIO;

use super::ballot::{Ballot, usual_shares};
use super::input::{Parties, Seat};
use super::regression::dot;
use super::settings::Settings;

/// The furthest that a seat's size is taken to be from the usual, as a log ratio: an island is
/// small for reasons that say nothing about how it votes.
const SIZE_LIMIT: f64 = 0.35;

/// A party with less than this share of the whole vote is not assumed to stand in an average seat.
const STANDS_EVERYWHERE: f64 = 0.05;

/// A seat as it was last time, and who is standing now. Parties are given by rank.
pub(super) struct SeatFeatures {
    pub shares: Box<[f64]>,
    /// How it differed from the average seat: in the number of votes cast, then in the square root
    /// of each party's share. Seats that voted alike have close profiles.
    pub profile: Vec<f64>,
    pub position: Position,
    pub region: Option<usize>,
    pub ballot: Ballot,
    /// The parties that came first and second, if they are modelled.
    pub top_two: [Option<usize>; 2],
}

impl SeatFeatures {
    pub fn stood(&self, party: usize) -> bool {
        self.shares[party] > 0.0
    }
}

/// Describes each seat in relation to all the others.
pub(super) struct Describer {
    pub parties: Parties,
    average: AverageSeat,
    landmarks: Landmarks,
}

impl Describer {
    /// Comes with the features of each seat that has a result last time.
    pub fn new(seats: &[Seat], settings: &Settings) -> (Self, Vec<Option<SeatFeatures>>) {
        // What is learnt of ballot papers is of use only where those of the undeclared are known.
        let undeclared = || seats.iter().filter(|seat| seat.now.is_empty());
        let has_nominations =
            2 * undeclared().filter(|seat| seat.standing.is_some()).count() > undeclared().count();
        let parties = Parties::strongest(seats);
        let mut matched: Vec<_> =
            seats.iter().enumerate().filter(|(_, seat)| seat.votes_before > 0).collect();
        // The same landmarks should be chosen all night, whatever order the seats declare in.
        matched.sort_by_key(|(_, seat)| seat.votes_before);
        let (places, matched): (Vec<usize>, Vec<&Seat>) = matched.into_iter().unzip();

        let average = AverageSeat::of(&matched, &parties, settings);
        let profile =
            |seat: &Seat| average.profile(&parties.shares(&seat.before), seat.votes_before);
        let profiles: Vec<_> = matched.iter().map(|seat| (profile(seat), seat.region)).collect();
        let (landmarks, positions) = Landmarks::choose(&profiles, settings);

        let usual = usual_shares(seats, &parties);
        let mut features: Vec<_> = seats.iter().map(|_| None).collect();
        for ((place, (profile, region)), position) in
            places.into_iter().zip(profiles).zip(positions)
        {
            let before = &seats[place].before;
            let top_two = [0, 1].map(|finish| parties.rank(before.get(finish)?));
            let shares = parties.shares(before);
            let ballot = match seats[place].field().filter(|_| has_nominations) {
                Some(field) => Ballot::new(&seats[place], field, &parties, &usual),
                None => Ballot::unknown(&shares),
            };
            features[place] =
                Some(SeatFeatures { shares, profile, position, region, ballot, top_two });
        }
        (Self { parties, average, landmarks }, features)
    }

    /// A seat in this region that voted like the country as a whole, and that nobody holds.
    pub fn average_features(&self, region: Option<usize>) -> SeatFeatures {
        let largest = self.average.shares.iter().fold(0.0, |most, &share| f64::max(most, share));
        let stands = |share: f64| share >= largest.min(STANDS_EVERYWHERE);
        let shares =
            self.average.shares.iter().map(|&share| if stands(share) { share } else { 0.0 });
        let shares: Box<[_]> = shares.collect();
        let profile = self.average.profile(&shares, 0);
        let position = self.landmarks.locate(&profile, region);
        SeatFeatures {
            ballot: Ballot::unknown(&shares),
            shares,
            profile,
            position,
            region,
            top_two: [None; 2],
        }
    }
}

/// The mean of last time's results.
struct AverageSeat {
    shares: Vec<f64>,
    log_votes: f64,
    size_weight: f64,
}

impl AverageSeat {
    fn of(seats: &[&Seat], parties: &Parties, settings: &Settings) -> Self {
        let (mut shares, mut log_votes) = (vec![0.0; parties.count()], 0.0);
        let count = seats.len() as f64;
        for seat in seats {
            log_votes += libm::log(seat.votes_before as f64) / count;
            for (mean, share) in shares.iter_mut().zip(parties.shares(&seat.before)) {
                *mean += share / count;
            }
        }
        Self { shares, log_votes, size_weight: settings.size_weight }
    }

    /// A seat with 0 votes is taken to be of the usual size.
    fn profile(&self, shares: &[f64], votes: u64) -> Vec<f64> {
        let size = if votes > 0 { libm::log(votes as f64) - self.log_votes } else { 0.0 };
        let mut profile = vec![self.size_weight * size.clamp(-SIZE_LIMIT, SIZE_LIMIT)];
        profile.extend(shares.iter().zip(&self.shares).map(|(own, mean)| own.sqrt() - mean.sqrt()));
        profile
    }
}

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

/// A few dozen seats that between them stand for every kind of seat.
struct Landmarks {
    landmarks: Vec<Landmark>,
    settings: Settings,
}

impl Landmarks {
    /// Chooses among seats, given by profile and region. Each next one is drawn with a chance in
    /// proportion to its unlikeness: always taking the most unlike would choose only oddities.
    /// Every seat's position comes with them.
    fn choose(seats: &[(Vec<f64>, Option<usize>)], settings: &Settings) -> (Self, Vec<Position>) {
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

    fn locate(&self, profile: &[f64], region: Option<usize>) -> Position {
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
