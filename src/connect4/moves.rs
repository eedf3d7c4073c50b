//! What a player can do, how it is written, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Power;

/// One move, or one step of a two-step turn. Displays and parses as notation: `4`, `p4`, `a4`, `=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Drop(column) => column.fmt(f),
            Move::Pop(column) => write!(f, "p{column}"),
            Move::Power(power, column) => write!(f, "{}{column}", power.letter()),
            Move::TakeDraw => f.write_str("="),
        }
    }
}

impl FromStr for Move {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Move, UnreadableMove> {
        let column = |digit: u8| Column::new(digit.wrapping_sub(b'0'));
        let mv = match *text.as_bytes() {
            [b'='] => Some(Move::TakeDraw),
            [digit] => column(digit).map(Move::Drop),
            [b'p', digit] => column(digit).map(Move::Pop),
            [letter, digit] => (Power::ALL.iter())
                .find(|power| power.letter() == char::from(letter))
                .and_then(|&power| Some(Move::Power(power, column(digit)?))),
            _ => None,
        };
        mv.ok_or_else(|| UnreadableMove(text.to_owned()))
    }
}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a move")]
pub struct UnreadableMove(String);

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

/// A column, numbered from 1 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Column(u8);

impl Column {
    /// The column with this number, if the widest board has one.
    pub const fn new(number: u8) -> Option<Column> {
        match number {
            1..=9 => Some(Column(number - 1)),
            _ => None,
        }
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its index, from 0.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn first(count: u8) -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..count).map(Column)
    }
}

impl TryFrom<u8> for Column {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Column, &'static str> {
        Column::new(number).ok_or("columns are numbered from 1 to 9")
    }
}

impl From<Column> for u8 {
    fn from(column: Column) -> u8 {
        column.number()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
