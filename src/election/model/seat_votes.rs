//! One contest's votes, as one file gives them.

use std::cmp::Reverse;
use std::rc::Rc;

use super::dhondt::{Allocation, List};
use super::formula::guarded;
use super::name::{Name, fold, without_bidi_controls};
use super::party::Party;

/// Few contests have more than a few dozen. The bound keeps the work within one small.
pub(crate) const MOST_CANDIDATES: usize = 200;

/// One candidate's count.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Vote {
    pub party: Party,
    pub count: u32,
    pub name: Option<Rc<str>>,
    /// Whether the file says that this candidate was elected.
    pub flagged_elected: bool,
    /// Whether the file says that this candidate held the seat going into the election.
    pub is_sitting: bool,
    /// False for a winner whose votes the file does not give, such as one who was unopposed.
    pub count_given: bool,
}

impl Vote {
    pub fn new(party: Party, count: u32) -> Self {
        Self {
            party,
            count,
            name: None,
            flagged_elected: false,
            is_sitting: false,
            count_given: true,
        }
    }

    /// A winner whose votes are not given.
    pub fn elected_without_count(party: Party) -> Self {
        Self { flagged_elected: true, count_given: false, ..Self::new(party, 0) }
    }

    /// The same with the candidate's name, unless that is empty. Someone who is named under
    /// "Other" is one person, and can win.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        let name = (!name.is_empty()).then(|| without_bidi_controls(name).into());
        let is_one_person = name.is_some() && self.party.is_others();
        Self { party: if is_one_person { Party::unnamed() } else { self.party }, name, ..self }
    }

    /// Sorts the best placed first. Candidates with the same rank are tied.
    fn rank(&self) -> impl Ord + use<> {
        Reverse((self.party.can_win(), !self.count_given, self.count, self.flagged_elected))
    }
}

/// What a table may say about a contest, besides its votes. A feed gives none of these.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Details {
    /// The publisher's code for the contest.
    pub id: Option<Name>,
    /// Any grouping: a nation, a region, a council or a state.
    pub region: Option<Name>,
    pub electorate: Option<u32>,
    /// How many people the contest elects.
    pub seats: usize,
    /// Whether the file says how many.
    pub are_seats_given: bool,
    pub system: System,
    /// Whether it has several seats and one figure for each party, which could as well be lists'.
    pub may_be_lists: bool,
    pub stage: Option<Stage>,
    /// Why the file says that nobody has won yet, if it does.
    pub pending: Option<Pending>,
    /// The file's own total of valid votes.
    pub stated_total: Option<u64>,
    /// Whether the count had transfers, so that the `elected` marks decide and the votes are only
    /// first preferences.
    pub has_transfers: bool,
    /// The name as the file gives it, where that is shared and has had its region added.
    pub shared_name: Option<Name>,
}

impl Default for Details {
    fn default() -> Self {
        Self {
            id: None,
            region: None,
            electorate: None,
            seats: 1,
            are_seats_given: false,
            system: System::MostVotes,
            may_be_lists: false,
            stage: None,
            pending: None,
            stated_total: None,
            has_transfers: false,
            shared_name: None,
        }
    }
}

/// How a contest's votes become seats.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum System {
    MostVotes,
    /// By D'Hondt.
    Lists,
    /// The same, starting from the winner of each of the region's constituencies.
    TopUp(Vec<Party>),
}

/// How final a count is. A later stage replaces an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Stage {
    Preliminary,
    Validated,
    Certified,
}

/// Why a contest that has votes has no winner yet.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Pending {
    /// Only so many of its precincts or polls have reported.
    Parts { reporting: u32, total: u32 },
    /// Only this percentage has been counted.
    Percentage(f64),
    /// Its latest stage is preliminary.
    Preliminary,
    /// Its `elected` cells are all filled, and name nobody.
    NobodyElected,
    /// Its seats top up constituencies that have not all been won.
    Constituencies,
}

impl Pending {
    /// False for all of the parts, and for 100%.
    pub fn is_incomplete(&self) -> bool {
        match *self {
            Self::Parts { reporting, total } => reporting < total,
            Self::Percentage(share) => share < 100.0,
            Self::Preliminary | Self::NobodyElected | Self::Constituencies => true,
        }
    }

    /// Whether the count is not final, as opposed to a final count that elects nobody.
    pub fn is_uncounted(self) -> bool {
        !matches!(self, Self::NobodyElected | Self::Constituencies)
    }
}

/// A contest's candidates, and the line that they came from.
#[derive(Clone, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct SeatVotes {
    /// No other contest in the file has this name.
    pub name: Name,
    pub line: usize,
    pub text: Box<str>,
    pub details: Details,
    /// Whether it came from a last line that has no line end.
    pub unfinished: bool,
    votes: Vec<Vote>,
    total: u64,
}

impl SeatVotes {
    pub fn new(name: Name, line: usize, text: &str) -> Self {
        Self { name, line, text: text.into(), ..Self::default() }
    }

    pub fn add(&mut self, vote: Vote) {
        self.total += u64::from(vote.count);
        let place = self.votes.partition_point(|other| other.rank() <= vote.rank());
        self.votes.insert(place, vote);
    }

    /// The same contest with other candidates.
    pub fn with_votes(&self, votes: impl IntoIterator<Item = Vote>) -> Self {
        let mut seat = Self { votes: Vec::new(), total: 0, ..self.clone() };
        votes.into_iter().for_each(|vote| seat.add(vote));
        seat
    }

    /// The candidates by falling votes, then Others and None of the Above.
    pub fn votes(&self) -> &[Vote] {
        &self.votes
    }

    /// Every vote cast.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// A party's candidates, by falling votes.
    pub fn candidates_of<'a>(&'a self, party: &'a Party) -> impl Iterator<Item = &'a Vote> {
        self.votes.iter().filter(move |vote| vote.party == *party)
    }

    /// The counts of a party's candidates.
    pub fn counts<'a>(&'a self, party: &'a Party) -> impl Iterator<Item = u32> + 'a {
        self.candidates_of(party).map(|vote| vote.count)
    }

    pub fn has(&self, party: &Party) -> bool {
        self.counts(party).next().is_some()
    }

    /// Whether `other` gives the same figures for every party that stands here.
    pub fn is_repeated_in(&self, other: &Self) -> bool {
        self.votes.iter().all(|vote| self.counts(&vote.party).eq(other.counts(&vote.party)))
    }

    pub fn same_figures(&self, other: &Self) -> bool {
        self.votes == other.votes
            || (self.votes.len() == other.votes.len() && self.is_repeated_in(other))
    }

    /// Whether each voter has one vote, or one first preference.
    pub fn has_one_vote_each(&self) -> bool {
        self.details.seats == 1 || self.is_list() || self.details.has_transfers
    }

    /// The votes that shares are taken of. Where each voter has several votes, only the best-placed
    /// candidate of each party is counted, as the Commons Library does.
    pub fn effective_total(&self) -> u64 {
        if self.has_one_vote_each() {
            return self.total;
        }
        let is_best_placed = |(place, vote): &(usize, &Vote)| {
            !self.votes[..*place].iter().any(|better| better.party == vote.party)
        };
        let best_placed = self.votes.iter().enumerate().filter(is_best_placed);
        best_placed.map(|(_, vote)| u64::from(vote.count)).sum()
    }

    pub fn share(&self, count: u32) -> f64 {
        percentage(count.into(), self.effective_total())
    }

    /// The share of a party's best candidate, which is 0 if it did not stand.
    pub fn share_of(&self, party: &Party) -> f64 {
        self.share(self.counts(party).next().unwrap_or(0))
    }

    /// Valid votes as a percentage of the electorate, where that is given and is possible.
    pub fn turnout(&self) -> Option<f64> {
        let (voters, electorate) = (self.effective_total(), self.details.electorate?.into());
        (1..=electorate).contains(&voters).then(|| percentage(voters, electorate))
    }

    /// A line of a feed that reads back as these candidates.
    pub fn to_line(&self) -> String {
        let mut line = cell(self.name.written());
        for vote in &self.votes {
            let code = vote.party.code();
            let who = vote.name.as_ref().map_or(code.into(), |name| format!("{code} [{name}]"));
            line += &format!(", {}, {}", vote.count, cell(&who));
        }
        line
    }
}

/// Who is ahead. Whether they have won is for the night to say: see `results::Status`.
impl SeatVotes {
    /// The candidates who could win, best placed first.
    fn contenders(&self) -> &[Vote] {
        &self.votes()[..self.votes().partition_point(|vote| vote.party.can_win())]
    }

    /// Those whom these figures would elect. A tie for the last seat elects none of the tied, unless
    /// the file says who won. After transfers, only the file's marks can say. A list comes once for
    /// each seat that it takes.
    pub fn ahead(&self) -> impl Iterator<Item = &Vote> {
        let rounds = self.allocation().into_iter().flat_map(|it| it.rounds);
        let contenders = if self.is_list() { &[] } else { self.contenders() };
        let seats = self.details.seats;
        let marks_decide = self.details.has_transfers && self.marks() > 0;
        let first_loser = contenders.get(seats);
        let is_ahead = move |vote: &&Vote| match marks_decide {
            true => vote.flagged_elected,
            false => first_loser.is_none_or(|loser| vote.rank() < loser.rank()),
        };
        contenders.iter().filter(is_ahead).take(seats).chain(rounds.map(|list| &self.votes[list]))
    }

    /// The party of the best placed of those.
    pub fn leader(&self) -> Option<&Party> {
        self.ahead().next().map(|vote| &vote.party)
    }

    /// The party that holds the seat, if this is a past election's result.
    pub fn holder(&self) -> Option<&Party> {
        self.leader().filter(|_| self.details.pending.is_none() && !self.is_list())
    }

    /// Whether its figures alone, in a contest for this many `seats`, would name other winners.
    pub fn needs_a_table(&self, seats: usize) -> bool {
        self.details.pending.is_some() || self.details.has_transfers || self.details.seats > seats
    }

    /// The best-placed candidate for whom there is no seat. First preferences and lists have none.
    pub fn runner_up(&self) -> Option<&Vote> {
        let is_ranked = !self.details.has_transfers && !self.is_list();
        self.contenders().get(self.details.seats).filter(|_| is_ranked)
    }

    /// The places of those who are level for the last seat, which is unfilled until lots are drawn.
    pub fn tied_for_last_seat(&self) -> Vec<usize> {
        if let Some(allocation) = self.allocation() {
            return allocation.tied;
        }
        let loser = self.runner_up().filter(|_| self.ahead().count() < self.details.seats);
        let is_level = |place: &usize| loser.is_some_and(|it| it.count == self.votes[*place].count);
        (0..self.contenders().len()).filter(is_level).collect()
    }

    /// The last winner's lead over the runner-up. It is 0 if the winner's votes are not given, or
    /// are only first preferences. Among lists, it is the votes that would take the last seat away.
    pub fn majority(&self) -> u32 {
        if let Some(allocation) = self.allocation() {
            return allocation.near_miss().map_or(0, |miss| miss.votes_needed);
        }
        let last_winner = self.contenders().iter().take(self.details.seats).next_back();
        let count = |vote: Option<&Vote>| vote.map_or(0, |vote| vote.count);
        count(last_winner.filter(|_| !self.details.has_transfers))
            .saturating_sub(count(self.runner_up()))
    }

    /// Whether the last seat would be tied if its winner had one vote fewer.
    pub fn hangs_on_one_vote(&self) -> bool {
        let Some(miss) = self.allocation().and_then(|it| it.near_miss()) else {
            return self.majority() <= 1;
        };
        let mut votes = self.votes.clone();
        votes[miss.winner].count -= 1;
        !self.with_votes(votes).tied_for_last_seat().is_empty()
    }

    /// Whether there are any votes, or a winner without them.
    pub fn has_result(&self) -> bool {
        self.total() > 0 || self.votes().iter().any(|vote| !vote.count_given)
    }

    /// Whether this can be used for swing and predictions: each voter had one vote, which was not
    /// transferred, and every count is given.
    pub fn is_comparable(&self) -> bool {
        let all_counted = self.votes().iter().all(|vote| vote.count_given);
        self.has_one_vote_each() && !self.details.has_transfers && self.total() > 0 && all_counted
    }

    /// How many candidates the file marks as elected.
    pub fn marks(&self) -> usize {
        self.contenders().iter().filter(|vote| vote.flagged_elected).count()
    }

    /// A candidate whom the file marks as elected, but whom the votes do not elect.
    pub fn named_winner_in_dispute(&self) -> Option<&Vote> {
        let mut behind = self.contenders().iter().skip(self.ahead().count());
        behind.find(|vote| vote.flagged_elected).filter(|_| !self.details.has_transfers)
    }

    /// A name on several parties' lines that would win if they were one person, and its votes.
    pub fn winner_if_lines_joined(&self) -> Option<(&str, u64)> {
        let contenders = self.contenders();
        let leader = contenders.first().filter(|_| self.details.seats == 1)?;
        let keys: Vec<Option<String>> =
            contenders.iter().map(|vote| vote.name.as_deref().map(fold)).collect();
        let joined = |place: usize| -> u64 {
            let same = contenders.iter().zip(&keys).filter(|(_, key)| **key == keys[place]);
            same.map(|(vote, _)| u64::from(vote.count)).sum()
        };
        let to_beat = if leader.name.is_some() { joined(0) } else { leader.count.into() };
        let on_another_partys_line = |place: usize| {
            let mut lines = contenders.iter().zip(&keys);
            lines.any(|(vote, key)| *key == keys[place] && vote.party != contenders[place].party)
        };
        (1..contenders.len())
            .filter(|&place| keys[place].is_some() && on_another_partys_line(place))
            .filter_map(|place| Some((contenders[place].name.as_deref()?, joined(place))))
            .filter(|(_, votes)| *votes > to_beat)
            .max_by_key(|(_, votes)| *votes)
    }
}

/// Party lists.
impl SeatVotes {
    pub fn is_list(&self) -> bool {
        self.details.system != System::MostVotes
    }

    pub fn is_top_up(&self) -> bool {
        matches!(self.details.system, System::TopUp(_))
    }

    /// The same figures as those of lists. Where a party has a row for each of its candidates, those
    /// either all give the list's votes or add up to them.
    #[must_use]
    pub fn as_lists(&self, system: System) -> Self {
        let mut lists: Vec<Vote> = Vec::new();
        for vote in &self.votes {
            let party = &vote.party;
            if !party.is_a_party() {
                lists.push(Vote { flagged_elected: false, ..vote.clone() });
            } else if !lists.iter().any(|list| list.party == *party) {
                let is_repeated = self.counts(party).all(|count| count == vote.count);
                let sum = self.counts(party).fold(0, u32::saturating_add);
                lists.push(Vote::new(party.clone(), if is_repeated { vote.count } else { sum }));
            }
        }
        let mut contest = self.with_votes(lists);
        contest.details =
            Details { system, has_transfers: false, may_be_lists: false, ..contest.details };
        contest
    }

    /// The constituencies that this list has won, if these are top-up seats.
    pub fn head_start(&self, list: &Vote) -> usize {
        let System::TopUp(winners) = &self.details.system else { return 0 };
        winners.iter().filter(|party| party.is_a_party() && **party == list.party).count()
    }

    /// How the seats are shared out, if these are lists. It gives each by its place in the votes.
    pub fn allocation(&self) -> Option<Allocation> {
        let list = |vote: &Vote| List {
            votes: vote.count,
            head_start: self.head_start(vote),
            candidates: if vote.party.is_a_party() { self.details.seats } else { 1 },
        };
        let lists = || self.contenders().iter().map(list).collect();
        self.is_list().then(|| Allocation::new(lists(), self.details.seats))
    }
}

/// Laying one override line on a contest. A line that names candidates who stand here sets only
/// their votes. Otherwise its figures for a party take the place of all that party's candidates.
impl SeatVotes {
    /// This contest with `line`'s figures in place of its own. Everything else is kept.
    pub fn overridden_by(&self, line: &Self) -> Self {
        let (replaced, kept): (Vec<&Vote>, Vec<&Vote>) =
            self.votes().iter().partition(|vote| self.is_set_by(vote, line));
        let new = line.votes().iter().map(|vote| match who_is_meant(vote, line, &replaced) {
            Some(old) => Vote {
                name: vote.name.clone().or_else(|| old.name.clone()),
                flagged_elected: old.flagged_elected,
                is_sitting: old.is_sitting,
                ..vote.clone()
            },
            None => vote.clone(),
        });
        let mut merged = self.with_votes(kept.into_iter().cloned().chain(new));
        (merged.line, merged.text) = (line.line, line.text.clone());
        merged
    }

    /// Whether `line` sets the votes of `vote`, which is one of this contest's candidates.
    pub fn is_set_by(&self, vote: &Vote, line: &Self) -> bool {
        let by_name = || line.candidates_of(&vote.party).any(|given| same_name(given, vote));
        line.has(&vote.party) && (!self.knows_names_in(line, &vote.party) || by_name())
    }

    /// A party for which `line` gives fewer figures than there are candidates that it could mean,
    /// with both numbers.
    pub fn ambiguous_override<'a>(&self, line: &'a Self) -> Option<(&'a Party, usize, usize)> {
        line.votes().iter().find_map(|Vote { party, .. }| {
            let given = line.candidates_of(party).count();
            let meant = self.candidates_of(party).filter(|vote| self.is_set_by(vote, line)).count();
            (given < meant).then_some((party, given, meant))
        })
    }

    /// Whether each of `line`'s figures for `party` names one of its candidates here.
    fn knows_names_in(&self, line: &Self, party: &Party) -> bool {
        let stands = |given| self.candidates_of(party).any(|vote| same_name(given, vote));
        line.candidates_of(party).all(stands)
    }
}

fn same_name(one: &Vote, other: &Vote) -> bool {
    matches!((&one.name, &other.name), (Some(one), Some(other)) if fold(one) == fold(other))
}

/// Which `replaced` candidate a figure in `line` is for: the one with its name, the one who already
/// has that count, or the only one left. A wrong name would be worse than none.
fn who_is_meant<'a>(given: &Vote, line: &SeatVotes, replaced: &[&'a Vote]) -> Option<&'a Vote> {
    let is_plainly = |given: &Vote, old: &Vote| match (&given.name, &old.name) {
        (Some(_), Some(_)) => same_name(given, old),
        _ => given.count == old.count,
    };
    let standing = || replaced.iter().copied().filter(|old| old.party == given.party);
    let figures = || line.candidates_of(&given.party);
    if let Some(old) = standing().find(|old| is_plainly(given, old)) {
        return (figures().filter(|other| is_plainly(other, old)).count() == 1).then_some(old);
    }
    let figures_left = figures().filter(|other| !standing().any(|old| is_plainly(other, old)));
    let mut left = standing().filter(|old| !figures().any(|other| is_plainly(other, old)));
    left.next().filter(|_| left.next().is_none() && figures_left.count() == 1)
}

pub(crate) fn percentage(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

/// `text` as one cell of a feed.
fn cell(text: &str) -> String {
    let text = guarded(text);
    if text.contains([',', ';', '"', '#', '“', '”']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
