//! What can happen to the desk, and what it asks to have done.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::file::{Offer, Slot, SourceError, SourceId};
use super::history::TabMemory;
use super::job::{Job, Outcome};
use super::journal::{Change, RecordId, Setting};
use super::practice::Practice;
use super::question::Answer;
use super::store::{ElectionId, Item, Key, Write};
use crate::election::model::{Columns, LayoutId, Selection};
use crate::election::results::Swing;

#[derive(Clone, PartialEq)]
pub(crate) enum Event {
    // What the journalist does to the night on show.
    /// Adds a correction, a join or a confirmation.
    Correct(Change),
    Remove(RecordId),
    Set(Setting),
    /// Calls every seat that has a part count. One that comes later is still only a lead.
    Complete,
    Undo,
    Redo,
    Replay(Option<usize>),
    WhatIf(Option<Swing>),
    /// Goes to a practice night, or back to the live one.
    Practise(Option<Practice>),

    // What the journalist does with the live night's files.
    /// Hands over some files, perhaps for a chosen slot.
    Offer(Vec<Offer>, Option<Slot>),
    /// Answers the question on screen.
    Answer(Answer),
    /// Says how to read the table that is being asked about, or else the one in this slot.
    ChooseColumns {
        slot: Slot,
        columns: Option<(LayoutId, Columns)>,
        selection: Selection,
    },
    /// Uses the version of a watched file that was held back.
    UseAnyway(Slot),
    /// Asks the address of the file in this slot at once.
    TryNow(Slot),
    RemoveFile(Slot),
    /// Puts a replaced file back in its slot.
    PutBack(RecordId),
    DismissMessages,

    // What the journalist does with elections.
    StartElection,
    OpenElection(ElectionId),
    RenameElection(String),
    /// Makes another election's corrected results this one's previous file.
    UseAsPrevious(ElectionId),
    /// Deletes this election for good. The page asks first.
    Reset,

    // What the page reports.
    /// The page has opened, with what this tab knew before it was reloaded.
    Started(TabMemory),
    /// The answer to [`Effect::Load`].
    Loaded(Option<ElectionId>, Vec<(Key, Item)>),
    /// Storage is taking too long, so the desk should open without it.
    LoadingIsSlow,
    /// The answer to [`Effect::Fetch`], with `None` for what has been deleted.
    Fetched(Vec<(Key, Option<Item>)>),
    /// A file could not even be offered, for the reason given.
    Unopened {
        name: String,
        why: String,
    },
    /// A source that is being followed has been looked at again.
    Looked(SourceId, Result<Rc<[u8]>, SourceError>),
    /// An address will next be asked at this time.
    NextTry(SourceId, u64),
    Done(Outcome),
    /// A second has passed.
    Tick,
    Heard(TabMessage),
}

pub(crate) enum Effect {
    /// Make these changes together, and then tell other tabs [`TabMessage::Changed`].
    Store(Vec<Write>),
    /// Load an election's records and files, or else the list of elections.
    Load(Option<ElectionId>),
    /// Load what another tab has changed.
    Fetch(Vec<Key>),
    Remember(TabMemory),
    /// Run the job and answer with [`Event::Done`]. Jobs are answered in order.
    Run(Box<Job>),
    /// Send [`Event::Looked`] for this source again and again, until it is released.
    Follow(SourceId),
    Release(SourceId),
    /// Look at a source that is being followed, without waiting.
    LookNow(SourceId),
    /// Send [`Event::Heard`] in every other tab.
    Tell(TabMessage),
    /// Say this to a screen reader.
    Announce(String),
}

/// What one tab tells the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TabMessage {
    Changed(Vec<Key>),
    /// A tab in the background still answers a question, though its own timers are slowed.
    WhoIsWatching(ElectionId),
    Watching {
        election: ElectionId,
        slot: Slot,
        /// When the watcher's version was first read, and when last.
        version: u64,
        read_at: u64,
        problem: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Message {
    Refusal(String),
    Notice(String),
    /// What has just been done, which the next Undo takes back.
    Undoable(String),
}

/// What every part of the desk needs while it deals with an event.
pub(super) struct Context {
    /// The time of the event, in milliseconds since 1970.
    pub now: u64,
    /// This tab's part of each id that it makes.
    pub writer: u32,
    /// What the event has called for so far.
    pub effects: Vec<Effect>,
    pub writes: Vec<Write>,
    /// These stay until they are dismissed, or more files come.
    pub messages: Vec<Message>,
}

impl Context {
    pub fn refuse(&mut self, name: &str, why: &str) {
        self.messages.push(Message::Refusal(format!("{name} was not loaded. {why}")));
    }

    /// Says what the next Undo takes back, if that is worth saying.
    pub fn offer_undo(&mut self, description: Option<&str>) {
        self.messages.retain(|message| !matches!(message, Message::Undoable(_)));
        self.messages.extend(description.map(|it| Message::Undoable(it.into())));
    }
}
