//! What has been decided about a night, as against what the supplier says of it.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::election::model::{Name, Party, PartyEdits, Returns, Role, SeatVotes, Vote};

pub(crate) const LARGEST_HOUSE: usize = 1_000_000;

/// Figures typed at the desk for one seat. It displays as a line of an override file.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    rkyv::Archive,
    rkyv::Serialize,
    rkyv::Deserialize,
)]
pub(crate) struct Correction {
    pub seat: String,
    pub figures: Vec<Figure>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<LineMark>,
    /// The text of the broken line that it was typed to replace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mends: Option<String>,
}

#[derive(
    Clone,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    rkyv::Archive,
    rkyv::Serialize,
    rkyv::Deserialize,
)]
pub(crate) struct Figure {
    /// The party's code.
    party: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    candidate: Option<String>,
    votes: u32,
}

impl Correction {
    pub fn new(line: &SeatVotes, mark: Option<LineMark>) -> Self {
        let figure = |vote: &Vote| Figure {
            party: vote.party.code().into(),
            candidate: vote.name.as_deref().map(String::from),
            votes: vote.count,
        };
        let figures = line.votes().iter().map(figure).collect();
        Self { seat: line.name.to_string(), figures, mark, mends: None }
    }

    pub(super) fn contest(&self) -> SeatVotes {
        let mut contest = SeatVotes::new(Name::new(&self.seat), 0, "");
        for Figure { party, candidate, votes } in &self.figures {
            contest.add(
                Vote::new(Party::new(party), *votes)
                    .named(candidate.as_deref().unwrap_or_default()),
            );
        }
        // The error log quotes it.
        contest.text = contest.to_line().into();
        contest
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.contest().text)
    }
}

/// What is special about an override line.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    rkyv::Archive,
    rkyv::Serialize,
    rkyv::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LineMark {
    /// It settles a tie, and lapses if the tie does.
    Lot,
    /// The candidates to whom it gives 0 votes did not stand.
    Removal,
}

/// Someone has checked these doubts about a seat, while it had these figures.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    rkyv::Archive,
    rkyv::Serialize,
    rkyv::Deserialize,
)]
pub(crate) struct Confirmation {
    pub seat: String,
    pub figures: String,
    pub doubts: Vec<String>,
}

/// Whatever was typed at the desk, or is in the override file's comments.
#[derive(Clone, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Decisions {
    /// They apply in turn, after the override file.
    pub corrections: Vec<Correction>,
    pub same_seats: Vec<[Name; 2]>,
    /// Tonight's name for a seat, and last time's.
    pub matches: Vec<[Name; 2]>,
    pub confirmations: Vec<Confirmation>,
    /// The text of each broken line that has been typed out afresh.
    pub mended: BTreeSet<String>,
    pub house: Option<usize>,
    /// Whether preliminary and part counts are final.
    pub complete: bool,
    pub parties: PartyEdits,
    pub fictional: bool,
    /// By the file's role and the number of the line that is marked.
    #[rkyv(with = rkyv::with::AsVec)]
    pub marks: HashMap<(Role, usize), LineMark>,
}

impl Decisions {
    /// Adds `later` ones, which stand where the two differ.
    pub(super) fn extend(&mut self, later: Self) {
        for (correction, line) in later.corrections.iter().zip(1..) {
            self.marks.extend(correction.mark.map(|mark| ((Role::Corrections, line), mark)));
            self.mended.extend(correction.mends.clone());
        }
        self.same_seats.extend(later.same_seats);
        self.matches.extend(later.matches);
        self.confirmations.extend(later.confirmations);
        self.house = later.house.or(self.house).map(|seats| seats.clamp(1, LARGEST_HOUSE));
        self.complete |= later.complete;
        self.fictional |= later.fictional;
        later.parties.iter().for_each(|(party, edit)| self.parties.set(&party, edit.clone()));
    }

    /// A match only says what a seat was called before, so unlike a join it never makes two of the
    /// supplier's seats one. The first of them to declare has the old name.
    pub(super) fn join_matches(&mut self, results: &Returns) {
        let mut matches = std::mem::take(&mut self.matches);
        matches.sort_by_key(|[now, _]| results.index.get(now).copied());
        let mut claimed = HashSet::new();
        matches.retain(|[now, before]| {
            results.seat(now).is_none()
                || results.seat(before).is_none() && claimed.insert(before.clone())
        });
        self.same_seats.extend(matches);
    }

    pub fn mark(&self, role: Role, line: usize) -> Option<LineMark> {
        self.marks.get(&(role, line)).copied()
    }
}
