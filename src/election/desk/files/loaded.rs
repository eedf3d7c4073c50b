//! A file on the desk, and how it stands to the one that it came from.

use std::rc::Rc;

use super::source::{SourceId, Trouble};
use crate::election::desk::shared::Shared;
use crate::election::model::{Returns, Selection};
use crate::election::publish::HexMap;
use crate::election::reading::workbook::is_unpacked;

/// One version of a file: all that is stored of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FileCopy {
    pub name: String,
    pub bytes: Rc<[u8]>,
    /// Milliseconds since 1970.
    pub read_at: u64,
    /// Whether its writer seems to have stopped in the middle of the last seat.
    pub cut_short: bool,
    /// The sheet and rows that were chosen, if it holds several elections.
    pub selection: Selection,
    /// The address that it was fetched from.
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
}

#[derive(Clone, PartialEq)]
pub(crate) enum Contents {
    Returns(Shared<Returns>),
    Map(Shared<HexMap>),
}

/// Whether the copy on the desk is kept up to date.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Contact {
    Watching,
    /// The file has changed, and seems to be still being written.
    Waiting,
    /// It is watched, but cannot be read at present.
    Lost(Trouble),
    /// It has changed to something from which no results can be read.
    Spoilt,
    /// It has changed in a way that looks like a mistake, which this says.
    HeldBack(String),
    /// The browser gave us the file only once.
    Unwatched,
    SavedCopy,
    /// Another tab is watching it, and may have this problem with it.
    OtherTab(Option<String>),
}

impl Contact {
    /// What has gone wrong, to follow the file's name. `None` if nothing has.
    pub fn trouble(&self) -> Option<String> {
        Some(match self {
            Self::Lost(Trouble::Missing) => "cannot be found.".into(),
            Self::Lost(Trouble::Forbidden) => {
                "cannot be read, as the browser has withdrawn its permission.".into()
            }
            Self::Lost(Trouble::Other(why)) => format!("cannot be read. {why}"),
            Self::Spoilt => "has changed, and no results can be read from it now.".into(),
            Self::HeldBack(why) => why.clone(),
            Self::OtherTab(problem) => problem.clone()?,
            Self::Watching | Self::Waiting | Self::Unwatched | Self::SavedCopy => return None,
        })
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct LoadedFile {
    pub copy: Shared<FileCopy>,
    pub contents: Contents,
    pub contact: Contact,
    /// What it is watched through.
    pub source: Option<SourceId>,
    /// When its address last gave this same version again.
    pub checked_at: Option<u64>,
    /// When its address will next be asked for it.
    pub next_try: Option<u64>,
}

impl LoadedFile {
    /// The time of the last good read.
    pub fn last_read(&self) -> u64 {
        self.checked_at.unwrap_or(self.copy.read_at)
    }

    pub fn returns(&self) -> Option<&Rc<Returns>> {
        if let Contents::Returns(returns) = &self.contents { Some(&returns.0) } else { None }
    }

    /// Whether it is a table or a workbook, which can be read in more than one way.
    pub fn has_columns(&self) -> bool {
        self.returns().is_some_and(|it| it.is_table()) || is_unpacked(&self.copy.bytes)
    }

    pub fn map(&self) -> Option<&Shared<HexMap>> {
        if let Contents::Map(map) = &self.contents { Some(map) } else { None }
    }
}
