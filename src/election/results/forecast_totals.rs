//! Each party's final number of seats, summed up from the simulated nights.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::simulated_nights::{SeatCounts, SimulatedNights, chance};
use crate::election::model::Party;

/// A 90% range leaves out one night in this many at each end.
const TAIL: usize = 20;

/// A party's forecast seats at the end of the night.
#[derive(Clone, Debug)]
pub struct Total {
    party: Party,
    seats: usize,
    range: RangeInclusive<usize>,
    chance_of_majority: f64,
    chance_of_largest: f64,
}

impl Total {
    /// The party.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// Its expected total, declared seats included.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The bottom of the 90% range.
    pub fn low(&self) -> usize {
        *self.range.start()
    }

    /// The top of the 90% range.
    pub fn high(&self) -> usize {
        *self.range.end()
    }

    /// Its chance of more than half of the House, from 0 to 1.
    pub(crate) fn chance_of_majority(&self) -> f64 {
        self.chance_of_majority
    }

    /// Its chance of more seats than any other party, from 0 to 1.
    pub(crate) fn chance_of_largest(&self) -> f64 {
        self.chance_of_largest
    }
}

/// The total of each party that may win a seat, largest first.
pub(super) fn totals(nights: &SimulatedNights) -> Vec<Total> {
    // Seats that are in the House but in no file are still to be won, too.
    let undeclared = nights.house.saturating_sub(nights.won.len()).max(nights.played.len());
    let parties = nights.by_party();
    // Independents are separate people, so together they neither govern nor come first.
    let rivals = || parties.iter().filter(|(party, _)| !party.is_independent());
    let leaders: Vec<_> = (0..nights.count())
        .map(|night| leader(rivals().map(|(party, counts)| (*party, counts.nightly[night])), 0))
        .collect();
    let sure_leader = leader(rivals().map(|(party, counts)| (*party, counts.declared)), undeclared);

    let expected = rounded_means(parties.iter().map(|(_, counts)| counts), nights.count());
    let totals = parties.iter().zip(expected).map(|(&(party, ref counts), seats)| {
        let governs = |seats: usize| !party.is_independent() && 2 * seats > nights.house;
        let middle = middle_range(counts);
        Total {
            party: party.clone(),
            seats,
            // A small chance of many seats can put the mean outside the middle 90% of nights.
            range: seats.min(*middle.start())..=seats.max(*middle.end()),
            chance_of_majority: chance(
                counts.nightly.iter().map(|&seats| governs(seats)),
                governs(counts.declared),
            ),
            chance_of_largest: chance(
                leaders.iter().map(|&leader| leader == Some(party)),
                sure_leader == Some(party),
            ),
        }
    });
    let mut totals: Vec<_> = totals.filter(|total| total.high() > 0).collect();
    totals.sort_by_key(|total| Reverse((total.seats, total.high())));
    totals
}

/// The seats on the middle 90% of nights.
pub(super) fn middle_range(counts: &SeatCounts) -> RangeInclusive<usize> {
    let mut seats = counts.nightly.clone();
    seats.sort_unstable();
    let tail = seats.len() / TAIL;
    seats[tail]..=seats[seats.len() - 1 - tail]
}

/// The party that is ahead of every other by more than `margin` seats.
fn leader<'a>(seats: impl Iterator<Item = (&'a Party, usize)>, margin: usize) -> Option<&'a Party> {
    let (mut leader, mut most, mut second) = (None, 0, 0);
    for (party, seats) in seats {
        second = second.max(seats.min(most));
        if seats > most {
            (leader, most) = (Some(party), seats);
        }
    }
    leader.filter(|_| most > second + margin)
}

/// Each party's mean, rounded so that they add up: the spare seats go to the largest remainders.
fn rounded_means<'a>(parties: impl Iterator<Item = &'a SeatCounts>, nights: usize) -> Vec<usize> {
    let sums: Vec<usize> = parties.map(|counts| counts.nightly.iter().sum()).collect();
    let mut means: Vec<_> = sums.iter().map(|sum| sum / nights).collect();
    let spare = sums.iter().map(|sum| sum % nights).sum::<usize>() / nights;
    let mut by_remainder: Vec<_> = (0..sums.len()).collect();
    by_remainder.sort_by_key(|&party| Reverse(sums[party] % nights));
    for &party in &by_remainder[..spare] {
        means[party] += 1;
    }
    means
}
