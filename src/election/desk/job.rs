//! The slow work, which the desk asks for and never does itself: reading files, and counting.

use super::file::{Contents, FileCopy, Slot, SourceId};
use super::shared::Shared;
use super::store::ElectionId;
use crate::election::model::{ReadOptions, Returns};
use crate::election::publish::HexMap;
use crate::election::reading::{Question, Unreadable};
use crate::election::results::{Count, Night, Sources};

pub(crate) enum Job {
    Read(ReadJob),
    Count(ElectionId, Sources),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Outcome {
    Read(ReadJob, Result<Contents, ReadFailure>),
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
    /// Does the job, awaiting `pause` after every few milliseconds' work. That is given the
    /// fraction of a file that has been read.
    pub async fn run(self, mut pause: impl AsyncFnMut(Option<f64>)) -> Outcome {
        match self {
            Self::Read(job) => {
                let contents = job.read(pause).await;
                Outcome::Read(job, contents)
            }
            Self::Count(election, sources) => {
                let mut count = Count::new(sources);
                while count.step() {
                    pause(None).await;
                }
                Outcome::Counted(election, Shared::new(count.finish()))
            }
        }
    }
}

impl ReadJob {
    async fn read(&self, mut pause: impl AsyncFnMut(Option<f64>)) -> Result<Contents, ReadFailure> {
        let Some(role) = self.slot.role() else {
            let refused =
                |why: &dyn ToString| ReadFailure { message: why.to_string(), question: None };
            let map = HexMap::read(&self.copy.bytes).map_err(|why| refused(&why))?;
            return Ok(Contents::Map(Shared::new(map)));
        };
        pause(Some(0.0)).await;
        let returns = Returns::read_with(role, &self.copy.bytes, &self.options)?;
        Ok(Contents::Returns(Shared::new(returns)))
    }
}
