//! The places for files.

use serde::{Deserialize, Serialize};

use crate::election::model::Role;

/// A place for one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Slot {
    Results,
    Override,
    Previous,
    Map,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Results, Self::Override, Self::Previous, Self::Map];

    pub fn role(self) -> Option<Role> {
        match self {
            Self::Results => Some(Role::Results),
            Self::Override => Some(Role::Override),
            Self::Previous => Some(Role::Previous),
            Self::Map => None,
        }
    }

    /// Its name in storage, and in "the results file".
    pub fn key(self) -> &'static str {
        self.role().map_or("map", Role::as_str)
    }

    pub fn title(self) -> &'static str {
        self.role().map_or("Hex map", Role::title)
    }
}
