//! "Save the desk": one file that gives the same night in another browser, or in the command.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::{FileCopy, Slot};
use super::journal::{Change, Journal, Record, Setting};
use super::upgrade::{RecordV2, upgrade_all};
use crate::election::model::Selection;

const VERSION: u32 = 3;
/// The key that says what the file is. It comes first, so that a glance is enough.
const SIGNATURE: &str = "\"parlour_desk\"";

/// An election's files and records. Version 2 differs only in its records, and in having no name.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedDesk<R = Record> {
    #[serde(rename = "parlour_desk")]
    version: u32,
    #[serde(default)]
    pub name: String,
    pub fictional: bool,
    pub records: Vec<R>,
    files: BTreeMap<Slot, SavedFile>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SavedFile {
    name: String,
    read_at: u64,
    cut_short: bool,
    #[serde(flatten)]
    selection: Selection,
    /// Only version 2 has it. An address may be signed, and so be as good as a password.
    #[serde(default, skip_serializing)]
    address: Option<String>,
    #[serde(flatten)]
    contents: SavedContents,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedContents {
    Text(String),
    /// Anything that is not UTF-8, with the character U+0000 to U+00FF for each byte.
    Bytes(String),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadDesk {
    #[error("This is not a saved desk, or it is damaged. Save the desk again, and use that file.")]
    Damaged,
    #[error("This desk was saved by a newer version of Parlour. Update Parlour to open it.")]
    Newer,
}

impl SavedDesk {
    /// Room for every slot to hold a big file.
    pub const LARGEST_FILE: u64 = 128 * 1024 * 1024;

    /// What is in force, without the alerts and removals that led to it.
    pub(super) fn new(
        name: String,
        files: impl Iterator<Item = (Slot, FileCopy)>,
        journal: &Journal,
        fictional: bool,
    ) -> Self {
        let is_kept = |record: &&Record| match &record.change {
            Change::Set(Setting::Alerts(..)) | Change::Remove(_) => false,
            change => !change.is_correction(),
        };
        let mut records: Vec<Record> =
            journal.records().filter(is_kept).chain(journal.in_force()).cloned().collect();
        for record in &mut records {
            if let Change::Set(Setting::Layouts(layouts)) = &mut record.change {
                *layouts = layouts.without_other_headings();
            }
        }
        let files = files.map(|(slot, copy)| (slot, SavedFile::new(copy))).collect();
        Self { version: VERSION, name, fictional, records, files }
    }

    /// Whether these bytes are meant to be a saved desk.
    pub fn is_one(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        let inside = start.trim_start_matches('\u{feff}').trim_start().strip_prefix('{');
        inside.is_some_and(|inside| inside.trim_start().starts_with(SIGNATURE))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BadDesk> {
        #[derive(Deserialize)]
        struct Version {
            parlour_desk: u32,
        }
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        match serde_json::from_slice(bytes) {
            Ok(Version { parlour_desk: VERSION }) => {
                serde_json::from_slice(bytes).or(Err(BadDesk::Damaged))
            }
            Ok(Version { parlour_desk: 2 }) => {
                let SavedDesk::<RecordV2> { name, fictional, records, files, .. } =
                    serde_json::from_slice(bytes).or(Err(BadDesk::Damaged))?;
                Ok(Self { version: VERSION, name, fictional, records: upgrade_all(records), files })
            }
            Ok(Version { parlour_desk }) if parlour_desk > VERSION => Err(BadDesk::Newer),
            _ => Err(BadDesk::Damaged),
        }
    }

    pub fn to_json(&self) -> String {
        // Text, numbers and lists always serialise.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub fn files(&self) -> impl Iterator<Item = (Slot, FileCopy)> {
        self.files.iter().map(|(slot, file)| (*slot, file.to_copy()))
    }
}

impl SavedFile {
    fn new(FileCopy { name, bytes, read_at, cut_short, selection, address }: FileCopy) -> Self {
        let contents = match str::from_utf8(&bytes) {
            Ok(text) => SavedContents::Text(text.into()),
            Err(_) => SavedContents::Bytes(bytes.iter().copied().map(char::from).collect()),
        };
        Self { name, read_at, cut_short, selection, address, contents }
    }

    fn to_copy(&self) -> FileCopy {
        let Self { name, read_at, cut_short, selection, address, contents } = self.clone();
        let bytes: Vec<u8> = match contents {
            SavedContents::Text(text) => text.into(),
            SavedContents::Bytes(bytes) => bytes.chars().map(|byte| byte as u8).collect(),
        };
        FileCopy { name, bytes: bytes.into(), read_at, cut_short, selection, address }
    }
}
