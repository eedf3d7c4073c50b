//! Finding one file's contest in another file.

use std::collections::HashMap;
use std::rc::Rc;

use super::name::{Name, NameIndex, is_letter};
use super::seat_votes::SeatVotes;

/// Where a contest is in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    At(usize),
    /// Several contests have its name, and nothing says which is meant.
    Ambiguous,
    Nowhere,
}

/// The ways to find a table's contests, other than by their own names.
#[derive(Clone, Debug, Default)]
pub(super) struct Lookup {
    by_id: HashMap<Name, Found>,
    by_name_and_region: HashMap<Name, Found>,
    /// How many contests have each name that is shared.
    shared_names: NameIndex,
}

impl Lookup {
    pub fn new(seats: &[Rc<SeatVotes>]) -> Self {
        let mut lookup = Self::default();
        for (place, seat) in seats.iter().enumerate() {
            let list = |index: &mut HashMap<Name, Found>, key: Option<Name>| {
                if let Some(key) = key {
                    let ambiguous = |found: &mut Found| *found = Found::Ambiguous;
                    index.entry(key).and_modify(ambiguous).or_insert(Found::At(place));
                }
            };
            list(&mut lookup.by_id, seat.details.id.clone());
            list(&mut lookup.by_name_and_region, name_and_region(seat));
            if let Some(name) = &seat.details.shared_name {
                *lookup.shared_names.entry(name.clone()).or_default() += 1;
            }
        }
        lookup
    }

    /// Looks by code, then by name, then by name and region.
    pub fn find(&self, wanted: &SeatVotes, seats: &[Rc<SeatVotes>], names: &NameIndex) -> Found {
        let place_in = |index: &HashMap<Name, Found>, key: &Name| match index.get(key) {
            Some(&Found::At(place)) => Some(place),
            _ => None,
        };
        let with_code = wanted.details.id.as_ref().and_then(|id| place_in(&self.by_id, id));
        // Contests that are merely numbered may be numbered afresh at each election or in each
        // region, so a bare number is the last thing tried.
        let is_bare_number =
            wanted.details.id.as_ref().is_some_and(|id| !id.key().contains(is_letter));
        let by_code = with_code
            .filter(|&place| !is_bare_number || plain_name(wanted) == plain_name(&seats[place]));
        let by_number = with_code.filter(|&place| !regions_differ(wanted, &seats[place]));
        let by_name = || names.get(&wanted.name).copied();
        let by_region = || {
            let with_region = name_and_region(wanted).unwrap_or_else(|| wanted.name.clone());
            place_in(&self.by_name_and_region, &with_region).or(names.get(&with_region).copied())
        };
        match by_code.or_else(by_name).or_else(by_region).or(by_number) {
            Some(place) => Found::At(place),
            None if self.shared_names.contains_key(plain_name(wanted)) => Found::Ambiguous,
            None => Found::Nowhere,
        }
    }
}

fn regions_differ(one: &SeatVotes, other: &SeatVotes) -> bool {
    matches!((&one.details.region, &other.details.region), (Some(one), Some(other)) if one != other)
}

fn plain_name(seat: &SeatVotes) -> &Name {
    seat.details.shared_name.as_ref().unwrap_or(&seat.name)
}

fn name_and_region(seat: &SeatVotes) -> Option<Name> {
    Some(Name::new(&format!("{} {}", plain_name(seat), seat.details.region.as_ref()?)))
}
