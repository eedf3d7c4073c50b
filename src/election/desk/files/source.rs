//! Where a file comes from: a drop, a picker, a paste or an address.

use std::rc::Rc;

use super::slot::Slot;
use super::watch::{Superseded, Watch};

/// The page's number for something that it can read. Later ones are higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SourceId(pub u32);

/// A file that the journalist has handed over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub source: SourceId,
    pub name: String,
    pub bytes: Rc<[u8]>,
    /// How many milliseconds it has stayed the same, if the page can read it again.
    pub watchable: Option<u64>,
    /// The address that it was fetched from.
    pub address: Option<String>,
}

/// Why a source could not be read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Trouble {
    Missing,
    /// The browser has withdrawn its permission to read the file.
    Forbidden,
    /// Anything else, as a sentence.
    Other(String),
}

/// A source on its way to a slot, or being watched for one.
#[derive(Clone, Debug)]
pub(crate) struct Follower {
    pub slot: Slot,
    pub name: String,
    pub address: Option<String>,
    /// `None` if the source can be read only once.
    pub watch: Option<Watch>,
    /// Whether a version of it is being read or asked about, so that the next must wait.
    pub is_busy: bool,
    pub superseded: Superseded,
}
