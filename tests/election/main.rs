//! The election desk's rules, and its command.

mod cases;
mod command;
mod corrections;
mod exports;
mod following;
mod listing;
mod properties;
mod reading;
mod real;
mod support;
mod swing;
mod tables;
