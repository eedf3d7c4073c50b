//! What a player can do.

use super::{Column, Power};

/// One move, or one step of a two-step turn. Displays and parses as notation: `4`, `p4`, `a4`, `=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Drop a plain disc.
    Drop(Column),
    /// Pop the bottom disc, so that the column falls by one.
    Pop(Column),
    /// Play a power checker.
    Power(Power, Column),
    /// Take a draw on a full board, instead of popping or playing the Anvil.
    TakeDraw,
}

impl Move {
    /// The column it is played in.
    pub(crate) const fn column(self) -> Option<Column> {
        match self {
            Move::Drop(column) | Move::Pop(column) | Move::Power(_, column) => Some(column),
            Move::TakeDraw => None,
        }
    }
}
