//! What shows only when a table's contests are set beside each other.

use std::collections::{HashMap, HashSet};

use super::contests::{Contest, Contests};
use super::count::{Count, StatedTotal};
use super::layout::Layout;
use crate::election::model::{
    ColumnRole, Name, Party, Pending, SeatVotes, Spelling, Vote, excerpt,
};
use crate::election::reading::counts::has_digit;
use crate::election::reading::fault::Fault;

/// The marks show a count with transfers once they go against the votes in this many contests...
const FEWEST_UPSETS: usize = 3;
/// ...and in this percentage of those that are marked.
const LEAST_UPSET_PERCENTAGE: usize = 2;
/// Figures with a smaller sum than this may add up to each other by chance.
const SMALLEST_SUBTOTAL: u64 = 500;

impl Contests {
    /// Gives the headings of the columns that would win a seat, but may not be parties.
    pub fn check(&mut self, layout: &Layout) -> Vec<String> {
        self.find_subtotals();
        self.check_shared_codes(layout);
        self.check_vague_totals();
        self.find_transfers();
        if !layout.has_column_for_each_party() {
            self.check_lone_rows(layout);
            self.check_for_lists();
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

    /// Where the marks often fall on people who did not come top, the votes are first preferences.
    fn find_transfers(&mut self) {
        let (mut marked, mut upsets) = (0, 0);
        for seat in self.all.iter().map(Contest::seat).filter(|it| it.total() > 0 && it.marks() > 0)
        {
            let is_upset = seat.named_winner_in_dispute().is_some_and(|vote| vote.count > 0);
            marked += 1;
            upsets += usize::from(is_upset && seat.marks() == seat.details.seats);
        }
        if upsets >= FEWEST_UPSETS && 100 * upsets >= LEAST_UPSET_PERCENTAGE * marked {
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
            counts.into_iter().for_each(|it| it.withhold(Fault::MayBeLists(it.seat.details.seats)));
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
