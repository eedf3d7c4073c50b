//! A night in words, in lists and in files. All of them come from one [`Report`].

mod entry;
pub mod export;
mod headline;
mod override_file;
mod projection;
mod query;
mod report;
mod sentence;

pub(crate) use entry::Entry;
pub(crate) use override_file::override_file;
pub(crate) use projection::Projection;
pub(crate) use query::{Filter, Query, Sort};
pub(crate) use report::{Method, Report};
