//! Narrowing a night to a region, or to the starred seats.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::choices::{Choices, Patch};
use super::entry::Entry;
use super::report::{Method, Report};
use crate::election::model::Name;
use crate::election::results::{Night, Part};

impl Choices {
    /// The chosen part of the night. It is the whole night if none of its seats is in the patch.
    pub fn narrow(&self, night: &Rc<Night>) -> Rc<Night> {
        let report = Report::new(night, Method::AverageSwing);
        let (region, places) = match &self.patch {
            Patch::Everywhere => return night.clone(),
            Patch::Starred => (None, self.starred_places(report).into_iter().collect()),
            Patch::Region(region) => {
                let inside = report.entries().filter(|entry| entry.region() == Some(region));
                (Some(region.clone()), inside.map(Entry::place).collect::<Vec<usize>>())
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
    pub fn starred_places(&self, report: Report) -> BTreeSet<usize> {
        self.stars.iter().filter_map(|name| report.place_of(&Name::new(name))).collect()
    }

    /// The same choices with this seat starred, or no longer starred.
    #[must_use]
    pub fn with_star(&self, entry: Entry, is_starred: bool) -> Self {
        let mut choices = self.clone();
        choices.stars.retain(|name| entry.report.place_of(&Name::new(name)) != Some(entry.place()));
        if is_starred {
            choices.stars.insert(entry.name().into());
        } else if choices.stars.is_empty() && choices.patch == Patch::Starred {
            choices.patch = Patch::Everywhere;
        }
        choices
    }
}

impl<'a> Report<'a> {
    /// The same report of every seat, whatever the patch.
    pub fn whole(self) -> Self {
        Self { night: self.night.whole(), ..self }
    }

    /// "Wales" or "Starred seats", if this is a report of a patch.
    pub fn patch_title(self) -> Option<&'a str> {
        self.night.part.as_ref().map(|part| part.region.as_deref().unwrap_or("Starred seats"))
    }

    /// The patch that this is a report of.
    pub fn patch(self) -> Patch {
        match &self.night.part {
            None => Patch::Everywhere,
            Some(part) => part.region.clone().map_or(Patch::Starred, Patch::Region),
        }
    }

    /// The regions from A to Z.
    pub fn regions(self) -> BTreeSet<&'a str> {
        self.entries().filter_map(Entry::region).collect()
    }
}
