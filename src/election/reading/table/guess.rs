//! Guessing the roles of columns from what is in them. A guess is only ever shown to the user.

use std::collections::{HashMap, HashSet};

use super::grid::Grid;
use super::headings::is_statistic;
use super::roles::{Roles, numbered};
use crate::election::model::{ColumnRole, Columns, Party, is_letter};
use crate::election::reading::labels::resembles_id;
use crate::election::reading::numbers::read_count;

/// About how many regions a country has.
const USUAL_REGIONS: usize = 12;

/// The `chosen` and known columns, with a guess at any that are needed besides.
pub fn guess_columns(grid: &Grid, chosen: &Columns) -> Columns {
    let known = Roles::new(grid, chosen).or_else(|_| Roles::new(grid, &Columns::default()));
    let mut guess = Guess { grid, roles: known.unwrap_or_default() };
    let has = |role| guess.roles.has(role);
    let has_figures =
        has(ColumnRole::PartyVotes) || (has(ColumnRole::Party) && has(ColumnRole::Votes));
    let is_complete = has(ColumnRole::Seat) && has_figures;
    if !is_complete {
        guess.complete();
    }
    // To accept the guess is not to say that every column that we would count is a party's.
    let Guess { roles, .. } = guess;
    let is_said = |&(role, column): &(ColumnRole, usize)| {
        role != ColumnRole::PartyVotes || !is_complete || roles.is_chosen(column)
    };
    numbered(&roles.all.iter().copied().filter(is_said).collect::<Vec<_>>())
}

struct Guess<'a> {
    grid: &'a Grid<'a>,
    roles: Roles,
}

impl Guess<'_> {
    fn complete(&mut self) {
        let rows = self.grid.rows.len();
        let names_a_row_each = self.words().into_iter().find(|&at| self.distinct(at) == rows);
        let party_columns = self.roles.party_columns(self.grid, true);
        let by_candidate = self.roles.has(ColumnRole::Party) || self.has_seats_and_parties();
        if self.roles.has(ColumnRole::PartyVotes) || (!by_candidate && !party_columns.is_empty()) {
            self.roles.fill(ColumnRole::PartyVotes, party_columns);
            return self.roles.fill(ColumnRole::Seat, names_a_row_each);
        }
        self.roles.fill(ColumnRole::Party, self.party());
        self.roles.fill(ColumnRole::Seat, self.seat());
        self.roles.fill(ColumnRole::Votes, self.votes());
        let Some(seat) = self.roles.first(ColumnRole::Seat) else { return };

        let one_per_seat = |at: usize| self.distinct_pairs(seat, at) == self.distinct(seat);
        let is_code = |at: usize| self.grid.column(at).all(resembles_id);
        let id = self.free().find(|&at| {
            is_code(at)
                && one_per_seat(at)
                && self.distinct(at) == self.distinct(seat)
                && !self.grid.holds_counts(at)
        });
        let regions = self
            .words()
            .into_iter()
            .filter(|&at| one_per_seat(at) && self.distinct(at) < self.distinct(seat));
        let region = regions.min_by_key(|&at| self.distinct(at).abs_diff(USUAL_REGIONS));
        let names = self
            .words()
            .into_iter()
            .filter(|&at| 2 * self.distinct(at) > rows && !one_per_seat(at));
        let names: Vec<usize> = names.take(2).collect();
        self.roles.fill(ColumnRole::Id, id);
        self.roles.fill(ColumnRole::Region, region);
        self.roles.fill(ColumnRole::Candidate, names);
    }

    /// Whether one column repeats in runs, as seats do, while another's few values take turns in
    /// each run, as parties do.
    fn has_seats_and_parties(&self) -> bool {
        let (rows, words) = (self.grid.rows.len(), self.words());
        let takes_turns = |seat: usize, party: usize| {
            5 * self.distinct(party) <= 3 * rows && 2 * self.distinct_pairs(seat, party) > rows
        };
        let mut in_runs = words.iter().filter(|&&at| 3 * self.repeats_of_row_above(at) >= rows);
        in_runs.any(|&seat| words.iter().any(|&party| party != seat && takes_turns(seat, party)))
    }

    /// The column with the most known parties, or else few values that change from row to row.
    fn party(&self) -> Option<usize> {
        let known = |at: usize| {
            self.grid.column(at).filter(|cell| Party::new(cell).usual_look().is_some()).count()
        };
        let most_known = self.words().into_iter().max_by_key(|&at| known(at));
        most_known.filter(|&at| 4 * known(at) >= self.grid.rows.len()).or_else(|| {
            let changing = |&at: &usize| 4 * self.repeats_of_row_above(at) < self.grid.rows.len();
            let changing = self.words().into_iter().filter(changing);
            changing.rev().min_by_key(|&at| self.distinct(at).max(2))
        })
    }

    /// The column with the fewest values, among those in which a party seldom appears twice.
    fn seat(&self) -> Option<usize> {
        let party = self.roles.first(ColumnRole::Party)?;
        let parties =
            self.grid.column(party).filter(|cell| !Party::new(cell).is_independent()).count();
        let tells_rows_apart = |&at: &usize| 4 * self.distinct_pairs(at, party) >= 3 * parties;
        let columns: Vec<usize> = self.words().into_iter().filter(tells_rows_apart).collect();
        let in_runs =
            columns.iter().filter(|&&at| 3 * self.repeats_of_row_above(at) >= self.grid.rows.len());
        let finest_run = in_runs.rev().max_by_key(|&&at| self.distinct(at));
        finest_run.or_else(|| columns.iter().min_by_key(|&&at| self.distinct(at))).copied()
    }

    /// The column of counts that has the most values and varies most within a seat.
    fn votes(&self) -> Option<usize> {
        let (seat, headings) = (self.roles.first(ColumnRole::Seat), self.grid.headings());
        let score = |at: usize| {
            let mut ranges: HashMap<&str, (u32, u32)> = HashMap::new();
            for row in &self.grid.rows {
                let Ok(count) = read_count(row.cell(at)) else { continue };
                let range =
                    ranges.entry(seat.map_or("", |seat| row.cell(seat))).or_insert((count, count));
                *range = (range.0.min(count), range.1.max(count));
            }
            let gaps = ranges
                .values()
                .map(|&(low, high)| u64::from(high - low) * 100 / u64::from(high.max(1)));
            let is_likely = headings.get(at).is_none_or(|heading| !is_statistic(heading));
            (is_likely, (gaps.sum::<u64>() + 1) * self.distinct(at) as u64)
        };
        let counts = self.free().filter(|&at| self.grid.holds_counts(at) && self.distinct(at) > 0);
        counts.max_by_key(|&at| score(at))
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.grid.width()).filter(|&at| self.roles.is_free(at))
    }

    /// The free columns that mostly hold words. Codes are left out, unless there is little else.
    fn words(&self) -> Vec<usize> {
        let mostly = |at: usize, test: fn(&str) -> bool| {
            2 * self.grid.column(at).filter(|cell| test(cell)).count() > self.grid.rows.len()
        };
        let with_letters: Vec<usize> =
            self.free().filter(|&at| mostly(at, |cell| cell.contains(is_letter))).collect();
        let is_code = |&at: &usize| mostly(at, resembles_id);
        let words: Vec<usize> = with_letters.iter().copied().filter(|at| !is_code(at)).collect();
        if words.is_empty() { with_letters } else { words }
    }

    fn distinct(&self, column: usize) -> usize {
        self.grid.column(column).collect::<HashSet<_>>().len()
    }

    fn distinct_pairs(&self, one: usize, other: usize) -> usize {
        let rows = self.grid.rows.iter().filter(|row| !row.cell(one).is_empty());
        rows.map(|row| (row.cell(one), row.cell(other))).collect::<HashSet<_>>().len()
    }

    fn repeats_of_row_above(&self, column: usize) -> usize {
        self.grid
            .rows
            .windows(2)
            .filter(|pair| pair[0].cell(column) == pair[1].cell(column))
            .count()
    }
}
