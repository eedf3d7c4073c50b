//! Puzzles: positions in which exactly one move reaches a goal.

pub mod collection;
#[cfg(feature = "tools")]
mod difficulty;
mod goal;
#[cfg(feature = "tools")]
pub mod harvest;
#[cfg(not(target_family = "wasm"))]
pub mod maker;
pub mod rating;
#[cfg(test)]
mod tests;
pub mod variant;

pub use goal::{Goal, MOST_TURNS, Puzzle};
