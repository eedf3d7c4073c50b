//! The files that the desk holds, and how each one stands.

use super::source::Offer;
use crate::election::desk::HexMap;
use crate::election::{Returns, Role};
use crate::ui::election::shared::Shared;

/// A place for one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Results,
    Override,
    Previous,
    Map,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Results, Self::Override, Self::Previous, Self::Map];

    pub fn role(self) -> Option<Role> {
        [Role::Results, Role::Override, Role::Previous].get(self as usize).copied()
    }

    pub fn key(self) -> &'static str {
        self.role().map_or("map", Role::as_str)
    }

    pub fn title(self) -> &'static str {
        self.role().map_or("Hex map", Role::title)
    }
}

#[derive(Clone)]
pub enum Contents {
    Returns(Shared<Returns>),
    Map(Shared<HexMap>),
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Returns(returns) if returns.is_empty())
    }
}

/// How the copy on show relates to the file on disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Watching,
    /// The file has changed, and seems to be still being written.
    Waiting,
    Missing,
    /// The file has changed to something from which no results can be read.
    Spoilt,
    /// The browser gave us the file only once.
    Unwatched,
    SavedCopy,
}

#[derive(Clone)]
pub struct Held {
    pub name: String,
    pub contents: Contents,
    pub read_at: f64,
    pub contact: Contact,
}

#[derive(Clone, Default)]
pub struct Shelf {
    pub(super) held: [Option<Held>; Slot::ALL.len()],
    /// Whether the saved copies are still being fetched.
    pub restoring: bool,
    /// How many dropped files are still being read.
    pub arriving: usize,
    /// The name of a big file, and the fraction of it read.
    pub progress: Option<(String, f64)>,
    /// Files whose role the journalist must choose.
    pub unplaced: Vec<Offer>,
    pub refusals: Vec<String>,
    /// Whether files are being dragged over the page.
    pub hovering: bool,
}

impl Shelf {
    pub fn get(&self, slot: Slot) -> Option<&Held> {
        self.held[slot as usize].as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.held.iter().all(Option::is_none)
    }

    pub fn returns(&self) -> Vec<Shared<Returns>> {
        let returns = |held: &Held| match &held.contents {
            Contents::Returns(returns) => Some(returns.clone()),
            Contents::Map(_) => None,
        };
        self.held.iter().flatten().filter_map(returns).collect()
    }

    pub fn map(&self) -> Option<Shared<HexMap>> {
        match &self.get(Slot::Map)?.contents {
            Contents::Map(map) => Some(map.clone()),
            Contents::Returns(_) => None,
        }
    }

    /// A slot for each of these files, if their names leave no doubt.
    pub(super) fn guess(&self, names: &[&str]) -> Option<Vec<Slot>> {
        let loaded: Vec<(Role, &str)> = Slot::ALL
            .iter()
            .filter_map(|&slot| Some((slot.role()?, self.get(slot)?.name.as_str())))
            .collect();
        let slot = |role| Slot::ALL.into_iter().find(|slot| slot.role() == Some(role));
        Role::guess(names, &loaded)?.into_iter().map(slot).collect()
    }
}
