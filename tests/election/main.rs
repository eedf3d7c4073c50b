//! The election desk's rules, and its command.

mod cases;
mod command;
mod damage;
mod exports;
mod overrides;
mod party_columns;
mod properties;
mod published;
mod publishing;
mod reading;
mod real;
mod scraps;
mod status;
mod support;
mod swing;
mod tables;
mod workbooks;

use parlour::election;
