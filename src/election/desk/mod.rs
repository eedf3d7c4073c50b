//! What only the page's desk asks of a night: following it, correcting it, listing it and telling
//! its story. None of it is public, so it is free to change with the page.

mod correction;
mod demo;
mod guess;
mod matching;
mod reports;
mod sample;
#[cfg(test)]
mod tests;
mod update;
mod watch;

pub(crate) use super::publish::{Hex, HexMap};
pub use correction::Correction;
pub use demo::{Demonstration, demonstration};
pub use update::{Update, UpdateKind};
pub use watch::Watch;

pub(crate) use super::publish::{Entry, Filter, Method, Projection, Query, Sort, override_file};
pub(crate) use super::reading::Reader;
