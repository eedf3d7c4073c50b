//! The files on the desk, and the rules for judging a new one or a new version.

mod address;
mod guess;
mod loaded;
mod misgiving;
mod polling;
mod read_job;
mod slot;
mod source;
mod watch;

pub(crate) use address::Address;
pub(crate) use guess::PASTED;
pub(super) use guess::{guess_slots, is_same_name, year};
pub(crate) use loaded::{Contact, Contents, FileCopy, LoadedFile};
pub(super) use misgiving::Misgiving;
pub(crate) use polling::{FetchFailure, POLL_SECONDS, Polling};
pub(super) use read_job::Origin;
pub(crate) use read_job::{ReadFailure, ReadJob};
pub(crate) use slot::Slot;
pub(super) use source::Follower;
pub(crate) use source::{Offer, SourceId, Trouble};
pub(super) use watch::Watch;
