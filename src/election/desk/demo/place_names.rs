//! Invented place names.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// What may follow a town's name to make a seat's. Most have nothing.
const DISTRICTS: [&str; 7] =
    [" North", " South", " East", " West", " Central", " Valley", " and District"];
const CHANCE_OF_DISTRICT: f64 = 0.35;

/// The parts that one nation's names are made of, with spaces between them.
pub(super) struct NameParts {
    pub starts: &'static str,
    pub ends: &'static str,
}

impl NameParts {
    pub(super) fn unused_names(&self) -> UnusedNames {
        let mut towns = Vec::new();
        for start in self.starts.split(' ') {
            for end in self.ends.split(' ') {
                towns.push([start, end].concat());
            }
        }
        UnusedNames { towns }
    }
}

/// The names that have not been used yet.
pub(super) struct UnusedNames {
    towns: Vec<String>,
}

impl UnusedNames {
    /// A new name. Every nation has more towns than seats.
    pub(super) fn draw(&mut self, rng: &mut Xoshiro256PlusPlus) -> String {
        let town = self.towns.swap_remove(pick(self.towns.len(), rng));
        if rng.random::<f64>() < CHANCE_OF_DISTRICT {
            town + DISTRICTS[pick(DISTRICTS.len(), rng)]
        } else {
            town
        }
    }
}

/// A place in a list. Sampling a `usize` would give different names in the page and natively.
fn pick(length: usize, rng: &mut Xoshiro256PlusPlus) -> usize {
    (rng.random::<f64>() * length as f64) as usize
}
