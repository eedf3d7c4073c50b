//! The exact score of a position, narrowed down by null-window searches.

use super::policy::Policy;
use super::search::Search;
use super::{Book, Position};

/// The larger table grows to 32 MB.
const TABLE_BITS: u32 = 21;

pub struct Solver {
    pub(super) search: Search,
    unfinished: Option<Unfinished>,
}

/// Where work stood on a position when it ran out of nodes.
#[derive(Clone, Copy)]
struct Unfinished {
    position: Position,
    bounds: (i32, i32),
    attempts: u64,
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

    /// Gives up after about that many nodes. Asked again, it carries on from where it was.
    pub fn solve_within(&mut self, position: Position, nodes: u64) -> Option<i8> {
        let Unfinished { bounds: (mut lower, mut upper), attempts, .. } = self
            .unfinished
            .take()
            .filter(|unfinished| unfinished.position == position)
            .unwrap_or_else(|| Unfinished {
                position,
                bounds: self.first_bounds(position),
                attempts: 0,
            });
        // Progress within a search is kept only in the table, which may forget it. The allowance
        // therefore grows slowly with each attempt, so that the search is sure to finish.
        let allowance = nodes.saturating_mul(1 + attempts / 512);
        self.search.limit = self.search.nodes.saturating_add(allowance);
        while lower < upper {
            let target = next_target(lower, upper);
            match self.search.test(position, position.safe_moves(), target) {
                Some(bound) if bound >= target => lower = bound,
                Some(bound) => upper = bound,
                None => {
                    let (bounds, attempts) = ((lower, upper), attempts + 1);
                    self.unfinished = Some(Unfinished { position, bounds, attempts });
                    return None;
                }
            }
        }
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
        exact.map_or((position.loss_on(2), position.win_on(2)), |score| (score, score))
    }
}

/// A search is far cheaper the further its target is from a draw, since it looks less deep. So
/// close in on the draw from both ends, and a quick win or loss is found before any deep search.
fn next_target(lower: i32, upper: i32) -> i32 {
    let middle = lower + (upper - lower) / 2;
    1 + if middle <= 0 { middle.min(lower / 2) } else { middle.max(upper / 2) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiny_slices_and_a_tiny_table_still_reach_the_published_score() {
        let moves = "475772722323".bytes().map(|digit| usize::from(digit - b'1'));
        let position = moves.fold(Position::EMPTY, Position::play);
        let mut solver = Solver::custom(10, super::super::WEIGHTS);
        let mut slices = std::iter::repeat_with(|| solver.solve_within(position, 5));
        assert_eq!(slices.next(), Some(None));
        assert_eq!(slices.flatten().next(), Some(4));
    }
}
