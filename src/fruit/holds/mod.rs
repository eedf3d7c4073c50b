//! Hold & Spin: one stake buys a spin, and then a second spin of any reels that are not held.
//!
//! The house pays fixed prizes, so there is no float and there are no free plays.

mod play;
mod rules;
mod sitting;
mod strategy;
#[cfg(test)]
mod tests;

pub use play::HoldPlay;
pub use rules::{Holds, outcome, prize};
pub use sitting::HoldSitting;
pub use strategy::{best_holds, best_return, chance_of, expected_prize, final_chances, play_best};
