//! What only the page's desk asks of a night: following it, correcting it, listing it and telling
//! its story. None of it is public, so it is free to change with the page.

mod correction;
mod demo;
mod entry;
mod guess;
mod hex_map;
mod matching;
mod override_file;
mod projection;
mod query;
mod sample;
mod sentence;
#[cfg(test)]
mod tests;
mod update;
mod watch;
mod what_if;

pub use correction::Correction;
pub use demo::{Demonstration, demonstration};
pub use entry::{Entry, Method};
pub use hex_map::{Hex, HexMap};
pub use override_file::override_file;
pub use projection::Projection;
pub use query::{Filter, Query, Sort};
pub use update::{Update, UpdateKind};
pub use watch::Watch;

pub(crate) use super::reading::Reader;
