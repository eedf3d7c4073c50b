//! Parlour: Connect Four, an election-night desk, a fruit machine and a dice game.
//!
//! The four domains hold the rules. They know nothing of each other or of the browser, and
//! randomness and time are passed in. The page and the command are two front ends on them.

// What only the page needs of the rules is private, so without the page it looks unused.
#![cfg_attr(not(feature = "web"), allow(dead_code))]

pub mod connect4;
pub mod dice;
pub mod election;
#[cfg(feature = "web")]
mod experiment;
mod figures;
pub mod fruit;

#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(feature = "worker")]
pub mod desk_worker;
#[cfg(feature = "web")]
pub mod ui;
#[cfg(feature = "worker")]
pub mod worker;
