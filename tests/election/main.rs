//! The election desk's rules, and its command.

mod cases;
mod command;
mod exports;
mod overrides;
mod properties;
mod reading;
mod real;
mod scraps;
mod support;
mod swing;
mod tables;

use parlour::election;
