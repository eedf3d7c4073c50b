//! What the desk stores: for each election its name, its records and its files, each under a key.
//!
//! A record is written once and never altered, so no tab can overwrite another's corrections.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::file::{FileCopy, Slot, SourceId};
use super::journal::{Record, RecordId};

const VERSION: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ElectionId(pub u64);

impl ElectionId {
    /// The election of a browser that has had no other, so that two tabs agree on it.
    pub const FIRST: Self = Self(0);

    /// What the keys of its records and files start with.
    pub fn prefix(self) -> String {
        format!("{}/", self.0)
    }
}

/// What the list of elections shows of one. Times are milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ElectionInfo {
    /// Empty until it has a results file, or is given one.
    pub name: String,
    pub started_at: u64,
    /// A new tab starts with the election that was opened last.
    pub opened_at: u64,
}

impl ElectionInfo {
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "New election" } else { &self.name }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Key {
    pub election: ElectionId,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Part {
    Info,
    Record(RecordId),
    File(Slot),
    Replaced(RecordId),
}

impl Key {
    /// What the key of each election's [`ElectionInfo`] starts with.
    pub const LIST: &str = "election/";
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let prefix = self.election.prefix();
        match self.part {
            Part::Info => write!(f, "{}{}", Self::LIST, self.election.0),
            Part::Record(id) => write!(f, "{prefix}record/{id}"),
            Part::File(slot) => write!(f, "{prefix}file/{}", slot.key()),
            Part::Replaced(id) => write!(f, "{prefix}replaced/{id}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Item {
    Info(ElectionInfo),
    Record(Record),
    File {
        slot: Slot,
        copy: FileCopy,
    },
    /// A file that was replaced or removed, and can be put back.
    Replaced {
        id: RecordId,
        slot: Slot,
        copy: FileCopy,
    },
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    election: ElectionId,
    item: T,
}

impl Item {
    pub fn key(&self, election: ElectionId) -> Key {
        let part = match self {
            Self::Info(_) => Part::Info,
            Self::Record(record) => Part::Record(record.id),
            Self::File { slot, .. } => Part::File(*slot),
            Self::Replaced { id, .. } => Part::Replaced(*id),
        };
        Key { election, part }
    }

    /// A file's bytes, which are stored beside its JSON.
    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::File { copy, .. } | Self::Replaced { copy, .. } => Some(&copy.bytes),
            Self::Info(_) | Self::Record(_) => None,
        }
    }

    pub fn to_json(&self, election: ElectionId) -> String {
        // Text, numbers and lists always serialise.
        serde_json::to_string(&Versioned { version: VERSION, election, item: self })
            .unwrap_or_default()
    }

    /// `None` if it is damaged, or comes from a newer release.
    pub fn read(json: &str, bytes: Option<Vec<u8>>) -> Option<(Key, Self)> {
        let stored: Versioned<Self> = serde_json::from_str(json).ok()?;
        let mut item = (stored.version == VERSION).then_some(stored.item)?;
        if let Self::File { copy, .. } | Self::Replaced { copy, .. } = &mut item {
            copy.bytes = bytes?.into();
        }
        Some((item.key(stored.election), item))
    }
}

/// One change to what is stored.
#[derive(Clone)]
pub(crate) struct Write {
    pub key: Key,
    /// `None` deletes it.
    pub item: Option<Item>,
    /// Where a file came from, so that the way back to it can be stored too.
    pub source: Option<SourceId>,
}

impl Write {
    pub fn put(election: ElectionId, item: Item) -> Self {
        Self { key: item.key(election), item: Some(item), source: None }
    }

    pub fn delete(election: ElectionId, part: Part) -> Self {
        Self { key: Key { election, part }, item: None, source: None }
    }
}
