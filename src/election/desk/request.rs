//! What the page asks of the desk's worker: everything that reads a file or counts a night.
//!
//! Requests and replies cross as `rkyv` bytes, which unlike serde's keep shared values shared. A
//! night refers to each seat's votes from several places.

use std::rc::Rc;

use rkyv::{Archive, Deserialize, Serialize};

use super::practice::Practice;
use crate::election::model::{ReadOptions, Returns, Role, Selection};
use crate::election::reading::{TablePreview, Unreadable, reduce, unpack};
use crate::election::results::{Night, Sources};

#[derive(Archive, Serialize, Deserialize)]
pub(crate) enum Request {
    /// A workbook's cells, in the form in which the page keeps them.
    Unpack(Vec<u8>),
    Read(FileToRead),
    /// What the chooser of columns shows.
    Preview(FileToRead),
    /// As much of the file as the night needs.
    Reduce(FileToRead),
    Practice(Practice),
    /// The night, with its forecast.
    Count(Box<Sources>),
}

#[derive(Archive, Serialize, Deserialize)]
pub(crate) struct FileToRead {
    pub role: Role,
    pub bytes: Vec<u8>,
    pub options: ReadOptions,
}

/// One for each kind of [`Request`].
#[derive(Archive, Serialize, Deserialize)]
pub(crate) enum Reply {
    Unpacked(Result<Vec<u8>, String>),
    Read(Result<Rc<Returns>, Unreadable>),
    Preview(Result<Rc<TablePreview>, Unreadable>),
    Reduced(Result<(Vec<u8>, Selection), Unreadable>),
    Practice(Vec<Returns>),
    Counted(Rc<Night>),
}

impl Request {
    pub fn answer(self) -> Reply {
        match self {
            Self::Unpack(bytes) => Reply::Unpacked(
                unpack(&bytes).map(|cells| cells.to_bytes()).map_err(|why| why.to_string()),
            ),
            Self::Read(FileToRead { role, bytes, options }) => {
                Reply::Read(Returns::read_with(role, bytes, &options).map(Rc::new))
            }
            Self::Preview(FileToRead { role, bytes, options }) => {
                Reply::Preview(TablePreview::new(role, &bytes, &options).map(Rc::new))
            }
            Self::Reduce(FileToRead { role, bytes, options }) => {
                Reply::Reduced(reduce(role, &bytes, &options))
            }
            Self::Practice(practice) => Reply::Practice(practice.read()),
            Self::Count(sources) => Reply::Counted(Rc::new(sources.night())),
        }
    }
}
