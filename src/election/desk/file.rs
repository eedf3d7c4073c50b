//! A file on the desk, the slots for files, where they come from, and what their names suggest.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::shared::Shared;
use crate::election::model::{ElectionKind, Members, Returns, Role, Selection};
use crate::election::publish::HexMap;
use crate::election::reading::workbook::is_unpacked;

/// A place for one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Slot {
    Results,
    Override,
    Previous,
    Members,
    Lists,
    Map,
}

impl Slot {
    pub const ALL: [Self; 6] =
        [Self::Results, Self::Override, Self::Previous, Self::Members, Self::Lists, Self::Map];

    /// Whether this kind of election has any use for it.
    pub fn serves(self, kind: ElectionKind) -> bool {
        match self {
            Self::Members => kind == ElectionKind::Councils,
            Self::Lists => kind == ElectionKind::General,
            Self::Results | Self::Override | Self::Previous | Self::Map => true,
        }
    }

    pub fn role(self) -> Option<Role> {
        match self {
            Self::Results => Some(Role::Results),
            Self::Override => Some(Role::Override),
            Self::Previous => Some(Role::Previous),
            Self::Lists => Some(Role::Lists),
            Self::Members | Self::Map => None,
        }
    }

    /// Its name in storage, and in "the results file".
    pub fn key(self) -> &'static str {
        self.role().map_or(if self == Self::Map { "map" } else { "members" }, Role::as_str)
    }

    pub fn title(self) -> &'static str {
        self.role()
            .map_or(if self == Self::Map { "Hex map" } else { "Councillors sitting" }, Role::title)
    }
}

/// The page's number for something that it can read: a drop, a picked file, a paste or an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SourceId(pub u32);

/// A file that the journalist has handed over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub source: SourceId,
    pub name: String,
    pub bytes: Rc<[u8]>,
    /// How long it has stayed the same. `None` if the page cannot read it again.
    pub age_ms: Option<u64>,
    /// The address that it was fetched from.
    pub address: Option<String>,
}

/// Why a source could not be read. It displays to follow the file's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum SourceError {
    #[error("cannot be found.")]
    Missing,
    #[error("cannot be read, as the browser has withdrawn its permission.")]
    Forbidden,
    /// Anything else, as a sentence.
    #[error("cannot be read. {0}")]
    Other(String),
}

/// One version of a file: all that is stored of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FileCopy {
    pub name: String,
    #[serde(skip)]
    pub bytes: Rc<[u8]>,
    /// Milliseconds since 1970.
    pub read_at: u64,
    /// Whether its writer seems to have stopped in the middle of the last seat.
    pub cut_short: bool,
    /// The sheet and rows that were chosen, if it holds several elections.
    pub selection: Selection,
    /// The address that it was fetched from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
}

impl FileCopy {
    pub fn new(name: impl Into<String>, bytes: impl Into<Rc<[u8]>>, read_at: u64) -> Self {
        let (name, bytes) = (name.into(), bytes.into());
        Self {
            name,
            bytes,
            read_at,
            cut_short: false,
            selection: Selection::default(),
            address: None,
        }
    }

    /// Its name without the extension.
    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Contents {
    Returns(Shared<Returns>),
    Members(Shared<Members>),
    Map(Shared<HexMap>),
}

/// Whether the copy on the desk is kept up to date.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SyncStatus {
    Watching,
    /// The file has changed, and seems to be still being written.
    Waiting,
    /// It is watched, but cannot be read at present.
    Lost(SourceError),
    /// It has changed to something from which no results can be read.
    Unreadable,
    /// It has changed in a way that looks like a mistake, which this says.
    HeldBack(String),
    /// The browser gave us the file only once.
    Unwatched,
    SavedCopy,
    /// Another tab is watching it, and may have this failure with it.
    OtherTab(Option<String>),
}

impl SyncStatus {
    /// What has gone wrong, to follow the file's name. `None` if nothing has.
    pub fn failure(&self) -> Option<String> {
        match self {
            Self::Lost(why) => Some(why.to_string()),
            Self::Unreadable => Some("has changed, and no results can be read from it now.".into()),
            Self::HeldBack(why) => Some(why.clone()),
            Self::OtherTab(failure) => failure.clone(),
            Self::Watching | Self::Waiting | Self::Unwatched | Self::SavedCopy => None,
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct LoadedFile {
    pub copy: Shared<FileCopy>,
    /// `None` until it has first been read.
    pub contents: Option<Contents>,
    pub status: SyncStatus,
    /// The time of the last good read, which is later than the copy's if an address has given the
    /// same version again.
    pub last_read: u64,
    /// When its address will next be asked for it.
    pub next_try: Option<u64>,
}

impl LoadedFile {
    pub fn new(copy: FileCopy, contents: Option<Contents>) -> Self {
        let (last_read, status) = (copy.read_at, SyncStatus::SavedCopy);
        Self { copy: Shared::new(copy), contents, status, last_read, next_try: None }
    }

    pub fn returns(&self) -> Option<&Rc<Returns>> {
        if let Some(Contents::Returns(returns)) = &self.contents { Some(&returns.0) } else { None }
    }

    /// Whether it is a table or a workbook, which can be read in more than one way.
    pub fn has_columns(&self) -> bool {
        self.returns().is_some_and(|it| it.is_table()) || is_unpacked(&self.copy.bytes)
    }

    /// Whether it is sound, and has been read as a line for each seat.
    pub fn is_feed(&self) -> bool {
        let has_seats = self.returns().is_some_and(|it| !it.is_empty());
        has_seats && !self.has_columns() && self.status.failure().is_none()
    }

    pub fn members(&self) -> Option<&Rc<Members>> {
        if let Some(Contents::Members(members)) = &self.contents { Some(&members.0) } else { None }
    }

    pub fn map(&self) -> Option<&Shared<HexMap>> {
        if let Some(Contents::Map(map)) = &self.contents { Some(map) } else { None }
    }
}

/// What pasted results are called, in place of a file's name.
pub(crate) const PASTED: &str = "Pasted text";
/// A number outside these, such as `2130`, is more likely to be a time of day.
const YEARS: std::ops::RangeInclusive<u32> = 1800..=2059;

/// The slot for each file in one drop, given the files already `loaded`, or `None` if their names
/// leave any doubt.
pub(crate) fn guess_slots(dropped: &[&str], loaded: &[(Slot, &str)]) -> Option<Vec<Slot>> {
    let stated = |name: &str| {
        let again = loaded.iter().find(|(_, loaded)| is_same_name(loaded, name));
        again.map(|(slot, _)| *slot).or_else(|| named_in(name))
    };
    // On their own, lists are an election's results.
    let has_constituencies =
        dropped.len() > 1 || loaded.iter().any(|(slot, _)| *slot == Slot::Results);
    let stated = |name: &str| {
        stated(name).or((has_constituencies && names_lists(name)).then_some(Slot::Lists))
    };
    let unstated: Vec<&str> = dropped.iter().copied().filter(|it| stated(it).is_none()).collect();
    let tonight = loaded.iter().find(|(slot, _)| *slot == Slot::Results).map(|(_, name)| *name);
    let inferred = |name: &str| match (unstated.as_slice(), tonight) {
        ([_], None) => Some(Slot::Results),
        ([_], Some(tonight)) if year(name)? < year(tonight)? => Some(Slot::Previous),
        ([_], Some(tonight)) => (year(name) > year(tonight)).then_some(Slot::Results),
        ([a, b], _) if year(name)? < year(a)?.max(year(b)?) => Some(Slot::Previous),
        ([_, _], _) => Some(Slot::Results),
        _ => None,
    };
    let mut slots = Vec::new();
    for name in dropped {
        let slot = stated(name).or_else(|| inferred(name))?;
        if slots.contains(&slot) {
            return None;
        }
        slots.push(slot);
    }
    Some(slots)
}

/// Whether these are one name, but for the " (1)" that a browser adds to a second download.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    without_copy_number(one) == without_copy_number(other)
}

fn without_copy_number(file: &str) -> (&str, &str) {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let numbered = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
    let is_copy_number = |digits: &str| digits.parse::<u8>().is_ok();
    let plain = numbered.filter(|(_, digits)| is_copy_number(digits)).map(|(plain, _)| plain);
    (plain.unwrap_or(stem).trim_end(), extension)
}

fn named_in(file: &str) -> Option<Slot> {
    let file = file.to_ascii_lowercase();
    if file.contains("overrid") || file.contains("correction") {
        Some(Slot::Override)
    } else if file.contains("prev") && !file.contains("preview") {
        Some(Slot::Previous)
    } else {
        None
    }
}

fn names_lists(file: &str) -> bool {
    let file = file.to_ascii_lowercase().replace("top-up", "topup");
    file.split(|c: char| !c.is_ascii_alphabetic()).any(|word| ["lists", "topup"].contains(&word))
}

pub(crate) fn year(file: &str) -> Option<u32> {
    let numbers = file.split(|c: char| !c.is_ascii_digit()).filter(|digits| digits.len() == 4);
    numbers.filter_map(|digits| digits.parse().ok()).find(|year| YEARS.contains(year))
}
