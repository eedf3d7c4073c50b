//! A night in words, in lists and in files. All of them come from one [`Report`].

mod choices;
mod entry;
pub mod export;
mod headline;
mod hex_map;
mod override_file;
mod projection;
mod query;
mod report;
mod sentence;
mod timeline;

pub(crate) use choices::Choices;
pub(crate) use entry::Entry;
pub(crate) use hex_map::{Hex, HexMap};
pub(crate) use override_file::override_file;
pub(crate) use projection::Projection;
pub(crate) use query::{Filter, Query, Sort};
pub(crate) use report::{Method, Report};
pub(crate) use timeline::Timeline;
