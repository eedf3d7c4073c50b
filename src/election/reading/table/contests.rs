//! Deciding which contest a row belongs to, and giving each a name of its own.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::count::Count;
use crate::election::model::{Details, Name, NameIndex, SeatVotes, Spelling, excerpt, is_letter};
use crate::election::reading::rows::Row;

pub struct Contest {
    pub name: Name,
    pub id: Option<Name>,
    pub region: Option<Name>,
    /// An earlier contest that has the same code, but a name unlike this one's.
    pub shares_code_with: Option<usize>,
    /// Whether it has turned out to be the sum of other contests.
    pub is_subtotal: bool,
    /// One for each stage, or for each time that a row with every party is given. Never empty.
    pub counts: Vec<Count>,
    /// Which of them had the latest row.
    current: usize,
}

impl Contest {
    /// The figures that its latest row belongs to.
    pub fn seat(&self) -> &SeatVotes {
        &self.counts[self.current].seat
    }

    pub fn current(&mut self) -> &mut Count {
        &mut self.counts[self.current]
    }
}

#[derive(Default)]
pub struct Contests {
    pub all: Vec<Contest>,
    /// By code, or else by name, and then by region where that is needed to tell them apart.
    by_id: HashMap<(Name, Option<Name>), usize>,
    by_name_and_region: HashMap<(Name, Option<Name>), usize>,
    /// The latest contest with each name.
    by_name: NameIndex,
    /// The contests in which each named candidate stands, once the counts are added up.
    by_candidate: OnceCell<HashMap<Name, Vec<usize>>>,
    /// The contest of the latest row.
    pub latest: Option<usize>,
}

impl Contests {
    pub fn named(&self, name: &Name) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// The contests in which someone of this name stands. The counts must have been added up.
    pub fn with_candidate(&self, name: &Name) -> &[usize] {
        let index = self.by_candidate.get_or_init(|| {
            let mut index: HashMap<Name, Vec<usize>> = HashMap::new();
            for (place, contest) in self.all.iter().enumerate() {
                for name in contest.seat().votes().iter().filter_map(|vote| vote.name.as_deref()) {
                    index.entry(Name::new(name)).or_default().push(place);
                }
            }
            index
        });
        index.get(name).map_or(&[], Vec::as_slice)
    }

    /// The contest that has this code, for a row that has no name.
    pub fn name_with_id(&self, details: &Details) -> Option<Name> {
        Some(self.all[*self.by_id.get(&id_key(details)?)?].name.clone())
    }

    /// The count that a row belongs to, turned to the row's `part`. A row that `is_whole`, with
    /// every party's votes, starts a count of its own if the contest has been given before.
    pub fn count_for(
        &mut self,
        row: &Row,
        name: Name,
        details: Details,
        part: Vec<String>,
        is_whole: bool,
    ) -> &mut Count {
        let place = self.find(&name, &details, is_whole).unwrap_or(self.all.len());
        let moved = self.latest.replace(place) != Some(place);
        if place == self.all.len() {
            let (name, counts) = (name.clone(), Vec::new());
            let shares_code_with = id_key(&details).and_then(|key| self.by_id.get(&key).copied());
            self.all.push(Contest {
                name,
                id: None,
                region: None,
                shares_code_with,
                is_subtotal: false,
                counts,
                current: 0,
            });
        }
        let contest = &mut self.all[place];
        let is_new_id = contest.id.is_none() && details.id.is_some();
        let is_new_region = contest.region.is_none() && details.region.is_some();
        if contest.counts.is_empty() || is_new_id || is_new_region {
            contest.id = contest.id.take().or(details.id.clone());
            contest.region = contest.region.take().or(details.region.clone());
            if let Some(key) = id_key(&details) {
                self.by_id.entry(key).or_insert(place);
            }
            self.by_name_and_region.insert((contest.name.clone(), contest.region.clone()), place);
        }
        if moved {
            self.by_name.insert(contest.name.clone(), place);
        }

        // A row whose stage cannot be read stays with the row before it.
        let fits = |count: &Count| count.stage().zip(details.stage).is_none_or(|(a, b)| a == b);
        let mut stages = std::iter::once(contest.current).chain(0..contest.counts.len());
        let is_sent_again = |&at: &usize| is_whole && contest.counts[at].is_only(&part);
        let existing = stages
            .find(|&at| contest.counts.get(at).is_some_and(fits))
            .filter(|at| !is_sent_again(at));
        contest.current = existing.unwrap_or(contest.counts.len());
        if existing.is_none() {
            contest.counts.push(Count::new(SeatVotes::new(
                contest.name.clone(),
                row.line,
                &row.text,
            )));
        }
        let count = &mut contest.counts[contest.current];
        count.turn_to(part);
        count.is_scattered |= moved && existing.is_some();
        count.seat.unfinished = !row.ended;
        let known = &mut count.seat.details;
        (known.id, known.region) = (contest.id.clone(), contest.region.clone());
        known.electorate = known.electorate.or(details.electorate);
        count.has_electorates |= details.electorate.is_some_and(|it| Some(it) != known.electorate);
        known.stage = known.stage.or(details.stage);
        if known.seats == 1 {
            known.seats = details.seats;
        }
        if name != contest.name {
            let explanation = format!(
                "this row has the seat's code but calls it \"{}\". It is counted as part of this seat.",
                excerpt(name.written(), 60)
            );
            count.warn(row, explanation);
        }
        count
    }

    /// The contest that a row is for. A code joins rows only where their names are alike too.
    pub fn find(&self, name: &Name, details: &Details, is_whole: bool) -> Option<usize> {
        let is_alike = |&place: &usize| {
            let known = &self.all[place].name;
            let is_within =
                |one: &Name, other: &Name| one.key().len() > 3 && other.key().contains(one.key());
            known == name || {
                let (ours, theirs) = (Spelling::of(known), Spelling::of(name));
                let is_respelt =
                    ours.is_very_like(&theirs) || is_within(known, name) || is_within(name, known);
                if is_whole { ours.is_one_slip_from(&theirs) } else { is_respelt }
            }
        };
        let with_code = id_key(details).and_then(|key| self.by_id.get(&key).copied());
        if let Some(place) = with_code.filter(is_alike) {
            return Some(place);
        }
        let agrees = |ours: &Option<Name>, theirs: &Option<Name>| {
            ours.is_none() || theirs.is_none() || ours == theirs
        };
        let fits = |&place: &usize| {
            let contest = &self.all[place];
            agrees(&contest.id, &details.id) && agrees(&contest.region, &details.region)
        };
        let in_region =
            || self.by_name_and_region.get(&(name.clone(), details.region.clone())).copied();
        self.named(name).filter(fits).or_else(|| in_region().filter(fits))
    }

    /// Each contest's name. One that is shared has its region added, or else its code.
    pub fn distinct_names(&self) -> Vec<Name> {
        let mut uses: HashMap<(&Name, Option<&Name>), usize> = HashMap::new();
        for contest in &self.all {
            *uses.entry((&contest.name, None)).or_default() += 1;
            if let Some(region) = &contest.region {
                *uses.entry((&contest.name, Some(region))).or_default() += 1;
            }
        }
        let mut taken: HashSet<Name> = self.by_name.keys().cloned().collect();
        let distinct = |(place, Contest { name, id, region, .. }): (usize, &Contest)| {
            if uses[&(name, None)] == 1 {
                return name.clone();
            }
            let region = region.as_ref().filter(|region| uses[&(name, Some(*region))] == 1);
            let suffixes = region.into_iter().chain(id).map(Name::to_string);
            let suffixes = suffixes.chain((place + 1..).map(|number| number.to_string()));
            let mut names = suffixes.map(|suffix| Name::new(&format!("{name} ({suffix})")));
            names.find(|name| taken.insert(name.clone())).unwrap_or_else(|| name.clone())
        };
        self.all.iter().enumerate().map(distinct).collect()
    }
}

/// Contests that are merely numbered may be numbered afresh in each region, as India's are.
fn id_key(details: &Details) -> Option<(Name, Option<Name>)> {
    let id = details.id.clone()?;
    let region = details.region.clone().filter(|_| !id.key().contains(is_letter));
    Some((id, region))
}
