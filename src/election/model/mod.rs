//! Plain data: names, parties, each contest's votes, and the problems found in a file.

mod colour;
mod columns;
mod details;
mod formula;
mod known_parties;
mod lookup;
mod name;
mod nearest;
mod overriding;
mod parties;
mod party;
mod party_edits;
mod party_numbers;
mod problem;
mod returns;
mod role;
mod seat_votes;
mod winners;

pub(crate) use colour::Colour;
pub(crate) use columns::{Column, ColumnRole, Columns, LayoutId, Layouts, ReadOptions, Selection};
pub(crate) use details::{Details, Pending, Stage};
pub(crate) use formula::{guarded, unguarded};
pub(crate) use lookup::Found;
pub(crate) use name::{Name, NameIndex, fold, is_letter};
pub(crate) use nearest::nearest;
pub(crate) use parties::Parties;
pub use party::Party;
#[cfg(any(test, feature = "web"))]
pub(crate) use party_edits::PartyEdit;
pub(crate) use party_edits::PartyEdits;
pub(crate) use party_numbers::PartyNumbers;
pub(crate) use problem::{Place, excerpt};
pub use problem::{Problem, Severity};
pub use returns::Returns;
pub use role::Role;
pub(crate) use seat_votes::{MOST_CANDIDATES, SeatVotes, Vote, percentage};
