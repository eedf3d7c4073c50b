//! How a game ends.

use super::Side;

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won, for this reason.
    Draw(Draw),
}

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// The player to move had no legal move.
    NoMoves,
    /// The same position started a turn for the third time.
    Repetition,
    /// A player took the draw on a full board.
    Taken,
}
