//! The exact score of a position, narrowed down by null-window searches.

use super::policy::Policy;
use super::search::Search;
use super::{Book, Position};

/// The larger table grows to 32 MB.
const TABLE_BITS: u32 = 21;

pub struct Solver {
    pub(super) search: Search,
    /// The bounds reached on a position that ran out of nodes.
    unfinished: Option<(Position, i32, i32)>,
}

impl Solver {
    pub fn new() -> Self {
        Self::custom(TABLE_BITS, super::WEIGHTS)
    }

    pub(super) fn custom(table_bits: u32, weights: &[u8]) -> Self {
        Self { search: Search::new(table_bits, Policy::new(weights)), unfinished: None }
    }

    pub fn set_book(&mut self, book: Book) {
        self.search.book = book;
    }

    /// Forgets everything but the book.
    pub fn clear(&mut self) {
        self.search.clear();
        self.unfinished = None;
    }

    /// How many positions have been expanded, in all.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    pub fn solve(&mut self, position: Position) -> i8 {
        loop {
            if let Some(score) = self.solve_within(position, u64::MAX) {
                return score;
            }
        }
    }

    /// Gives up after about that many nodes. Asked again, it carries on from where it was, so long
    /// as `nodes` is enough to get back there: some thousands.
    pub fn solve_within(&mut self, position: Position, nodes: u64) -> Option<i8> {
        self.search.limit = self.search.nodes.saturating_add(nodes);
        let (mut lower, mut upper) = self.first_bounds(position);
        while lower < upper {
            self.unfinished = Some((position, lower, upper));
            let target = next_target(lower, upper);
            match self.search.test(position, position.safe_moves(), target)? {
                bound if bound >= target => lower = bound,
                bound => upper = bound,
            }
        }
        self.unfinished = None;
        Some(lower as i8)
    }

    fn first_bounds(&self, position: Position) -> (i32, i32) {
        let exact = if position.can_win_now() {
            Some(position.win_on(1))
        } else if position.safe_moves() == 0 {
            Some(position.loss_on(1))
        } else {
            self.search.book.get(position)
        };
        match (exact, self.unfinished) {
            (Some(score), _) => (score, score),
            (None, Some((same, lower, upper))) if same == position => (lower, upper),
            (None, _) => (position.loss_on(2), position.win_on(2)),
        }
    }
}

/// A search is far cheaper the further its target is from a draw, since it looks less deep. So
/// close in on the draw from both ends, and a quick win or loss is found before any deep search.
fn next_target(lower: i32, upper: i32) -> i32 {
    let middle = lower + (upper - lower) / 2;
    1 + if middle <= 0 { middle.min(lower / 2) } else { middle.max(upper / 2) }
}
