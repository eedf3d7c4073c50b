//! From a file's bytes to contests and problems.
//!
//! A file is a feed, with a contest on each line, or a table. A workbook is first unpacked into
//! text, and one of its sheets is then read like any other file.

mod candidate;
mod collector;
mod count;
mod fault;
mod feed;
mod format;
#[cfg(fuzzing)]
pub mod fuzz;
mod lines;
mod log;
mod looks;
mod preview;
mod reader;
mod refusal;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod workbook;

pub(crate) use candidate::read_vote;
pub(crate) use fault::Fault;
pub(crate) use feed::read_line;
pub(crate) use format::is_feed;
pub(crate) use lines::Lines;
#[cfg_attr(not(feature = "web"), allow(unused_imports))]
pub(crate) use preview::TablePreview;
pub(crate) use reader::Reader;
pub use refusal::Refusal;
pub(crate) use refusal::Unreadable;
