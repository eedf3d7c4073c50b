//! Connect Four: the rules, the engine and the command.

mod command;
mod counts;
mod engine;
mod games;
mod pop_out;
mod powers;
mod properties;
mod puzzles;
mod support;
