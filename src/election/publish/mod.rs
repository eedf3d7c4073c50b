//! A night in words, in lists, in pictures and in files. All of them come from one [`Report`].

mod basis;
mod blog;
mod councils;
mod entry;
mod export;
pub(crate) mod graphics;
mod headline;
mod lists;
mod map;
pub(crate) mod markup;
mod override_file;
mod party_table;
mod query;
mod report;
mod seat_bar;
mod shade;
pub(crate) mod site;
mod targets;
#[cfg(test)]
mod tests;
mod words;
mod write_up;

pub use basis::Method;
pub(crate) use basis::{Following, Freshness};
pub(crate) use blog::{Bulletin, Mark, Post, Timeline};
pub(crate) use entry::Entry;
pub use export::FileLabel;
pub(crate) use export::{reporters_sheet, supplier_log};
pub(crate) use graphics::{Framing, Picture};
pub(crate) use headline::{Headline, own_swing, round_up, why_methods_differ};
pub(crate) use lists::Claims;
pub(crate) use map::{Area, Bounds, Colouring, HexMap, PublicMap, Tiling};
pub(crate) use override_file::override_file;
pub(crate) use party_table::{PartyColumn, PartyTable};
pub(crate) use query::{Choices, Filter, Patch, Query, Sort, seats_in_list};
pub(crate) use report::Projection;
pub use report::Report;
pub(crate) use seat_bar::SeatBar;
pub(crate) use shade::Shade;
pub(crate) use targets::{Battle, Coalition, Fate, contenders};
pub(crate) use words::{capitalised, file_stem, signed};
pub(crate) use write_up::WriteUp;
