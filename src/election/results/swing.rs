//! The swing between two parties.

use std::fmt;

use crate::election::model::Party;
use crate::figures::decimal;

/// A two-party (Butler) swing: the mean of one party's gain and the other's loss.
#[derive(Clone, Debug, PartialEq)]
pub struct Swing {
    from: Party,
    to: Party,
    points: f64,
}

impl Swing {
    /// A swing of so many points. A negative one is turned round, and none is more than 100.
    pub(crate) fn new(from: Party, to: Party, points: f64) -> Self {
        let (from, to) = if points < 0.0 { (to, from) } else { (from, to) };
        Self { from, to, points: points.abs().min(100.0) }
    }

    /// The party that lost ground.
    pub fn from(&self) -> &Party {
        &self.from
    }

    /// The party that gained it.
    pub fn to(&self) -> &Party {
        &self.to
    }

    /// Its size, which is never negative.
    pub fn points(&self) -> f64 {
        self.points
    }

    /// The points that moved to `party`: negative if it lost them, and 0 if it is neither of the two.
    pub(crate) fn towards(&self, party: &Party) -> f64 {
        self.points * (f64::from(*party == self.to) - f64::from(*party == self.from))
    }
}

impl fmt::Display for Swing {
    /// "4.5 points from the Labour Party to Plaid Cymru".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} points from {} to {}",
            decimal(self.points()),
            self.from().in_sentence(),
            self.to().in_sentence()
        )
    }
}
