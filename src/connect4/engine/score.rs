//! Exact scores of classic positions.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The result of perfect play in a classic game, for the side to move.
///
/// A draw is 0. A win is 22 minus the number of discs the winner has played at the end, and a loss
/// is the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// A move that changed the result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A won game became a draw.
    WinToDraw,
    /// A won game became a loss.
    WinToLoss,
    /// A drawn game became a loss.
    DrawToLoss,
}

impl Mistake {
    /// Judges a move by the scores of the positions before and after it.
    pub fn between(before: Score, after: Score) -> Option<Mistake> {
        // `after` is the opponent's score.
        match (before.0.signum(), -after.0.signum()) {
            (1, 0) => Some(Mistake::WinToDraw),
            (1, -1) => Some(Mistake::WinToLoss),
            (0, -1) => Some(Mistake::DrawToLoss),
            _ => None,
        }
    }
}
