//! Reading only some of a table's rows: those of one year, one office or one region.

use super::headings::{self as known, HeadingKeys, heading_key};
use crate::election::model::{Filter, excerpt, fold};
use crate::election::reading::labels::{not_votes, stage};
use crate::election::reading::refusal::{Refusal, Unreadable};
use crate::election::reading::rows::Row;

/// A column whose cells may say which election a row is from.
#[derive(Clone)]
pub struct ElectionColumn {
    pub column: usize,
    kind: Kind,
    /// The last value seen, which a merged cell leaves to stand for the rows below.
    above: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    YearOrOffice,
    /// Democracy Club's codes, such as `local.kent.2025-05-01`.
    Code,
    /// The day of a row may only be that of a recount, so its year is taken.
    Date,
    Other,
}

impl ElectionColumn {
    pub fn new(keys: &HeadingKeys, column: usize) -> Option<Self> {
        let kinds = [
            (known::YEAR, Kind::YearOrOffice),
            (known::OFFICE, Kind::YearOrOffice),
            (known::ELECTION_ID, Kind::Code),
            (&["date"], Kind::Date),
            (known::ELECTION, Kind::Other),
        ];
        let (_, kind) = kinds.into_iter().find(|(headings, _)| keys.is(column, headings))?;
        Some(Self { column, kind, above: String::new() })
    }

    /// The election of the next row. It is empty where the cell does not name one.
    pub fn next(&mut self, row: &Row) -> &str {
        let cell = row.cell(self.column);
        if !cell.is_empty() {
            self.above = kind_and_year(cell).unwrap_or_else(|| match self.kind {
                Kind::Date => year_in(cell).unwrap_or_default().into(),
                Kind::Code if cell.contains('.') => String::new(),
                _ if stage(cell).is_some() || is_no_office(cell) => String::new(),
                _ => cell.into(),
            });
        } else if self.kind == Kind::Other {
            self.above.clear();
        }
        &self.above
    }

    /// Whether rows with different values here are different elections, even with no seat in common.
    pub fn always_divides(&self, value: &str) -> bool {
        self.kind == Kind::YearOrOffice || (self.kind == Kind::Code && value.contains('.'))
    }
}

/// Whether this is listed among the offices, but is only a count of voters or ballots.
pub fn is_no_office(cell: &str) -> bool {
    not_votes(cell.split_once(" - ").map_or(cell, |(start, _)| start)).is_some()
}

/// `local.2025` for `local.kent.2025-05-01`, and `sp.r.2021` for Holyrood's `sp.r.2021-05-06`.
fn kind_and_year(code: &str) -> Option<String> {
    let (kind, rest) = code.split_once('.').filter(|(kind, _)| !kind.contains(char::is_numeric))?;
    let year = rest.rsplit('.').next().filter(|date| date.len() == 10).and_then(year_in)?;
    Some(match rest.split_once('.') {
        Some((subtype, _)) if subtype.len() == 1 => format!("{kind}.{subtype}.{year}"),
        _ => format!("{kind}.{year}"),
    })
}

/// The first year in `text`.
pub fn year_in(text: &str) -> Option<&str> {
    let is_year = |digits: &&str| digits.len() == 4 && ("1800".."2100").contains(digits);
    text.split(|c: char| !c.is_ascii_digit()).find(is_year)
}

/// Decides which rows are read. It is given them in order.
#[derive(Clone, Default)]
pub struct RowFilter {
    pub columns: Vec<FilteredColumn>,
    kept_last: bool,
}

#[derive(Clone)]
pub struct FilteredColumn {
    pub column: usize,
    /// Any one of these will do.
    pub wanted: Vec<String>,
    election: Option<ElectionColumn>,
}

impl RowFilter {
    pub fn new(headings: &[&str], only: &[Filter]) -> Result<Self, Unreadable> {
        let (keys, mut columns) = (HeadingKeys::new(headings), Vec::<FilteredColumn>::new());
        for Filter { heading, value } in only {
            let column = column_headed(headings, heading)?;
            match columns.iter_mut().find(|it| it.column == column) {
                Some(filtered) => filtered.wanted.push(value.clone()),
                None => columns.push(FilteredColumn {
                    column,
                    wanted: vec![value.clone()],
                    election: ElectionColumn::new(&keys, column),
                }),
            }
        }
        Ok(Self { columns, kept_last: false })
    }

    pub fn keeps(&mut self, row: &Row) -> bool {
        // Every column must see every row, to follow merged cells.
        let misses = self.columns.iter_mut().map(|it| it.keeps(row)).filter(|kept| !kept).count();
        self.kept_last = misses == 0;
        self.kept_last
    }

    /// Whether a row whose cells may have slipped could be one of those that are wanted.
    pub fn may_keep(&self, row: &Row) -> bool {
        self.kept_last || self.columns.iter().all(|it| row.filled().any(|cell| it.wants(cell)))
    }
}

impl FilteredColumn {
    /// What the next row is listed under, among this column's choices.
    pub fn value(&mut self, row: &Row) -> String {
        let election = self.election.as_mut().map(|it| it.next(row)).filter(|it| !it.is_empty());
        election.unwrap_or(row.cell(self.column)).into()
    }

    pub fn keeps(&mut self, row: &Row) -> bool {
        let value = self.value(row);
        self.wants(&value) || self.wants(row.cell(self.column))
    }

    /// `local` also stands for `local.2025`.
    fn wants(&self, cell: &str) -> bool {
        let key = fold(cell);
        let starts_code =
            |wanted: &str| cell.strip_prefix(wanted).is_some_and(|it| it.starts_with('.'));
        self.wanted.iter().any(|wanted| fold(wanted) == key || starts_code(wanted))
    }
}

/// The column that the user means by this heading.
pub fn column_headed(headings: &[&str], wanted: &str) -> Result<usize, Unreadable> {
    let found = (headings.iter().position(|heading| *heading == wanted))
        .or_else(|| headings.iter().position(|at| heading_key(at) == heading_key(wanted)));
    found.ok_or_else(|| {
        let message = format!("This table has no column headed \"{}\".", excerpt(wanted, 60));
        Unreadable::new(Refusal::OtherLayout, message).with_advice(&list_of(headings))
    })
}

/// A sentence that lists a table's headings.
pub fn list_of(headings: &[&str]) -> String {
    match headings.join(", ") {
        headings if headings.is_empty() => "It has no headings.".into(),
        headings => format!("Its headings are: {}.", excerpt(&headings, 400)),
    }
}
