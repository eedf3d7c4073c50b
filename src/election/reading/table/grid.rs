//! A table's opening rows: what separates its cells, and which row is its headings.

use super::filter::{RowFilter, year_in};
use super::headings::{
    ABBREVIATION, HeadingKeys, PARTY, SEAT, VOTES, heading_key, recognised_party,
};
use crate::election::model::{Column, Columns, Filter, LayoutId};
use crate::election::reading::labels::{is_blank, without_footnotes};
use crate::election::reading::lines::{UNSAVED_FORMULA, is_comment, is_numbered};
use crate::election::reading::numbers::{has_digit, read_count, resembles_count};
use crate::election::reading::refusal::Unreadable;
use crate::election::reading::rows::{Dialect, OPENING_LINES, Row, Source};

/// In order of preference, since names and counts hold commas.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];
/// Headings are looked for in this many rows.
const MOST_TITLES: usize = 30;

#[derive(Clone)]
pub struct Grid<'a> {
    pub source: Source<'a>,
    pub filter: RowFilter,
    pub separator: u8,
    pub heading: Option<Row>,
    /// The first rows after the headings.
    pub rows: Vec<Row>,
    known_headings: bool,
}

impl<'a> Grid<'a> {
    pub fn of(source: Source<'a>) -> Self {
        Self::headed(source, has_known_headings).unwrap_or_else(|| Self::by_shape(source))
    }

    /// The same, but under the row that has the headings which `columns` name, if there is one.
    pub fn with_headings(source: Source<'a>, columns: &Columns) -> Self {
        let named = columns.0.iter().filter_map(|(_, column)| match column {
            Column::Heading(heading) => Some(heading_key(heading)),
            Column::Number(_) => None,
        });
        let wanted: Vec<String> = named.collect();
        let has_them = |row: &Row| {
            let has = |key: &String| row.filled().any(|cell| heading_key(cell) == *key);
            !wanted.is_empty() && row.width() > 1 && wanted.iter().all(has)
        };
        Self::headed(source, has_them).unwrap_or_else(|| Self::of(source))
    }

    /// Under the first row that `is_heading`, if one of the opening rows is.
    pub fn headed(source: Source<'a>, is_heading: impl Fn(&Row) -> bool) -> Option<Self> {
        separators_in(source).find_map(|separator| {
            let mut rows = opening_rows(source, separator);
            let heading = rows.by_ref().take(MOST_TITLES).find(&is_heading)?;
            let mut rows = rows.filter(is_no_comment).peekable();
            let heading = Some(match rows.next_if(is_second_heading) {
                Some(second) => joined_headings(heading, &second),
                None => heading,
            });
            let (rows, filter) = (rows.collect(), RowFilter::default());
            Some(Self { source, filter, separator, heading, rows, known_headings: true })
        })
    }

    /// With no headings that we know: the separator that gives the most rows of one width, and the
    /// fullest row of words above the first row of figures.
    fn by_shape(source: Source<'a>) -> Self {
        let split = separators_in(source).rev().map(|separator| {
            let rows = opening_rows(source, separator).filter(is_no_comment);
            (separator, rows.collect::<Vec<Row>>())
        });
        let regular_rows = |(_, rows): &(u8, Vec<Row>)| {
            let usual = median(rows.iter().map(|row| row.cells.len()));
            rows.iter().filter(|row| usual > 1 && row.cells.len() == usual).count()
        };
        let (separator, mut rows) = split.max_by_key(regular_rows).unwrap_or_default();
        let usual_cells = median(rows.iter().map(|row| row.cells.len()));
        let usual_filled = median(rows.iter().map(|row| row.filled().count()));
        let usual_figures = median(rows.iter().map(figures).filter(|&figures| figures > 0));
        let is_full =
            |row: &Row| row.cells.len() >= usual_cells && 2 * row.filled().count() > usual_filled;
        let is_data = |row: &Row| is_full(row) && 2 * figures(row) >= usual_figures.max(1);
        let first_data = rows.iter().position(is_data).unwrap_or(rows.len()).min(MOST_TITLES);
        let could_head = |&place: &usize| 2 * rows[place].filled().count() > usual_filled.max(2);
        let fullest = (0..first_data).rev().filter(could_head);
        let (heading, start) = match fullest.max_by_key(|&place| rows[place].filled().count()) {
            Some(place) => (Some(rows[place].clone()), place + 1),
            None => (None, rows.iter().position(is_full).unwrap_or(0)),
        };
        let (rows, filter) = (rows.split_off(start), RowFilter::default());
        Self { source, filter, separator, heading, rows, known_headings: false }
    }

    /// The same table with only the rows that are asked for.
    pub fn only(&self, only: &[Filter]) -> Result<Self, Unreadable> {
        let mut grid = Self { filter: RowFilter::new(&self.headings(), only)?, ..self.clone() };
        if !only.is_empty() {
            grid.rows = grid.all_rows().take(OPENING_LINES).collect();
        }
        Ok(grid)
    }

    /// Every row below the headings, for the little that the first rows cannot show.
    pub fn all_rows(&self) -> impl Iterator<Item = Row> + use<'a> {
        let (heading, mut filter) =
            (self.heading.as_ref().map_or(0, |row| row.line), self.filter.clone());
        let rows = self.source.rows(&any_width(self.separator));
        rows.filter(move |row| row.line > heading && is_no_comment(row) && filter.keeps(row))
    }

    pub fn has_known_headings(&self) -> bool {
        self.known_headings
    }

    /// The headings, of which there are none if the table has no such row.
    pub fn headings(&self) -> Vec<&str> {
        self.heading.iter().flat_map(|row| (0..row.width()).map(|at| row.cell(at))).collect()
    }

    /// How many columns there are.
    pub fn width(&self) -> usize {
        let usual = median(self.rows.iter().map(|row| row.cells.len()));
        self.heading.as_ref().map_or(usual, Row::width)
    }

    /// The fewest cells that a whole row has. Empty cells at its end may be left off, unless
    /// they are among the `needed` and most rows have them.
    pub fn least_width(&self, needed: usize) -> usize {
        let rows = || self.rows.iter().filter(|row| row.width() > 1);
        let usually_filled = median(rows().map(Row::width));
        let usually_reached =
            2 * rows().filter(|row| row.cells.len() >= needed).count() >= rows().count();
        usually_filled.max(if usually_reached { needed } else { 0 }).min(self.width())
    }

    /// One column's cells that are not empty.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether at least half of a column's cells are counts, leaving out the empty ones.
    pub fn holds_counts(&self, column: usize) -> bool {
        let cells = || self.column(column).filter(|cell| !is_blank(cell));
        let counts = cells().filter(|cell| is_meant_as_count(cell)).count();
        // "tbc" and "none" are what people put in a column of counts.
        let stand_ins = cells().filter(|cell| !has_digit(cell) && resembles_count(cell)).count();
        2 * counts + if counts > 0 { stand_ins } else { 0 } >= cells().count()
    }

    /// Whether there are headings, above rows that are mostly as wide and hold figures.
    pub fn heads_figures(&self) -> bool {
        let width = self.headings().len();
        let fits =
            |row: &&Row| (row.width()..=row.cells.len()).contains(&width) && figures(row) > 0;
        width > 1 && 2 * self.rows.iter().filter(fits).count() > self.rows.len()
    }

    /// Whether there are many rows, nearly all of one width and with figures.
    pub fn is_long_and_regular(&self) -> bool {
        let width = self.rows.first().map_or(0, |row| row.cells.len());
        let regular = self.rows.iter().filter(|row| row.cells.len() == width && figures(row) > 0);
        self.rows.len() > MOST_TITLES && 10 * regular.count() >= 9 * self.rows.len()
    }

    pub fn layout_id(&self) -> LayoutId {
        let keys: Vec<String> = self.headings().into_iter().map(heading_key).collect();
        if keys.is_empty() {
            LayoutId::of_width(self.width())
        } else {
            LayoutId::of_headings(&keys)
        }
    }
}

/// Whether a cell is a count, or one that has been mistyped, as opposed to a share or a date.
pub fn is_meant_as_count(cell: &str) -> bool {
    let cell = without_footnotes(cell).trim_end_matches(['*', '†']);
    let is_mistyped = cell.starts_with(|c: char| c.is_ascii_digit())
        && cell.chars().all(char::is_alphanumeric)
        && resembles_count(cell);
    let has_thousands_points = cell.contains('.') && read_count(&cell.replace('.', ",")).is_ok();
    read_count(cell).is_ok() || is_mistyped || has_thousands_points || cell == UNSAVED_FORMULA
}

fn separators_in(source: Source) -> impl DoubleEndedIterator<Item = u8> {
    let is_used = move |separator: &u8| match source.start() {
        Source::Text(text) => text.as_bytes().contains(separator),
        Source::Sheet(_) => false,
    };
    SEPARATORS.into_iter().filter(move |separator| *separator == b',' || is_used(separator))
}

fn any_width(separator: u8) -> Dialect {
    Dialect { separator, widths: 1..=1000, first_line: 0 }
}

fn is_no_comment(row: &Row) -> bool {
    !is_comment(&row.text) || is_numbered(&row.text)
}

/// Comments are kept, as a row of headings may start with `#`. A sheet's rows are made one width.
fn opening_rows(source: Source, separator: u8) -> impl Iterator<Item = Row> {
    let width = match source {
        Source::Text(_) => None,
        Source::Sheet(sheet) => sheet.rows.iter().take(OPENING_LINES).map(|(_, it)| it.len()).max(),
    };
    let rows = source.start().rows(&any_width(separator)).filter(|row| !row.text.starts_with("# "));
    rows.take(OPENING_LINES).map(move |mut row| {
        row.cells.resize(width.unwrap_or(row.cells.len()), String::new());
        row
    })
}

/// Whether a row has headings for at least two of the seat, the party and the votes.
fn has_known_headings(row: &Row) -> bool {
    let cells: Vec<&str> = row.filled().collect();
    if cells.len() < 2 || 4 * figures(row) >= cells.len() {
        return false;
    }
    let keys = HeadingKeys::new(&cells);
    let (seat, votes) = (keys.has(SEAT), keys.has(VOTES));
    let party = keys.has(PARTY) || keys.has(ABBREVIATION);
    let party_columns = || cells.iter().filter(|cell| recognised_party(cell).is_some()).count();
    (party && votes) || (seat && (party || votes || party_columns() > 0))
}

/// Whether a row only divides the headings above it, as "Votes" and "%" or two years do.
fn is_second_heading(row: &Row) -> bool {
    let divides = |cell: &str| {
        let is_share =
            ["percent", "share", "change"].iter().any(|it| heading_key(cell).contains(it));
        is_count_heading(cell)
            || year_in(cell) == Some(cell)
            || (is_share && !has_digit(cell))
            || matches!(cell, "+/-" | "±")
    };
    row.cell(0).is_empty() && row.filled().count() > 1 && row.filled().all(divides)
}

fn is_count_heading(cell: &str) -> bool {
    ["votes", "no", "number", "count"].contains(&heading_key(cell).as_str())
}

/// One row of headings from two. A merged cell in the first spans the empty ones after it.
fn joined_headings(first: Row, second: &Row) -> Row {
    let mut above = "";
    let join = |at: usize| {
        above = Some(first.cell(at)).filter(|cell| !cell.is_empty()).unwrap_or(above);
        match second.cell(at) {
            "" => first.cell(at).into(),
            below if is_count_heading(below) => above.into(),
            below => format!("{above} {below}"),
        }
    };
    let cells = (0..first.cells.len().max(second.width())).map(join).collect();
    Row { cells, ..first }
}

fn figures(row: &Row) -> usize {
    row.filled().filter(|cell| has_digit(cell) && resembles_count(cell)).count()
}

/// The middle number, or the lower of the two in the middle.
fn median(numbers: impl Iterator<Item = usize>) -> usize {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    numbers.get(numbers.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
