//! The desk: its elections, with their files and corrections, and the one reducer that changes them.
//!
//! [`Desk::update`] takes an [`Event`] and gives the [`Effect`]s to carry out, and [`Desk::screen`]
//! says what to draw. There is no browser here, so every sequence of events is a native test.

mod demo;
mod desk_file;
mod election;
mod event;
mod file;
mod file_names;
mod file_state;
mod form;
mod history;
mod job;
mod journal;
mod matching;
mod mismatch;
mod news;
mod party_list;
mod pasting;
mod polling;
mod practice;
mod question;
mod request;
mod screen;
mod shared;
mod state;
mod store;
#[cfg(test)]
mod tests;
mod upgrade;
mod watch;

pub(crate) use desk_file::SavedDesk;
pub(crate) use event::{Effect, Event, Message, TabMemory, TabMessage};
pub(crate) use file::{FileCopy, LoadedFile, Offer, Slot, SourceError, SourceId, SyncStatus};
pub(crate) use file_names::PASTED;
pub(crate) use form::{Form, Preview, won_by_lot};
pub(crate) use job::Job;
#[cfg(not(target_family = "wasm"))]
pub(crate) use journal::Settings;
pub(crate) use journal::{Change, Journal, Listed, Record, Setting};
pub(crate) use matching::{join, likely_match, loose_seats, warning_against_joining};
pub(crate) use news::{Alert, AlertKind};
pub(crate) use party_list::{ListedParty, list_parties};
pub(crate) use polling::{FetchFailure, POLL_SECONDS, Polling};
pub(crate) use practice::Practice;
pub(crate) use question::{Answer, Prompt};
pub(crate) use request::{FileToRead, Reply, Request};
pub(crate) use screen::{OnScreen, Phase, Screen};
pub(crate) use shared::Shared;
pub(crate) use state::Desk;
pub(crate) use store::{ElectionId, Item, Key, Part, Write};
pub(crate) use upgrade::{RecordV2, SaveV1, TabMemoryV2, first_election};
