//! The policy in floating point, and gradient descent on it.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::examples::Example;
use crate::connect4::engine::exact::policy::{self, ROWS, WIDTH};
use crate::connect4::engine::exact::{Position, bits};

/// Weights are stored as signed bytes, in units of 1/32.
const SCALE: f32 = 32.0;

type Row = [f32; WIDTH];

pub struct Network(Vec<Row>);

fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += scale * weight);
}

/// In eight lanes, so that it compiles to vector instructions.
fn dot(left: &Row, right: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    lanes.iter().sum()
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
    pub fn random(random: &mut Xoshiro256PlusPlus) -> Self {
        Self((0..ROWS).map(|_| [(); WIDTH].map(|()| random.random_range(-0.1..0.1))).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().map(|weight| (weight * SCALE).round() as i8 as u8).collect()
    }

    /// Takes `steps` steps on random examples, at a rate that falls to nothing.
    pub fn fit(&mut self, examples: &[Example], steps: usize, random: &mut Xoshiro256PlusPlus) {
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
