//! One contest at one stage of its count: its rows, and adding them up.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::layout::Layout;
use crate::election::model::{
    At, MOST_CANDIDATES, Name, Party, Pending, SeatVotes, Spelling, Stage, Vote, excerpt,
};
use crate::election::reading::collector::Collector;
use crate::election::reading::fault::Fault;
use crate::election::reading::numbers::has_digit;
use crate::election::reading::rows::Row;
use crate::figures::counted;

/// What stands for an unreadable row in the line that is offered for mending.
const UNREADABLE_PAIR: &str = ", ?, ?";
/// Three columns of parts, each filled, empty or "Total", give 27. The bound keeps the work linear.
const MOST_KINDS_OF_TOTAL: usize = 81;
/// Figures with a smaller sum than this may add up to each other by chance.
pub const SMALLEST_SUBTOTAL: u64 = 500;

#[derive(Default)]
pub struct Count {
    /// It has no votes until the count is [added up](Self::add_up).
    pub seat: SeatVotes,
    /// A contest that is not given in parts has one.
    parts: Vec<Part>,
    places: HashMap<Vec<String>, usize>,
    /// The part of the latest row.
    current: usize,
    /// Bad rows. Any at all withhold the contest, or the runner-up might be crowned.
    errors: Vec<(usize, String, Fault)>,
    /// The bad rows as pairs of a feed.
    bad_pairs: String,
    warnings: Vec<(usize, String, String)>,
    pub stated_total: Option<StatedTotal>,
    /// Spoilt, blank and rejected papers.
    pub uncounted: u64,
    /// Whether other contests' rows have come between this one's.
    pub is_scattered: bool,
    /// How many seats its rows give it.
    seats_given: Option<usize>,
    /// Whether its rows give different electorates, which may be each part's.
    pub has_electorates: bool,
    /// Whether any candidate's row leaves unsaid whether they were elected.
    pub has_unmarked: bool,
    pub is_counting: bool,
    pub is_cancelled: bool,
}

#[derive(Clone, Copy)]
pub enum StatedTotal {
    Valid(u32),
    /// It may include spoilt papers, or be something else again.
    Vague(u32),
}

/// A precinct, county, poll or way of voting.
#[derive(Default)]
pub struct Part {
    /// Its cell in each column of parts.
    key: Vec<String>,
    entries: Vec<Entry>,
    /// Whether it has been counted, even if nobody in it has any votes.
    pub has_figures: bool,
    /// False if a column such as "Declared" is empty on all its rows.
    pub is_final: bool,
    pub progress: Option<Pending>,
}

/// One candidate in one part.
#[derive(Clone)]
pub struct Entry {
    pub vote: Vote,
    pub name: Option<Name>,
    pub line: usize,
    pub text: Rc<str>,
    pub has_party: bool,
    pub has_count: bool,
}

impl Entry {
    pub fn new(vote: Vote, row: &Row) -> Self {
        let name = vote.name.as_deref().map(Name::new);
        Self {
            vote,
            name,
            line: row.line,
            text: row.text.as_str().into(),
            has_party: true,
            has_count: true,
        }
    }

    fn is_same_line(&self, other: &Self) -> bool {
        self.vote.party == other.vote.party && self.name == other.name
    }
}

impl Part {
    fn total(&self) -> u64 {
        self.entries.iter().map(|entry| u64::from(entry.vote.count)).sum()
    }

    /// Whether each of its figures is the sum of that candidate's in `others`.
    fn adds_up<'a>(&self, others: impl Iterator<Item = &'a Self> + Clone) -> bool {
        self.entries.iter().all(|entry| {
            let same =
                others.clone().flat_map(|it| &it.entries).filter(|it| it.is_same_line(entry));
            same.map(|it| u64::from(it.vote.count)).sum::<u64>() == u64::from(entry.vote.count)
        })
    }

    /// How many of its cells say "Total", and how many are empty.
    fn breadth(&self) -> (usize, usize) {
        let cells = |wanted: &str| self.key.iter().filter(|cell| *cell == wanted).count();
        (cells(Count::TOTAL), cells(""))
    }
}

/// Taking in rows.
impl Count {
    /// Stands in a part's key for a cell that says "Total".
    pub const TOTAL: &str = "*";

    pub fn new(seat: SeatVotes) -> Self {
        Self { seat, ..Self::default() }
    }

    pub fn stage(&self) -> Option<Stage> {
        self.seat.details.stage
    }

    /// Whether a second row for this part would be the whole contest again.
    pub fn is_only(&self, part: &[String]) -> bool {
        matches!(&self.parts[..], [only] if only.key == part)
    }

    /// Turns to the part that the next row is for.
    pub fn turn_to(&mut self, key: Vec<String>) {
        self.current = *self.places.entry(key).or_insert_with_key(|key| {
            self.parts.push(Part { key: key.clone(), ..Part::default() });
            self.parts.len() - 1
        });
    }

    pub fn add(&mut self, entry: Entry) {
        let part = &mut self.parts[self.current];
        if part.entries.len() == MOST_CANDIDATES {
            return self.fail(entry.line, &entry.text, Fault::Crowded, None);
        }
        part.has_figures |= entry.has_count;
        part.entries.push(entry);
    }

    /// The part of the latest row.
    pub fn part(&mut self) -> &mut Part {
        &mut self.parts[self.current]
    }

    /// Notes how many seats a row gives. A 1 for the winner and 0 for the rest do no harm.
    pub fn note_seats(&mut self, seats: u32) {
        let (seats, before) = (seats as usize, self.seats_given);
        if seats <= MOST_CANDIDATES {
            self.seats_given = before.max(Some(seats));
            self.seat.details.seats = self.seat.details.seats.max(seats);
            self.seat.details.are_seats_given |= seats > 0;
            if before.is_some_and(|before| before != seats) && self.seat.details.seats > 1 {
                self.withhold(Fault::SeatsDiffer);
            }
        }
    }

    fn has_seats(&self) -> bool {
        self.seats_given > Some(0)
    }

    /// Notes a bad row, with its votes and party as written if those are known.
    pub fn fail(&mut self, line: usize, text: &str, fault: Fault, pair: Option<(&str, &str)>) {
        match pair {
            Some((votes, party)) => self.bad_pairs.extend([", ", votes, ", ", party]),
            None => self.bad_pairs += UNREADABLE_PAIR,
        }
        self.errors.push((line, shortened(text), fault));
    }

    /// Withholds the contest for a fault that is in no one row, unless it is withheld already.
    pub fn withhold(&mut self, fault: Fault) {
        if self.errors.is_empty() {
            self.errors.push((self.seat.line, shortened(&self.seat.text), fault));
        }
    }

    /// Withholds the contest because of a bad row that may be one of its own.
    pub fn suspect(&mut self) {
        if self.errors.is_empty() {
            self.bad_pairs += UNREADABLE_PAIR;
            self.withhold(Fault::BesideBadRow);
        }
    }

    pub fn warn(&mut self, row: &Row, explanation: String) {
        self.warnings.push((row.line, shortened(&row.text), explanation));
    }

    pub fn warn_of_first_row(&mut self, explanation: String) {
        self.warnings.push((self.seat.line, shortened(&self.seat.text), explanation));
    }

    pub fn has_a_party_twice(&self) -> bool {
        self.errors.iter().any(|(.., fault)| matches!(fault, Fault::Twice(_)))
    }

    /// Whether it is only listed, and has nothing to show yet.
    pub fn is_awaited(&self) -> bool {
        self.errors.is_empty() && !self.seat.has_result()
    }

    /// Hands the contest, or else its errors, to `collector`.
    pub fn close(mut self, name: &Name, collector: &mut Collector) {
        if *name != self.seat.name {
            self.seat.details.shared_name =
                Some(std::mem::replace(&mut self.seat.name, name.clone()));
        }
        let at = |line: usize, text| At { line, text, seat: Some(name) };
        for (line, text, explanation) in &self.warnings {
            collector.warn(at(*line, text), explanation.clone());
        }
        for (line, text, fault) in &self.errors {
            collector.reject(at(*line, text), fault);
        }
        // In an override, a 0 is meant.
        let sets_zeros = collector.returns.role.overrides()
            && self.parts.iter().flat_map(|part| &part.entries).any(|entry| entry.has_count);
        if !self.errors.is_empty() {
            // What its good rows say of the count may not be true of the whole.
            let mut contest = self.seat.with_votes([]);
            (contest.details.pending, contest.details.stated_total) = (None, None);
            collector
                .returns
                .drafts
                .push((Rc::new(contest), self.seat.to_line() + &self.bad_pairs));
        } else if self.seat.has_result() || sets_zeros {
            collector.accept(self.seat);
        } else {
            collector.returns.awaited.push(Rc::new(self.seat));
        }
    }
}

/// Adding up, once every row is in.
impl Count {
    pub fn add_up(&mut self, layout: &Layout) {
        let has_parts = self.parts.len() > 1;
        let disagreement = if has_parts { self.drop_totals() } else { 0 };
        if has_parts && self.has_electorates {
            self.seat.details.electorate = None;
        }
        let mut parts = std::mem::take(&mut self.parts);
        parts.iter_mut().for_each(|part| self.settle_blank_parties(part));
        let mut candidates = self.merge(&parts, layout);
        self.take_seats_from_marks(&mut candidates);
        let is_counted = candidates.iter().any(|entry| entry.vote.count > 0);
        for part in &parts {
            self.check_rows(part, is_counted);
        }
        self.parts = parts;

        if self.is_cancelled && candidates.len() > self.seat.details.seats {
            let nothing = |vote: &Vote| Vote { count: 0, flagged_elected: false, ..vote.clone() };
            self.seat = self.seat.with_votes(candidates.iter().map(|entry| nothing(&entry.vote)));
            return self.warn_of_first_row("the poll was cancelled, so nobody is elected.".into());
        }
        // With no votes at all, those marked as elected were unopposed.
        let is_unopposed = !is_counted
            && self.errors.is_empty()
            && candidates.iter().any(|it| it.vote.flagged_elected);
        let votes =
            candidates.into_iter().filter_map(|Entry { vote, has_count, .. }| match is_unopposed {
                true => vote.flagged_elected.then_some(Vote { count_given: false, ..vote }),
                false => (has_count || !is_counted).then_some(vote),
            });
        self.seat = self.seat.with_votes(votes);
        if is_counted {
            self.seat.details.pending = self.pending();
            self.state_total(has_parts, disagreement);
            self.check_repeated_parties(layout);
        }
    }

    /// Drops each part that adds up others, and gives by how much such totals disagree with them.
    /// A part that says "Total" is one if it has any parts under it, and one with an empty cell
    /// is one if it equals them.
    fn drop_totals(&mut self) -> u64 {
        let wildcard =
            |cell: &String| (cell.is_empty() || cell == Self::TOTAL).then(|| cell.clone());
        let patterns: BTreeSet<Vec<Option<String>>> =
            self.parts.iter().map(|part| part.key.iter().map(wildcard).collect()).collect();
        self.parts.sort_by_key(Part::breadth);
        let (mut beneath, mut disagreement) = (HashMap::<Vec<String>, u64>::new(), 0);
        self.parts.retain(|part| {
            let (own, sum) = (part.total(), beneath.get(&part.key).copied().unwrap_or(0));
            if sum > 0 && (part.breadth().0 > 0 || own == sum) {
                disagreement = disagreement.max(if own > 0 { own.abs_diff(sum) } else { 0 });
                return false;
            }
            let above = patterns.iter().take(MOST_KINDS_OF_TOTAL).map(|pattern| {
                let cells = pattern.iter().zip(&part.key);
                cells.map(|(wildcard, cell)| wildcard.as_ref().unwrap_or(cell).clone()).collect()
            });
            for key in above.filter(|key| *key != part.key).collect::<HashSet<Vec<String>>>() {
                *beneath.entry(key).or_default() += own;
            }
            true
        });
        // A total may also go by any other name: of all the parts, or of a run of them above it.
        let sum: u64 = self.parts.iter().map(Part::total).sum();
        let is_total = |&at: &usize| {
            let others = self.parts[..at].iter().chain(&self.parts[at + 1..]);
            sum > 0 && 2 * self.parts[at].total() == sum && self.parts[at].adds_up(others)
        };
        if let Some(place) = (0..self.parts.len()).find(is_total).filter(|_| self.parts.len() > 2) {
            self.parts.remove(place);
        }
        for part in std::mem::take(&mut self.parts) {
            let (own, mut sum) = (part.total(), 0);
            let run = self.parts.iter().rev().take_while(|above| {
                sum += above.total();
                own >= SMALLEST_SUBTOTAL && sum <= own
            });
            let run: Vec<&Part> = run.collect();
            let is_named = || !part.key.iter().any(|cell| has_digit(cell));
            if run.len() > 1
                && part.entries.len() > 1
                && is_named()
                && part.adds_up(run.into_iter())
            {
                let Entry { line, text, .. } = &part.entries[0];
                let explanation = "this adds up the parts above it, so it is not added again.";
                self.warnings.push((*line, shortened(text), explanation.into()));
            } else {
                self.parts.push(part);
            }
        }
        disagreement
    }

    /// A figure with no party is a total if it equals the rest. Otherwise it is an independent's
    /// if it has a name, and write-ins if it has none and would not win.
    fn settle_blank_parties(&mut self, part: &mut Part) {
        let (total, rows) = (part.total(), part.entries.len());
        let is_total = |entry: &Entry| {
            let others = if entry.name.is_some() { 2 } else { 1 };
            !entry.has_party
                && total > 0
                && 2 * u64::from(entry.vote.count) == total
                && rows > others
        };
        if let Some(place) = part.entries.iter().position(is_total) {
            part.entries.remove(place);
        }
        let is_nameless = |entry: &Entry| !entry.has_party && entry.name.is_none();
        let most = part.entries.iter().filter(|it| !is_nameless(it)).map(|it| it.vote.count).max();
        for entry in part.entries.iter_mut().filter(|entry| is_nameless(entry)) {
            if entry.vote.count > 0 && Some(entry.vote.count) >= most {
                let fault = Fault::NoParty(entry.vote.count.to_string());
                self.errors.push((entry.line, shortened(&entry.text), fault));
            }
            entry.vote.party = Party::new("Others");
        }
    }

    /// Each candidate once, with their votes in all the parts. Counties spell names and parties
    /// each in their own way, but two rows in one part are always two candidates.
    fn merge(&mut self, parts: &[Part], layout: &Layout) -> Vec<Entry> {
        if let [only] = parts {
            return only.entries.clone();
        }
        let mut with_colleagues = HashSet::new();
        for part in parts {
            let mut seen = HashSet::new();
            let parties = part.entries.iter().map(|entry| &entry.vote.party);
            with_colleagues.extend(parties.filter(|party| !seen.insert(*party)));
        }
        let stands_alone = |party: &Party| party.is_a_party() && !with_colleagues.contains(party);
        let is_respelt = |one: &Entry, other: &Entry| {
            let Some((ours, theirs)) = one.name.as_ref().zip(other.name.as_ref()) else {
                return one.vote.party == other.vote.party && stands_alone(&one.vote.party);
            };
            let (ours, theirs) = (Spelling::of(ours), Spelling::of(theirs));
            let same_party = one.vote.party == other.vote.party;
            ((same_party || !one.has_party || !other.has_party) && ours.is_very_like(&theirs))
                || (same_party && stands_alone(&one.vote.party) && ours.shares_a_word_with(&theirs))
        };
        let (mut merged, mut has_overlap) = (Vec::<Entry>::new(), false);
        for part in parts {
            let mut is_taken = vec![false; merged.len()];
            let mut left: Vec<&Entry> = part.entries.iter().collect();
            for is_same in [&Entry::is_same_line as &dyn Fn(&Entry, &Entry) -> bool, &is_respelt] {
                left.retain(|entry| {
                    let is_meant = |&at: &usize| !is_taken[at] && is_same(&merged[at], entry);
                    let Some(place) = (0..merged.len()).find(is_meant) else { return true };
                    let known = &mut merged[place];
                    is_taken[place] = true;
                    has_overlap |= known.name.is_some();
                    if entry.has_party && !known.has_party {
                        (known.vote.party, known.has_party) = (entry.vote.party.clone(), true);
                    }
                    known.has_count |= entry.has_count;
                    known.vote.count = known.vote.count.saturating_add(entry.vote.count);
                    known.vote.flagged_elected |= entry.vote.flagged_elected;
                    false
                });
            }
            merged.extend(left.into_iter().cloned());
            if merged.len() > MOST_CANDIDATES {
                self.withhold(Fault::Crowded);
                break;
            }
        }
        if layout.has_column_for_each_party() {
            // "First party" is only who came first in that part.
            merged.iter_mut().for_each(|entry| entry.vote.flagged_elected = false);
            return merged;
        }
        let mut seen = HashSet::new();
        let mut parties =
            merged.iter().map(|entry| &entry.vote.party).filter(|it| stands_alone(it));
        let named_parts =
            parts.iter().filter(|part| part.entries.iter().any(|it| it.name.is_some()));
        if parties.any(|party| !seen.insert(party)) || (!has_overlap && named_parts.count() > 1) {
            self.withhold(Fault::DifferentCandidates);
        }
        merged
    }

    /// With no column of seats, the marks say how many there are. One name that is marked on two
    /// parties' lines is one winner.
    fn take_seats_from_marks(&mut self, candidates: &mut [Entry]) {
        let mut marked: Vec<&mut Entry> =
            candidates.iter_mut().filter(|it| it.vote.flagged_elected).collect();
        marked.sort_by_key(|entry| Reverse(entry.vote.count));
        let (mut parties, mut marks) = (HashMap::new(), 0);
        for entry in marked {
            match entry.name.clone().and_then(|name| parties.insert(name, entry.vote.party.clone()))
            {
                Some(party) => entry.vote.flagged_elected = party == entry.vote.party,
                None => marks += 1,
            }
        }
        if !self.has_seats() {
            self.seat.details.seats = marks.max(1);
        }
    }

    /// Finds a part's missing figures and repeated rows. Namesakes in one party are two people
    /// where there are seats for both.
    fn check_rows(&mut self, part: &Part, is_counted: bool) {
        let seats = self.seat.details.seats;
        for (place, entry) in part.entries.iter().enumerate() {
            let party = &entry.vote.party;
            let alike = || part.entries[..place].iter().filter(|other| other.is_same_line(entry));
            let is_copy = seats > 1
                && (entry.name.is_some() || !self.has_seats())
                && entry.vote.count > 0
                && alike().any(|other| other.vote.count == entry.vote.count);
            if !entry.has_count && is_counted && part.has_figures {
                self.fail(
                    entry.line,
                    &entry.text,
                    Fault::NoVotes(party.clone()),
                    Some(("?", party.code())),
                );
            } else if entry.has_count
                && ((is_copy && party.can_win())
                    || (!party.may_repeat() && alike().count() >= seats))
            {
                self.errors.push((entry.line, shortened(&entry.text), Fault::Twice(party.clone())));
            }
        }
    }

    /// Why nobody has won yet, if the table says so.
    fn pending(&self) -> Option<Pending> {
        let reporting = self.parts.iter().filter(|part| part.has_figures).count() as u32;
        let by_blanks = Pending::Parts { reporting, total: self.parts.len() as u32 };
        let stated = || self.parts.iter().filter_map(|part| part.progress);
        let added = |one: Pending, other| match (one, other) {
            (
                Pending::Parts { reporting: a, total: b },
                Pending::Parts { reporting: c, total: d },
            ) => Pending::Parts { reporting: a.saturating_add(c), total: b.saturating_add(d) },
            _ if one.is_incomplete() => one,
            _ => other,
        };
        // A figure that is the same in every part is the whole contest's.
        let stated = match stated().find(Pending::is_incomplete) {
            Some(first) if stated().any(|other| other != first) => {
                stated().reduce(added).filter(Pending::is_incomplete).or(Some(first))
            }
            first => first,
        };
        let is_preliminary = self.is_counting
            || self.stage() == Some(Stage::Preliminary)
            || self.parts.iter().any(|part| part.has_figures && !part.is_final);
        let names_nobody = !self.has_unmarked && self.seat.marks() == 0;
        (stated.or(Some(by_blanks).filter(Pending::is_incomplete)))
            .or(is_preliminary.then_some(Pending::Preliminary))
            .or(names_nobody.then_some(Pending::NobodyElected))
    }

    fn state_total(&mut self, has_parts: bool, disagreement: u64) {
        let total = self.seat.total();
        let is_vague = matches!(self.stated_total, Some(StatedTotal::Vague(_)));
        if has_parts || (is_vague && self.seat.details.seats > 1) {
            self.stated_total = None;
        }
        self.seat.details.stated_total = match self.stated_total {
            Some(StatedTotal::Valid(valid)) => Some(valid.into()),
            Some(StatedTotal::Vague(all)) => {
                let all = u64::from(all);
                Some(all.saturating_sub(self.uncounted).max(all.min(total)))
            }
            None => (disagreement > 0).then_some(total + disagreement),
        };
        if disagreement > 0 {
            self.warn_of_first_row(format!(
                "a row of totals differs from its parts by {}. The parts are used.",
                counted(disagreement as usize, "vote")
            ));
        }
    }

    /// One party may have two candidates for one seat, but when several do, or a main party
    /// does in a ward, something is amiss. Only in an open primary, as Louisiana has, is it usual.
    fn check_repeated_parties(&mut self, layout: &Layout) {
        let votes = self.seat.votes();
        let is_second_of_party = |(place, vote): &(usize, &Vote)| {
            let earlier = votes[..*place].iter().filter(|other| other.party == vote.party);
            vote.party.is_a_party() && earlier.count() == 1
        };
        let is_unexplained =
            self.seat.details.seats == 1 && !self.has_seats() && self.seat.marks() == 0;
        let repeats: Vec<_> = votes.iter().enumerate().filter(is_second_of_party).collect();
        let is_in_ward = layout.has_wards() && repeats.iter().any(|(_, it)| it.party.is_known());
        if !is_unexplained || (repeats.len() < 2 && !is_in_ward) {
            return;
        }
        if self.is_scattered && self.seat.details.id.is_none() && self.parts.len() == 1 {
            self.withhold(Fault::TwoSeatsWithOneName);
        } else if layout.has_wards() || layout.is_uk {
            self.withhold(Fault::SeatsUnknown);
        }
    }
}

/// As much of a row as the log shows.
fn shortened(text: &str) -> String {
    excerpt(text, 1000)
}
