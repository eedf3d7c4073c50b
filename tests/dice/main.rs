//! The dice game's rules and its command.

#![cfg(test)]

mod command;
mod game;
mod scoring;
mod seeds;
