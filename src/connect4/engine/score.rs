//! Exact scores of classic positions.

use std::fmt;

/// The result of perfect play in a classic game, for the side to move.
///
/// A draw is 0. A win is 22 minus the number of discs the winner has played at the end, and a loss
/// is the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(super) i8);

impl Score {
    /// The score as a number.
    pub const fn get(self) -> i8 {
        self.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
