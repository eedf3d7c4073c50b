//! Whether a row fits its table.

use super::layout::Layout;
use super::rows::Row;
use crate::election::model::{ColumnRole, fold};
use crate::election::reading::count::{has_digit, is_split_count, read_count};
use crate::election::reading::fault::Fault;
use crate::election::reading::lines::{Line, is_space};
use crate::election::reading::looks::is_total;

impl Layout {
    /// Puts back together cells that were split at their own commas, or says why the row's cells
    /// cannot be trusted to be in their columns.
    pub(super) fn fit(&self, row: &mut Row) -> Result<(), Fault> {
        if let Some(fault) = &row.fault {
            return Err(fault.clone());
        }
        let (found, wanted) = (row.cells.len(), *self.widths.end());
        // A spreadsheet pads every row, headings included, when one has a note at its side.
        let padded = self.heading.as_ref().map_or(wanted, |heading| heading.cells.len());
        if row.width() > wanted && self.separator == b',' {
            let rejoined = Row { cells: rejoined(&row.cells), ..row.clone() };
            let fits =
                [wanted, padded].contains(&rejoined.cells.len()) || rejoined.width() == wanted;
            if fits && (found != padded || !has_digit(self.cell(row, ColumnRole::Votes))) {
                *row = rejoined;
            }
        }
        let is_overfull = row.width() > wanted && row.cells.len() != padded;
        if is_overfull || found < *self.widths.start() {
            return Err(Fault::Columns { found, wanted });
        }
        if let Some(count) =
            self.split_count(row).filter(|_| row.cells.len() > padded || row.width() > wanted)
        {
            return Err(Fault::ThousandsComma(count));
        }
        if self.cell(row, ColumnRole::Seat).matches('"').count() % 2 == 1 {
            return Err(Fault::StrayQuote);
        }
        let is_damaged =
            |role| self.cell(row, role).contains(|c: char| c.is_ascii_control() && !is_space(c));
        if is_damaged(ColumnRole::Seat) || is_damaged(ColumnRole::Party) {
            return Err(Fault::Damaged);
        }
        Ok(())
    }

    /// A count such as `17,803` that is in two cells, in a row that has a cell too many.
    fn split_count(&self, row: &Row) -> Option<String> {
        if self.separator != b',' {
            return None;
        }
        let roles = [ColumnRole::Votes, ColumnRole::PartyVotes];
        let mut counts = roles.into_iter().flat_map(|role| self.roles.columns(role));
        let at = counts.find(|&at| is_split_count(row.cell(at), row.cell(at + 1)))?;
        Some(format!("{},{}", row.cell(at), row.cell(at + 1)))
    }

    /// Whether a row has a seat, and counts where the table has its votes.
    pub(super) fn gives_votes(&self, row: &Row) -> bool {
        let is_count = |column: usize| read_count(row.cell(column)).is_ok();
        let by_candidate =
            self.roles.columns(ColumnRole::Votes).any(is_count) && self.party(row).is_some();
        let by_party = self.parties.iter().filter(|(column, _)| is_count(*column)).count() > 1;
        (by_candidate || by_party) && self.seat_name(self.cell(row, ColumnRole::Seat)).is_some()
    }

    /// Whether a line that starts with `#` is a row all the same, whose first column is not used.
    pub(super) fn only_looks_like_comment(&self, line: &Line) -> bool {
        let is_used = self.roles.0.iter().any(|&(role, at)| at == 0 && role != ColumnRole::Unused);
        let cells = line.text.split(char::from(self.separator)).count();
        let starts_a_cell = line.text.starts_with('#') && !line.text.starts_with("# ");
        starts_a_cell && !is_used && cells >= *self.widths.end() && line.number > self.first_line
    }

    /// Whether a row's one cell is a note, rather than the name of a seat.
    pub(super) fn is_prose(&self, row: &Row) -> bool {
        let name = self.cell(row, ColumnRole::Seat);
        name.is_empty()
            || name.contains([':', '*', '['])
            || name.ends_with('.')
            || name.split(' ').count() > 8
    }

    /// Whether this row is the headings again, as when two files are joined.
    pub(super) fn repeats_heading(&self, row: &Row) -> bool {
        let Some(heading) = &self.heading else { return false };
        let same = |role| self.cell(row, role).eq_ignore_ascii_case(self.cell(heading, role));
        same(ColumnRole::Seat)
            && !has_digit(self.cell(row, ColumnRole::Votes))
            && same(ColumnRole::Party)
    }

    /// Whether this row adds up other rows.
    pub(super) fn is_total(&self, row: &Row) -> bool {
        let seat = self.cell(row, ColumnRole::Seat);
        let is_word_total =
            |word: &str| ["total", "totals"].iter().any(|w| w.eq_ignore_ascii_case(word));
        let names_a_total = |text: &str| {
            text.split([' ', ':', '(', ')']).any(is_word_total)
                || (text.starts_with(['A', 'a'])
                    && ["all", "allseats", "allconstituencies", "allwards"]
                        .contains(&fold(text).as_str()))
        };
        let lacks_party =
            self.cell(row, ColumnRole::Party).is_empty() && !self.has_column_for_each_party();
        names_a_total(seat)
            || is_total(seat)
            || ((seat.is_empty() || lacks_party) && names_a_total(row.cell(0)))
    }
}

/// Where the separators have no space after them, a comma that has one is part of a name. Where
/// they all have one, a comma between digits that has none marks thousands.
fn rejoined(cells: &[String]) -> Vec<String> {
    let is_spaced = |cell: &String| cell.starts_with(is_space);
    let continues_count = |before: &str, cell: &str| {
        let is_three_digits = cell.len() == 3 && cell.bytes().all(|byte| byte.is_ascii_digit());
        is_three_digits && before.ends_with(|c: char| c.is_ascii_digit())
    };
    let table_is_spaced = cells.windows(2).all(|pair| {
        is_spaced(&pair[1]) || pair[1].is_empty() || continues_count(&pair[0], &pair[1])
    });
    let mut cells = cells.to_vec();
    cells.dedup_by(|cell, before| {
        let join = if table_is_spaced { continues_count(before, cell) } else { is_spaced(cell) };
        if join {
            before.extend([",", cell]);
        }
        join
    });
    cells
}
