//! The null-window search: does a position's score reach a target?

use super::bits::{self, BOARD, EVEN_ROWS, ODD_ROWS};
use super::policy::{self, DiscSum, Policy};
use super::table::{Bound, Entry, Hash, Table};
use super::{Book, Position};

/// Nodes this near their horizon are many and cheap, so they have a table that stays in cache.
const NEAR_HORIZON: i32 = 18;
const NEAR_BITS: u32 = 15;
/// Later than this, a search hardly ever meets a position and its mirror image.
const LAST_MIRRORED_PLY: i32 = 14;

/// Where a move leads, once any forced replies have been played.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: u64,
    /// The mover's threats straight after the move.
    pub threats: u64,
    pub position: Position,
    /// The safe moves there, of which there are at least two.
    pub moves: u64,
    /// Whether the other side is to move there.
    pub side_changed: bool,
    hash: Hash,
}

impl Branch {
    const UNUSED: Self = Self {
        cell: 0,
        threats: 0,
        position: Position::EMPTY,
        moves: 0,
        side_changed: false,
        hash: Hash::of(0),
    };

    /// Plays a safe move. `Err` is a bound on its score that shows, with no search, whether
    /// it reaches `target`.
    #[inline(always)]
    pub fn follow(from: Position, cell: u64, target: i32) -> Result<Self, i32> {
        let mut position = from.fill(cell);
        let threats = position.their_threats;
        let (mut side_changed, mut target) = (true, 1 - target);
        let bound = loop {
            let moves = position.safe_moves();
            if moves == 0 {
                break position.loss_on(1);
            } else if position.loss_on(2) >= target {
                break position.loss_on(2);
            } else if position.win_on(2) < target {
                break position.win_on(2);
            } else if bits::several(moves) {
                match follow_up_ceiling(position) {
                    Some(ceiling) if ceiling < target => break ceiling,
                    _ => {
                        return Ok(Self {
                            cell,
                            threats,
                            position,
                            moves,
                            side_changed,
                            hash: hash(position),
                        });
                    }
                }
            }
            position = position.fill(moves);
            (side_changed, target) = (!side_changed, 1 - target);
        };
        Err(if side_changed { -bound } else { bound })
    }

    /// The target at the end of the branch that is equivalent to `target` at its start.
    #[inline(always)]
    pub fn target(&self, target: i32) -> i32 {
        if self.side_changed { 1 - target } else { target }
    }
}

#[inline(always)]
fn hash(position: Position) -> Hash {
    Hash::of(if position.ply <= LAST_MIRRORED_PLY {
        position.symmetric_key()
    } else {
        position.key()
    })
}

pub struct Search {
    /// For nodes far from their horizon, then near it.
    tables: [Table; 2],
    pub policy: Policy,
    pub book: Book,
    pub nodes: u64,
    /// Once `nodes` passes this, the search unwinds and its answer means nothing.
    pub limit: u64,
    /// The positions and targets that it then unwound through, deepest first. Training samples them.
    pub interrupted_path: Vec<(Position, i32)>,
}

impl Search {
    pub fn new(table_bits: u32, policy: Policy) -> Self {
        let tables = [Table::new(table_bits), Table::new(NEAR_BITS)];
        Self {
            tables,
            policy,
            book: Book::default(),
            nodes: 0,
            limit: u64::MAX,
            interrupted_path: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.tables.iter_mut().for_each(Table::clear);
    }

    /// A lower bound on the score that is at least `target`, or else an upper bound below it.
    /// The side to move has the safe `moves`, and no win at once. `None` if it runs out of nodes.
    pub fn test(&mut self, position: Position, moves: u64, target: i32) -> Option<i32> {
        self.interrupted_path.clear();
        let bound = self.visit(&position, moves, target, &DiscSum::NONE);
        (self.nodes <= self.limit).then_some(bound)
    }

    fn visit(&mut self, position: &Position, moves: u64, target: i32, discs: &DiscSum) -> i32 {
        self.nodes += 1;
        let position = *position;
        let mut best = -bits::CELLS;

        // First, whatever the rules alone can settle.
        let mut branches = [Branch::UNUSED; bits::COLUMNS];
        let mut count = 0;
        for cell in bits::each(moves) {
            match Branch::follow(position, cell, target) {
                Err(bound) if bound >= target => return bound,
                Err(bound) => best = best.max(bound),
                Ok(branch) => {
                    branches[count] = branch;
                    count += 1;
                }
            }
        }

        // Then whatever is known already, for every move before any is searched.
        let table_index = usize::from(policy::horizon(position, target) <= NEAR_HORIZON);
        let mut entries = [Entry::default(); bits::COLUMNS];
        for (entry, branch) in entries.iter_mut().zip(&branches[..count]) {
            // In a separate loop, so that the processor overlaps these cache misses.
            *entry = self.tables[table_index].get(branch.hash);
        }
        let mut open = [0; bits::COLUMNS];
        let mut open_count = 0;
        let mut proved = -bits::CELLS;
        for (index, branch) in branches[..count].iter().enumerate() {
            let (lower, upper) = self.known(branch, entries[index]);
            proved = proved.max(lower);
            best = best.max(if upper < target { upper } else { best });
            open[open_count] = index as i32;
            open_count += usize::from(upper >= target);
        }
        if proved >= target {
            return proved;
        }

        let open = &mut open[..open_count];
        let summed;
        let discs = if open_count > 1 {
            summed = self.policy.sum_discs(discs, position);
            let hidden = self.policy.hidden(&summed, position, target);
            for rank in open.iter_mut() {
                let Branch { cell, threats, .. } = branches[*rank as usize];
                *rank |= i32::from(self.policy.rate(&hidden, position, cell, threats)) << 3;
            }
            &summed
        } else {
            discs
        };

        for _ in 0..open_count {
            let branch = &branches[take_best(open)];
            let (before, their_target) = (self.nodes, branch.target(target));
            let bound = self.visit(&branch.position, branch.moves, their_target, discs);
            if self.nodes > self.limit {
                self.interrupted_path.push((position, target));
                break;
            }
            let proved = if bound >= their_target { Bound::AtLeast } else { Bound::AtMost };
            self.tables[table_index].put(branch.hash, proved(bound), self.nodes - before);
            best = best.max(if branch.side_changed { -bound } else { bound });
            if best >= target {
                break;
            }
        }
        best
    }

    /// The bounds on a move's score that the table or the book holds.
    #[inline(always)]
    fn known(&self, branch: &Branch, entry: Entry) -> (i32, i32) {
        let (lower, upper) = match self.book.get(branch.position) {
            Some(score) => (score, score),
            None => (entry.lower(), entry.upper()),
        };
        if branch.side_changed { (-upper, -lower) } else { (lower, upper) }
    }
}

/// Removes the highest rank and returns its branch's index. A rank is a move's rating, with that
/// index in the low three bits.
#[inline(always)]
fn take_best(ranks: &mut [i32]) -> usize {
    let best = ranks.iter().copied().max().unwrap_or_default();
    ranks.iter_mut().for_each(|rank| *rank = if *rank == best { i32::MIN } else { *rank });
    best as usize & 7
}

/// The most that the side to move can score, if Allis's rule of follow-up keeps it from winning.
///
/// Suppose the opponent answers every move with the cell above it. That shares out all the empty
/// cells in advance, by the parity of their row. If the mover's share holds no line, the mover
/// cannot win; if the opponent's does, the mover loses.
#[inline(always)]
fn follow_up_ceiling(position: Position) -> Option<i32> {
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
