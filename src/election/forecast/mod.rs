//! The forecast: who is likely to win each undeclared seat, and each party's final total.
//!
//! Seats that voted alike last time tend to move alike tonight. So each party's change is regressed
//! on what a seat looked like last time, and the rest of the night is simulated from what that
//! regression does and does not know. `docs/forecast.md` gives the method and its limits.

mod algebra;
mod ground;
mod landmarks;
mod model;
mod night;
mod profile;
mod rank;
mod regression;
mod simulation;
mod tally;
mod tide;
mod trend;

use model::Model;
use simulation::Simulation;
use tally::Tally;

/// What a candidate stands as. Only a party's change carries from one seat to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Party,
    Independent,
    Speaker,
}

/// One candidate at one election.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// A dense number for the party's code.
    pub party: usize,
    pub kind: Kind,
    /// In percent.
    pub share: f64,
}

/// One seat, last time and tonight.
pub(super) struct Seat {
    /// Empty if the seat has no match last time.
    pub before: Vec<Candidate>,
    /// All the votes cast in the seat last time, or 0 if it has no match.
    pub votes_before: u64,
    pub now: Now,
}

/// What is known of a seat tonight.
pub(super) enum Now {
    Undeclared,
    Declared {
        candidates: Vec<Candidate>,
        /// The winning party, unless there is a tie.
        winner: Option<usize>,
        /// False if the figures are incomplete, and so say nothing about other seats.
        evidence: bool,
    },
}

/// The likeliest winner of an undeclared seat.
pub(super) struct Call {
    /// The seat's place in the list that was given.
    pub seat: usize,
    pub party: usize,
    /// From 0 to 1, and never quite 1.
    pub chance: f64,
}

/// A party's final number of seats, declared ones included.
pub(super) struct Total {
    pub party: usize,
    /// The expected total, rounded so that the totals add up to the seats won and called.
    pub seats: usize,
    /// The bottom of the 90% range.
    pub low: usize,
    /// The top of the 90% range.
    pub high: usize,
}

/// The forecast of a whole night.
pub(super) struct Outlook {
    /// One for each undeclared seat, in order, unless the files name nobody who could win it.
    pub calls: Vec<Call>,
    /// One for each party that has won a seat or might, in order of party number.
    pub totals: Vec<Total>,
}

/// Forecasts the undeclared seats from the declared ones. The same seats give the same answer.
pub(super) fn forecast(seats: &[Seat]) -> Outlook {
    let undeclared = |seat: &Seat| matches!(seat.now, Now::Undeclared);
    let mut simulation = Simulation::new(seats.iter().filter(|seat| undeclared(seat)).count());
    let model = Model::fit(seats, &mut simulation);
    let speaker = speakers_seat(seats);
    let mut tally = Tally::new(party_count(seats), simulation.pairs());
    let mut calls = Vec::new();
    for (place, seat) in seats.iter().enumerate() {
        if let Now::Declared { winner, .. } = seat.now {
            if let Some(party) = winner {
                tally.add_certain(party);
            }
            continue;
        }
        let runners = model.runners(seat, speaker == Some(place));
        if let Some((party, chance)) = simulation.contest(runners, &mut tally) {
            calls.push(Call { seat: place, party, chance });
        }
    }
    Outlook { calls, totals: tally.totals() }
}

impl Seat {
    /// Tonight's candidates, or none if the seat is undeclared.
    fn tonight(&self) -> &[Candidate] {
        match &self.now {
            Now::Undeclared => &[],
            Now::Declared { candidates, .. } => candidates,
        }
    }
}

/// One more than the highest party number.
fn party_count(seats: &[Seat]) -> usize {
    let mut count = 0;
    for seat in seats {
        for candidate in seat.before.iter().chain(seat.tonight()) {
            count = count.max(candidate.party + 1);
        }
    }
    count
}

/// The one seat where a Speaker may stand: where one has tonight, or else where one did last time.
fn speakers_seat(seats: &[Seat]) -> Option<usize> {
    let has_speaker = |field: &[Candidate]| field.iter().any(|one| one.kind == Kind::Speaker);
    let awaits_speaker = |seat: &Seat| seat.tonight().is_empty() && has_speaker(&seat.before);
    let declared = seats.iter().position(|seat| has_speaker(seat.tonight()));
    declared.or_else(|| seats.iter().position(awaits_speaker))
}
