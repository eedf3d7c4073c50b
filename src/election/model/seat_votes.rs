//! One contest's votes, as one file gives them.

use std::cmp::Reverse;
use std::rc::Rc;

use super::details::Details;
use super::formula::guarded;
use super::name::Name;
use super::party::Party;

/// Few contests have more than a few dozen. The bound keeps the work within one small.
pub(crate) const MOST_CANDIDATES: usize = 200;

/// One candidate's count.
#[derive(Clone, Debug, PartialEq)]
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

    /// The same with the candidate's name, unless that is empty.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: (!name.is_empty()).then(|| name.into()), ..self }
    }

    /// Sorts the best placed first. Candidates with the same rank are tied.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        Reverse((self.party.can_win(), !self.count_given, self.count, self.flagged_elected))
    }
}

/// A contest's candidates, and the line that they came from.
#[derive(Clone, Debug)]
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
        let details = Details::default();
        Self { name, line, text: text.into(), details, unfinished: false, votes: vec![], total: 0 }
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

    /// The votes that shares are taken of. Where each voter has several votes, only the best-placed
    /// candidate of each party is counted, as the Commons Library does.
    pub fn effective_total(&self) -> u64 {
        if self.details.seats == 1 {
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

pub(crate) fn percentage(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn cell(text: &str) -> String {
    let text = guarded(text);
    if text.contains([',', ';', '"', '#', '“', '”']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
