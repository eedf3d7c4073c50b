//! Three throws: after the first and second, the player keeps any dice and throws the rest, or stops.

mod game;
mod keep;
mod strategy;
#[cfg(test)]
mod tests;

pub use game::{Hand, ThreeThrows};
pub use keep::Keep;
pub use strategy::{best_keep, expected_points, final_chances, play_best};
