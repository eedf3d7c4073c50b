//! Training examples: positions met in real searches, with what each move costs to prove.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::connect4::engine::exact::search::Branch;
use crate::connect4::engine::exact::{Position, Solver, bits};

/// A search is stopped to see where it is this often, and at most this many times.
const NODES_BETWEEN_SAMPLES: u64 = 400;
const SAMPLES_PER_OPENING: usize = 150;
/// A move that costs this many times the cheapest proof is as bad as one that fails.
const MAX_COST_RATIO: u64 = 3;

/// A position whose score reaches the target.
#[derive(Clone, Copy)]
pub struct Example {
    pub position: Position,
    pub target: i32,
    /// By column: how much the move should be preferred, if it needs a search. They add up to 1.
    pub preferences: [Option<f32>; bits::COLUMNS],
}

pub struct Collector {
    sampler: Solver,
    measurer: Solver,
}

impl Collector {
    pub fn new(weights: &[u8]) -> Self {
        Self { sampler: Solver::custom(16, weights), measurer: Solver::custom(16, weights) }
    }

    /// Solves a random opening, and takes examples from wherever the search spends its time.
    pub fn explore(&mut self, examples: &mut Vec<Example>, random: &mut Xoshiro256PlusPlus) {
        let opening = random_opening(random);
        self.sampler.clear();
        // Start sampling after a random number of nodes, or the late, deep searches of hard
        // positions would never be sampled.
        self.sampler.solve_within(opening, 1 << random.random_range(8..18));
        for _ in 0..SAMPLES_PER_OPENING {
            if self.sampler.solve_within(opening, NODES_BETWEEN_SAMPLES).is_some() {
                return;
            }
            // Large proofs matter as much as small ones, but can be afforded only now and then.
            let budget = 60_000 / random.random_range(1..=1000);
            for (position, target) in std::mem::take(&mut self.sampler.search.interrupted_path) {
                match self.cost(position, target, budget) {
                    Some((true, nodes)) => {
                        examples.extend(self.measure_moves(position, target, nodes))
                    }
                    Some((false, _)) => {}
                    None => break,
                }
            }
        }
    }

    /// Measures every move of a position that took `nodes` to prove.
    fn measure_moves(&mut self, position: Position, target: i32, nodes: u64) -> Option<Example> {
        let mut preferences = [None; bits::COLUMNS];
        let mut cheapest = nodes;
        for cell in bits::each(position.safe_moves()) {
            let Ok(branch) = Branch::follow(position, cell, target) else {
                continue;
            };
            let preference = match self.cost(
                branch.position,
                branch.target(target),
                MAX_COST_RATIO * cheapest,
            ) {
                Some((proved, cost)) if proved != branch.side_changed => {
                    cheapest = cheapest.min(cost);
                    (cost as f32 + 2.0).powi(-2)
                }
                _ => 0.0,
            };
            preferences[cell.trailing_zeros() as usize / 8] = Some(preference);
        }
        let total: f32 = preferences.iter().flatten().sum();
        let is_a_choice = total > 0.0 && preferences.iter().flatten().count() > 1;
        let preferences =
            preferences.map(|preference| preference.map(|preference| preference / total));
        is_a_choice.then_some(Example { position, target, preferences })
    }

    /// Whether the score reaches the target, and the nodes that it takes to say from a cold table.
    fn cost(&mut self, position: Position, target: i32, most: u64) -> Option<(bool, u64)> {
        let search = &mut self.measurer.search;
        search.clear();
        (search.nodes, search.limit) = (0, most);
        let bound = search.test(position, position.safe_moves(), target)?;
        Some((bound >= target, search.nodes))
    }
}

fn random_opening(random: &mut Xoshiro256PlusPlus) -> Position {
    let mut position = Position::EMPTY;
    for _ in 0..random.random_range(6..18) {
        let cells: Vec<u64> = bits::each(position.safe_moves()).collect();
        if !cells.is_empty() {
            position = position.fill(cells[random.random_range(0..cells.len())]);
        }
    }
    position
}
