//! Everything that a table's opening rows say about how to read the rest.

use std::ops::RangeInclusive;

use super::grid::Grid;
use super::headings::{HeadingKeys, Headings, names_seats};
use super::party_headings::{party_of_heading, recognised_party, resembles_party};
use super::roles::Roles;
use super::rows::Row;
use super::values::{cleaned, optional_name, resembles_id};
use crate::election::model::{ColumnRole, Columns, Layouts, Name, Party, excerpt, is_letter};
use crate::election::reading::count::is_digits;
use crate::election::reading::refusal::{Refusal, Unreadable};

pub(in crate::election::reading) struct Layout {
    pub(super) separator: u8,
    pub(super) heading: Option<Row>,
    /// The line of the first row after any titles and headings.
    pub(super) first_line: usize,
    /// A row narrower than this has lost a cell, and one that is wider has gained one.
    pub(super) widths: RangeInclusive<usize>,
    pub(super) roles: Roles,
    pub(super) keys: HeadingKeys,
    /// In a table with a column for each party, those columns.
    pub(super) parties: Vec<(usize, Party)>,
    /// Columns that were taken to be parties on little evidence.
    pub(super) doubtful_parties: Vec<usize>,
    /// Whether a seat is named only on its first row, as merged cells leave it.
    pub(super) names_each_seat_once: bool,
    /// Whether most codes have the look of codes, so that any other is rubbish.
    pub(super) ids_are_regular: bool,
    /// If the seats have only numbers, the word to put before them.
    pub(super) word_for_seat: Option<String>,
}

impl Layout {
    /// The layout that the table's headings give, unasked.
    pub fn known(grid: &Grid) -> Result<Self, Unreadable> {
        Self::chosen(grid, &Columns::default())
    }

    /// The layout that was chosen for another table like this one.
    pub fn remembered(grid: &Grid, layouts: &Layouts) -> Option<Self> {
        let layout = Self::chosen(grid, layouts.get(&grid.layout_id())?).ok()?;
        // Without headings all that the two share is their width, so the counts must be in place.
        let roles = [ColumnRole::Votes, ColumnRole::PartyVotes];
        let mut counts = roles.into_iter().flat_map(|role| layout.roles.columns(role));
        let fits = grid.heading.is_some() || counts.all(|column| grid.holds_counts(column));
        drop(counts);
        fits.then_some(layout)
    }

    pub fn chosen(grid: &Grid, chosen: &Columns) -> Result<Self, Unreadable> {
        let roles = Roles::new(grid, chosen)?;
        check_complete(&roles, grid)?;
        let headings = grid.headings();
        let heading = |column: usize| match cleaned(headings.get(column).unwrap_or(&"")) {
            heading if heading.is_empty() => format!("Column {}", column + 1),
            heading => heading,
        };
        let party_columns: Vec<usize> = roles.columns(ColumnRole::PartyVotes).collect();
        let is_doubtful = |column: &usize| {
            let is_plain = |at: &usize| recognised_party(&heading(*at)).is_some();
            let between_parties = party_columns.iter().any(|at| at < column && is_plain(at))
                && party_columns.iter().any(|at| at > column && is_plain(at));
            let is_sure = is_plain(column) || between_parties || resembles_party(&heading(*column));
            !is_sure && chosen.0.iter().all(|(role, _)| *role != ColumnRole::PartyVotes)
        };
        let seat = roles.first(ColumnRole::Seat).unwrap_or(0);
        let unnamed = grid.rows.iter().filter(|row| row.cell(seat).is_empty() && row.width() > 1);
        let starts_named = grid.rows.first().is_some_and(|row| !row.cell(seat).is_empty());
        let numbered = grid.column(seat).filter(|name| is_digits(name)).count();
        let word_for_seat = Some(heading(seat)).filter(|word| names_seats(word));
        let last_count =
            roles.columns(ColumnRole::Votes).chain(party_columns.iter().copied()).max();
        let ids: Vec<&str> = roles.columns(ColumnRole::Id).flat_map(|at| grid.column(at)).collect();
        Ok(Self {
            ids_are_regular: 2 * ids.iter().filter(|id| resembles_id(id)).count() > ids.len(),
            separator: grid.separator,
            heading: grid.heading.clone(),
            first_line: grid.heading.as_ref().or(grid.rows.first()).map_or(0, |row| row.line),
            widths: grid.least_width(last_count.map_or(0, |at| at + 1))..=grid.width(),
            keys: HeadingKeys::new(&headings),
            parties: party_columns.iter().map(|&at| (at, party_of_heading(&heading(at)))).collect(),
            doubtful_parties: party_columns.iter().copied().filter(is_doubtful).collect(),
            names_each_seat_once: starts_named
                && party_columns.is_empty()
                && 2 * unnamed.clone().count() >= grid.rows.len().max(3),
            word_for_seat: (2 * numbered > grid.column(seat).count())
                .then(|| word_for_seat.unwrap_or_else(|| "Seat".into())),
            roles,
        })
    }

    pub(super) fn has_column_for_each_party(&self) -> bool {
        !self.parties.is_empty()
    }

    /// The first of a role's cells that is not empty.
    pub(super) fn cell<'a>(&self, row: &'a Row, role: ColumnRole) -> &'a str {
        self.roles.columns(role).map(|at| row.cell(at)).find(|cell| !cell.is_empty()).unwrap_or("")
    }

    /// All of a role's cells, cleaned and joined, as a given name and a surname are.
    pub(super) fn joined(&self, row: &Row, role: ColumnRole) -> String {
        let parts = self.roles.columns(role).map(|at| cleaned(row.cell(at)));
        let parts = parts.filter(|part| !part.is_empty());
        parts.reduce(|start, part| start + " " + &part).unwrap_or_default()
    }

    /// The contest's code. It may be in several columns, such as a state's and a seat's.
    pub(super) fn id(&self, row: &Row) -> Option<Name> {
        let is_rubbish = |at: usize| self.ids_are_regular && !resembles_id(row.cell(at));
        let all_rubbish = self.roles.columns(ColumnRole::Id).all(is_rubbish);
        if all_rubbish { None } else { optional_name(&self.joined(row, ColumnRole::Id)) }
    }

    /// The column with one of these headings, whatever roles have been chosen.
    pub(super) fn headed(&self, headings: Headings) -> Option<usize> {
        self.keys.find(headings)
    }

    /// The seat's name, or nothing if the cell does not hold one.
    pub(super) fn seat_name(&self, cell: &str) -> Option<String> {
        let name = cleaned(cell);
        match &self.word_for_seat {
            Some(word) if is_digits(&name) => Some(format!("{word} {name}")),
            _ => name.contains(is_letter).then_some(name),
        }
    }
}

/// Refuses a table that lacks a column that it needs, and says which.
fn check_complete(roles: &Roles, grid: &Grid) -> Result<(), Unreadable> {
    let by_party = roles.has(ColumnRole::PartyVotes);
    let needed = [
        ("the seat", roles.has(ColumnRole::Seat)),
        ("the party", by_party || roles.has(ColumnRole::Party)),
        ("the votes", by_party || roles.has(ColumnRole::Votes)),
    ];
    let missing: Vec<&str> = needed.iter().filter(|(_, has)| !has).map(|(what, _)| *what).collect();
    let what = match missing.split_last() {
        None => return Ok(()),
        Some((last, [])) => (*last).to_owned(),
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
    };
    let headings = match grid.headings().join(", ") {
        headings if headings.is_empty() => "It has no headings.".into(),
        headings => format!("Its headings are: {}.", excerpt(&headings, 200)),
    };
    let message = format!("The desk cannot tell which column of this table holds {what}.");
    Err(Unreadable::new(Refusal::OtherLayout, message).with_advice(&headings))
}
