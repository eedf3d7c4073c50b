//! Trains the move-ordering policy, from nothing but the solver's own searches.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::policy::{self, ROWS, WIDTH};
use super::search::Branch;
use super::{Position, Solver, bits};

/// How many examples there are after each round. Each round searches with the last one's policy.
const ROUNDS: [usize; 5] = [10_000, 50_000, 200_000, 600_000, 1_500_000];
const STEPS_PER_EXAMPLE: usize = 20;

/// Calls `onround` with the number of examples and the weights so far. The last call is final.
pub fn train<E>(mut onround: impl FnMut(usize, &[u8]) -> Result<(), E>) -> Result<(), E> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut network = Network::random(&mut random);
    let mut examples = Vec::new();
    for wanted in ROUNDS {
        let mut collector = Collector::new(&network.to_bytes());
        while examples.len() < wanted {
            collector.explore(&mut examples, &mut random);
        }
        network.fit(&examples, wanted * STEPS_PER_EXAMPLE, &mut random);
        onround(wanted, &network.to_bytes())?;
    }
    Ok(())
}

/// A search is stopped to see where it is this often, and at most this many times.
const NODES_BETWEEN_SAMPLES: u64 = 400;
const SAMPLES_PER_OPENING: usize = 150;
/// A move that costs this many times the cheapest proof is as bad as one that fails.
const MAX_COST_RATIO: u64 = 3;

/// A position whose score reaches the target.
#[derive(Clone, Copy)]
struct Example {
    position: Position,
    target: i32,
    /// By column: how much the move should be preferred, if it needs a search. They add up to 1.
    preferences: [Option<f32>; bits::COLUMNS],
}

struct Collector {
    sampler: Solver,
    measurer: Solver,
}

impl Collector {
    fn new(weights: &[u8]) -> Self {
        Self { sampler: Solver::custom(16, weights), measurer: Solver::custom(16, weights) }
    }

    /// Solves a random opening, and takes examples from wherever the search spends its time.
    fn explore(&mut self, examples: &mut Vec<Example>, random: &mut Xoshiro256PlusPlus) {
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

/// Weights are stored as signed bytes, in units of 1/32.
const SCALE: f32 = 32.0;

type Row = [f32; WIDTH];

/// The policy in floating point, for gradient descent.
struct Network(Vec<Row>);

fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += scale * weight);
}

fn dot(left: &Row, right: &Row) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn mirrored(Example { position, target, mut preferences }: Example) -> Example {
    preferences.reverse();
    let position = Position {
        mine: bits::mirror(position.mine),
        taken: bits::mirror(position.taken),
        my_threats: bits::mirror(position.my_threats),
        their_threats: bits::mirror(position.their_threats),
        ply: position.ply,
    };
    Example { position, target, preferences }
}

impl Network {
    fn random(random: &mut Xoshiro256PlusPlus) -> Self {
        Self((0..ROWS).map(|_| [(); WIDTH].map(|()| random.random_range(-0.1..0.1))).collect())
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().map(|weight| (weight * SCALE).round() as i8 as u8).collect()
    }

    /// Takes `steps` steps on random examples, at a rate that falls to nothing.
    fn fit(&mut self, examples: &[Example], steps: usize, random: &mut Xoshiro256PlusPlus) {
        for step in 0..steps {
            let example = examples[random.random_range(0..examples.len())];
            let example = if random.random() { mirrored(example) } else { example };
            self.step(&example, 0.01 * (1.0 - step as f32 / steps as f32));
        }
    }

    /// One step down the cross-entropy between the moves' preferences and the softmax of their ratings.
    fn step(&mut self, &Example { position, target, preferences }: &Example, rate: f32) {
        let position_facts = |add: &mut dyn FnMut(usize)| {
            policy::disc_facts(position, position.taken, &mut *add);
            policy::other_facts(position, target, add);
        };
        let move_facts = |column: usize, add: &mut dyn FnMut(usize)| {
            let cell = position.playable() & bits::column(column);
            policy::move_facts(position, cell, position.fill(cell).their_threats, add);
        };
        let moves = || (0..bits::COLUMNS).filter_map(|column| Some((column, preferences[column]?)));

        let mut hidden = [0.0; WIDTH];
        position_facts(&mut |row| add_scaled(&mut hidden, &self.0[row], 1.0));
        let hidden = hidden.map(|unit| unit.max(0.0));
        let mut odds = [0.0; bits::COLUMNS];
        for (column, _) in moves() {
            let mut rating = 0.0;
            move_facts(column, &mut |row| rating += dot(&hidden, &self.0[row]));
            odds[column] = rating.clamp(-30.0, 30.0).exp();
        }

        let total: f32 = odds.iter().sum();
        let mut gradient = [0.0; WIDTH];
        for (column, preference) in moves() {
            let error = rate * (preference - odds[column] / total);
            move_facts(column, &mut |row| {
                add_scaled(&mut gradient, &self.0[row], error);
                add_scaled(&mut self.0[row], &hidden, error);
            });
        }
        let gradient =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { gradient[unit] } else { 0.0 });
        position_facts(&mut |row| add_scaled(&mut self.0[row], &gradient, 1.0));
    }
}
