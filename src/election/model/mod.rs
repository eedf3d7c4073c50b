//! Plain data: names, parties, each seat's votes, and the problems found in a file.

mod formula;
mod name;
mod nearest;
mod party;
mod problem;
mod returns;
mod role;
mod seat_votes;

pub(crate) use formula::{guarded, unguarded};
pub(crate) use name::{Name, NameIndex, fold, is_letter};
pub(crate) use nearest::nearest;
pub use party::Party;
pub(crate) use party::PartyNumbers;
pub(crate) use problem::{Place, excerpt};
pub use problem::{Problem, Severity};
pub use returns::Returns;
pub use role::Role;
pub(crate) use seat_votes::{MOST_CANDIDATES, SeatVotes, Vote, percentage};
