//! What makes a declaration news.

use std::collections::HashMap;
use std::fmt;

use crate::election::model::Party;
use crate::election::publish::entry::Entry;
use crate::election::results::{Seat, Swing};

/// A majority of fewer votes than this is news.
const NARROW_MAJORITY: u32 = 500;

/// A reason to notice a post. It displays as a short label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    MajorityReached(Party),
    Gain,
    FirstSeat(Party),
    BiggestSwing,
    NarrowMajority,
    Correction,
}

impl Mark {
    /// Whether it is true whatever came before it.
    pub(super) fn holds_in_any_order(&self) -> bool {
        matches!(self, Self::Gain | Self::NarrowMajority | Self::Correction)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MajorityReached(party) => write!(f, "{} majority reached", party.label()),
            Self::Gain => f.write_str("Gain"),
            Self::FirstSeat(party) => write!(f, "First {} seat", party.label()),
            Self::BiggestSwing => f.write_str("Biggest swing so far"),
            Self::NarrowMajority => write!(f, "Majority under {NARROW_MAJORITY}"),
            Self::Correction => f.write_str("Correction"),
        }
    }
}

/// A seat's swing, unless it is from a party that has not stood again.
pub(super) fn reported_swing(seat: &Seat) -> Option<Swing> {
    seat.swing().filter(|swing| seat.now.has(swing.from()) && seat.now.has(swing.to()))
}

/// A seat's swing, if it may set a record. A doubted figure may not, and nor may an independent's
/// coming or going, which says nothing about the parties.
pub(super) fn record_swing(seat: &Seat) -> Option<Swing> {
    let is_between_parties =
        |swing: &Swing| !swing.from().is_independent() && !swing.to().is_independent();
    reported_swing(seat).filter(|swing| seat.is_evidence() && is_between_parties(swing))
}

/// Remembers enough of the declarations so far to tell whether the next is news.
pub(super) struct NewsSense<'a> {
    overall_majority: usize,
    seats: HashMap<&'a Party, usize>,
    biggest_swing: Option<f64>,
}

impl<'a> NewsSense<'a> {
    pub fn new(overall_majority: usize) -> Self {
        Self { overall_majority, seats: HashMap::new(), biggest_swing: None }
    }

    /// Takes in the next declaration.
    pub fn marks(&mut self, entry: Entry<'a>) -> Vec<Mark> {
        let Some(seat) = entry.seat() else { return Vec::new() };
        let mut marks = Vec::from_iter(seat.is_gain().then_some(Mark::Gain));
        if let Some(swing) = record_swing(seat) {
            if self.biggest_swing.is_some_and(|biggest| swing.points() > biggest) {
                marks.push(Mark::BiggestSwing);
            }
            self.biggest_swing = Some(swing.points().max(self.biggest_swing.unwrap_or(0.0)));
        }
        if entry.majority().is_some_and(|majority| majority < NARROW_MAJORITY) {
            marks.push(Mark::NarrowMajority);
        }
        marks
    }

    /// Adds a seat to its winners' totals, and marks any first seat or majority that this makes.
    pub fn count_seats(&mut self, entry: Entry<'a>, marks: &mut Vec<Mark>) {
        let Some(seat) = entry.seat() else { return };
        for party in seat.elected().filter(|party| !party.is_independent() && !party.is_speaker()) {
            let seats = self.seats.entry(party).or_default();
            *seats += 1;
            if *seats == self.overall_majority {
                marks.insert(0, Mark::MajorityReached(party.clone()));
            } else if *seats == 1 {
                marks.push(Mark::FirstSeat(party.clone()));
            }
        }
    }
}
