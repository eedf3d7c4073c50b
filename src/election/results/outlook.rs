//! What a forecast says, as plain data that a night can keep. `forecast` works it out.

use crate::election::model::{Name, Party};

/// Each undeclared seat's likely winner, and each party's final total.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub(crate) calls: Vec<Call>,
    pub(crate) totals: Vec<Total>,
}

/// The likely winner of an undeclared seat.
#[derive(Clone, Debug)]
pub struct Call {
    pub(crate) seat: Name,
    /// Its place among all the seats, declared ones first.
    pub(crate) place: usize,
    pub(crate) winner: Party,
    pub(crate) chance: f64,
}

/// A party's forecast seats at the end of the night.
#[derive(Clone, Debug)]
pub struct Total {
    pub(crate) party: Party,
    pub(crate) seats: usize,
    pub(crate) low: usize,
    pub(crate) high: usize,
}

impl Forecast {
    /// The undeclared seats, in the order of [`Night::predictions`](super::Night::predictions).
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub(crate) fn call_at(&self, place: usize) -> Option<&Call> {
        self.calls
            .get(self.calls.partition_point(|call| call.place < place))
            .filter(|call| call.place == place)
    }

    /// The parties that may win a seat, largest first.
    pub fn totals(&self) -> &[Total] {
        &self.totals
    }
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
