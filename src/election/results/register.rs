//! Which seat is which. A seat has one number, however the files spell its name.

use std::rc::Rc;

use super::joined_names::JoinedNames;
use super::overrides::Override;
use crate::election::model::{Found, Name, NameIndex, Returns, SeatVotes};

/// What each file has to say about one seat.
#[derive(Clone, Debug, Default)]
pub(super) struct Registered {
    /// The supplier's latest figures.
    pub supplied: Option<Rc<SeatVotes>>,
    pub overridden: Option<Rc<Override>>,
    /// Its place in the previous file.
    pub before: Option<usize>,
}

/// Every seat that tonight's results or overrides name, numbered in the order of their first line.
#[derive(Clone, Debug)]
pub(super) struct Register {
    pub results: Rc<Returns>,
    pub previous: Option<Rc<Returns>>,
    pub seats: Vec<Registered>,
    joined: JoinedNames,
    by_name: NameIndex,
    /// For each place in the previous file, the seat that it is tonight.
    claimed_by: Vec<Option<usize>>,
}

impl Register {
    pub fn new(results: Rc<Returns>, previous: Option<Rc<Returns>>, joins: &[[Name; 2]]) -> Self {
        Self {
            seats: Vec::with_capacity(results.len()),
            joined: JoinedNames::new(joins),
            by_name: NameIndex::with_capacity(results.len()),
            claimed_by: vec![None; previous.as_ref().map_or(0, |previous| previous.seats.len())],
            results,
            previous,
        }
    }

    /// The number of the supplier's seat, which is new unless its name is joined to an earlier one.
    pub fn enter_supplied(&mut self, seat: &SeatVotes) -> usize {
        let before = self.find_before(seat);
        let is_joined = |&place: &usize| self.joined.contains(&self.last_time()[place].name);
        let through_last_time = || self.claimed_by[before.filter(is_joined)?];
        let known = self.by_name.get(&seat.name).copied().or_else(through_last_time);
        self.enter(known, &seat.name, before)
    }

    /// The number of the seat that an override line is about, which is new if the supplier has not
    /// sent it. `None` if several seats share its name.
    pub fn enter_override(&mut self, line: &SeatVotes) -> Option<usize> {
        let before = self.find_before(line);
        let known = match (self.by_name.get(&line.name), self.results.find(line)) {
            (Some(&number), _) => Some(number),
            (None, Found::At(place)) => self.number(&self.results.seats[place].name),
            (None, Found::Ambiguous) => return None,
            (None, Found::Nowhere) => before.and_then(|place| self.claimed_by[place]),
        };
        Some(known.unwrap_or_else(|| self.enter(None, &line.name, before)))
    }

    fn enter(&mut self, known: Option<usize>, name: &Name, before: Option<usize>) -> usize {
        let number = known.unwrap_or(self.seats.len());
        if known.is_none() {
            self.seats.push(Registered::default());
        }
        for spelling in self.joined.spellings(name) {
            self.by_name.entry(spelling.clone()).or_insert(number);
        }
        if let Some(place) = before.filter(|&place| self.claimed_by[place].is_none()) {
            self.claimed_by[place] = Some(number);
            self.seats[number].before.get_or_insert(place);
        }
        number
    }

    /// The number of the seat that goes by this name, tonight or last time.
    pub fn number(&self, name: &Name) -> Option<usize> {
        self.by_name.get(name).copied().or_else(|| self.claimed_by[self.place_before(name)?])
    }

    /// The seat that this place in the previous file is tonight, if it has been named.
    pub fn number_now(&self, place: usize) -> Option<usize> {
        let name = &self.last_time()[place].name;
        let joined = || self.joined.contains(name).then(|| self.by_name.get(name).copied())?;
        self.claimed_by[place].or_else(joined)
    }

    pub fn last_time(&self) -> &[Rc<SeatVotes>] {
        self.previous.as_ref().map_or(&[], |previous| &previous.seats)
    }

    /// The first place in the previous file that has any spelling of this name.
    pub fn place_before(&self, name: &Name) -> Option<usize> {
        let previous = self.previous.as_ref()?;
        let places = self.spellings(name).filter_map(|name| previous.index.get(name).copied());
        places.filter(|&place| previous.seats[place].has_result()).min()
    }

    fn find_before(&self, seat: &SeatVotes) -> Option<usize> {
        match self.previous.as_ref()?.find(seat) {
            Found::At(place) if self.last_time()[place].has_result() => Some(place),
            _ => self.place_before(&seat.name),
        }
    }

    /// `name`, and then every name that is joined to it.
    pub fn spellings<'a>(&'a self, name: &'a Name) -> impl Iterator<Item = &'a Name> {
        self.joined.spellings(name)
    }

    /// The supplier's last broken line under any spelling of this name, unless a good one follows.
    pub fn broken_line(&self, name: &Name, supplied: Option<&SeatVotes>) -> Option<usize> {
        let lines = self.spellings(name).filter_map(|name| self.results.broken.get(name));
        lines.copied().max().filter(|&line| supplied.is_none_or(|good| good.line < line))
    }
}
