//! The slow work, which the desk asks for and never does itself: reading files, and counting.
//!
//! Requests and replies cross to the worker as `rkyv` bytes, which unlike serde's keep shared values
//! shared. A night refers to each seat's votes from several places.

use std::rc::Rc;

use rkyv::{Archive, Deserialize, Serialize};

use super::file::{Contents, FileCopy, LoadedFile, Slot, SourceId};
use super::practice::Practice;
use super::shared::Shared;
use super::store::ElectionId;
use crate::election::model::{Members, ReadOptions, Returns, Role, Selection};
use crate::election::publish::HexMap;
use crate::election::publish::site::{Edition, Order, Site};
use crate::election::reading::{Question, TablePreview, Unreadable, reduce, unpack};
use crate::election::results::{Night, Sources};

pub(crate) enum Job {
    Read(ReadJob),
    Practice(ElectionId, Practice),
    Count(ElectionId, Sources),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Outcome {
    Read(Box<ReadJob>, Result<Contents, ReadFailure>),
    Practice(ElectionId, Vec<(Slot, LoadedFile)>),
    Counted(ElectionId, Shared<Night>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReadJob {
    pub election: ElectionId,
    pub slot: Slot,
    pub copy: FileCopy,
    /// Where it has just come from. `None` if it is in its slot already.
    pub source: Option<SourceId>,
    pub options: ReadOptions,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReadFailure {
    /// The cause, and what to do instead.
    pub message: String,
    /// What the journalist could say that would let it be read.
    pub question: Option<Question>,
}

impl From<Unreadable> for ReadFailure {
    fn from(why: Unreadable) -> Self {
        Self { message: why.to_string(), question: why.question().cloned() }
    }
}

impl Job {
    /// Has the job done. `ask` puts a request to the worker, and gives `None` if that crashes it.
    /// So does this, unless a file can be blamed.
    pub async fn run(self, ask: impl AsyncFnOnce(Request) -> Option<Reply>) -> Option<Outcome> {
        match self {
            Self::Read(job) => {
                let contents = job.read(ask).await;
                Some(Outcome::Read(Box::new(job), contents))
            }
            Self::Practice(election, practice) => match ask(Request::Practice(practice)).await? {
                Reply::Practice(files) => Some(Outcome::Practice(election, practice.files(files))),
                _ => None,
            },
            Self::Count(election, sources) => match ask(Request::Count(sources.into())).await? {
                Reply::Counted(night) => Some(Outcome::Counted(election, Shared(night))),
                _ => None,
            },
        }
    }
}

impl ReadJob {
    async fn read(
        &self,
        ask: impl AsyncFnOnce(Request) -> Option<Reply>,
    ) -> Result<Contents, ReadFailure> {
        let refused = |why: &dyn ToString| ReadFailure { message: why.to_string(), question: None };
        if self.slot == Slot::Map {
            let map = HexMap::read(&self.copy.bytes).map_err(|why| refused(&why))?;
            return Ok(Contents::Map(Shared::new(map.named(&self.copy.name))));
        }
        let (bytes, options) = (self.copy.bytes.to_vec(), self.options.clone());
        let request = match self.slot.role() {
            Some(role) => Request::Read(FileToRead { role, bytes, options }),
            None => Request::Members(bytes),
        };
        match ask(request).await {
            Some(Reply::Members(members)) => Ok(Contents::Members(Shared::new(members?))),
            Some(Reply::Read(returns)) => Ok(Contents::Returns(Shared(returns?))),
            _ => Err(refused(&"The desk ran out of time or memory while reading this file.")),
        }
    }
}

#[derive(Archive, Serialize, Deserialize)]
pub(crate) enum Request {
    /// A workbook's cells, in the form in which the page keeps them.
    Unpack(Vec<u8>),
    Read(FileToRead),
    Members(Vec<u8>),
    /// What the chooser of columns shows.
    Preview(FileToRead),
    /// As much of the file as the night needs.
    Reduce(FileToRead),
    Practice(Practice),
    /// The night, with its forecast.
    Count(Box<Sources>),
    Draw(Box<Site>, Order),
    /// The whole site, at this time.
    Zip(Box<Site>, u64),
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
    Members(Result<Members, Unreadable>),
    Preview(Result<Rc<TablePreview>, Unreadable>),
    Reduced(Result<(Vec<u8>, Selection), Unreadable>),
    Practice(Vec<Returns>),
    Counted(Rc<Night>),
    Drawn(Edition),
    Zipped(Option<Vec<u8>>),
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
            Self::Members(bytes) => Reply::Members(Members::read(&bytes)),
            Self::Preview(FileToRead { role, bytes, options }) => {
                Reply::Preview(TablePreview::new(role, &bytes, &options).map(Rc::new))
            }
            Self::Reduce(FileToRead { role, bytes, options }) => {
                Reply::Reduced(reduce(role, &bytes, &options))
            }
            Self::Practice(practice) => Reply::Practice(practice.read()),
            Self::Count(sources) => Reply::Counted(Rc::new(sources.night())),
            Self::Draw(site, order) => Reply::Drawn(site.draw(order)),
            Self::Zip(site, now) => Reply::Zipped(site.zip(now)),
        }
    }
}
