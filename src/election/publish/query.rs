//! Narrowing a night: the patch that a journalist follows, and searching, filtering and sorting.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::report::Report;
use crate::election::model::{Name, Party, fold};
use crate::election::results::{Call, Night, Part, Place, Scope, Seat, Status};

/// A seat won by less than this many points is marginal.
const MARGINAL_LEAD: f64 = 5.0;
/// So is one whose forecast winner has less than this chance.
const MARGINAL_CHANCE: f64 = 0.8;

/// Which seats to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Filter {
    /// Every seat.
    #[default]
    All,
    /// Those that have changed hands, or are expected to.
    Gains,
    /// Those with a lead of under five points, or a forecast that is not four to one on.
    Marginals,
    /// Those with an overridden figure.
    Overridden,
    /// Those with doubts, which include all that are held, or with a broken line in place of a result.
    Doubted,
    /// Those in which someone is ahead, and nobody has won yet.
    Leading,
    /// Those still to declare, with or without votes.
    Undeclared,
}

/// The order of a list of seats. Seats with votes always come before those without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sort {
    /// The order of the file.
    #[default]
    Declaration,
    /// A to Z.
    Name,
    /// By the winner's name.
    Winner,
    /// The closest first.
    Majority,
    /// The smallest first.
    Swing,
}

/// What to look for among the seats.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    words: Vec<String>,
    filter: Filter,
    winner: Option<Party>,
}

impl Query {
    /// Seats that have each word of `text` in their name, their code, their region or a candidate's name, that
    /// pass `filter`, and that `winner` wins.
    pub fn new(text: &str, filter: Filter, winner: Option<Party>) -> Self {
        Self { words: text.split_whitespace().map(fold).collect(), filter, winner }
    }

    /// Whether this seat is one of them.
    pub fn matches(&self, entry: Entry) -> bool {
        let passes = match self.filter {
            Filter::All => true,
            Filter::Gains => entry.is_gain(),
            Filter::Marginals => match entry.call().filter(|_| entry.seat().is_none()) {
                Some(call) => call.chance() < MARGINAL_CHANCE,
                None => entry.lead().is_some_and(|lead| lead < MARGINAL_LEAD),
            },
            Filter::Overridden => entry.seat().is_some_and(Seat::is_overridden),
            Filter::Doubted => !entry.doubts().is_empty() || entry.broken_line().is_some(),
            Filter::Leading => matches!(entry.status(), Some(Status::Leading)),
            Filter::Undeclared => entry.result().is_none(),
        };
        let wins = |party: &Party| match entry.seat() {
            Some(seat) => seat.elected().any(|elected| elected == party),
            None => entry.winner() == Some(party),
        };
        passes && self.winner.as_ref().is_none_or(wins) && self.has_words(entry)
    }

    fn has_words(&self, entry: Entry) -> bool {
        let mut missing: Vec<&str> = self.words.iter().map(String::as_str).collect();
        missing.retain(|word| !entry.known_as().key().contains(word));
        // Until its own are known, a seat has last time's candidates.
        let votes = entry.seat().map(|seat| &*seat.now).or(entry.ballot_paper()).or(entry.before());
        let candidates = votes.into_iter().flat_map(|seat| seat.votes());
        let code = entry.seat().and_then(|seat| seat.now.details.id.as_ref()).map(Name::written);
        for text in entry
            .region()
            .into_iter()
            .chain(code)
            .chain(candidates.filter_map(|it| it.name.as_deref()))
        {
            if missing.is_empty() {
                break;
            }
            let text = fold(text);
            missing.retain(|word| !text.contains(word));
        }
        missing.is_empty()
    }
}

impl Sort {
    /// Every seat's place in the report's list, in this order.
    pub fn places(self, report: &Report, reversed: bool) -> Vec<Place> {
        let keyed = report.entries().map(|it| (it.seat().is_none(), key(it, self), it.place()));
        let mut keyed: Vec<(bool, (&str, f64), Place)> = keyed.collect();
        keyed.sort_by(|(a_is_awaited, a, a_place), (b_is_awaited, b, b_place)| {
            let by_key = match self {
                Self::Declaration => a_place.cmp(b_place),
                _ => a.0.cmp(b.0).then(a.1.total_cmp(&b.1)),
            };
            a_is_awaited.cmp(b_is_awaited).then(if reversed { by_key.reverse() } else { by_key })
        });
        keyed.into_iter().map(|(.., place)| place).collect()
    }
}

fn key(entry: Entry<'_>, sort: Sort) -> (&str, f64) {
    match sort {
        Sort::Declaration => ("", 0.0),
        Sort::Name => (entry.known_as().key(), 0.0),
        Sort::Winner => (entry.winner().map_or("", Party::name), 0.0),
        Sort::Majority => {
            let majority = entry.seat().map(|seat| seat.majority().into());
            let closeness = (entry.lead().or(majority.filter(|_| entry.is_list())))
                .map(|lead| majority.or(entry.call().map(Call::chance)).unwrap_or(lead));
            ("", closeness.unwrap_or(f64::MAX))
        }
        Sort::Swing => {
            ("", entry.seat().and_then(Seat::swing).map_or(-1.0, |swing| swing.points()))
        }
    }
}

/// The seats that the desk reports on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Patch {
    #[default]
    Everywhere,
    Region(String),
    Starred,
    /// One of [`Choices::lists`].
    List(String),
}

/// These are saved as they are, so a field may be added but never renamed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    pub patch: Patch,
    /// The names of the starred seats.
    pub stars: BTreeSet<String>,
    /// The names of the seats in each list, by its own name.
    pub lists: BTreeMap<String, Vec<String>>,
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
        match night.part.as_ref().map(|part| part.scope.clone()) {
            None => Self::Everywhere,
            Some(Scope::Region(name)) => Self::Region(name),
            Some(Scope::List(name)) => Self::List(name),
            Some(Scope::Starred) => Self::Starred,
        }
    }
}

pub(super) fn narrow_to_region(night: &Rc<Night>, region: &str) -> Rc<Night> {
    Choices { patch: Patch::Region(region.into()), ..Choices::default() }.narrow(night)
}

/// The seats in a pasted list, by name or by code. A comma parts two only if that finds any, since
/// many have one in their names.
pub(crate) fn seats_in_list(text: &str, night: &Night) -> Vec<String> {
    let by_code: HashMap<&Name, &str> =
        Entry::all(night).filter_map(|entry| Some((entry.code()?, entry.name()))).collect();
    let known = |typed: &str| {
        Entry::find(night, typed)
            .map(Entry::name)
            .or_else(|| by_code.get(&Name::new(typed)).copied())
    };
    let seats = text.split(['\n', '\r', '\t', ';']).flat_map(|item| {
        let is_several = known(item).is_none() && item.split(',').any(|it| known(it).is_some());
        item.split(move |letter| is_several && letter == ',')
    });
    let seats = seats.filter(|it| !fold(it).is_empty());
    seats.map(|typed| known(typed).unwrap_or(typed.trim()).into()).collect()
}

impl Choices {
    /// The chosen part of the night. It is the whole night if none of its seats is in the patch.
    pub fn narrow(&self, night: &Rc<Night>) -> Rc<Night> {
        let part = self.part(night).filter(|part| !part.places.is_empty());
        part.map_or_else(|| night.clone(), |part| Rc::new(part.night()))
    }

    /// The patch's share of the night, unless the patch is everywhere.
    pub(super) fn part(&self, night: &Rc<Night>) -> Option<Part> {
        let (scope, places) = match &self.patch {
            Patch::Everywhere => return None,
            Patch::Starred => (Scope::Starred, self.starred_places(night).into_iter().collect()),
            Patch::List(name) => {
                let seats = self.lists.get(name).into_iter().flatten();
                let places: BTreeSet<Place> =
                    seats.filter_map(|it| night.place_of(&Name::new(it))).collect();
                (Scope::List(name.clone()), places.into_iter().collect())
            }
            Patch::Region(region) => {
                let name = Name::new(region);
                let inside = Entry::all(night).filter(|entry| entry.region_name() == Some(&name));
                (Scope::Region(region.clone()), inside.map(Entry::place).collect())
            }
        };
        Some(Part { scope, whole: night.clone(), places })
    }

    /// Whether both would narrow a night to the same seats.
    pub fn has_same_patch(&self, other: &Self) -> bool {
        (&self.patch, &self.lists) == (&other.patch, &other.lists)
            && (self.patch != Patch::Starred || self.stars == other.stars)
    }

    /// Every patch that the night could be narrowed to, with its title.
    pub fn patches(&self, whole: &Report) -> Vec<(Patch, String)> {
        let stars = self.starred_places(&whole.night).len();
        let mut patches = vec![(Patch::Everywhere, "Every seat".to_owned())];
        patches.extend((stars > 0).then(|| (Patch::Starred, format!("Starred seats ({stars})"))));
        patches.extend(self.lists.keys().map(|name| (Patch::List(name.clone()), name.clone())));
        patches.extend(whole.regions().into_iter().map(|it| (Patch::Region(it.into()), it.into())));
        patches
    }

    /// The same choices with this list as the patch, or without the list if it has no seats.
    #[must_use]
    pub fn with_list(&self, name: &str, seats: Vec<String>) -> Self {
        let mut choices = Self { patch: Patch::List(name.into()), ..self.clone() };
        if seats.is_empty() {
            choices.lists.remove(name);
            choices.patch = Patch::Everywhere;
        } else {
            choices.lists.insert(name.into(), seats);
        }
        choices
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
