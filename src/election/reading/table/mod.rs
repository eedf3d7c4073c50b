//! Tables: a row for each candidate, or a row for each contest with a column for each party.
//!
//! The opening rows make a [`Grid`]. Its headings and the user's choices give each column a role,
//! and so a [`Layout`]. With that the rows are gathered into contests, each count is added up, and
//! the contests are checked against each other.

mod contests;
mod count;
mod elections;
mod filter;
mod gather;
mod grid;
mod guess;
mod headings;
mod layout;
mod roles;
mod votes;

pub(super) use filter::year_in;
pub(super) use gather::read;
pub(super) use grid::Grid;
pub(super) use guess::guess_columns;
pub(super) use headings::{
    COUNCIL, HeadingKeys, NEXT_ELECTION, PARTY, is_feed_heading, names_seats,
};
pub(super) use layout::{Kind, Layout, heading_of};
pub(super) use roles::Roles;
