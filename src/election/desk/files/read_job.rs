//! Turning a file's bytes into its contents, which the page does in slices.

use super::loaded::{Contents, FileCopy};
use super::slot::Slot;
use super::source::SourceId;
use crate::election::desk::shared::Shared;
use crate::election::model::ReadOptions;
use crate::election::publish::HexMap;
use crate::election::reading::{Reader, Unreadable};

/// Why a file is being read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Source(SourceId),
    /// It was stored by another tab, or on an earlier visit.
    Storage,
    /// The journalist has already said that it goes in this slot, whatever is there.
    Decided,
    /// It is on the desk already, and the choices of columns have changed.
    Again,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReadJob {
    pub slot: Slot,
    pub copy: FileCopy,
    pub origin: Origin,
    pub options: ReadOptions,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReadFailure {
    /// The cause, and what to do instead.
    pub message: String,
    /// Whether it may be a table that can be read once its columns are chosen.
    pub needs_columns: bool,
}

impl From<Unreadable> for ReadFailure {
    fn from(why: Unreadable) -> Self {
        Self { message: why.to_string(), needs_columns: why.needs_columns() }
    }
}

impl ReadJob {
    /// Reads the file, awaiting `pause` with the fraction done after every few milliseconds' work.
    pub async fn run(&self, mut pause: impl AsyncFnMut(f64)) -> Result<Contents, ReadFailure> {
        let Some(role) = self.slot.role() else {
            let refused =
                |why: &dyn ToString| ReadFailure { message: why.to_string(), needs_columns: false };
            let map = HexMap::read(&self.copy.bytes).map_err(|why| refused(&why))?;
            return Ok(Contents::Map(Shared::new(map)));
        };
        let mut reader = Reader::new(role, &self.copy.bytes, &self.options)?;
        while let Some(done) = reader.step() {
            pause(done).await;
        }
        Ok(Contents::Returns(Shared::new(reader.finish()?)))
    }
}
