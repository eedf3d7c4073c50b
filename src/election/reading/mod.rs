//! From a file's bytes to contests and problems.
//!
//! Bytes become a `Document`: decoded text, or a workbook's cells. The text, or one sheet, is a
//! `Source` of lines and rows. Its `Format` is a feed, with a contest on each line, or a table.
//! Either reader hands contests and faults to a `Collector`.

mod collector;
mod document;
mod fault;
mod feed;
#[cfg(fuzzing)]
pub mod fuzz;
mod labels;
mod lines;
mod members;
mod numbers;
mod preview;
mod reduce;
mod refusal;
mod rows;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod workbook;

pub(crate) use document::is_feed;
pub(crate) use fault::{Fault, read_vote};
pub(crate) use feed::read_line;
pub(crate) use lines::whole_lines;
#[cfg_attr(not(feature = "web"), allow(unused_imports))]
pub(crate) use preview::TablePreview;
pub(crate) use reduce::reduce;
pub use refusal::Refusal;
pub(crate) use refusal::{Question, Unreadable};
pub(crate) use workbook::unpack;
