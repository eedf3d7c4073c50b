//! Deciding which contest a row belongs to, and giving each a name of its own.

use std::collections::{HashMap, HashSet};

use super::contest::Count;
use super::rows::Row;
use crate::election::model::{Details, Name, NameIndex, SeatVotes, excerpt, is_letter};

pub(super) struct Contest {
    pub name: Name,
    id: Option<Name>,
    region: Option<Name>,
    /// One for each stage, or for each time that a row with every party is given. Never empty.
    pub counts: Vec<Count>,
    /// Which of them had the latest row.
    current: usize,
}

impl Contest {
    pub fn current(&mut self) -> &mut Count {
        &mut self.counts[self.current]
    }
}

#[derive(Default)]
pub(super) struct Contests {
    pub all: Vec<Contest>,
    /// By code, or else by name, and then by region where that is needed to tell them apart.
    by_id: HashMap<(Name, Option<Name>), usize>,
    by_name_and_region: HashMap<(Name, Option<Name>), usize>,
    /// The latest contest with each name.
    by_name: NameIndex,
    /// The contest of the latest row.
    pub latest: Option<usize>,
}

impl Contests {
    pub fn named(&self, name: &Name) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// The contest that has this code, for a row that has no name.
    pub fn name_with_id(&self, details: &Details) -> Option<Name> {
        Some(self.all[*self.by_id.get(&id_key(details)?)?].name.clone())
    }

    /// The count that a row belongs to. A row that `is_whole` contest starts a count of its own.
    pub fn count_for(
        &mut self,
        row: &Row,
        name: Name,
        details: Details,
        is_whole: bool,
    ) -> &mut Count {
        let place = self.find(&name, &details).unwrap_or(self.all.len());
        let moved = self.latest.replace(place) != Some(place);
        if place == self.all.len() {
            let (name, counts) = (name.clone(), Vec::new());
            self.all.push(Contest { name, id: None, region: None, counts, current: 0 });
        }
        let contest = &mut self.all[place];
        let is_new_id = contest.id.is_none() && details.id.is_some();
        let is_new_region = contest.region.is_none() && details.region.is_some();
        if contest.counts.is_empty() || is_new_id || is_new_region {
            contest.id = contest.id.take().or(details.id.clone());
            contest.region = contest.region.take().or(details.region.clone());
            self.by_id.extend(id_key(&details).map(|key| (key, place)));
            self.by_name_and_region.insert((contest.name.clone(), contest.region.clone()), place);
        }
        if moved {
            self.by_name.insert(contest.name.clone(), place);
        }

        // A row whose stage cannot be read stays with the row before it.
        let fits = |count: &Count| count.stage().zip(details.stage).is_none_or(|(a, b)| a == b);
        let mut stages = std::iter::once(contest.current).chain(0..contest.counts.len());
        let existing = if is_whole {
            None
        } else {
            stages.find(|&at| contest.counts.get(at).is_some_and(fits))
        };
        contest.current = existing.unwrap_or(contest.counts.len());
        if existing.is_none() {
            contest.counts.push(Count::new(SeatVotes::new(
                contest.name.clone(),
                row.line,
                &row.text,
            )));
        }
        let count = &mut contest.counts[contest.current];
        count.scattered |= moved && existing.is_some();
        count.seat.unfinished = !row.ended;
        let known = &mut count.seat.details;
        (known.id, known.region) = (contest.id.clone(), contest.region.clone());
        known.electorate = known.electorate.or(details.electorate);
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

    fn find(&self, name: &Name, details: &Details) -> Option<usize> {
        if let Some(&place) = id_key(details).and_then(|key| self.by_id.get(&key)) {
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

    /// Warns of a lone candidate beside a contest that differs only in its code, and lacks its party.
    pub fn warn_of_mistyped_codes(&mut self) {
        for place in 0..self.all.len() {
            let lone = &self.all[place];
            let [vote] = lone.counts[0].seat.votes() else { continue };
            let may_own_it = |other: &Contest| {
                let seat = &other.counts[0].seat;
                let lacks_party = vote.party.is_independent() || !seat.has(&vote.party);
                (&other.name, &other.region) == (&lone.name, &lone.region)
                    && other.id != lone.id
                    && lacks_party
            };
            if self.all.iter().take(place + 2).skip(place.saturating_sub(1)).any(may_own_it) {
                let explanation = "this row has a code of its own, so it is counted apart from the seat of the same name beside it. Check the code.";
                self.all[place].counts[0].warn_of_first_row(explanation.into());
            }
        }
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
