//! The two players, and their discs, each with the move that played it.

use std::fmt;

use super::board::{self, Cells};
use super::{Column, Move, Power};

/// A disc on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disc {
    played: usize,
    side: Side,
    power: Option<Power>,
    column: Column,
    row: u8,
    winning: bool,
}

impl Disc {
    /// The index in [`Game::moves`](super::Game::moves) of the move that played it, which no other disc shares.
    pub(crate) fn played(self) -> usize {
        self.played
    }

    /// Its owner.
    pub fn side(self) -> Side {
        self.side
    }

    /// The power it was played as.
    pub fn power(self) -> Option<Power> {
        self.power
    }

    /// Its column.
    pub fn column(self) -> Column {
        self.column
    }

    /// Its row, from 1 at the bottom.
    pub fn row(self) -> u8 {
        self.row
    }

    /// Whether it is part of a line that won the game.
    pub fn is_winning(self) -> bool {
        self.winning
    }
}

/// The discs that these moves leave on the board, in the order they were played.
pub(super) fn after(log: impl Iterator<Item = (Side, Move)>, winning: Cells) -> Vec<Disc> {
    let mut discs = Vec::new();
    for (played, (side, mv)) in log.enumerate() {
        let Some(column) = mv.column() else { continue };
        let Some(row) = make_way(&mut discs, mv, column) else { continue };
        let power = match mv {
            Move::Power(power, _) => Some(power),
            _ => None,
        };
        discs.push(Disc { played, side, power, column, row, winning: false });
    }
    for disc in &mut discs {
        disc.winning = winning & board::cell(disc.column, disc.row - 1) != 0;
    }
    discs
}

/// Moves the discs that `mv` disturbs, and returns the row of the disc it adds, if any.
fn make_way(discs: &mut Vec<Disc>, mv: Move, column: Column) -> Option<u8> {
    let stack = discs.iter_mut().filter(|disc| disc.column == column);
    match mv {
        Move::Pop(_) => {
            stack.for_each(|disc| disc.row -= 1);
            discs.retain(|disc| disc.row > 0);
            None
        }
        Move::Power(Power::Anvil, _) => {
            discs.retain(|disc| disc.column != column);
            Some(1)
        }
        Move::Power(Power::Mole, _) => {
            stack.for_each(|disc| disc.row += 1);
            Some(1)
        }
        _ => Some(stack.map(|disc| disc.row).max().unwrap_or(0) + 1),
    }
}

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
