//! Noticing that a table holds more than one election, so that the user can be asked which.

use std::collections::{HashMap, HashSet};

use super::filter::{ElectionColumn, RowFilter, year_in};
use super::headings::{heading_key, is_statistic};
use super::layout::{Kind, Layout};
use crate::election::model::{ColumnRole, Name, fold};
use crate::election::reading::refusal::Unreadable;
use crate::election::reading::rows::{Row, Source};

/// No more values than this are kept for the user to choose from.
const MOST_CHOICES: usize = 1000;

/// The values in a column, in the order in which they come.
#[derive(Default)]
struct Choices {
    values: Vec<String>,
    places: HashMap<String, usize>,
}

impl Choices {
    /// The value's place among the choices, unless it is empty or there are too many.
    fn add(&mut self, value: &str) -> Option<usize> {
        let key = Some(fold(value)).filter(|key| !key.is_empty())?;
        if !self.places.contains_key(&key) && self.values.len() < MOST_CHOICES {
            self.places.insert(key.clone(), self.values.len());
            self.values.push(value.into());
        }
        self.places.get(&key).copied()
    }
}

/// A row's seat, region and code.
type SeatKey = [Option<Name>; 3];

impl Layout {
    /// The rows that give a seat's candidates or figures.
    fn result_rows<'a>(&'a self, source: Source<'a>) -> impl Iterator<Item = Row> + 'a {
        let whole = self.rows(source).filter(|(_, kind)| matches!(kind, Kind::Whole));
        let is_result = |row: &Row| {
            row.filled().nth(1).is_some() && !self.repeats_heading(row) && !self.is_total(row)
        };
        whole.map(|(row, _)| row).filter(is_result)
    }

    fn seat_key(&self, row: &Row) -> SeatKey {
        [self.seat(row), self.region(row), self.id(row)]
    }

    /// Refuses a table with several years or offices, or with one seat in several rounds.
    pub fn check_one_election(&self, source: Source) -> Result<(), Unreadable> {
        let is_open = |&column: &usize| {
            matches!(
                self.roles.role_of(column),
                ColumnRole::Unused | ColumnRole::Id | ColumnRole::Stage
            ) && self.filter.columns.iter().all(|it| it.column != column)
        };
        let columns =
            (0..self.width).filter(is_open).filter_map(|at| ElectionColumn::new(&self.keys, at));
        let mut columns: Vec<_> = columns.map(|it| (it, Choices::default(), false)).collect();
        if columns.is_empty() {
            return Ok(());
        }
        let mut first_values: HashMap<SeatKey, Vec<Option<usize>>> = HashMap::new();
        for row in self.result_rows(source) {
            let seat = self.seat_key(&row);
            let is_named = seat[0].is_some();
            let firsts = first_values.entry(seat).or_insert_with(|| vec![None; columns.len()]);
            for ((column, choices, has_clash), first) in columns.iter_mut().zip(firsts) {
                let Some(place) = choices.add(column.next(&row)) else { continue };
                *has_clash |= is_named && *first.get_or_insert(place) != place;
            }
        }
        let divides = |(column, choices, has_clash): &(ElectionColumn, Choices, bool)| {
            choices.values.len() > 1 && (*has_clash || column.always_divides(&choices.values[0]))
        };
        columns.into_iter().find(divides).map_or(Ok(()), |(column, choices, _)| {
            Err(Unreadable::several_elections(self.heading_of(column.column), choices.values))
        })
    }

    /// Refuses a choice of rows that none of a table's rows has.
    pub fn check_filter(&self, source: Source) -> Result<(), Unreadable> {
        let RowFilter { columns, .. } = self.filter.clone();
        let heading = self.heading.as_ref().map_or(0, |row| row.line);
        let mut rows: Vec<Row> =
            source.rows(&self.dialect).filter(|row| row.line > heading).collect();
        rows.retain(|row| row.filled().nth(1).is_some());
        for filtered in columns {
            let (mut lister, mut chooser, mut choices) =
                (filtered.clone(), filtered, Choices::default());
            rows.iter().for_each(|row| _ = choices.add(&lister.value(row)));
            let had_rows = !rows.is_empty();
            rows.retain(|row| chooser.keeps(row));
            if had_rows && rows.is_empty() {
                let (heading, wanted) =
                    (self.heading_of(chooser.column), chooser.wanted.join(" or "));
                return Err(Unreadable::no_such_rows(heading, &wanted, choices.values));
            }
        }
        Ok(())
    }

    /// Refuses a table in which a column that is not used tells apart all the rows that would
    /// otherwise be one row sent again. It may hold years, precincts or boroughs.
    pub fn check_repeats(&self, source: Source) -> Result<(), Unreadable> {
        let used = self.used_columns();
        let is_spare = |column: &usize| {
            let heading = self.heading_of(*column);
            let is_remark = ["note", "comment", "source", "check", "sent", "version"]
                .iter()
                .any(|it| heading_key(&heading).contains(it));
            !used.contains(column)
                && !self.roles.is_chosen(*column)
                && !is_statistic(&heading)
                && !is_remark
        };
        let mut telling: Vec<usize> = (0..self.width).filter(is_spare).collect();
        let same_row =
            [ColumnRole::Stage, ColumnRole::Part, ColumnRole::Party, ColumnRole::Candidate];
        let (mut firsts, mut repeated) = (HashMap::new(), HashSet::new());
        let mut choices: HashMap<usize, Choices> = HashMap::new();
        for row in self.result_rows(source) {
            if telling.is_empty() {
                break;
            }
            telling.iter().for_each(|&at| _ = choices.entry(at).or_default().add(row.cell(at)));
            if self.party(&row).is_some_and(|party| party.may_repeat()) {
                continue;
            }
            let key = (self.seat_key(&row), same_row.map(|role| self.joined(&row, role)));
            let first: &Row = firsts.entry(key.clone()).or_insert_with(|| row.clone());
            if first.line != row.line {
                let differs =
                    |[one, other]: [&str; 2]| one != other && !one.is_empty() && !other.is_empty();
                telling.retain(|&at| differs([first.cell(at), row.cell(at)]));
                repeated.insert(key);
            }
        }
        // A column with a value for every row is a figure, or numbers the rows.
        let rows = firsts.len() + repeated.len();
        let is_label = |at: &usize| {
            let values = &choices[at].values;
            values.len() < rows
                || values
                    .iter()
                    .all(|it| it.contains(char::is_alphabetic) || year_in(it) == Some(it))
        };
        let column = telling
            .into_iter()
            .filter(|_| !repeated.is_empty())
            .filter(is_label)
            .min_by_key(|at| choices[at].values.len());
        match column.and_then(|at| Some((at, choices.remove(&at)?))) {
            Some((at, choices)) => {
                Err(Unreadable::repeated_seats(self.heading_of(at), choices.values))
            }
            None => Ok(()),
        }
    }
}
