//! A night in words, in lists, in pictures and in files. All of them come from one [`Report`].

mod battleground;
mod blog;
mod choices;
mod coalition;
mod entry;
mod export;
mod freshness;
pub(crate) mod graphics;
mod headline;
mod map;
mod method;
mod override_file;
mod party_table;
mod query;
mod report;
mod round_up;
mod seat_bar;
mod shade;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use battleground::{Battle, Fate, contenders};
pub(crate) use blog::{Bulletin, Mark, Post, Timeline};
pub(crate) use choices::{Choices, Patch};
pub(crate) use coalition::Coalition;
pub(crate) use entry::Entry;
pub use export::FileLabel;
pub(crate) use freshness::{Following, Freshness};
pub(crate) use graphics::Picture;
pub(crate) use headline::{Headline, why_methods_differ};
pub(crate) use map::{Bounds, Colouring, HexMap, Tiling};
pub use method::Method;
pub(crate) use override_file::override_file;
pub(crate) use party_table::{PartyColumn, PartyRow, PartyTable};
pub(crate) use query::{Filter, Query, Sort};
pub(crate) use report::Projection;
pub use report::Report;
pub(crate) use round_up::round_up;
pub(crate) use seat_bar::{Score, SeatBar, Stretch};
pub(crate) use shade::{Fill, Shade};
pub(crate) use words::{capitalised, file_stem};
