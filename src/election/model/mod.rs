//! Plain data: names, parties, each contest's votes, and the problems found in a file.

mod colour;
mod dhondt;
mod formula;
mod kind;
mod known_parties;
mod likeness;
mod members;
mod name;
mod parties;
mod party;
mod problem;
mod read_options;
mod returns;
mod role;
mod seat_votes;

pub(crate) use colour::Colour;
pub(crate) use formula::{guarded, unguarded};
pub(crate) use kind::{ElectionKind, says_by_election};
pub(crate) use likeness::{Spelling, nearest};
pub(crate) use members::{CouncilEdits, Group, Members, Membership, TypedGroup, place_name};
pub(crate) use name::{Name, NameIndex, fold, is_letter, without_bidi_controls};
#[cfg(any(test, feature = "web"))]
pub(crate) use parties::PartyEdit;
pub(crate) use parties::{Parties, PartyEdits};
pub use party::Party;
pub(crate) use party::PartyNumbers;
pub(crate) use problem::{At, excerpt};
pub use problem::{Problem, Severity};
pub(crate) use read_options::{
    Column, ColumnRole, Columns, Filter, LayoutId, Layouts, ReadOptions, Selection,
};
pub(crate) use returns::Found;
pub use returns::Returns;
pub use role::Role;
pub(crate) use seat_votes::{
    Details, MOST_CANDIDATES, Pending, SeatVotes, Stage, System, Vote, percentage,
};
