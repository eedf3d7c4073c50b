//! The parties on the desk, as the party editor lists them.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::election::model::{Parties, Party, PartyEdits, Role, fold};
use crate::election::results::{Night, Seat};

/// A party as a file or an edit names it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListedParty {
    /// Without its edits.
    pub written: Party,
    /// With them. If it is the same as another party, this is that one.
    pub shown: Party,
    /// Seats won under this name, tonight and last time.
    pub seats: (usize, usize),
    votes: u64,
}

impl ListedParty {
    /// Whether any of its names holds what was typed.
    pub fn matches(&self, typed: &str) -> bool {
        let (written, shown, typed) = (&self.written, &self.shown, fold(typed));
        let names = [written.code(), written.name(), shown.name(), &shown.label()];
        names.iter().any(|name| fold(name).contains(&typed))
    }
}

/// Every party in the files or the edits, the largest first.
pub(crate) fn list_parties(night: &Night, edits: &PartyEdits) -> Vec<ListedParty> {
    let files = night.sources.oldest_first();
    let parties = Parties::new(edits, &files);
    let mut listed: HashMap<Party, ListedParty> = HashMap::new();
    let new = |party: &Party| ListedParty {
        written: party.clone(),
        shown: parties.shown(party),
        seats: (0, 0),
        votes: 0,
    };
    for (file, seat) in
        files.iter().flat_map(|file| file.seats.iter().map(move |seat| (file, seat)))
    {
        let is_won = match file.role {
            Role::Results => night.seat(seat.name.written()).is_some_and(Seat::is_declared),
            _ => seat.details.pending.is_none(),
        };
        let elected = if is_won { seat.ahead().count() } else { 0 };
        for (place, vote) in seat.votes().iter().enumerate() {
            let party = listed.entry(vote.party.clone()).or_insert_with(|| new(&vote.party));
            party.votes += u64::from(vote.count);
            party.seats.0 += usize::from(place < elected && file.role == Role::Results);
            party.seats.1 += usize::from(place < elected && file.role == Role::Previous);
        }
    }
    for (party, _) in edits.iter() {
        listed.entry(party.clone()).or_insert_with(|| new(&party));
    }
    let mut listed: Vec<ListedParty> = listed.into_values().collect();
    listed.sort_by_cached_key(|it| (Reverse((it.seats, it.votes)), it.written.code().to_owned()));
    listed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::election::model::{PartyEdit, Returns};
    use crate::election::results::Sources;

    #[test]
    fn a_party_that_is_the_same_as_another_is_still_listed_so_that_it_can_be_parted() {
        let tonight = Returns::read(Role::Results, "Ash, 5, C, 4, WOR\nElm, 3, DEM, 2, C").unwrap();
        let mut edits = PartyEdits::default();
        edits.set(
            &Party::new("WOR"),
            PartyEdit { same_as: Some("DEM".into()), ..Default::default() },
        );
        let listed = list_parties(&Sources::new().with(tonight).night(), &edits);
        let listed: Vec<_> =
            listed.iter().map(|it| (it.written.code(), it.shown.code(), it.seats.0)).collect();
        assert_eq!(listed, [("C", "C", 1), ("DEM", "DEM", 1), ("WOR", "DEM", 0)]);
    }
}
