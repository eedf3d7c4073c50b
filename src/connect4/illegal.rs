//! Why a move is refused.

use super::{Column, Power};

/// Why a move was refused. The game is unchanged and the turn is not lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board is narrower than that.
    #[error("this board has no column {0}")]
    NoSuchColumn(Column),
    /// The column has no room.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The column has nothing to pop.
    #[error("column {0} is empty")]
    ColumnEmpty(Column),
    /// The rules allow no pops.
    #[error("Pop Out is off")]
    PopOff,
    /// The rules allow a player to pop only their own discs.
    #[error("the bottom disc of column {0} is not yours")]
    NotYourDisc(Column),
    /// The rules leave this power out.
    #[error("the {0} is not in this game")]
    PowerOff(Power),
    /// The player has had their one use of this power.
    #[error("you have already played your {0}")]
    PowerUsed(Power),
    /// The Bomb's second step is due.
    #[error("after the bomb you must pop one of your opponent's bottom discs")]
    MustPopOpponent,
    /// The second step of the Wall or the Double is due.
    #[error("after the {0} you must drop a plain disc")]
    MustDrop(Power),
    /// The disc that follows the Wall would win.
    #[error("the disc after the wall may not complete a line")]
    WallCompletesLine,
    /// There is still room on the board.
    #[error("a draw can be taken only when the board is full")]
    BoardNotFull,
}
