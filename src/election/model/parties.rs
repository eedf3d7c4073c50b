//! Giving the parties in a night's files their edits, and their colours.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::colour::Colour;
use super::party::{Custom, Party};
use super::party_edits::PartyEdits;
use super::returns::Returns;
use super::seat_votes::{SeatVotes, Vote};

/// Beyond this many winning parties nobody could tell the colours apart, so the rest stay grey.
const MOST_COLOURED: usize = 60;
/// How many spare colours are tried in search of one that resembles none in use.
const SPARES_TRIED: usize = 400;

/// Each party that is edited or has been given a colour, and what stands in its place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parties(HashMap<Party, Party>);

impl Parties {
    /// Works out how the parties in `files` are shown. Winners take colours in the order in which
    /// they first win, so with the previous election first, colours hold through the night.
    pub fn new(edits: &PartyEdits, files: &[&Returns]) -> Self {
        let aliases: HashMap<Party, Party> =
            edits.iter().map(|(party, _)| (party.clone(), edits.counted_as(&party))).collect();
        // An edit may spell a code otherwise than the files do, and theirs is the one to show.
        let votes = files.iter().flat_map(|file| &file.seats).flat_map(|seat| seat.votes());
        let spellings: HashSet<&Party> = votes.map(|vote| &vote.party).collect();
        let counted_as = |party: &Party| {
            let party = aliases.get(party).unwrap_or(party);
            spellings.get(party).copied().unwrap_or(party).clone()
        };
        let mut customs = HashMap::new();
        for (party, edit) in edits.iter() {
            let predecessor = edit.successor_of.as_ref().map(|code| counted_as(&Party::new(code)));
            let (name, label) = (edit.name.clone(), edit.label.clone());
            customs.insert(party, Custom { name, label, colour: edit.colour, predecessor });
        }

        let mut seen = HashSet::new();
        let winners = files.iter().flat_map(|file| &file.seats).flat_map(|seat| seat.ahead());
        let winners = winners.map(|vote| counted_as(&vote.party));
        let winners: Vec<Party> =
            winners.filter(|party| seen.insert(party.clone())).take(MOST_COLOURED).collect();
        colour_winners(&winners, &mut customs);

        let customised = |party: &Party| {
            let mut shown = counted_as(party);
            shown.custom = customs.get(&shown).cloned().map(Rc::new);
            (party.clone(), shown)
        };
        Self(customs.keys().map(customised).collect())
    }

    /// The party as it is counted and shown.
    pub fn shown(&self, party: &Party) -> Party {
        self.0.get(party).unwrap_or(party).clone()
    }

    /// The file with its parties as they are counted and shown.
    pub fn apply(&self, file: &Rc<Returns>) -> Rc<Returns> {
        if self.0.is_empty() {
            return file.clone();
        }
        let seats = file.seats.iter().map(|seat| self.apply_to_seat(seat)).collect();
        let awaited = file.awaited.iter().map(|seat| self.apply_to_seat(seat)).collect();
        Rc::new(Returns { seats, awaited, ..Returns::clone(file) })
    }

    fn apply_to_seat(&self, seat: &Rc<SeatVotes>) -> Rc<SeatVotes> {
        if !seat.votes().iter().any(|vote| self.0.contains_key(&vote.party)) {
            return seat.clone();
        }
        // One candidate on the lines of two parties that are declared the same gets both counts.
        let mut votes: Vec<(&Party, Vote)> = Vec::new();
        for vote in seat.votes() {
            let party = self.shown(&vote.party);
            let same_candidate = votes.iter_mut().find(|(written, earlier)| {
                let same_line = earlier.party == party && earlier.name == vote.name;
                same_line && **written != vote.party && !party.is_independent()
            });
            match same_candidate {
                Some((_, earlier)) => {
                    earlier.count = earlier.count.saturating_add(vote.count);
                    earlier.flagged_elected |= vote.flagged_elected;
                }
                None => votes.push((&vote.party, Vote { party, ..vote.clone() })),
            }
        }
        Rc::new(seat.with_votes(votes.into_iter().map(|(_, vote)| vote)))
    }
}

/// Gives each winner that has no colour one that is unlike the other winners'.
fn colour_winners(winners: &[Party], customs: &mut HashMap<Party, Custom>) {
    let mut taken = vec![Colour::GREY];
    let mut uncoloured = Vec::new();
    for party in winners {
        match customs.get(party).and_then(|custom| custom.colour) {
            Some(colour) => taken.push(colour),
            None if party.is_known() => taken.push(party.colour()),
            None => uncoloured.push(party),
        }
    }
    // Parties with a usual colour choose first, so that no other party takes it.
    uncoloured.sort_by_key(|party| party.usual_look().is_none());
    for party in uncoloured {
        let usual = party.usual_look().map(|(_, colour)| colour);
        let distinct = (usual.into_iter().chain(Colour::spares().take(SPARES_TRIED)))
            .find(|colour| !taken.iter().any(|other| other.resembles(*colour)));
        let colour = distinct.or_else(|| Colour::spares().find(|colour| !taken.contains(colour)));
        taken.extend(colour);
        customs.entry(party.clone()).or_default().colour = colour;
    }
}
