//! The desk: a workspace of files and corrections, and the one reducer that changes it.
//!
//! [`Desk::update`] takes an [`Event`] and gives the [`Effect`]s to carry out, and [`Desk::screen`]
//! says what to draw. There is no browser here, so every sequence of events is a native test.

mod answering;
mod corrections;
mod counting;
mod demo;
mod desk_file;
mod editing;
mod event;
mod files;
mod following;
mod history;
mod intake;
mod news;
mod party_list;
mod pasting;
mod placing;
mod practice;
mod question;
mod replacing;
mod screen;
mod shared;
mod state;
mod tabs;
#[cfg(test)]
mod tests;
mod update;
mod workspace;

#[cfg(not(target_family = "wasm"))]
pub(crate) use corrections::Settings;
pub(crate) use corrections::{
    Alert, Change, Concern, Form, Journal, Listed, Preview, Record, RecordId, SaveV1, Setting,
    join, likely_match, loose_seats, warning_against_joining,
};
pub use demo::{Demonstration, demonstration};
pub(crate) use desk_file::SavedDesk;
pub(crate) use event::{Effect, Event, TabMemory};
pub(crate) use files::{
    Address, Contact, FetchFailure, FileCopy, LoadedFile, Offer, PASTED, POLL_SECONDS, Polling,
    ReadJob, Slot, SourceId, Trouble,
};
pub(crate) use party_list::{ListedParty, list_parties};
pub(crate) use practice::Practice;
pub(crate) use question::{Answer, Prompt};
pub(crate) use screen::{OnScreen, Phase, Screen};
pub(crate) use shared::Shared;
pub(crate) use state::{Desk, Message};
pub(crate) use tabs::TabMessage;
