//! One seat's votes, as one file gives them.

use super::formula::guarded;
use super::name::Name;
use super::party::Party;

/// No British seat has had more than a few dozen. The bound keeps work within a seat small.
pub(crate) const MOST_CANDIDATES: usize = 200;

/// One candidate's count.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vote {
    pub party: Party,
    pub count: u32,
}

/// A seat's candidates, by falling votes, and the line that they came from.
#[derive(Clone, Debug)]
pub(crate) struct SeatVotes {
    pub name: Name,
    pub line: usize,
    pub text: Box<str>,
    votes: Vec<Vote>,
    total: u64,
}

impl SeatVotes {
    pub fn new(name: Name, line: usize, text: &str) -> Self {
        Self { name, line, text: text.into(), votes: Vec::new(), total: 0 }
    }

    pub fn add(&mut self, vote: Vote) {
        self.total += u64::from(vote.count);
        let place = self.votes.partition_point(|other| other.count >= vote.count);
        self.votes.insert(place, vote);
    }

    /// This seat with `other`'s figures in place of its own, party by party.
    pub fn overridden_by(&self, other: &Self) -> Self {
        let mut merged = Self::new(self.name.clone(), other.line, &other.text);
        let kept = self.votes.iter().filter(|vote| !other.has(&vote.party));
        kept.chain(&other.votes).for_each(|vote| merged.add(vote.clone()));
        merged
    }

    pub fn votes(&self) -> &[Vote] {
        &self.votes
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    /// The counts of a party's candidates. Only independents have more than one.
    pub fn counts<'a>(&'a self, party: &'a Party) -> impl Iterator<Item = u32> + 'a {
        self.votes.iter().filter(move |vote| vote.party == *party).map(|vote| vote.count)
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

    pub fn share(&self, count: u32) -> f64 {
        percentage(count.into(), self.total)
    }

    /// The share of a party's best candidate, which is 0 if it did not stand.
    pub fn share_of(&self, party: &Party) -> f64 {
        self.share(self.counts(party).next().unwrap_or(0))
    }

    pub fn majority(&self) -> u32 {
        let count = |place: usize| self.votes.get(place).map_or(0, |vote| vote.count);
        count(0) - count(1)
    }

    pub fn winner(&self) -> Option<&Party> {
        self.votes.first().filter(|_| self.majority() > 0).map(|vote| &vote.party)
    }

    /// A line of a feed that reads back as this seat.
    pub fn to_line(&self) -> String {
        let mut line = cell(self.name.written());
        for vote in &self.votes {
            line += &format!(", {}, {}", vote.count, cell(vote.party.code()));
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
