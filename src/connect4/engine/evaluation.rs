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

/// Whether the side to move can win at once with a plain disc.
pub(super) fn wins_by_drop(position: &Position) -> bool {
    let size = position.rules.size();
    let landings = (position.board.occupied() + board::bottom_row(size)) & board::all_cells(size);
    matches!(position.pending, None | Some(Power::Double))
        && completions(position.board.discs(position.turn), size) & landings != 0
}

fn side_value(position: &Position, side: Side) -> Value {
    let size = position.rules.size();
    let discs = position.board.discs(side);
    let empty = board::all_cells(size) & !position.board.occupied();
    let threats = completions(discs, size) & empty;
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

/// The cells, empty or not, where one more disc would give `discs` a line.
fn completions(discs: Cells, size: Size) -> Cells {
    let others = usize::from(size.line()) - 1;
    let mut found = 0;
    for direction in DIRECTIONS {
        // Entry n holds the cells with n discs in a row just before them, or just after.
        let (mut before, mut after) = ([Cells::MAX; 5], [Cells::MAX; 5]);
        for n in 1..before.len() {
            before[n] = before[n - 1] & (discs << (n * direction));
            after[n] = after[n - 1] & (discs >> (n * direction));
        }
        for n in 0..=others {
            found |= before[n] & after[others - n];
        }
    }
    found
}

fn count(cells: Cells) -> Value {
    cells.count_ones() as Value
}
