//! Finding lines among a set of cells.

use super::Size;
use super::board::{Cells, STRIDE};

/// The distance in bits between neighbours: up, down the slope, across, and up the slope.
pub(super) const DIRECTIONS: [usize; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

/// The first cell of each winning line of `cells` that runs in `direction`.
#[inline]
pub(super) fn starts(cells: Cells, direction: usize, size: Size) -> Cells {
    let pairs = cells & (cells >> direction);
    let fours = pairs & (pairs >> (2 * direction));
    // Two runs of four that overlap make any line up to eight long.
    fours & (fours >> (usize::from(size.line() - 4) * direction))
}

#[inline]
pub(super) fn has_line(cells: Cells, size: Size) -> bool {
    let found = |found, direction| found | starts(cells, direction, size);
    DIRECTIONS.into_iter().fold(0, found) != 0
}

/// Those of `cells` that are part of a winning line.
pub(super) fn in_lines(cells: Cells, size: Size) -> Cells {
    let mut found = 0;
    for direction in DIRECTIONS {
        for step in 0..usize::from(size.line()) {
            found |= starts(cells, direction, size) << (step * direction);
        }
    }
    found
}

/// The cells, empty or not, where one more disc would give `discs` a line.
#[inline]
pub(super) fn completions(discs: Cells, size: Size) -> Cells {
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
