//! What has been decided about a night, other than figures.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::directive::{Confirmation, Directive, LineMark};
use super::sources::Sources;
use crate::election::model::{Name, PartyEdits, Returns, Role};

pub(crate) const LARGEST_HOUSE: usize = 1_000_000;

/// The directives in the override file and the typed corrections, gathered together.
#[derive(Clone, Debug, Default)]
pub(crate) struct Decisions {
    pub same_seats: Vec<[Name; 2]>,
    /// Tonight's name and last time's, until [`Self::join_matches`] has dealt with them.
    matches: Vec<[Name; 2]>,
    pub confirmations: Vec<Confirmation>,
    /// The text of each broken line that has been typed out afresh.
    pub mended: BTreeSet<String>,
    pub house: Option<usize>,
    /// Whether preliminary and part counts are final.
    pub complete: bool,
    pub parties: PartyEdits,
    pub fictional: bool,
    /// By the file's role and the number of the line that is marked.
    marks: HashMap<(&'static str, usize), LineMark>,
}

impl Decisions {
    pub fn of(sources: &Sources) -> Self {
        let mut decisions = Self {
            matches: sources.same_seats.clone(),
            fictional: sources.files().any(|file| is_fictional(file)),
            ..Self::default()
        };
        for file in &sources.overrides {
            for (line, directive) in directives(file) {
                decisions.follow(directive, file.role, line);
            }
        }
        decisions.house = sources.house.or(decisions.house);
        decisions.complete |= sources.complete;
        decisions.join_matches(&sources.results);
        decisions
    }

    /// A match only says what a seat was called before, so unlike a join it never makes two of the
    /// supplier's seats one. The first of them to declare has the old name.
    fn join_matches(&mut self, results: &Returns) {
        let mut matches = std::mem::take(&mut self.matches);
        matches.sort_by_key(|[now, _]| results.index.get(now).copied());
        let mut claimed = HashSet::new();
        matches.retain(|[now, before]| {
            results.seat(now).is_none()
                || results.seat(before).is_none() && claimed.insert(before.clone())
        });
        self.same_seats.extend(matches);
    }

    fn follow(&mut self, directive: Directive, role: Role, line: usize) {
        match directive {
            Directive::Fictional => self.fictional = true,
            Directive::Complete => self.complete = true,
            Directive::SameSeat(names) => self.same_seats.push(names.map(|name| Name::new(&name))),
            Directive::Match(names) => self.matches.push(names.map(|name| Name::new(&name))),
            Directive::Confirmed(confirmation) => self.confirmations.push(confirmation),
            Directive::Mended(text) => drop(self.mended.insert(text)),
            Directive::House(seats) => self.house = Some(seats.clamp(1, LARGEST_HOUSE)),
            Directive::Parties(edits) => {
                edits.iter().for_each(|(party, edit)| self.parties.set(&party, edit.clone()));
            }
            Directive::NextLine(mark) => drop(self.marks.insert((role.as_str(), line + 1), mark)),
        }
    }

    pub fn mark(&self, role: Role, line: usize) -> Option<LineMark> {
        self.marks.get(&(role.as_str(), line)).copied()
    }
}

/// Whether a file says that its figures are made up, as everything exported from practice does.
pub(crate) fn is_fictional(file: &Returns) -> bool {
    file.fictional || directives(file).any(|(_, directive)| directive == Directive::Fictional)
}

fn directives(file: &Returns) -> impl Iterator<Item = (usize, Directive)> {
    file.comments.iter().filter_map(|(line, text)| Some((*line, Directive::read(text)?)))
}
