//! A night in words, in lists and in files. All of them come from one [`Report`].

mod battleground;
mod blog;
mod choices;
mod coalition;
mod entry;
pub mod export;
mod freshness;
mod graphics;
mod headline;
mod labels;
mod map;
mod matches;
mod override_file;
mod party_table;
mod patch;
mod projection;
mod query;
mod report;
mod seat_bar;
mod sentence;
mod standfirst;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use battleground::{Battle, Fate};
pub(crate) use blog::{Mark, Post};
pub(crate) use choices::{Choices, Patch};
pub(crate) use freshness::{Following, Freshness};
pub(crate) use graphics::{Align, FONT, Picture, Shape};
pub(crate) use labels::{capitalised, file_stem};
pub(crate) use matches::Match;
pub(crate) use party_table::{PartyColumn, PartyRow, PartyTable};
pub(crate) use seat_bar::Stretch;

pub(crate) use entry::Entry;
pub(crate) use map::{Bounds, Colouring, HexMap, Shade, Tiling};
pub(crate) use override_file::override_file;
pub(crate) use projection::Projection;
pub(crate) use query::{Filter, Query, Sort};
pub(crate) use report::{Method, Report};
pub(crate) use timeline::Timeline;
