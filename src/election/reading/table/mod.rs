//! Tables: a row for each candidate, or a row for each contest with a column for each party.
//!
//! The opening rows make a [`Grid`]. Its headings and the user's choices give a [`Layout`], with
//! which a [`Table`] gathers the rows into contests.

mod by_candidate;
mod by_party;
mod contest;
mod contests;
mod fit;
mod gather;
mod grid;
mod guess;
mod headings;
mod layout;
mod party_headings;
mod quotes;
mod roles;
mod rows;
mod strays;
mod values;

pub(super) use gather::Table;
pub(super) use grid::Grid;
pub(super) use guess::guess_roles;
pub(super) use headings::{is_feed_heading, names_seats};
pub(super) use layout::Layout;
