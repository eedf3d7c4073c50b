//! A bound on the score without search, from Allis's rule of follow-up.
//!
//! Suppose the opponent answers every move with the cell above it. That shares out all the empty
//! cells in advance, by the parity of their row. If the mover's share holds no line, the mover
//! cannot win; if the opponent's does, the mover loses.

use super::Position;
use super::bits::{self, BOARD, EVEN_ROWS, ODD_ROWS};

/// The most that the side to move can score, if following up keeps it from winning.
#[inline(always)]
pub fn ceiling(position: Position) -> Option<i32> {
    let mut their_rows = EVEN_ROWS;
    if position.ply % 2 == 1 {
        // With an odd number of cells left, the first player would run out of answers, unless a
        // threat on an odd row closes one column. In that column they take the odd rows.
        let odd_threats = position.their_threats & ODD_ROWS;
        if odd_threats == 0 {
            return None;
        }
        their_rows ^= bits::column(odd_threats.trailing_zeros() as usize / 8);
    }

    // Playable cells on the opponent's rows come in pairs, and one is answered with the other.
    // Either could be the mover's, so all are counted as the mover's.
    let empty = BOARD ^ position.taken;
    let their_share = their_rows & empty & !position.playable();
    let their_wins = position.their_threats & their_share;
    let never_reached = bits::above(their_wins);
    let my_share = empty & !their_share & !never_reached;
    if bits::has_line(position.mine | my_share) {
        return None;
    }

    if their_wins == 0 {
        return Some(-i32::from(bits::has_line(position.theirs() | their_share)));
    }
    // Every two cells that the mover cannot spend in waiting bring the loss one turn nearer.
    let closed_columns = (their_wins & !never_reached).count_ones();
    Some(-((never_reached.count_ones() / 2 + closed_columns) as i32))
}
