//! A table's contests: which one a row belongs to, and what shows only when they are set side by side.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::count::{Count, SMALLEST_SUBTOTAL, StatedTotal};
use super::layout::Layout;
use crate::election::model::{
    ColumnRole, Details, Name, NameIndex, Party, Pending, SeatVotes, Spelling, Vote, excerpt,
    is_letter,
};
use crate::election::reading::fault::Fault;
use crate::election::reading::labels::{is_early_title, says_first_preferences};
use crate::election::reading::numbers::has_digit;
use crate::election::reading::rows::Row;

#[derive(Default)]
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

    /// Whether it is given whole twice at one stage.
    pub fn is_sent_again(&self) -> bool {
        self.counts.windows(2).any(|pair| pair[0].stage() == pair[1].stage())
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
            let shares_code_with = id_key(&details).and_then(|key| self.by_id.get(&key).copied());
            self.all.push(Contest { name: name.clone(), shares_code_with, ..Contest::default() });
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
            let seat = SeatVotes::new(contest.name.clone(), row.line, &row.text);
            contest.counts.push(Count::new(seat));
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

/// The marks show a count with transfers once they go against the votes in this many contests...
const FEWEST_UPSETS: usize = 3;
/// ...and in this percentage of those that are marked.
const LEAST_UPSET_PERCENTAGE: usize = 2;

impl Contests {
    /// Gives the headings of the columns that would win a seat, but may not be parties.
    pub fn check(&mut self, layout: &Layout, titles: &[String]) -> Vec<String> {
        self.find_subtotals();
        self.check_shared_codes(layout);
        self.check_vague_totals();
        self.check_regions(layout);
        self.find_transfers(layout, titles);
        if !layout.gives_progress() && titles.iter().any(|title| is_early_title(title)) {
            for Count { seat, .. } in self.counts().filter(|it| it.seat.marks() == 0) {
                let pending = (seat.total() > 0).then_some(Pending::Preliminary);
                seat.details.pending = seat.details.pending.or(pending);
            }
        }
        if !layout.has_column_for_each_party() {
            self.check_lone_rows(layout);
            self.check_for_lists();
        } else if layout.has_wards() && !layout.roles.has(ColumnRole::Unused) {
            // Many councils have an Abbey ward, so a second row need not be the first sent again.
            let unplaced = self.all.iter_mut().filter(|it| it.id.is_none() && it.region.is_none());
            let twice = unplaced.filter(|it| it.is_sent_again()).flat_map(|it| &mut it.counts);
            twice.for_each(|count| count.withhold(Fault::TwoSeatsWithOneName));
        }
        self.check_winning_columns(layout)
    }

    fn counts(&mut self) -> impl Iterator<Item = &mut Count> {
        self.all.iter_mut().filter(|it| !it.is_subtotal).flat_map(|it| &mut it.counts)
    }

    /// Marks the rows that add up a region, a run of seats or the whole table, whatever their name.
    fn find_subtotals(&mut self) {
        let mut regions: HashMap<&Name, Vec<usize>> = HashMap::new();
        for (place, contest) in self.all.iter().enumerate() {
            if let Some(region) = contest.region.as_ref().filter(|region| **region != contest.name)
            {
                regions.entry(region).or_default().push(place);
            }
        }
        let is_a_region = |(place, contest): (usize, &Contest)| {
            let seats = regions.get(&contest.name)?;
            let is_sum = seats.len() > 1 && self.is_sum_of(place, seats);
            (contest.region.is_none() || is_sum).then_some(place)
        };
        let found: Vec<usize> = self.all.iter().enumerate().filter_map(is_a_region).collect();
        found.into_iter().for_each(|place| self.all[place].is_subtotal = true);

        let places: Vec<usize> = (0..self.all.len()).collect();
        self.find_sums_of_runs(places.iter().copied());
        self.find_sums_of_runs(places.iter().rev().copied());
        let mut seats: Vec<usize> =
            places.into_iter().filter(|&at| !self.all[at].is_subtotal).collect();
        seats.sort_by_key(|&at| self.all[at].seat().total());
        if let [others @ .., largest] = &seats[..] {
            self.all[*largest].is_subtotal =
                others.len() > 1 && self.may_be_sum(*largest) && self.is_sum_of(*largest, others);
        }
    }

    /// Marks each contest that is the sum of the seats just before it in `order`.
    fn find_sums_of_runs(&mut self, order: impl Iterator<Item = usize>) {
        let (mut seats, mut sum, mut starts) = (Vec::new(), 0_u64, HashMap::new());
        for place in order {
            let total = self.all[place].seat().total();
            let run = sum.checked_sub(total).and_then(|before| starts.get(&before));
            let run = run.map_or(&[][..], |&start| &seats[start..]);
            if run.len() > 1 && self.may_be_sum(place) && self.is_sum_of(place, run) {
                self.all[place].is_subtotal = true;
            } else if !self.all[place].is_subtotal && total > 0 {
                starts.insert(sum, seats.len());
                seats.push(place);
                sum += total;
            }
        }
    }

    fn may_be_sum(&self, place: usize) -> bool {
        let seat = self.all[place].seat();
        seat.total() >= SMALLEST_SUBTOTAL && seat.votes().len() > 1 && !has_digit(seat.name.key())
    }

    /// Whether a contest has the same total, and the same for its top party, as `others` together.
    fn is_sum_of(&self, place: usize, others: &[usize]) -> bool {
        let (seat, others) =
            (self.all[place].seat(), || others.iter().map(|&at| self.all[at].seat()));
        let of_party =
            |seat: &SeatVotes, party: &Party| seat.counts(party).map(u64::from).sum::<u64>();
        let adds_up =
            |party| of_party(seat, party) == others().map(|it| of_party(it, party)).sum::<u64>();
        seat.total() == others().map(SeatVotes::total).sum::<u64>()
            && seat.votes().first().is_some_and(|top| adds_up(&top.party))
    }

    /// Two unlike names with one code are two seats if a party stands in both. Otherwise one name
    /// may be damaged, and each would lack the other's candidates.
    fn check_shared_codes(&mut self, layout: &Layout) {
        let shared = |(place, contest): (usize, &Contest)| Some((contest.shares_code_with?, place));
        let pairs: Vec<(usize, usize)> = self.all.iter().enumerate().filter_map(shared).collect();
        // Where it is usual, the seats are numbered afresh in regions that the table does not give.
        if pairs.len() > 3 && 5 * pairs.len() > self.all.len() {
            return;
        }
        for (first, second) in pairs {
            let [one, other] = [first, second].map(|place| self.all[place].seat());
            let are_two = layout.has_column_for_each_party()
                || one.votes().iter().any(|vote| vote.party.is_a_party() && other.has(&vote.party));
            let [one, other] = [one, other].map(|seat| seat.name.clone());
            if are_two {
                let warning = format!("its code is also given to {}.", excerpt(one.written(), 60));
                self.all[second].current().warn_of_first_row(warning);
            } else {
                self.all[first].current().withhold(Fault::SharedCode(other));
                self.all[second].current().withhold(Fault::SharedCode(one));
            }
        }
    }

    /// A lone candidate may belong to the contest beside it, if that lacks their party and differs
    /// only in its code or by a slip in its name. Where rows are parts, they may also belong to
    /// another contest in which they stand.
    fn check_lone_rows(&mut self, layout: &Layout) {
        for place in 0..self.all.len() {
            let lone = &self.all[place];
            let [vote] = lone.seat().votes() else { continue };
            let may_own_it = |&other: &usize| {
                let Some(other) = self.all.get(other) else { return false };
                let is_slip =
                    || Spelling::of(&other.name).is_one_slip_from(&Spelling::of(&lone.name));
                let lacks_party = vote.party.is_independent() || !other.seat().has(&vote.party);
                let is_mistyped =
                    if other.id == lone.id { is_slip() } else { other.name == lone.name };
                vote.count > 0
                    && other.seat().total() > 0
                    && other.region == lone.region
                    && lacks_party
                    && is_mistyped
            };
            let elsewhere = || {
                let name = vote.name.as_deref().filter(|_| layout.roles.has(ColumnRole::Part))?;
                let mut others = self.with_candidate(&Name::new(name)).iter().take(2).copied();
                others.find(|&other| {
                    other != place
                        && self.all[other].region == lone.region
                        && self.all[other].seat().has(&vote.party)
                })
            };
            let beside = [place.wrapping_sub(1), place + 1].into_iter().find(may_own_it);
            if let Some(owner) = beside.or_else(elsewhere) {
                let fault = Fault::LoneRow(lone.name.clone(), lone.seat().line);
                self.all[owner].current().withhold(fault.clone());
                self.all[place].current().withhold(fault);
            }
        }
    }

    /// A column headed "Total" is the valid votes only if it mostly equals them.
    fn check_vague_totals(&mut self) {
        let is_vague = |count: &&mut Count| {
            matches!(count.stated_total, Some(StatedTotal::Vague(_))) && count.seat.total() > 0
        };
        let mut vague: Vec<&mut Count> = self.counts().filter(is_vague).collect();
        let agree = vague.iter().filter(|it| it.seat.details.stated_total == Some(it.seat.total()));
        if 2 * agree.count() < vague.len() {
            vague.iter_mut().for_each(|count| count.seat.details.stated_total = None);
        }
    }

    /// One name with the same candidates in two regions is one contest, counted in two places.
    fn check_regions(&mut self, layout: &Layout) {
        if layout.roles.columns(ColumnRole::Region).any(|at| layout.roles.is_chosen(at)) {
            return;
        }
        let mut firsts = HashMap::new();
        for place in 0..self.all.len() {
            let contest = &self.all[place];
            let names = contest.seat().votes().iter().filter_map(|vote| vote.name.clone());
            let key = (contest.name.clone(), contest.id.clone(), names.collect::<BTreeSet<_>>());
            if key.2.len() > 1
                && let Some(first) = firsts.insert(key, place)
            {
                self.all[first].current().withhold(Fault::SameCandidates);
                self.all[place].current().withhold(Fault::SameCandidates);
            }
        }
    }

    /// The votes are first preferences where the table says so or gives a quota, and where the marks
    /// often fall on people who did not come top.
    fn find_transfers(&mut self, layout: &Layout, titles: &[String]) {
        let headings = layout.roles.count_columns().map(|column| layout.heading_of(column));
        let says_so = layout.extras.transfers.is_some()
            || headings.chain(titles.iter().cloned()).any(|it| says_first_preferences(&it));
        let (mut marked, mut upsets) = (0, 0);
        for seat in self.all.iter().map(Contest::seat).filter(|it| it.total() > 0 && it.marks() > 0)
        {
            let is_upset = seat.named_winner_in_dispute().is_some_and(|vote| vote.count > 0);
            marked += 1;
            upsets += usize::from(is_upset && seat.marks() == seat.details.seats);
        }
        if says_so || (upsets >= FEWEST_UPSETS && 100 * upsets >= LEAST_UPSET_PERCENTAGE * marked) {
            for Count { seat, .. } in self.counts() {
                let is_unmarked = seat.total() > 0 && seat.marks() == 0;
                seat.details.has_transfers = true;
                seat.details.pending =
                    seat.details.pending.or(is_unmarked.then_some(Pending::NobodyElected));
            }
        }
    }

    /// Several seats, with no names or marks and one row for each party, may be party lists.
    fn check_for_lists(&mut self) {
        let has_several_seats =
            |count: &&mut Count| count.seat.details.seats > 1 && count.seat.total() > 0;
        let counts: Vec<&mut Count> = self.counts().filter(has_several_seats).collect();
        let has_people = |seat: &SeatVotes| {
            let mut seen = HashSet::new();
            let mut parties = seat.votes().iter().filter(|vote| vote.party.is_a_party());
            seat.marks() > 0 || parties.any(|vote| vote.name.is_some() || !seen.insert(&vote.party))
        };
        if !counts.iter().any(|count| has_people(&count.seat)) {
            counts.into_iter().for_each(|count| count.seat.details.may_be_lists = true);
        }
    }

    /// A column that is not a known party's wins nothing until the user says that it is one.
    fn check_winning_columns(&mut self, layout: &Layout) -> Vec<String> {
        let mut headings = Vec::new();
        for column in layout.parties.iter().filter(|column| !column.is_confirmed) {
            let (heading, mut is_asked) = (layout.heading_of(column.column), column.is_doubtful);
            for count in self.counts() {
                let most = count.seat.votes().first().map(|top| top.count);
                let would_win = |vote: &Vote| Some(vote.count) >= most && !vote.flagged_elected;
                if count.seat.candidates_of(&column.party).any(would_win) {
                    count.withhold(Fault::MayNotBeAParty(excerpt(&heading, 60)));
                    is_asked = true;
                }
            }
            headings.extend(is_asked.then_some(heading));
        }
        headings
    }
}
