//! How well the computer plays.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::connect4::{UnknownName, name};

/// How well the computer plays. From `Medium` up it never misses a win in one, or a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Drops a winning disc, sees half of the threats against it, and otherwise plays at random.
    Easy,
    /// Looks two turns ahead.
    Medium,
    /// Looks up to five turns ahead.
    Hard,
    /// Perfect in the classic game, and wins Pop Out if it starts; otherwise searches for as long as it is allowed.
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Best];

    /// Its name in flags and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Best => "best",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Level, UnknownName> {
        name::find("level", Level::ALL, Level::name, text)
    }
}
