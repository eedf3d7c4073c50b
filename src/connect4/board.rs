//! The colours on the board as bits, and the lines that they make.
//!
//! Each column takes seven bits, bottom row first. The seventh is always clear, so that no line
//! runs from one column into the next. Nine columns fit in 63 bits.

use super::{Column, Side, Size};

/// A set of cells.
pub(super) type Cells = u64;

pub(super) const ROWS: u8 = 6;
/// The distance in bits from a cell to the one on its right.
const STRIDE: usize = ROWS as usize + 1;
const FIRST_COLUMN: Cells = (1 << ROWS) - 1;

/// The cell in `column`, `row` places above the bottom.
pub(super) const fn cell(column: Column, row: u8) -> Cells {
    1 << (column.index() * STRIDE + row as usize)
}

pub(super) const fn bottom_row(size: Size) -> Cells {
    ((1 << (size.width() as usize * STRIDE)) - 1) / ((1 << STRIDE) - 1)
}

pub(super) const fn all_cells(size: Size) -> Cells {
    bottom_row(size) * FIRST_COLUMN
}

const fn column_cells(column: Column) -> Cells {
    cell(column, 0) * FIRST_COLUMN
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Board([Cells; 2]);

impl Board {
    pub fn discs(self, side: Side) -> Cells {
        self.0[side.index()]
    }

    pub fn occupied(self) -> Cells {
        self.0[0] | self.0[1]
    }

    pub fn at(self, column: Column, row: u8) -> Option<Side> {
        let holds = |&side: &Side| self.discs(side) & cell(column, row) != 0;
        Side::BOTH.into_iter().find(holds)
    }

    /// The cell where a disc dropped in `column` would land, or none if it is full.
    pub fn landing(self, column: Column) -> Cells {
        (self.occupied() + cell(column, 0)) & column_cells(column)
    }

    pub fn drop(&mut self, side: Side, column: Column) {
        self.0[side.index()] |= self.landing(column);
    }

    pub fn pop(&mut self, column: Column) {
        self.rearrange(column, |stack| stack >> 1);
    }

    pub fn clear(&mut self, column: Column) {
        self.rearrange(column, |_| 0);
    }

    /// Lifts `column` by one and puts a disc beneath it.
    pub fn push_under(&mut self, side: Side, column: Column) {
        self.rearrange(column, |stack| stack << 1);
        self.0[side.index()] |= cell(column, 0);
    }

    fn rearrange(&mut self, column: Column, change: impl Fn(Cells) -> Cells) {
        let cells = column_cells(column);
        for discs in &mut self.0 {
            *discs = (*discs & !cells) | (change(*discs & cells) & cells);
        }
    }
}

/// The distance in bits between neighbours: up, down the slope, across, and up the slope.
pub(super) const DIRECTIONS: [usize; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

/// The first cell of each winning line of `cells` that runs in `direction`.
#[inline]
pub(super) fn line_starts(cells: Cells, direction: usize, size: Size) -> Cells {
    let pairs = cells & (cells >> direction);
    let fours = pairs & (pairs >> (2 * direction));
    // Two runs of four that overlap make any line up to eight long.
    fours & (fours >> (usize::from(size.line() - 4) * direction))
}

#[inline]
pub(super) fn has_line(cells: Cells, size: Size) -> bool {
    let found = |found, direction| found | line_starts(cells, direction, size);
    DIRECTIONS.into_iter().fold(0, found) != 0
}

/// Those of `cells` that are part of a winning line.
pub(super) fn in_lines(cells: Cells, size: Size) -> Cells {
    let mut found = 0;
    for direction in DIRECTIONS {
        for step in 0..usize::from(size.line()) {
            found |= line_starts(cells, direction, size) << (step * direction);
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
