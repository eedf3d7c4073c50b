//! The exact solver for the classic game. docs/solver.md explains how the parts fit.

mod bits;
mod book;
#[cfg(feature = "tools")]
pub mod build;
mod policy;
mod position;
mod search;
mod solver;
mod table;
#[cfg(feature = "tools")]
pub mod train;

pub use book::{Book, BookError};
pub use position::Position;
pub use solver::Solver;

const WEIGHTS: &[u8] = include_bytes!("policy.bin");
