//! The desk: its elections, with their files and corrections, and the one reducer that changes them.
//!
//! [`Desk::update`] takes an [`Event`] and gives the [`Effect`]s to carry out, and [`Desk::screen`]
//! says what to draw. There is no browser here, so every sequence of events is a native test.

mod demo;
mod desk_file;
mod election;
mod event;
mod file;
mod file_state;
#[cfg(not(target_family = "wasm"))]
mod follower;
mod form;
mod history;
mod job;
mod journal;
mod matching;
mod mismatch;
mod news;
mod party_list;
mod pasting;
mod practice;
mod question;
mod screen;
mod shared;
mod shared_link;
mod state;
mod store;
#[cfg(test)]
mod tests;
mod upgrade;
mod watch;

pub(crate) use desk_file::SavedDesk;
pub(crate) use event::{Effect, Event, Message, TabMessage};
pub(crate) use file::{
    FileCopy, LoadedFile, Offer, PASTED, Slot, SourceError, SourceId, SyncStatus,
};
pub(crate) use form::{Form, FormRow, Preview, won_by_lot};
pub(crate) use history::TabMemory;
pub(crate) use job::{FileToRead, Job, Outcome, Reply, Request};
pub(crate) use journal::{Change, Journal, Listed, Record, RecordId, Setting, Settings};
pub(crate) use matching::{join, likely_match, loose_seats, warning_against_joining};
pub(crate) use news::{Alert, AlertKind};
pub(crate) use party_list::{ListedParty, list_parties};
pub(crate) use practice::Practice;
pub(crate) use question::{Answer, Prompt};
pub(crate) use screen::{OnScreen, Phase, Screen, Undoable};
pub(crate) use shared::Shared;
pub(crate) use shared_link::file_behind;
pub(crate) use state::Desk;
pub(crate) use store::{ElectionId, ElectionInfo, Item, Key, Part, Write};
pub(crate) use upgrade::{RecordV2, SaveV1, TabMemoryV2, first_election};
pub(crate) use watch::{FetchFailure, POLL_SECONDS, Polling};
#[cfg(not(target_family = "wasm"))]
pub(crate) use {file::Contents, follower::Follower};
