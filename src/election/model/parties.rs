//! The parties of one night: what the user has said about them, and the one spelling and colour
//! that each is shown with.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::colour::Colour;
use super::name::{Name, without_bidi_controls};
use super::party::{Look, Party, initials};
use super::returns::Returns;
use super::role::Role;
use super::seat_votes::{SeatVotes, Vote};

/// The changes to one party. Other parties are named by their codes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(default)]
pub(crate) struct PartyEdit {
    pub name: Option<String>,
    pub label: Option<String>,
    pub colour: Option<Colour>,
    /// The party that this one is another spelling of.
    pub same_as: Option<String>,
    /// The party in the previous election that this one's change is measured against.
    pub successor_of: Option<String>,
}

impl PartyEdit {
    /// The same with spaces trimmed, blanks left out, and names cut to a length that can be shown.
    pub fn tidied(&self) -> Self {
        let tidy = |text: &Option<String>, longest: usize| {
            let text: String =
                without_bidi_controls(text.as_deref()?).trim().chars().take(longest).collect();
            (!text.is_empty()).then_some(text)
        };
        Self { name: tidy(&self.name, 100), label: tidy(&self.label, 20), ..self.clone() }
    }
}

/// Every edited party, by its code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct PartyEdits(#[rkyv(with = rkyv::with::AsVec)] BTreeMap<String, PartyEdit>);

impl PartyEdits {
    pub fn iter(&self) -> impl Iterator<Item = (Party, &PartyEdit)> {
        self.0.iter().map(|(code, edit)| (Party::new(code), edit))
    }

    /// The party's edit, which is empty if it has none.
    pub fn get(&self, party: &Party) -> PartyEdit {
        let found = self.iter().find(|(edited, _)| edited == party);
        found.map(|(_, edit)| edit.clone()).unwrap_or_default()
    }

    /// Replaces the party's edit. An empty one puts the party back as it was.
    pub fn set(&mut self, party: &Party, edit: PartyEdit) {
        self.0.retain(|code, _| Party::new(code) != *party);
        if edit != PartyEdit::default() {
            self.0.insert(party.code().into(), edit);
        }
    }

    /// The party that this one counts as, at the end of any chain of "same as". Parties that name
    /// each other in a circle all count as one of them.
    pub fn counted_as(&self, party: &Party) -> Party {
        let mut chain = Vec::new();
        let mut current = party.clone();
        while let Some(next) = self.get(&current).same_as {
            chain.push(current);
            current = Party::new(&next);
            if let Some(start) = chain.iter().position(|earlier| *earlier == current) {
                return chain
                    .drain(start..)
                    .min_by(|a, b| a.code().cmp(b.code()))
                    .unwrap_or(current);
            }
        }
        current
    }
}

/// Beyond this many winning parties nobody could tell the colours apart, so the rest stay grey.
const MOST_COLOURED: usize = 60;
/// Parties are paired across two files only where each has no more than this many to pair.
const MOST_PAIRED: usize = 1000;
/// How many spare colours are tried in search of one that resembles none in use.
const SPARES_TRIED: usize = 400;

/// Each party that is edited, respelt or given a colour, and what stands in its place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parties(HashMap<Party, Party>);

impl Parties {
    /// Works out how the parties in `files` are shown. Winners take colours in the order in which
    /// they first win, so with the previous election first, colours hold through the night.
    pub fn new(edits: &PartyEdits, files: &[&Returns]) -> Self {
        let (spellings, mut changed) = spellings(files);
        let aliases: HashMap<Party, Party> =
            edits.iter().map(|(party, _)| (party.clone(), edits.counted_as(&party))).collect();
        // An edit may spell a code otherwise than the files do, and theirs is the one to show.
        let counted_as = |party: &Party| {
            let party = aliases.get(party).unwrap_or(party);
            spellings.get(party).unwrap_or(party).clone()
        };
        let mut edited = HashMap::new();
        for (party, edit) in edits.iter() {
            let predecessor = edit
                .successor_of
                .as_ref()
                .map(|code| counted_as(&Party::new(code)).code().to_owned());
            let PartyEdit { name, label, colour, .. } = edit.tidied();
            edited.insert(party, Look { name, label, colour, predecessor, foreign_code: None });
        }

        let mut seen = HashSet::new();
        let winners = files.iter().flat_map(|file| &file.seats).flat_map(|seat| seat.ahead());
        let winners = winners.map(|vote| counted_as(&vote.party));
        let winners: Vec<Party> =
            winners.filter(|party| seen.insert(party.clone())).take(MOST_COLOURED).collect();
        colour_winners(&winners, &mut edited);

        let shown = |party: Party| {
            let mut shown = counted_as(&party);
            if let Some(edit) = edited.get(&shown).cloned() {
                let Look { foreign_code, name, .. } = shown.look();
                shown.look = Some(Look { foreign_code, name: edit.name.or(name), ..edit }.into());
            }
            (party, shown)
        };
        changed.extend(edited.keys().cloned());
        Self(changed.into_iter().map(shown).collect())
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

/// The one spelling to show for each party in `files`, and the parties that have any other.
/// Tonight's code comes first, and a full name is taken from whichever file has one.
fn spellings(files: &[&Returns]) -> (HashMap<Party, Party>, HashSet<Party>) {
    let parties_in = |role: fn(Role) -> bool| {
        let files = files.iter().filter(move |file| role(file.role));
        let seats = files.flat_map(|file| file.seats.iter().chain(&file.awaited));
        seats.flat_map(|seat| seat.votes()).map(|vote| &vote.party)
    };
    let tonight = || parties_in(Role::is_supplied);
    let last_time = || parties_in(|role| role == Role::Previous);
    let (mut shown, mut changed) = (HashMap::<Party, Party>::new(), HashSet::new());
    for party in tonight().chain(last_time()).chain(parties_in(Role::overrides)) {
        let Some(first) = shown.get_mut(party) else {
            shown.insert(party.clone(), party.clone());
            continue;
        };
        if (first.code(), first.name()) != (party.code(), party.name()) {
            *first = fuller(first, party);
            changed.insert(party.clone());
        }
    }

    // A party that only tonight's file has may be last time's, under its code or its full name.
    let (now, before): (HashSet<&Party>, HashSet<&Party>) =
        (tonight().collect(), last_time().collect());
    let only_in =
        |ours: &HashSet<&Party>, theirs: &HashSet<&Party>| -> Vec<(Party, Name, String)> {
            let alone = ours.difference(theirs).filter(|party| !party.is_known());
            let described =
                |party: &Party| (party.clone(), Name::new(party.name()), initials(party.name()));
            let alone: Vec<_> = alone.map(|party| described(&shown[party])).collect();
            if alone.len() > MOST_PAIRED { Vec::new() } else { alone }
        };
    let (arrived, left) = (only_in(&now, &before), only_in(&before, &now));
    let is_same = |(one, name, initials): &(Party, Name, String),
                   (other, other_name, other_initials): &(Party, Name, String)| {
        name == other_name
            || stands_for(one, other_name, other_initials)
            || stands_for(other, name, initials)
    };
    for new in &arrived {
        let mut olds = left.iter().filter(|old| is_same(new, old));
        if let (Some(old), None) = (olds.next(), olds.next())
            && arrived.iter().filter(|new| is_same(new, old)).count() == 1
        {
            for party in [&new.0, &old.0] {
                shown.insert(party.clone(), fuller(&new.0, &old.0));
                changed.insert(party.clone());
            }
        }
    }
    (shown, changed)
}

/// `first`, with whatever more `other` says of the same party.
fn fuller(first: &Party, other: &Party) -> Party {
    let is_only_a_code = first.name() == first.code() && is_abbreviation(first.code());
    if first.code().eq_ignore_ascii_case(other.code()) && first.is_known() != other.is_known() {
        // One of them is known to be outside the UK.
        if first.is_known() { other.clone() } else { first.clone() }
    } else if is_only_a_code && !is_abbreviation(other.name()) {
        first.clone().with_full_name(other.name())
    } else {
        first.clone()
    }
}

fn is_abbreviation(text: &str) -> bool {
    text.len() <= 5 && !text.contains(char::is_lowercase)
}

/// Whether a party that has only a code is the one with this name: ALP, or LIB for Liberal.
fn stands_for(party: &Party, name: &Name, initials: &str) -> bool {
    let code = party.name();
    let starts_it =
        || name.key().starts_with(&code.to_lowercase()) && !name.written().contains(' ');
    code.len() >= 3
        && is_abbreviation(code)
        && !is_abbreviation(name.written())
        && (code == initials || starts_it())
}

/// Gives each winner that has no colour one that is unlike the other winners'.
fn colour_winners(winners: &[Party], looks: &mut HashMap<Party, Look>) {
    let mut taken = vec![Colour::GREY];
    let mut uncoloured = Vec::new();
    for party in winners {
        match looks.get(party).and_then(|look| look.colour) {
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
        looks.entry(party.clone()).or_default().colour = colour;
    }
}
