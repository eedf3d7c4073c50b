//! Which column holds what, going by the user's choices and then by known headings.

use std::collections::{HashMap, HashSet};

use super::grid::Grid;
use super::headings::{self as known, HeadingKeys, Headings, heading_key};
use super::party_headings::{is_statistic, recognised_party};
use crate::election::model::{Column, ColumnRole, Columns, excerpt};
use crate::election::reading::refusal::{Refusal, Unreadable};

/// Each used column, counted from 0, with its role. Where a role has several, they are in order.
#[derive(Clone, Default)]
pub(in crate::election::reading) struct Roles(pub Vec<(ColumnRole, usize)>);

impl Roles {
    /// The columns that the user has chosen, and known headings for the rest.
    pub fn new(grid: &Grid, chosen: &Columns) -> Result<Self, Unreadable> {
        let found = chosen.0.iter().map(|(role, column)| Ok((*role, find(grid, column)?)));
        let mut roles = Self(found.collect::<Result<_, Unreadable>>()?);
        roles.add_known(grid);
        Ok(roles)
    }

    pub fn columns(&self, wanted: ColumnRole) -> impl Iterator<Item = usize> {
        self.0.iter().filter(move |(role, _)| *role == wanted).map(|(_, column)| *column)
    }

    pub fn first(&self, role: ColumnRole) -> Option<usize> {
        self.columns(role).next()
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.first(role).is_some()
    }

    pub fn is_free(&self, column: usize) -> bool {
        self.0.iter().all(|(_, taken)| *taken != column)
    }

    /// Gives `role` those of `columns` that are free, unless it has a column already.
    pub fn fill(&mut self, role: ColumnRole, columns: impl IntoIterator<Item = usize>) {
        if !self.has(role) {
            let free: Vec<usize> = columns.into_iter().filter(|&at| self.is_free(at)).collect();
            self.0.extend(free.into_iter().map(|column| (role, column)));
        }
    }

    fn add_known(&mut self, grid: &Grid) {
        let keys = HeadingKeys::new(&grid.headings());
        let each = |lists: &[Headings]| -> Vec<usize> {
            lists.iter().filter_map(|list| keys.find(list)).collect()
        };
        let seat_was_chosen = self.has(ColumnRole::Seat);
        let by_candidate_was_chosen = self.has(ColumnRole::Party) || self.has(ColumnRole::Votes);
        self.fill(ColumnRole::Seat, each(&[known::SEAT]));
        self.fill(ColumnRole::Id, each(&[known::ID]));
        self.fill(ColumnRole::Region, each(&[known::REGION, known::NATION]));
        self.fill(ColumnRole::Candidate, each(&[known::CANDIDATE]));
        self.fill(ColumnRole::Candidate, each(&[known::GIVEN_NAME, known::SURNAME]));
        self.fill(ColumnRole::Electorate, each(&[known::ELECTORATE]));
        self.fill(ColumnRole::Seats, each(&[known::SEATS]));
        self.fill(ColumnRole::Elected, each(&[known::ELECTED]));
        self.fill(ColumnRole::Stage, each(&[known::STAGE]));

        let (party, votes) = (each(&[known::ABBREVIATION, known::PARTY]), each(&[known::VOTES]));
        let by_candidate = !party.is_empty() && (votes.is_empty() || self.seats_repeat(grid));
        if !by_candidate_was_chosen && !by_candidate {
            let needs_no_known_party = seat_was_chosen && party.is_empty();
            self.fill(ColumnRole::PartyVotes, self.party_columns(grid, needs_no_known_party));
        }
        if !self.has(ColumnRole::PartyVotes) {
            self.fill(ColumnRole::Party, party);
            self.fill(ColumnRole::Votes, votes);
            let is_id = |&column: &usize| self.bears_out_id(grid, column);
            self.fill(ColumnRole::Id, keys.find(known::VAGUE_ID).filter(is_id));
        }
    }

    /// The columns of counts from the first known party's on, and any that lead straight up to it.
    pub fn party_columns(&self, grid: &Grid, needs_no_known_party: bool) -> Vec<usize> {
        let headings = grid.headings();
        let holds_counts = |column: usize| self.is_free(column) && grid.holds_counts(column);
        let party =
            |column: usize| recognised_party(headings[column]).filter(|_| holds_counts(column));
        let could_be_party = |column: usize| {
            let has_counts = holds_counts(column) && grid.column(column).next().is_some();
            party(column).is_some() || (has_counts && !is_statistic(headings[column]))
        };
        let first_known = (0..headings.len()).find(|&at| party(at).is_some_and(|p| p.can_win()));
        let start = match first_known {
            Some(first) => (0..first).rfind(|&at| !could_be_party(at)).map_or(0, |at| at + 1),
            None if needs_no_known_party => 0,
            None => return Vec::new(),
        };
        let columns: Vec<usize> =
            (start..headings.len()).filter(|&at| could_be_party(at)).collect();
        if columns.len() > 1 { columns } else { Vec::new() }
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

fn find(grid: &Grid, column: &Column) -> Result<usize, Unreadable> {
    let headings = grid.headings();
    let found = match column {
        Column::Number(number) => number.checked_sub(1).filter(|&column| column < grid.width()),
        Column::Heading(wanted) => (headings.iter().position(|heading| heading == wanted))
            .or_else(|| headings.iter().position(|at| heading_key(at) == heading_key(wanted))),
    };
    found.ok_or_else(|| {
        let message = match column {
            Column::Number(number) => {
                format!("This table has no column {number}: it has only {}.", grid.width())
            }
            Column::Heading(wanted) => {
                format!("This table has no column headed \"{}\".", excerpt(wanted, 60))
            }
        };
        Unreadable::new(Refusal::OtherLayout, message)
    })
}
