//! One change to a workspace, as it is stored. A record never changes once it is written.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::settings::Setting;
use crate::election::results::{Confirmation, LineMark};

/// Sorts records into the order in which they apply. No two tabs make the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RecordId {
    /// The time, or more than any record that its writer had seen if the clock has gone back.
    pub order: u64,
    /// A random number that a tab takes when it opens.
    pub writer: u32,
}

impl fmt::Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.order, self.writer)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub id: RecordId,
    /// Milliseconds since 1970. Corrections from a version 1 save have no time.
    pub at: Option<u64>,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    /// A line of an override file.
    Correct {
        line: String,
        mark: Option<LineMark>,
        /// The text of the broken line that it was typed to replace.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mends: Option<String>,
    },
    /// These two names are one seat.
    Join([String; 2]),
    /// From a version 1 save: a join, except that it never merges two of the supplier's seats.
    Match([String; 2]),
    Confirm(Confirmation),
    /// These records no longer apply. They are kept, so that they can be put back.
    Remove(Vec<RecordId>),
    Set(Setting),
}

impl Change {
    /// An ordinary override line.
    pub fn line(line: impl Into<String>) -> Self {
        Self::Correct { line: line.into(), mark: None, mends: None }
    }

    /// The same correction, as the replacement for a broken line with this text.
    #[must_use]
    pub fn mending(mut self, broken: &str) -> Self {
        if let Self::Correct { mends, .. } = &mut self {
            *mends = Some(broken.trim().into());
        }
        self
    }

    /// Whether it is about one night's seats, and so is listed among the corrections.
    pub fn is_correction(&self) -> bool {
        matches!(self, Self::Correct { .. } | Self::Join(_) | Self::Match(_) | Self::Confirm(_))
    }

    /// What it is, to follow "Undo" or "Remove".
    pub fn describe(&self) -> String {
        match self {
            Self::Correct { line, mark: Some(LineMark::Lot), .. } => format!("the lot “{line}”"),
            Self::Correct { line, .. } => format!("the correction “{line}”"),
            Self::Join([one, other]) | Self::Match([one, other]) => {
                format!("joining {one} and {other}")
            }
            Self::Confirm(confirmation) => format!("confirming {}", confirmation.seat),
            Self::Remove(_) => "a removal".into(),
            Self::Set(Setting::Complete(true)) => "saying that the counts are complete".into(),
            Self::Set(Setting::Complete(false)) => "saying that the counts are not complete".into(),
            Self::Set(_) => "a setting".into(),
        }
    }
}
