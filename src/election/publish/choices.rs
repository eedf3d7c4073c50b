//! What a journalist has chosen to follow and to publish, and narrowing a night to their patch.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use crate::election::model::Name;
use crate::election::results::{Night, Part, Place};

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

impl Patch {
    /// The patch that a night has been narrowed to.
    pub fn of(night: &Night) -> Self {
        match &night.part {
            None => Self::Everywhere,
            Some(part) => part.region.clone().map_or(Self::Starred, Self::Region),
        }
    }
}

impl Choices {
    /// The chosen part of the night. It is the whole night if none of its seats is in the patch.
    pub fn narrow(&self, night: &Rc<Night>) -> Rc<Night> {
        let (region, places): (_, Vec<_>) = match &self.patch {
            Patch::Everywhere => return night.clone(),
            Patch::Starred => (None, self.starred_places(night).into_iter().collect()),
            Patch::Region(region) => {
                let inside = Entry::all(night).filter(|entry| entry.region() == Some(region));
                (Some(region.clone()), inside.map(Entry::place).collect())
            }
        };
        if places.is_empty() {
            return night.clone();
        }
        Rc::new(Part { region, whole: night.clone(), places }.night())
    }

    /// Whether both would narrow a night to the same seats.
    pub fn has_same_patch(&self, other: &Self) -> bool {
        self.patch == other.patch && (self.patch != Patch::Starred || self.stars == other.stars)
    }

    /// The places of the starred seats, under whichever of its names each was starred.
    pub fn starred_places(&self, night: &Night) -> BTreeSet<Place> {
        self.stars.iter().filter_map(|name| night.place_of(&Name::new(name))).collect()
    }

    /// The same choices with this seat starred, or no longer starred.
    #[must_use]
    pub fn with_star(&self, entry: Entry, is_starred: bool) -> Self {
        let mut choices = self.clone();
        choices.stars.retain(|name| entry.night.place_of(&Name::new(name)) != Some(entry.place()));
        if is_starred {
            choices.stars.insert(entry.name().into());
        } else if choices.stars.is_empty() && choices.patch == Patch::Starred {
            choices.patch = Patch::Everywhere;
        }
        choices
    }
}
