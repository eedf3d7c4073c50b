//! The shape of a table, and whether a row fits it.

use super::cells::{self, Cell};
use super::count::{has_digit, is_split_count};
use super::fault::Fault;
use super::header::Columns;
use super::lines::Line;
use super::looks::is_total;
use crate::election::model::Party;

/// What the header says about the rows.
#[derive(Clone, Copy)]
pub(in crate::election) struct Shape {
    /// The header's line number.
    pub header: usize,
    pub separator: char,
    pub width: usize,
    /// The same, with any empty cells at its end.
    pub padded_width: usize,
    /// A row narrower than this has lost a cell, and the rest may have slipped.
    pub usual_width: usize,
    pub columns: Columns,
}

impl Shape {
    /// The row's cells, or `None` for a repeated header, a row of units, a total or a footnote.
    pub(super) fn cells<'a>(&self, line: &'a Line) -> Result<Option<Vec<Cell<'a>>>, Fault> {
        let Shape { separator, width, usual_width, columns, .. } = *self;
        let mut cells = cells::split_at(cells::checked(line)?, separator)?;
        let found = cells.len();
        cells::trim(&mut cells);
        let padding = found - cells.len();
        if cells.len() > width && separator == ',' {
            // Where the columns are tight, a comma with a space after it is part of a name.
            cells::rejoin(&mut cells, ", ", &|_, cell| !cell.tight && !cell.quoted);
            if cells.len() != width {
                return Err(Fault::Columns { found, wanted: width });
            }
        }
        let total = |place: usize| cells.get(place).is_some_and(|cell| is_total(&cell.text));
        let repeated_header = || {
            !has_digit(&line.text)
                && Columns::find(&cells.iter().map(|cell| &*cell.text).collect::<Vec<_>>())
                    .is_some()
        };
        let units = || {
            !has_digit(&line.text)
                && [columns.seat, columns.party]
                    .iter()
                    .all(|&place| cells.get(place).is_none_or(|cell| cell.text.is_empty()))
        };
        let footnote = || cells.len() == 1 && !mentions_a_party(&cells[0].text);
        if total(0)
            || total(columns.seat)
            || total(columns.party)
            || repeated_header()
            || footnote()
            || units()
        {
            return Ok(None);
        }
        if cells.len() > width || found < usual_width {
            return Err(Fault::Columns { found, wanted: width });
        }
        // An empty last column can make room for the second half of `17,803`.
        if let Some([votes, next, ..]) = cells.get(columns.votes..)
            && separator == ','
            && cells.len() + padding > self.padded_width
            && !(votes.quoted || next.quoted)
            && is_split_count(&votes.text, &next.text)
        {
            return Err(Fault::ThousandsComma(format!("{},{}", votes.text, next.text)));
        }
        Ok(Some(cells))
    }
}

/// Whether this is likelier a row that has lost its separators than a footnote.
fn mentions_a_party(text: &str) -> bool {
    let words: Vec<&str> = text.split([' ', ',', ';', '\t', '|']).collect();
    let is_party = |words: &[&str]| Party::known(&words.concat()).is_some();
    has_digit(text) && (1..=3).any(|length| words.windows(length).any(is_party))
}
