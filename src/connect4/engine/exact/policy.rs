//! Which move to try first: a small neural network, trained to pick the one that proves a bound
//! in the fewest nodes. It affects speed alone, never a score.
//!
//! Facts about the position each add a row of weights to the hidden layer. A move's rating is the
//! dot product of that layer with one row for each fact about the move.

use super::{Position, bits};

pub const WIDTH: usize = 64;

// Where each kind of fact has its rows. Facts about a cell have 42 for each player.
const DISC: usize = 0;
const THREAT: usize = DISC + 2 * 42;
const GOAL: usize = THREAT + 2 * 42;
const MOVE: usize = GOAL + 2 * 2 * 8;
const NEW_THREAT: usize = MOVE + 2 * 42;
const FORCING: usize = NEW_THREAT + 2 * 42;
const SPENDS_THREAT: usize = FORCING + 2;
pub const ROWS: usize = SPENDS_THREAT + 2;

#[inline(always)]
fn cell_row(kind: usize, player: usize, cell: u64) -> usize {
    let bit = cell.trailing_zeros() as usize;
    kind + 42 * player + bit - 2 * (bit / 8)
}

/// 0 for the first player.
#[inline(always)]
fn mover(position: Position) -> usize {
    position.ply as usize % 2
}

/// How many more plies can matter to whether the score reaches `target`.
#[inline(always)]
pub fn horizon(position: Position, target: i32) -> i32 {
    bits::CELLS - position.ply - 2 * (target - 1).max(-target)
}

/// The rows for those of the position's discs that are in `cells`.
#[inline(always)]
pub fn disc_facts(position: Position, cells: u64, mut add: impl FnMut(usize)) {
    for cell in bits::each(cells) {
        add(cell_row(DISC, mover(position) ^ usize::from(position.mine & cell == 0), cell));
    }
}

/// The rows for the threats, and for what is to be proved.
#[inline(always)]
pub fn other_facts(position: Position, target: i32, mut add: impl FnMut(usize)) {
    let mover = mover(position);
    let distance = (horizon(position, target) / 4).clamp(0, 7) as usize;
    add(GOAL + 16 * mover + 8 * usize::from(target > 0) + distance);
    bits::each(position.my_threats).for_each(|cell| add(cell_row(THREAT, mover, cell)));
    bits::each(position.their_threats).for_each(|cell| add(cell_row(THREAT, 1 - mover, cell)));
}

/// The rows for a move to `cell`, after which the mover has these `threats`.
#[inline(always)]
pub fn move_facts(position: Position, cell: u64, threats: u64, mut add: impl FnMut(usize)) {
    let mover = mover(position);
    add(cell_row(MOVE, mover, cell));
    if position.my_threats & (cell << 1) != 0 {
        add(SPENDS_THREAT + mover);
    }
    let playable = position.playable() | (cell << 1);
    for threat in bits::each(threats & !position.my_threats) {
        add(if threat & playable == 0 {
            cell_row(NEW_THREAT, mover, threat)
        } else {
            FORCING + mover
        });
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Layer([i16; WIDTH]);

/// The sum of the rows for some discs. Deeper nodes add only the discs played since.
#[derive(Clone, Copy)]
pub struct DiscSum {
    sum: Layer,
    discs: u64,
}

impl DiscSum {
    pub const NONE: Self = Self { sum: Layer([0; WIDTH]), discs: 0 };
}

pub struct Policy(Box<[Layer]>);

impl Policy {
    /// From `ROWS` rows of `WIDTH` signed bytes.
    pub fn new(weights: &[u8]) -> Self {
        debug_assert_eq!(weights.len(), ROWS * WIDTH, "the policy needs training again");
        let (rows, _) = weights.as_chunks::<WIDTH>();
        Self(rows.iter().map(|row| Layer(row.map(|byte| i16::from(byte as i8)))).collect())
    }

    #[inline(always)]
    fn add(&self, layer: &mut Layer, row: usize) {
        for (sum, weight) in layer.0.iter_mut().zip(&self.0[row].0) {
            *sum = sum.wrapping_add(*weight);
        }
    }

    #[inline(always)]
    pub fn sum_discs(&self, earlier: &DiscSum, position: Position) -> DiscSum {
        let mut sum = earlier.sum;
        disc_facts(position, position.taken ^ earlier.discs, |row| self.add(&mut sum, row));
        DiscSum { sum, discs: position.taken }
    }

    #[inline(always)]
    pub fn hidden(&self, discs: &DiscSum, position: Position, target: i32) -> Layer {
        let mut sum = discs.sum;
        other_facts(position, target, |row| self.add(&mut sum, row));
        sum.0.iter_mut().for_each(|unit| *unit = (*unit).max(0));
        sum
    }

    /// Sixteen bits are twice as fast as 32, and a rare overflow only misorders a move.
    #[inline(always)]
    pub fn rate(&self, hidden: &Layer, position: Position, cell: u64, threats: u64) -> i16 {
        let mut rating = 0i16;
        move_facts(position, cell, threats, |row| {
            for (unit, weight) in hidden.0.iter().zip(&self.0[row].0) {
                rating = rating.wrapping_add(unit.wrapping_mul(*weight));
            }
        });
        rating
    }
}
