//! What a forecast says, as plain data that a night can keep. `forecast` works it out.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::register::Place;
use crate::election::model::{Name, Party};

/// Each undeclared seat's likely winner, and each party's final total.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Forecast {
    calls: Vec<Call>,
    totals: Vec<Total>,
    nights: SimulatedNights,
}

/// The likely winner of an undeclared seat.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Call {
    pub(crate) seat: Name,
    /// Its place in the night's list of contests.
    pub(crate) place: Place,
    pub(crate) winner: Party,
    pub(crate) chance: f64,
    pub(crate) shares: Vec<(Party, f64)>,
}

impl Forecast {
    pub(crate) fn new(calls: Vec<Call>, nights: SimulatedNights) -> Self {
        Self { calls, totals: totals(&nights), nights }
    }

    /// The undeclared seats, those with figures first.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub(crate) fn call_at(&self, place: Place) -> Option<&Call> {
        let index = self.calls.binary_search_by_key(&place, |call| call.place).ok()?;
        Some(&self.calls[index])
    }

    /// The parties that may win a seat, largest first.
    pub fn totals(&self) -> &[Total] {
        &self.totals
    }

    /// The forecast of some of the seats, such as a region's, as if they were the whole House. They
    /// are given by their places, in ascending order, and take their index there as their new place.
    pub(crate) fn within(&self, places: &[Place]) -> Self {
        let (calls, mut nights) = self.moved(|place| places.binary_search(&place).ok().map(Place));
        nights.house = Some(places.len().max(nights.won.len() + nights.played.len()));
        Self::new(calls, nights)
    }

    /// The same forecast, for a night that lists the same seats in another order.
    pub(super) fn renumbered(&self, new_place: impl Fn(Place) -> Option<Place>) -> Self {
        let (calls, nights) = self.moved(new_place);
        Self::new(calls, nights)
    }

    /// Only the seats that have a new place.
    fn moved(&self, new_place: impl Fn(Place) -> Option<Place>) -> (Vec<Call>, SimulatedNights) {
        let SimulatedNights { parties, house, won, played } = &self.nights;
        let call = |it: &Call| Some(Call { place: new_place(it.place)?, ..it.clone() });
        let mut calls: Vec<Call> = self.calls.iter().filter_map(call).collect();
        calls.sort_by_key(|call| call.place);
        let won =
            won.iter().filter_map(|&(place, party)| Some((new_place(place)?, party))).collect();
        let seat =
            |it: &SimulatedSeat| Some(SimulatedSeat { place: new_place(it.place)?, ..it.clone() });
        let played = played.iter().filter_map(seat).collect();
        (calls, SimulatedNights { parties: parties.clone(), house: *house, won, played })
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
        let governs = |members: usize, absent| {
            members > 0 && self.nights.house.is_some_and(|house| 2 * members + absent > house)
        };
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

/// A 90% range leaves out one night in this many at each end.
const TAIL: usize = 20;

/// A party's forecast seats at the end of the night.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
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
fn totals(nights: &SimulatedNights) -> Vec<Total> {
    // Seats that are in the House but in no file are still to be won, too.
    let undeclared =
        nights.house.map(|house| house.saturating_sub(nights.won.len()).max(nights.played.len()));
    let parties = nights.by_party();
    // Independents are separate people, so together they neither govern nor come first.
    let rivals = || parties.iter().filter(|(party, _)| !party.is_independent());
    let leaders: Vec<_> = (0..nights.count())
        .map(|night| leader(rivals().map(|(party, counts)| (*party, counts.nightly[night])), 0))
        .collect();
    let declared = rivals().map(|(party, counts)| (*party, counts.declared));
    let sure_leader = undeclared.and_then(|undeclared| leader(declared, undeclared));

    let expected = rounded_means(parties.iter().map(|(_, counts)| counts), nights.count());
    let totals = parties.iter().zip(expected).map(|(&(party, ref counts), seats)| {
        let governs = |seats: usize| {
            !party.is_independent() && nights.house.is_some_and(|house| 2 * seats > house)
        };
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
fn middle_range(counts: &SeatCounts) -> RangeInclusive<usize> {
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

/// Candidates die, retire and disgrace themselves, and the files do not say so.
const SUREST: f64 = 0.99;

/// Who won each seat on each simulated night. Parties are given by their place in `parties`.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct SimulatedNights {
    pub parties: Vec<Party>,
    pub house: Option<usize>,
    /// The seat's place and the party, for each member who has been elected.
    pub won: Vec<(Place, usize)>,
    pub played: Vec<SimulatedSeat>,
}

/// An undeclared seat.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct SimulatedSeat {
    /// Its place in the night's list of contests.
    pub place: Place,
    /// Each candidate's party.
    pub runners: Vec<usize>,
    /// The winner's place among those, on each night.
    pub winners: Vec<u8>,
}

impl SimulatedSeat {
    fn winning_parties(&self) -> impl Iterator<Item = usize> {
        self.winners.iter().map(|&winner| self.runners[usize::from(winner)])
    }

    pub fn chance(&self, party: usize) -> f64 {
        chance(self.winning_parties().map(|winner| winner == party), false)
    }
}

/// The seats of one party or of a group.
#[derive(Clone, Debug)]
struct SeatCounts {
    pub declared: usize,
    /// On each night, declared seats included.
    pub nightly: Vec<usize>,
}

impl SimulatedNights {
    fn count(&self) -> usize {
        self.played.first().map_or(1, |seat| seat.winners.len())
    }

    /// The seats of each party that wins any on any night.
    fn by_party(&self) -> Vec<(&Party, SeatCounts)> {
        let none = SeatCounts { declared: 0, nightly: Vec::new() };
        let mut counts = vec![none; self.parties.len()];
        for &(_, party) in &self.won {
            counts[party].declared += 1;
        }
        let start = |counts: &mut SeatCounts| counts.nightly.resize(self.count(), counts.declared);
        counts.iter_mut().filter(|counts| counts.declared > 0).for_each(start);
        for seat in &self.played {
            for (night, party) in seat.winning_parties().enumerate() {
                if counts[party].nightly.is_empty() {
                    start(&mut counts[party]);
                }
                counts[party].nightly[night] += 1;
            }
        }
        self.parties.iter().zip(counts).filter(|(_, counts)| !counts.nightly.is_empty()).collect()
    }

    /// The seats that these parties win between them.
    fn of_group(&self, is_member: impl Fn(&Party) -> bool) -> SeatCounts {
        let mut sum = SeatCounts { declared: 0, nightly: vec![0; self.count()] };
        for (_, counts) in self.by_party().iter().filter(|(party, _)| is_member(party)) {
            sum.declared += counts.declared;
            for (sum, seats) in sum.nightly.iter_mut().zip(&counts.nightly) {
                *sum += seats;
            }
        }
        sum
    }
}

/// The fraction of nights on which something happened. It is 1 only if the declared seats settle it.
fn chance(nights: impl Iterator<Item = bool>, is_settled: bool) -> f64 {
    let (hits, all) = nights.fold((0, 0), |(hits, all), hit| (hits + u32::from(hit), all + 1));
    if is_settled { 1.0 } else { (f64::from(hits) / f64::from(all)).min(SUREST) }
}
