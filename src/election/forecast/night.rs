//! Forecasting a night. The model itself knows parties only by number.

use std::cmp::Reverse;

use crate::election::forecast::{self as model, Kind, Now};
use crate::election::model::{Party, PartyNumbers, SeatVotes};
use crate::election::results::{Call, Forecast, Night, Seat, Total};

impl Night {
    /// The forecast, worked out when first asked for. There is none without a previous election,
    /// or in a what-if.
    pub fn forecast(&self) -> Option<&Forecast> {
        (self.has_previous() && self.what_if.is_none())
            .then(|| self.forecast.get_or_init(|| Forecast::of(self)))
    }
}

impl Forecast {
    fn of(night: &Night) -> Self {
        let mut numbers = PartyNumbers::new();
        let mut seats: Vec<model::Seat> =
            night.seats().iter().map(|seat| declared(seat, &mut numbers)).collect();
        let undeclared = night.predictions().iter().map(|prediction| {
            with_history(Now::Undeclared, Some(&prediction.before), &mut numbers)
        });
        seats.extend(undeclared);
        let model::Outlook { calls, totals } = model::forecast(&seats);
        let party = |number: usize| numbers.parties()[number].clone();
        let mut ranked: Vec<_> = totals.iter().filter(|total| total.high > 0).collect();
        ranked.sort_by_key(|total| Reverse((total.seats, total.high)));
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
                .into_iter()
                .map(|total| Total {
                    party: party(total.party),
                    seats: total.seats,
                    low: total.low,
                    high: total.high,
                })
                .collect(),
        }
    }
}

fn declared(seat: &Seat, numbers: &mut PartyNumbers) -> model::Seat {
    let winner = seat.winner().map(|party| numbers.add(party));
    let now = Now::Declared {
        candidates: candidates(&seat.now, numbers),
        winner,
        evidence: seat.is_evidence(),
    };
    with_history(now, seat.before.as_deref(), numbers)
}

fn with_history(now: Now, before: Option<&SeatVotes>, numbers: &mut PartyNumbers) -> model::Seat {
    model::Seat {
        before: before.map_or_else(Vec::new, |seat_votes| candidates(seat_votes, numbers)),
        votes_before: before.map_or(0, SeatVotes::total),
        now,
    }
}

fn candidates(seat_votes: &SeatVotes, numbers: &mut PartyNumbers) -> Vec<model::Candidate> {
    let kind = |party: &Party| match party {
        _ if party.is_independent() => Kind::Independent,
        _ if party.is_speaker() => Kind::Speaker,
        _ => Kind::Party,
    };
    let votes = seat_votes.votes().iter();
    votes
        .map(|vote| model::Candidate {
            party: numbers.add(&vote.party),
            kind: kind(&vote.party),
            share: seat_votes.share(vote.count),
        })
        .collect()
}
