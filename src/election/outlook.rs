//! The forecast in the desk's terms. The model itself knows parties only by number.

use super::forecast::{self as model, Kind, Now};
use super::name::Name;
use super::night::Night;
use super::order::order;
use super::party::{Party, Roster};
use super::poll::Poll;
use super::seat::Seat;

/// Each undeclared seat's likely winner, and each party's final total.
#[derive(Clone, Debug)]
pub struct Forecast {
    calls: Vec<Call>,
    totals: Vec<Total>,
}

/// The likely winner of an undeclared seat.
#[derive(Clone, Debug)]
pub struct Call {
    seat: Name,
    /// Its place among all the seats, declared ones first.
    place: usize,
    winner: Party,
    chance: f64,
}

/// A party's forecast seats at the end of the night.
#[derive(Clone, Debug)]
pub struct Total {
    party: Party,
    seats: usize,
    low: usize,
    high: usize,
}

impl Forecast {
    pub(super) fn of(night: &Night) -> Self {
        let mut roster = Roster::new();
        let mut seats: Vec<model::Seat> =
            night.seats().iter().map(|seat| declared(seat, &mut roster)).collect();
        let undeclared = night
            .predictions()
            .iter()
            .map(|prediction| with_history(Now::Undeclared, Some(&prediction.before), &mut roster));
        seats.extend(undeclared);
        let model::Outlook { calls, totals } = model::forecast(&seats);
        let party = |number: usize| roster.parties()[number].clone();
        let size = |place: usize| (totals[place].seats, totals[place].high);
        let ranked = order(totals.len(), &|a, b| size(b).cmp(&size(a)))
            .into_iter()
            .map(|place| &totals[place])
            .filter(|total| total.high > 0);
        Self {
            calls: calls
                .iter()
                .map(|call| Call {
                    seat: night.predictions[call.seat - night.seats.len()].before.name.clone(),
                    place: call.seat,
                    winner: party(call.party),
                    chance: call.chance,
                })
                .collect(),
            totals: ranked
                .map(|total| Total {
                    party: party(total.party),
                    seats: total.seats,
                    low: total.low,
                    high: total.high,
                })
                .collect(),
        }
    }

    /// The undeclared seats, in the order of [`Night::predictions`].
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub(super) fn call_at(&self, place: usize) -> Option<&Call> {
        self.calls
            .get(self.calls.partition_point(|call| call.place < place))
            .filter(|call| call.place == place)
    }

    /// The parties that may win a seat, largest first.
    pub fn totals(&self) -> &[Total] {
        &self.totals
    }
}

fn declared(seat: &Seat, roster: &mut Roster) -> model::Seat {
    let winner = seat.winner().map(|party| roster.enrol(party));
    let now = Now::Declared {
        candidates: candidates(&seat.poll, roster),
        winner,
        evidence: !seat.is_incomplete(),
    };
    with_history(now, seat.before.as_deref(), roster)
}

fn with_history(now: Now, before: Option<&Poll>, roster: &mut Roster) -> model::Seat {
    model::Seat {
        before: before.map_or_else(Vec::new, |poll| candidates(poll, roster)),
        votes_before: before.map_or(0, Poll::total),
        now,
    }
}

fn candidates(poll: &Poll, roster: &mut Roster) -> Vec<model::Candidate> {
    let kind = |party: &Party| match party {
        _ if party.is_independent() => Kind::Independent,
        _ if party.is_speaker() => Kind::Speaker,
        _ => Kind::Party,
    };
    let votes = poll.votes().iter();
    votes
        .map(|vote| model::Candidate {
            party: roster.enrol(&vote.party),
            kind: kind(&vote.party),
            share: poll.share(vote.count),
        })
        .collect()
}

impl Call {
    /// The seat's name in the previous file.
    pub fn seat(&self) -> &str {
        self.seat.written()
    }

    /// The party most likely to win.
    pub fn winner(&self) -> &Party {
        &self.winner
    }

    /// Its chance, from 0 to 1.
    pub fn chance(&self) -> f64 {
        self.chance
    }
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
        self.low
    }

    /// The top of the 90% range.
    pub fn high(&self) -> usize {
        self.high
    }
}
