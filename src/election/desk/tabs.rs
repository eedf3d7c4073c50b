//! What one tab tells the others.

use serde::{Deserialize, Serialize};

use super::files::Slot;

/// A tab in the background still answers a question, though its own timers are slowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TabMessage {
    WhoIsWatching,
    Watching(Watched),
}

impl TabMessage {
    /// After this many milliseconds with no answer, nobody is watching.
    pub(super) const PATIENCE: u64 = 3000;
}

/// A file as the tab that watches it sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Watched {
    pub slot: Slot,
    pub name: String,
    pub read_at: u64,
    pub problem: Option<String>,
}
