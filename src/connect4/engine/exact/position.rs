//! A classic position that nobody has won, seen from the side to move.

use super::bits::{self, BOARD, BOTTOM, CELLS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The discs of the side to move.
    pub(super) mine: u64,
    pub(super) taken: u64,
    /// The empty cells that would give the side to move a line.
    pub(super) my_threats: u64,
    pub(super) their_threats: u64,
    pub(super) ply: i32,
}

impl Position {
    pub const EMPTY: Self = Self { mine: 0, taken: 0, my_threats: 0, their_threats: 0, ply: 0 };

    /// The position after a move that is legal and does not win.
    pub fn play(self, column: usize) -> Self {
        self.fill(self.playable() & bits::column(column))
    }

    #[inline(always)]
    pub(super) fn theirs(self) -> u64 {
        self.mine ^ self.taken
    }

    #[inline(always)]
    pub(super) fn playable(self) -> u64 {
        (self.taken + BOTTOM) & BOARD
    }

    #[inline(always)]
    pub(super) fn fill(self, cell: u64) -> Self {
        let taken = self.taken | cell;
        Self {
            mine: self.theirs(),
            taken,
            my_threats: self.their_threats & !cell,
            their_threats: bits::completions(self.mine | cell) & (BOARD ^ taken),
            ply: self.ply + 1,
        }
    }

    pub(super) fn can_win_now(self) -> bool {
        self.playable() & self.my_threats != 0
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(super) fn safe_moves(self) -> u64 {
        let playable = self.playable();
        let blocks = playable & self.their_threats;
        let candidates = match blocks {
            0 => playable,
            _ if bits::several(blocks) => 0,
            _ => blocks,
        };
        candidates & !(self.their_threats >> 1)
    }

    /// The score for winning with one's `turn`th disc from now, or 0 if the board is full by then.
    #[inline(always)]
    pub(super) fn win_on(self, turn: i32) -> i32 {
        (CELLS + 3 - 2 * turn - self.ply).max(0) >> 1
    }

    /// The score for losing to the opponent's `turn`th disc from now, likewise.
    #[inline(always)]
    pub(super) fn loss_on(self, turn: i32) -> i32 {
        -((CELLS + 2 - 2 * turn - self.ply).max(0) >> 1)
    }

    /// A different number, below 2^56, for each position.
    #[inline(always)]
    pub(super) fn key(self) -> u64 {
        self.mine + self.taken
    }

    /// The same, but shared with the mirror image.
    #[inline(always)]
    pub(super) fn symmetric_key(self) -> u64 {
        self.key().min(bits::mirror(self.key()))
    }
}
