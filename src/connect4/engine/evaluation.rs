//! A heuristic guess at who is ahead, used at the search's depth limit.

use super::value::Value;
use crate::connect4::board::{self, Cells};
use crate::connect4::lines::{self, DIRECTIONS};
use crate::connect4::position::Position;
use crate::connect4::{Power, Side, Size};

/// What a line that the opponent has not blocked gains with its first disc, its second and so on.
const OPEN_LINE_GAINS: [Value; 4] = [1, 3, 6, 10];
/// An empty cell that would complete a line.
const THREAT: Value = 16;
/// Added when the threat is on a row that falls to its owner if the board simply fills up.
const THREAT_ON_OWN_ROW: Value = 24;

/// What a power is worth unplayed. Without this the search spends them all at once.
fn unused_power_value(power: Power) -> Value {
    match power {
        Power::Double => 110,
        Power::Wall => 70,
        Power::Anvil | Power::Mole | Power::Bomb => 50,
    }
}

/// The position's worth to the side to move.
pub(super) fn guess(position: &Position) -> Value {
    side_value(position, position.turn) - side_value(position, position.turn.other())
}

fn side_value(position: &Position, side: Side) -> Value {
    let size = position.rules.size();
    let discs = position.board.discs(side);
    let empty = board::all_cells(size) & !position.board.occupied();
    let threats = lines::completions(discs, size) & empty;
    // Red gets the odd rows and Yellow the even.
    let own_rows = (board::bottom_row(size) * 0b01_0101) << side.index();
    let powers: Value = position.unused[side.index()].iter().map(unused_power_value).sum();
    open_lines(discs, empty, size)
        + THREAT * count(threats)
        + THREAT_ON_OWN_ROW * count(threats & own_rows)
        + powers
}

fn open_lines(discs: Cells, empty: Cells, size: Size) -> Value {
    let mut total = 0;
    for direction in DIRECTIONS {
        // Entry n holds the first cell of each open line with at least n discs.
        let mut at_least = [lines::starts(discs | empty, direction, size), 0, 0, 0, 0];
        for step in 0..usize::from(size.line()) {
            for n in (1..at_least.len()).rev() {
                at_least[n] |= at_least[n - 1] & (discs >> (step * direction));
            }
        }
        for (&starts, gain) in at_least[1..].iter().zip(OPEN_LINE_GAINS) {
            total += gain * count(starts);
        }
    }
    total
}

fn count(cells: Cells) -> Value {
    cells.count_ones() as Value
}
