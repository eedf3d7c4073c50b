//! Which seat is which. A seat has one id, however the files spell its name.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use super::overrides::Override;
use crate::election::model::{
    ElectionKind, Found, Name, NameIndex, Returns, SeatVotes, place_name,
};

/// A contest's position in the list of one night, which has those with votes, then those that are
/// only predicted, then those left out. It means nothing in another night, or in a patch of this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Place(pub(in crate::election) usize);

/// A seat in the [`Register`]. Ids ascend in the order of each seat's first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct SeatId(usize);

/// A seat in the previous file. These ascend in that file's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct PreviousId(usize);

/// What each file has to say about one seat.
#[derive(Clone, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Registered {
    /// The supplier's latest figures.
    pub supplied: Option<Rc<SeatVotes>>,
    pub overridden: Option<Rc<Override>>,
    pub before: Option<PreviousId>,
}

/// Every seat that tonight's results or overrides give figures for.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Register {
    pub results: Rc<Returns>,
    pub previous: Option<Rc<Returns>>,
    pub kind: ElectionKind,
    seats: Vec<Registered>,
    joined: JoinedNames,
    #[rkyv(with = rkyv::with::AsVec)]
    by_name: HashMap<Name, SeatId>,
    /// The seat that each of last time's is tonight.
    #[rkyv(with = rkyv::with::AsVec)]
    claimed_by: HashMap<PreviousId, SeatId>,
    /// The contests that tonight's table lists with no votes yet, or has withheld.
    #[rkyv(with = rkyv::with::AsVec)]
    awaited: HashMap<Name, Rc<SeatVotes>>,
    /// The same, by the seat that each was last time.
    #[rkyv(with = rkyv::with::AsVec)]
    awaited_before: HashMap<PreviousId, Rc<SeatVotes>>,
}

impl Register {
    pub fn new(
        results: Rc<Returns>,
        previous: Option<Rc<Returns>>,
        kind: ElectionKind,
        joins: &[[Name; 2]],
    ) -> Self {
        let without_votes = results.contests().skip(results.seats.len());
        let mut register = Self {
            seats: Vec::with_capacity(results.len()),
            joined: JoinedNames::new(joins),
            by_name: HashMap::with_capacity(results.len()),
            claimed_by: HashMap::new(),
            awaited: without_votes.map(|it| (it.name.clone(), it.clone())).collect(),
            awaited_before: HashMap::new(),
            results,
            previous,
            kind,
        };
        register.awaited_before = (register.results.awaited.iter())
            .filter_map(|contest| Some((register.find_before(contest)?, contest.clone())))
            .collect();
        register
    }

    /// How many seats have been entered.
    pub fn len(&self) -> usize {
        self.seats.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = SeatId> {
        (0..self.seats.len()).map(SeatId)
    }

    pub fn ids_before(&self) -> impl Iterator<Item = PreviousId> {
        (0..self.last_time().len()).map(PreviousId)
    }

    /// Enters the supplier's seat, which is new unless its name is joined to an earlier one.
    pub fn enter_supplied(&mut self, seat: &SeatVotes) -> SeatId {
        let before = self.find_before(seat);
        let is_joined = |&before: &PreviousId| self.joined.contains(&self[before].name);
        let through_last_time = || self.claimed_by.get(&before.filter(is_joined)?);
        let known = self.by_name.get(&seat.name).or_else(through_last_time).copied();
        self.enter(known, &seat.name, before)
    }

    /// Enters the seat that an override line is about, which is new if the supplier has not sent
    /// it. `None` if several seats share its name.
    pub fn enter_override(&mut self, line: &SeatVotes) -> Option<SeatId> {
        let before = self.find_before(self.awaited(&line.name).unwrap_or(line));
        let known = match (self.by_name.get(&line.name), self.results.find(line)) {
            (Some(&id), _) => Some(id),
            (None, Found::At(place)) => self.id(&self.results.seats[place].name),
            (None, Found::Ambiguous) if self.awaited(&line.name).is_none() => return None,
            (None, _) => before.and_then(|before| self.claimed_by.get(&before).copied()),
        };
        Some(known.unwrap_or_else(|| self.enter(None, &line.name, before)))
    }

    fn enter(&mut self, known: Option<SeatId>, name: &Name, before: Option<PreviousId>) -> SeatId {
        let id = known.unwrap_or(SeatId(self.seats.len()));
        if known.is_none() {
            self.seats.push(Registered::default());
        }
        for spelling in self.joined.spellings(name) {
            self.by_name.entry(spelling.clone()).or_insert(id);
        }
        if let Some(before) = before.filter(|before| !self.claimed_by.contains_key(before)) {
            self.claimed_by.insert(before, id);
            self[id].before.get_or_insert(before);
        }
        id
    }

    /// The seat that goes by this name, tonight or last time.
    pub fn id(&self, name: &Name) -> Option<SeatId> {
        self.by_name.get(name).or_else(|| self.claimed_by.get(&self.id_before(name)?)).copied()
    }

    /// The seat that one of last time's is tonight, if it has figures.
    pub fn id_now(&self, before: PreviousId) -> Option<SeatId> {
        let name = &self[before].name;
        let joined = || self.by_name.get(name).filter(|_| self.joined.contains(name));
        self.claimed_by.get(&before).or_else(joined).copied()
    }

    /// The first seat in the previous file that has any spelling of this name.
    pub fn id_before(&self, name: &Name) -> Option<PreviousId> {
        let previous = self.previous.as_ref()?;
        let places = self.spellings(name).filter_map(|name| previous.index.get(name).copied());
        places.filter(|&place| previous.seats[place].has_result()).min().map(PreviousId)
    }

    fn find_before(&self, seat: &SeatVotes) -> Option<PreviousId> {
        let found = match self.previous.as_ref()?.find(seat) {
            Found::At(place) if self.last_time()[place].has_result() => Some(PreviousId(place)),
            _ => self.id_before(&seat.name),
        };
        // Many councils have an Abbey ward.
        let council = |ward: &SeatVotes| Some(place_name(ward.details.region.as_ref()?.written()));
        let is_elsewhere = |before: &PreviousId| {
            self.kind == ElectionKind::Councils
                && !self.joined.contains(&seat.name)
                && council(seat).zip(council(&self[*before])).is_some_and(|(now, then)| now != then)
        };
        found.filter(|before| !is_elsewhere(before))
    }

    pub fn last_time(&self) -> &[Rc<SeatVotes>] {
        self.previous.as_ref().map_or(&[], |previous| &previous.seats)
    }

    /// What tonight's table says of a contest that it lists with no votes yet.
    pub fn awaited(&self, name: &Name) -> Option<&SeatVotes> {
        self.spellings(name).find_map(|name| self.awaited.get(name)).map(Rc::as_ref)
    }

    /// The same, if it says who is standing there.
    pub fn standing(&self, name: &Name) -> Option<&SeatVotes> {
        self.awaited(name).filter(|contest| !contest.votes().is_empty())
    }

    /// The same, for the contest that one of last time's seats has become.
    pub fn awaited_now(&self, before: PreviousId) -> Option<&Rc<SeatVotes>> {
        self.awaited_before.get(&before)
    }

    /// Whether tonight's files have one of last time's seats: with figures, with none, or broken.
    pub fn has_tonight(&self, before: PreviousId) -> bool {
        self.id_now(before).is_some()
            || self.awaited_now(before).is_some()
            || self.broken_line(&self[before].name, None).is_some()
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

impl Index<SeatId> for Register {
    type Output = Registered;

    fn index(&self, SeatId(place): SeatId) -> &Registered {
        &self.seats[place]
    }
}

impl IndexMut<SeatId> for Register {
    fn index_mut(&mut self, SeatId(place): SeatId) -> &mut Registered {
        &mut self.seats[place]
    }
}

impl Index<PreviousId> for Register {
    type Output = Rc<SeatVotes>;

    fn index(&self, PreviousId(place): PreviousId) -> &Rc<SeatVotes> {
        &self.last_time()[place]
    }
}

/// Names that have been declared to be the same seat. If A is joined to B, and B to C, all three are one group.
#[derive(Clone, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct JoinedNames {
    groups: Vec<Vec<Name>>,
    #[rkyv(with = rkyv::with::AsVec)]
    group_of: NameIndex,
}

impl JoinedNames {
    fn new(pairs: &[[Name; 2]]) -> Self {
        let mut joined = Self::default();
        for pair in pairs {
            let mut groups = pair.each_ref().map(|name| joined.group(name));
            groups.sort_by_key(|&group| joined.groups[group].len());
            let [smaller, larger] = groups;
            for name in std::mem::take(&mut joined.groups[smaller]) {
                joined.group_of.insert(name.clone(), larger);
                joined.groups[larger].push(name);
            }
        }
        joined
    }

    fn group(&mut self, name: &Name) -> usize {
        *self.group_of.entry(name.clone()).or_insert_with(|| {
            self.groups.push(vec![name.clone()]);
            self.groups.len() - 1
        })
    }

    fn contains(&self, name: &Name) -> bool {
        self.group_of.contains_key(name)
    }

    /// `name`, and then every name that is joined to it.
    fn spellings<'a>(&'a self, name: &'a Name) -> impl Iterator<Item = &'a Name> {
        let group = self.group_of.get(name).map_or(&[][..], |&group| &self.groups[group]);
        [name].into_iter().chain(group.iter().filter(move |other| *other != name))
    }
}
