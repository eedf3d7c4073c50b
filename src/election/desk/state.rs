//! All that the desk knows.

use std::collections::{BTreeMap, VecDeque};

use super::event::Effect;
use super::files::{FileCopy, Follower, Origin, ReadJob, Slot, SourceId};
use super::question::{Arrival, Question};
use super::workspace::Workspace;
use crate::election::model::ReadOptions;

pub(crate) struct Desk {
    pub(super) live: Workspace,
    /// The fictional night that is on show instead, in this tab alone.
    pub(super) practice: Option<Workspace>,

    /// The sources of the live night's files.
    pub(super) followers: BTreeMap<SourceId, Follower>,
    /// The latest version of each watched file that was not let in.
    pub(super) held_back: BTreeMap<Slot, Arrival>,
    /// Since when no other tab has said that it is watching each file.
    pub(super) unanswered_since: BTreeMap<Slot, u64>,
    /// The first is on screen.
    pub(super) questions: VecDeque<Question>,
    /// What has happened to files, until it is dismissed or more files come.
    pub(super) messages: Vec<Message>,
    /// How many files are being read. Files that arrive together are counted together.
    pub(super) reading: usize,
    /// Whether the saved copies are still being fetched.
    pub(super) is_restoring: bool,
    /// Whether the live night has been counted since the page opened.
    pub(super) has_counted: bool,

    /// This tab's part of each record's id.
    pub(super) writer: u32,
    /// Writes a time as the journalist's clock shows it.
    pub(super) clock: fn(u64) -> String,
    /// The time of the event in hand, in milliseconds since 1970.
    pub(super) now: u64,
    /// What that event has called for so far.
    pub(super) effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Message {
    Refusal(String),
    Notice(String),
    /// A file has been replaced or removed, which the next Undo takes back.
    Undoable(String),
}

impl Desk {
    /// An empty desk that is waiting for what was stored. `writer` should be random.
    pub fn new(writer: u32, clock: fn(u64) -> String) -> Self {
        Self {
            live: Workspace::new(None),
            practice: None,
            followers: BTreeMap::new(),
            held_back: BTreeMap::new(),
            unanswered_since: BTreeMap::new(),
            questions: VecDeque::new(),
            messages: Vec::new(),
            reading: 0,
            is_restoring: true,
            has_counted: false,
            writer,
            clock,
            now: 0,
            effects: Vec::new(),
        }
    }

    /// The workspace on show.
    pub(super) fn current(&self) -> &Workspace {
        self.practice.as_ref().unwrap_or(&self.live)
    }

    pub(super) fn current_mut(&mut self) -> &mut Workspace {
        self.practice.as_mut().unwrap_or(&mut self.live)
    }

    pub(super) fn read(&mut self, slot: Slot, copy: FileCopy, origin: Origin) {
        let layouts = self.live.settings.layouts.clone();
        let options = ReadOptions { selection: copy.selection.clone(), columns: None, layouts };
        self.reading += 1;
        self.effects.push(Effect::Read(Box::new(ReadJob { slot, copy, origin, options })));
    }

    pub(super) fn refuse(&mut self, name: &str, why: &str) {
        self.messages.push(Message::Refusal(format!("{name} was not loaded. {why}")));
    }

    pub(super) fn release(&mut self, source: SourceId) {
        if self.followers.remove(&source).is_some_and(|follower| follower.watch.is_some()) {
            self.effects.push(Effect::Release(source));
        }
    }

    /// Whether the file in its slot came from this source.
    pub(super) fn is_placed(&self, source: SourceId) -> bool {
        self.live.files.values().any(|file| file.source == Some(source))
    }
}
