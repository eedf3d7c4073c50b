//! The many ways in which the forecast played the night out, kept so that any question can be put
//! to them.

use crate::election::model::Party;

/// Candidates die, retire and disgrace themselves, and the files do not say so.
const SUREST: f64 = 0.99;

/// Who won each seat on each simulated night. Parties are given by their place in `parties`.
#[derive(Clone, Debug)]
pub(crate) struct SimulatedNights {
    pub parties: Vec<Party>,
    pub house: usize,
    /// The seat's place and the party, for each member who has been elected.
    pub won: Vec<(usize, usize)>,
    pub played: Vec<SimulatedSeat>,
}

/// An undeclared seat.
#[derive(Clone, Debug)]
pub(crate) struct SimulatedSeat {
    /// Its place among all the seats, declared ones first.
    pub place: usize,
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
pub(super) struct SeatCounts {
    pub declared: usize,
    /// On each night, declared seats included.
    pub nightly: Vec<usize>,
}

impl SimulatedNights {
    pub(super) fn count(&self) -> usize {
        self.played.first().map_or(1, |seat| seat.winners.len())
    }

    /// Only the seats at these ascending places, renumbered from 0.
    pub(super) fn within(&self, places: &[usize]) -> Self {
        let new_place = |place: usize| places.binary_search(&place).ok();
        let won: Vec<_> = self
            .won
            .iter()
            .filter_map(|&(place, party)| Some((new_place(place)?, party)))
            .collect();
        let played: Vec<_> = (self.played.iter())
            .filter_map(|seat| {
                Some(SimulatedSeat { place: new_place(seat.place)?, ..seat.clone() })
            })
            .collect();
        let house = places.len().max(won.len() + played.len());
        Self { parties: self.parties.clone(), house, won, played }
    }

    /// The seats of each party that wins any on any night.
    pub(super) fn by_party(&self) -> Vec<(&Party, SeatCounts)> {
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
    pub(super) fn of_group(&self, is_member: impl Fn(&Party) -> bool) -> SeatCounts {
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
pub(super) fn chance(nights: impl Iterator<Item = bool>, is_settled: bool) -> f64 {
    let (hits, all) = nights.fold((0, 0), |(hits, all), hit| (hits + u32::from(hit), all + 1));
    if is_settled { 1.0 } else { (f64::from(hits) / f64::from(all)).min(SUREST) }
}
