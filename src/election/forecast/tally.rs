//! Adds up each party's seats over the simulated nights.

use super::{Total, rank};

/// The most pairs of nights that can be simulated.
pub(super) const MOST_PAIRS: usize = 128;

/// A 90% range leaves out one night in this many at each end.
const TAIL: usize = 20;

/// The set of simulated nights on which a candidate won.
#[derive(Clone, Default)]
pub(super) struct Nights([u64; 2 * MOST_PAIRS / 64]);

impl Nights {
    pub(super) fn insert(&mut self, night: usize) {
        self.0[night / 64] |= 1 << (night % 64);
    }

    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn contains(&self, night: usize) -> bool {
        self.0[night / 64] >> (night % 64) & 1 == 1
    }
}

/// One party's seats.
#[derive(Clone, Default)]
struct Haul {
    certain: usize,
    /// For each seat that it might win, the nights on which it did.
    possible: Vec<Nights>,
}

pub(super) struct Tally {
    hauls: Vec<Haul>,
    nights: usize,
}

impl Tally {
    pub(super) fn new(parties: usize, pairs: usize) -> Self {
        Self { hauls: vec![Haul::default(); parties], nights: (2 * pairs).max(1) }
    }

    /// Counts a seat that the party wins on every night.
    pub(super) fn add_certain(&mut self, party: usize) {
        self.hauls[party].certain += 1;
    }

    /// Counts a seat that the party wins on some nights.
    pub(super) fn add(&mut self, party: usize, nights: Nights) {
        if nights.count() > 0 {
            self.hauls[party].possible.push(nights);
        }
    }

    pub(super) fn totals(&self) -> Vec<Total> {
        let mut totals = Vec::new();
        let mut remainders = Vec::new();
        for (party, haul) in self.hauls.iter().enumerate() {
            if haul.certain > 0 || !haul.possible.is_empty() {
                let wins: usize = haul.possible.iter().map(Nights::count).sum();
                let (low, high) = self.range(haul);
                totals.push(Total { party, seats: haul.certain + wins / self.nights, low, high });
                remainders.push((wins % self.nights) as f64);
            }
        }
        // The seats lost in rounding down go to the largest remainders.
        let spare = remainders.iter().sum::<f64>() as usize / self.nights;
        for place in rank::largest(&remainders, spare) {
            totals[place].seats += 1;
        }
        // A small chance of many seats can put the mean outside the middle 90% of nights.
        for total in &mut totals {
            total.low = total.low.min(total.seats);
            total.high = total.high.max(total.seats);
        }
        totals
    }

    fn range(&self, haul: &Haul) -> (usize, usize) {
        let seats_on = |night| haul.possible.iter().filter(|nights| nights.contains(night)).count();
        let seats: Vec<f64> =
            (0..self.nights).map(|night| (haul.certain + seats_on(night)) as f64).collect();
        let best_first = rank::largest(&seats, self.nights);
        let tail = self.nights / TAIL;
        (seats[best_first[self.nights - 1 - tail]] as usize, seats[best_first[tail]] as usize)
    }
}
