//! Valuing every legal move, one turn deeper at a time.

use std::cmp::Reverse;

use super::tree::Tree;
use super::value::{self, INFINITE, Value};
use crate::connect4::{Game, Move};

/// Two turns are enough to see every win in one and every block.
pub(super) const MIN_DEPTH: u8 = 2;
pub(super) const MAX_DEPTH: u8 = 64;
/// A margin so wide that every move gets a value of its own.
pub(super) const UNLIMITED_MARGIN: Value = INFINITE;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub value: Value,
    pub proved: bool,
}

pub(super) struct Search {
    tree: Tree,
    max_depth: u8,
    /// A move more than this below the best gets only an upper bound, which is quicker to find.
    margin: Value,
    /// The last depth to be completed, and its results, best first.
    depth: u8,
    ranking: Vec<Candidate>,
    /// The results so far at the next depth, in the order of `ranking`.
    deeper: Vec<Candidate>,
    /// The tree's count of guesses when the present move was begun, and the present depth.
    guesses_before_move: u64,
    guesses_before_depth: u64,
    exhausted: bool,
}

impl Search {
    pub fn new(game: &Game, max_depth: u8, margin: Value) -> Search {
        let unknown = |mv| Candidate { mv, value: 0, proved: false };
        Search {
            tree: Tree::new(game, max_depth),
            max_depth,
            margin,
            depth: 0,
            ranking: game.legal_moves().into_iter().map(unknown).collect(),
            deeper: Vec::new(),
            guesses_before_move: 0,
            guesses_before_depth: 0,
            exhausted: game.outcome().is_some(),
        }
    }

    /// The legal moves, best first.
    pub fn ranking(&self) -> &[Candidate] {
        &self.ranking
    }

    /// How many turns ahead it has looked, counting both players'.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    pub fn is_finished(&self) -> bool {
        self.exhausted || self.depth >= self.max_depth
    }

    /// Whether it has looked far enough ahead to play without an outright blunder.
    pub fn is_usable(&self) -> bool {
        self.is_finished() || self.depth >= MIN_DEPTH
    }

    /// Searches for a few milliseconds.
    pub fn advance(&mut self) {
        const STEPS: u32 = 10_000;
        let mut alpha = self.alpha();
        for _ in 0..STEPS {
            if self.is_finished() {
                return;
            }
            if let Some(candidate) = self.step(alpha) {
                self.record(candidate);
                alpha = self.alpha();
            }
        }
    }

    fn alpha(&self) -> Value {
        let best = self.deeper.iter().map(|it| it.value).max();
        match best {
            Some(best) if self.margin != UNLIMITED_MARGIN => {
                (best - self.margin - 1).max(-INFINITE)
            }
            _ => -INFINITE,
        }
    }

    fn step(&mut self, alpha: Value) -> Option<Candidate> {
        let known = self.ranking[self.deeper.len()];
        if known.proved {
            return Some(known);
        }
        let depth = self.depth + 1;
        let value = self.tree.step(known.mv, depth, alpha)?;
        // A win or loss from the table that lies beyond this depth is certain, but there may be a
        // quicker one.
        let within_depth = value::last_turn(value).is_some_and(|turn| turn <= depth + 1);
        let no_guesses = self.tree.guesses == self.guesses_before_move;
        let proved = value > alpha && (within_depth || no_guesses);
        Some(Candidate { value, proved, ..known })
    }

    fn record(&mut self, candidate: Candidate) {
        self.deeper.push(candidate);
        self.guesses_before_move = self.tree.guesses;
        if self.deeper.len() == self.ranking.len() {
            self.ranking = std::mem::take(&mut self.deeper);
            self.ranking.sort_by_key(|it| Reverse(it.value));
            self.depth += 1;
            self.exhausted = self.tree.guesses == self.guesses_before_depth;
            self.guesses_before_depth = self.tree.guesses;
        }
    }
}

/// The moves within `margin` of the best. Between wins, or between losses, only the best will do.
pub(super) fn best_moves(candidates: &[Candidate], margin: Value) -> Vec<Move> {
    let best = candidates.iter().map(|it| it.value).max().unwrap_or(0);
    let least = if value::is_decisive(best) { best } else { best - margin };
    let good = candidates.iter().filter(|it| it.value >= least);
    good.map(|it| it.mv).collect()
}
