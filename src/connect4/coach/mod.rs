//! The coach: what there is to see in a position, and what went wrong in a game.
//!
//! It does no long search of its own. It looks a turn ahead, and otherwise explains the findings
//! that the engine has proved.

pub mod advice;
pub mod review;
#[cfg(test)]
mod tests;
