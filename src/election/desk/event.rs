//! What can happen to the desk, and what it asks to have done.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::corrections::{Change, Record, RecordId, Setting};
use super::files::{Contents, FileCopy, Offer, ReadFailure, ReadJob, Slot, SourceId, Trouble};
use super::history::Step;
use super::practice::Practice;
use super::question::Answer;
use super::tabs::TabMessage;
use crate::election::model::{Columns, LayoutId, Selection};
use crate::election::results::Swing;

#[derive(Clone, PartialEq)]
pub(crate) enum Event {
    // What the journalist does to the night on show.
    /// Adds a correction, a join or a confirmation.
    Correct(Change),
    Remove(RecordId),
    Set(Setting),
    /// Says that the counts are complete, or takes that back.
    Complete(bool),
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
    DismissMessages,
    Reset,

    // What the page reports.
    /// A file could not even be offered, for the reason given.
    Unopened {
        name: String,
        why: String,
    },
    /// A source that is being followed has been looked at again.
    Looked(SourceId, Result<Rc<[u8]>, Trouble>),
    /// An address will next be asked at this time.
    NextTry(SourceId, u64),
    /// A second has passed.
    Tick,
    Heard(TabMessage),
    Read(Box<ReadJob>, Result<Contents, ReadFailure>),
    /// Every record in storage, and any of this tab's that storage has refused.
    RecordsLoaded(Vec<Record>),
    /// What storage has for a slot, at first or after another tab has changed it.
    CopyLoaded(Slot, Option<FileCopy>),
    /// Every saved copy has been loaded, or storage has taken too long.
    Restored,
    /// What this tab knew before it was reloaded.
    Resumed(TabMemory),
    /// The page has had its turn during a long count.
    KeepCounting,
}

pub(crate) enum Effect {
    /// Write this record under a key of its own.
    Store(Record),
    Delete(RecordId),
    /// Keep this copy of a file, with the way back to its source, or else delete the copy.
    StoreCopy(Slot, Option<(FileCopy, Option<SourceId>)>),
    /// Move the stored copy, which cannot be read, out of the way.
    SetCopyAside(Slot),
    Remember(TabMemory),
    /// Run the job and answer with [`Event::Read`]. Jobs are answered in order.
    Read(Box<ReadJob>),
    /// Send [`Event::Looked`] for this source several times a second, until it is released.
    Follow(SourceId),
    Release(SourceId),
    /// Look at a source that is being followed, without waiting.
    LookNow(SourceId),
    /// Send [`Event::Heard`] in every other tab.
    Tell(TabMessage),
    /// Send [`Event::KeepCounting`] soon.
    CountLater,
    /// Say this to a screen reader.
    Announce(String),
}

/// What belongs to one tab, and outlasts a reload of it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TabMemory {
    pub(super) practice: Option<(Practice, Vec<Record>)>,
    /// Its own changes to the live night.
    pub(super) steps: Vec<Step>,
}
