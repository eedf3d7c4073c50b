//! What a forecast says, as plain data that a night can keep. `forecast` works it out.

use std::ops::RangeInclusive;

use super::forecast_totals::{Total, middle_range, totals};
use super::simulated_nights::{SimulatedNights, chance};
use crate::election::model::{Name, Party};

/// Each undeclared seat's likely winner, and each party's final total.
#[derive(Clone, Debug)]
pub struct Forecast {
    calls: Vec<Call>,
    totals: Vec<Total>,
    nights: SimulatedNights,
}

/// The likely winner of an undeclared seat.
#[derive(Clone, Debug)]
pub struct Call {
    pub(crate) seat: Name,
    /// Its place among all the seats, declared ones first.
    pub(crate) place: usize,
    pub(crate) winner: Party,
    pub(crate) chance: f64,
    pub(crate) shares: Vec<(Party, f64)>,
}

impl Forecast {
    pub(crate) fn new(calls: Vec<Call>, nights: SimulatedNights) -> Self {
        Self { calls, totals: totals(&nights), nights }
    }

    /// The undeclared seats, in the order of [`Night::predictions`](super::Night::predictions).
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub(crate) fn call_at(&self, place: usize) -> Option<&Call> {
        let index = self.calls.binary_search_by_key(&place, |call| call.place).ok()?;
        Some(&self.calls[index])
    }

    /// The parties that may win a seat, largest first.
    pub fn totals(&self) -> &[Total] {
        &self.totals
    }

    /// The forecast of some of the seats, such as a region's, as if they were the whole House. They
    /// are given by their places, in ascending order, and take their index there as their new place.
    pub(crate) fn within(&self, places: &[usize]) -> Self {
        let calls = (places.iter().enumerate())
            .filter_map(|(place, &old)| Some(Call { place, ..self.call_at(old)?.clone() }));
        Self::new(calls.collect(), self.nights.within(places))
    }

    /// The 90% range of the seats that these parties win between them.
    pub(crate) fn range_of(&self, group: &[Party]) -> RangeInclusive<usize> {
        middle_range(&self.nights.of_group(|party| group.contains(party)))
    }

    /// The chance that these parties have more than half of the House between them. The members of
    /// parties that are `not_sitting` count neither for the group nor towards the size of the House.
    pub(crate) fn chance_of_majority(&self, group: &[Party], not_sitting: &[Party]) -> f64 {
        let is_absent = |party: &Party| not_sitting.contains(party);
        let members = self.nights.of_group(|party| group.contains(party) && !is_absent(party));
        let absent = self.nights.of_group(is_absent);
        let governs =
            |members: usize, absent| members > 0 && 2 * members + absent > self.nights.house;
        let nights = members.nightly.iter().zip(&absent.nightly);
        chance(
            nights.map(|(&members, &absent)| governs(members, absent)),
            governs(members.declared, absent.declared),
        )
    }
}

impl Call {
    /// The seat's name in the previous file.
    pub fn seat(&self) -> &str {
        self.seat.written()
    }

    /// The party that is expected to get most votes.
    pub fn winner(&self) -> &Party {
        &self.winner
    }

    /// Its chance, from 0 to 1.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// Each candidate's party and expected percentage, largest first. The first is the winner's.
    pub(crate) fn shares(&self) -> &[(Party, f64)] {
        &self.shares
    }
}
