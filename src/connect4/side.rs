//! The two players.

use std::fmt;

/// One of the two players. Displays as `x` or `o`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// `x`, who moves first.
    Red,
    /// `o`.
    Yellow,
}

impl Side {
    /// Both sides, in the order they move.
    pub const BOTH: [Side; 2] = [Side::Red, Side::Yellow];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Side {
        match self {
            Side::Red => Side::Yellow,
            Side::Yellow => Side::Red,
        }
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::Red => "x",
            Side::Yellow => "o",
        })
    }
}
