//! Which column holds what, going by the user's choices and then by known headings.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use super::filter::column_headed;
use super::grid::{Grid, is_meant_as_count};
use super::headings::{
    self as known, HeadingKeys, Headings, heading_key, is_statistic, recognised_party,
};
use crate::election::model::{Column, ColumnRole, Columns, Party};
use crate::election::reading::labels::{
    ALL_VOTES, has_word, is_blank, is_no, is_yes, says_counting,
};
use crate::election::reading::numbers::read_count;
use crate::election::reading::refusal::{Refusal, Unreadable};
use crate::election::reading::rows::Row;

/// Each used column, counted from 0, with its role. Where a role has several, they are in order.
#[derive(Clone, Default)]
pub struct Roles {
    pub all: Vec<(ColumnRole, usize)>,
    /// How many of them, from the first, the user has chosen.
    chosen: usize,
}

impl Roles {
    /// The columns that the user has chosen, and known headings for the rest.
    pub fn new(grid: &Grid, chosen: &Columns) -> Result<Self, Unreadable> {
        let found = chosen.0.iter().map(|(role, column)| Ok((*role, find(grid, column)?)));
        let mut roles =
            Self { all: found.collect::<Result<_, Unreadable>>()?, chosen: chosen.0.len() };
        roles.add_known(grid);
        Ok(roles)
    }

    /// What the user has chosen, by number, if anything.
    pub fn choice(&self) -> Option<Columns> {
        (self.chosen > 0).then(|| numbered(&self.all[..self.chosen]))
    }

    pub fn is_chosen(&self, column: usize) -> bool {
        self.all[..self.chosen].iter().any(|(_, chosen)| *chosen == column)
    }

    pub fn role_of(&self, column: usize) -> ColumnRole {
        let found = self.all.iter().find(|(_, used)| *used == column);
        found.map_or(ColumnRole::Unused, |(role, _)| *role)
    }

    pub fn columns(&self, wanted: ColumnRole) -> impl Iterator<Item = usize> {
        self.all.iter().filter(move |(role, _)| *role == wanted).map(|(_, column)| *column)
    }

    pub fn count_columns(&self) -> impl Iterator<Item = usize> {
        self.columns(ColumnRole::Votes).chain(self.columns(ColumnRole::PartyVotes))
    }

    pub fn first(&self, role: ColumnRole) -> Option<usize> {
        self.columns(role).next()
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.first(role).is_some()
    }

    pub fn is_free(&self, column: usize) -> bool {
        self.all.iter().all(|(_, taken)| *taken != column)
    }

    /// Gives `role` those of `columns` that are free, unless it has a column already.
    pub fn fill(&mut self, role: ColumnRole, columns: impl IntoIterator<Item = usize>) {
        if !self.has(role) {
            self.add(role, columns);
        }
    }

    fn add(&mut self, role: ColumnRole, columns: impl IntoIterator<Item = usize>) {
        let free: Vec<usize> = columns.into_iter().filter(|&at| self.is_free(at)).collect();
        self.all.extend(free.into_iter().map(|column| (role, column)));
    }

    fn add_known(&mut self, grid: &Grid) {
        let keys = HeadingKeys::new(&grid.headings());
        let each = |lists: &[Headings]| -> Vec<usize> {
            lists.iter().filter_map(|list| keys.find(list)).collect()
        };
        let seat_was_chosen = self.has(ColumnRole::Seat);
        let by_candidate_was_chosen = self.has(ColumnRole::Party) || self.has(ColumnRole::Votes);
        // An office is filled by districts, of which a ward is only a part.
        if keys.has(known::OFFICE) {
            self.fill(ColumnRole::Seat, each(&[known::DISTRICT]));
        }
        self.fill(ColumnRole::Seat, each(&[known::SEAT]));
        // Party lists stand in regions.
        self.fill(ColumnRole::Seat, keys.find(known::REGION).filter(|_| keys.has(known::SEATS)));
        let is_ward = self.first(ColumnRole::Seat).is_some_and(|seat| keys.is(seat, known::WARD));
        self.fill(ColumnRole::Id, each(&[known::ID]));
        self.fill(ColumnRole::Region, keys.find(known::COUNCIL).filter(|_| is_ward));
        self.fill(ColumnRole::Region, each(&[known::REGION, known::NATION]));
        self.fill(ColumnRole::Region, keys.find(known::AREA).filter(|_| is_ward));
        self.fill(ColumnRole::Candidate, each(&[known::CANDIDATE]));
        self.fill(ColumnRole::Candidate, each(&[known::GIVEN_NAME, known::SURNAME]));
        self.fill(ColumnRole::Electorate, each(&[known::ELECTORATE]));
        self.fill(ColumnRole::Seats, each(&[known::SEATS]));
        self.fill(ColumnRole::Elected, each(&[known::ELECTED]));
        self.fill(ColumnRole::Stage, each(&[known::STAGE]));
        let is_second_ballot = |cell| has_word(cell, &["list", "regional", "party", "zweitstimme"]);
        let is_part = |&column: &usize| {
            let is = |headings| keys.is(column, headings);
            let has_names = self.has(ColumnRole::Candidate);
            is(known::POLL)
                || (is(known::MODE) && !grid.column(column).any(is_second_ballot))
                || (!is_ward && (is(known::AREA) || (is(known::WARD) && has_names)))
        };
        let parts: Vec<usize> = (0..grid.width()).filter(is_part).collect();
        self.add(ColumnRole::Part, parts);

        let (mut party, votes) =
            (each(&[known::ABBREVIATION, known::PARTY]), each(&[known::VOTES]));
        // A ballot paper calls a party a description, but so may anything be called.
        let has_a_party = |column| grid.column(column).any(|cell| Party::known(cell).is_some());
        party.retain(|&column| !keys.is(column, &["description"]) || has_a_party(column));
        let by_candidate = !party.is_empty() && !votes.is_empty() && self.seats_repeat(grid);
        if self.has(ColumnRole::PartyVotes) || !(by_candidate_was_chosen || by_candidate) {
            let needs_no_known_party = seat_was_chosen && party.is_empty();
            self.add(ColumnRole::PartyVotes, self.party_columns(grid, needs_no_known_party));
        }
        if !self.has(ColumnRole::PartyVotes) {
            self.fill(ColumnRole::Party, party);
            self.fill(ColumnRole::Votes, self.votes_column(grid, &keys));
            self.fill(ColumnRole::Candidate, each(&[known::VAGUE_CANDIDATE]));
            let is_id = |&column: &usize| self.bears_out_id(grid, column);
            self.fill(ColumnRole::Id, keys.find(known::VAGUE_ID).filter(is_id));
            let mut vague = known::VAGUE_ELECTED.chunks(1).filter_map(|heading| keys.find(heading));
            self.fill(ColumnRole::Elected, vague.find(|&column| holds_marks(grid, column)));
        }
    }

    /// The column of each candidate's votes, as opposed to the contest's. There is none if a "Total"
    /// differs from candidate to candidate too, as it may add postal votes, or transfers.
    fn votes_column(&self, grid: &Grid, keys: &HeadingKeys) -> Option<usize> {
        use ColumnRole::{Id, Part, Region, Seat, Stage};
        let variety = |column: usize| -> i32 {
            let vote = |pair: &[Row]| {
                let same = |role| self.columns(role).all(|at| pair[0].cell(at) == pair[1].cell(at));
                let [one, other] = [0, 1].map(|at| read_count(pair[at].cell(column)).unwrap_or(0));
                let are_rivals = [Seat, Id, Region, Part, Stage].into_iter().all(same)
                    && !same(ColumnRole::Party);
                (are_rivals && one.min(other) > 0).then_some(if one == other { -1 } else { 1 })
            };
            grid.rows.windows(2).filter_map(vote).sum()
        };
        let first = keys.find(known::VOTES)?;
        let mut others = known::VOTES.chunks(1).filter_map(|heading| keys.find(heading));
        let votes = others.find(|&at| variety(first) < 0 && variety(at) > 0).unwrap_or(first);
        let is_rival = |at: usize| {
            self.is_free(at) && variety(at) > 0 && grid.column(at).ne(grid.column(votes))
        };
        (!keys.find(ALL_VOTES).is_some_and(is_rival)).then_some(votes)
    }

    /// The free columns that hold parties' votes: every known party's, whatever is in it, and the
    /// columns of counts that lie among them or follow them.
    pub fn party_columns(&self, grid: &Grid, needs_no_known_party: bool) -> Vec<usize> {
        let headings = grid.headings();
        let parties: Vec<Option<Party>> = headings.iter().map(|it| recognised_party(it)).collect();
        // Where a party heads two columns, one may be its shares.
        let is_second_of_party = |at: usize| {
            let mut others =
                (0..headings.len()).filter(|&it| it != at && parties[it] == parties[at]);
            !grid.holds_counts(at) && others.any(|other| other < at || grid.holds_counts(other))
        };
        let is_known = |at: usize| parties[at].is_some() && !is_second_of_party(at);
        let is_unknown = |at: usize| parties[at].is_none() && !is_statistic(headings[at]);
        let has_figures = |at: usize| grid.column(at).any(|cell| !is_blank(cell));
        // A small party's first figure may be far down.
        let filled_later = LazyCell::new(|| {
            let mut filled = HashSet::new();
            for row in grid.all_rows() {
                filled.extend((0..headings.len()).filter(|&at| is_meant_as_count(row.cell(at))));
            }
            filled
        });
        let has_counts = |at: usize| match has_figures(at) {
            true => grid.holds_counts(at),
            false => filled_later.contains(&at),
        };
        let is_party =
            |at: usize| self.is_free(at) && (is_known(at) || (is_unknown(at) && has_counts(at)));
        let is_main_party = |&at: &usize| {
            self.role_of(at) == ColumnRole::PartyVotes
                || (self.is_free(at)
                    && is_known(at)
                    && parties[at].as_ref().is_some_and(Party::is_a_party))
        };
        let ends_the_parties = |&at: &usize| {
            let is_share =
                ["percent", "share"].iter().any(|it| heading_key(headings[at]).contains(it));
            !is_party(at) && !is_share && has_figures(at)
        };
        let start = match (0..headings.len()).find(is_main_party) {
            Some(first) => (0..first).rfind(ends_the_parties).map_or(0, |at| at + 1),
            None if needs_no_known_party => 0,
            None => return Vec::new(),
        };
        let columns: Vec<usize> = (0..headings.len())
            .filter(|&at| (at >= start || is_known(at)) && is_party(at))
            .collect();
        if columns.len() > 1 || self.has(ColumnRole::PartyVotes) { columns } else { Vec::new() }
    }

    fn seats_repeat(&self, grid: &Grid) -> bool {
        let mut seen = HashSet::new();
        self.first(ColumnRole::Seat)
            .is_some_and(|at| !grid.column(at).all(|seat| seen.insert(seat)))
    }

    /// Whether a column's values repeat, and each belongs to one seat's name.
    fn bears_out_id(&self, grid: &Grid, column: usize) -> bool {
        let Some(seat) = self.first(ColumnRole::Seat) else { return false };
        let rows = || grid.rows.iter().filter(|row| !row.cell(column).is_empty());
        let mut names = HashMap::new();
        let agree = rows()
            .all(|row| *names.entry(row.cell(column)).or_insert(row.cell(seat)) == row.cell(seat));
        agree && names.len() > 1 && 3 * names.len() <= 2 * rows().count()
    }
}

/// Whether a column says who was elected, as opposed to naming a party or a stage.
fn holds_marks(grid: &Grid, column: usize) -> bool {
    let cells = || grid.column(column).filter(|cell| !is_blank(cell));
    let marks = cells().filter(|cell| is_yes(cell) || is_no(cell) || says_counting(cell));
    2 * marks.count() >= cells().count()
}

/// These roles as a choice of columns, which are counted from 1.
pub fn numbered(roles: &[(ColumnRole, usize)]) -> Columns {
    Columns(roles.iter().map(|&(role, column)| (role, Column::Number(column + 1))).collect())
}

fn find(grid: &Grid, column: &Column) -> Result<usize, Unreadable> {
    match column {
        Column::Heading(wanted) => column_headed(&grid.headings(), wanted),
        Column::Number(number) if (1..=grid.width()).contains(number) => Ok(number - 1),
        Column::Number(number) => {
            let message =
                format!("This table has no column {number}: it has only {}.", grid.width());
            Err(Unreadable::new(Refusal::OtherLayout, message))
        }
    }
}
