//! What a journalist has chosen to follow and to publish.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// The seats that the desk reports on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Patch {
    #[default]
    Everywhere,
    Region(String),
    Starred,
}

/// These are saved as they are, so a field may be added but never renamed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    pub patch: Patch,
    /// The names of the starred seats.
    pub stars: BTreeSet<String>,
    /// The codes of the parties in the coalition.
    pub coalition: BTreeSet<String>,
    /// The codes of the parties whose members do not take their seats or do not vote.
    pub not_sitting: BTreeSet<String>,
    /// Whom the graphics credit for the figures.
    pub source: String,
}
