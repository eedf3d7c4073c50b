//! Sets of cells as bits: a byte for each column, the bottom row lowest.
//!
//! The two spare bits of each byte stop lines from wrapping round, and a mirror image is a byte swap.

pub const COLUMNS: usize = 7;
pub const CELLS: i32 = 42;

pub const BOTTOM: u64 = 0x01_0101_0101_0101;
pub const BOARD: u64 = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5, counting from 1.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// How far apart neighbours are along a row and along the two diagonals.
const SIDEWAYS: [u32; 3] = [7, 8, 9];

pub const fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// Each cell of the set as a set of its own.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

#[inline(always)]
pub fn several(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// Everything that has one of these cells somewhere beneath it.
#[inline(always)]
pub fn above(cells: u64) -> u64 {
    let capped = cells | (BOTTOM << 7);
    !(capped ^ (capped - BOTTOM)) & BOARD
}

#[inline(always)]
pub fn has_line(discs: u64) -> bool {
    let line = |step: u32| {
        let pairs = discs & (discs >> step);
        pairs & (pairs >> (2 * step))
    };
    line(1) | line(SIDEWAYS[0]) | line(SIDEWAYS[1]) | line(SIDEWAYS[2]) != 0
}

/// The cells that would complete a line of these discs. Some may be taken, or off the board.
#[inline(always)]
pub fn completions(discs: u64) -> u64 {
    let mut cells = (discs << 1) & (discs << 2) & (discs << 3);
    for step in SIDEWAYS {
        let two_before = (discs << step) & (discs << (2 * step));
        let two_after = (discs >> step) & (discs >> (2 * step));
        cells |= two_before & ((discs << (3 * step)) | (discs >> step));
        cells |= two_after & ((discs >> (3 * step)) | (discs << step));
    }
    cells
}
