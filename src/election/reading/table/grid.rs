//! A table's opening rows: what separates its cells, and which row is its headings.

use super::headings::{ABBREVIATION, HeadingKeys, PARTY, SEAT, VOTES, heading_key};
use super::party_headings::recognised_party;
use super::rows::{Row, RowSplitter};
use crate::election::model::{Column, Columns, LayoutId};
use crate::election::reading::count::{has_digit, read_count};
use crate::election::reading::lines::{Lines, OPENING_LINES};
use crate::election::reading::looks::resembles_count;

/// In order of preference, since names and counts hold commas.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];
/// Headings are looked for in this many rows.
const MOST_TITLES: usize = 30;

pub(in crate::election::reading) struct Grid {
    pub separator: u8,
    pub heading: Option<Row>,
    /// The first rows after the headings.
    pub rows: Vec<Row>,
    known_headings: bool,
}

impl Grid {
    pub fn of(text: &[u8]) -> Self {
        Self::headed(text, has_known_headings).unwrap_or_else(|| Self::by_shape(text))
    }

    /// The same, but under the row that has the headings which `columns` name, if there is one.
    pub fn with_headings(text: &[u8], columns: &Columns) -> Self {
        let named = columns.0.iter().filter_map(|(_, column)| match column {
            Column::Heading(heading) => Some(heading_key(heading)),
            Column::Number(_) => None,
        });
        let wanted: Vec<String> = named.collect();
        let has_them = |row: &Row| {
            let has = |key: &String| row.filled().any(|cell| heading_key(cell) == *key);
            !wanted.is_empty() && row.width() > 1 && wanted.iter().all(has)
        };
        Self::headed(text, has_them).unwrap_or_else(|| Self::of(text))
    }

    fn headed(text: &[u8], is_heading: impl Fn(&Row) -> bool) -> Option<Self> {
        separators_in(text).find_map(|separator| {
            let mut rows = opening_rows(text, separator);
            let heading = rows.by_ref().take(MOST_TITLES).find(&is_heading)?;
            let rows = rows.filter(|row| !row.text.starts_with('#')).collect();
            Some(Self { separator, heading: Some(heading), rows, known_headings: true })
        })
    }

    /// With no headings that we know: the separator that gives the most rows of one width, and the
    /// fullest row of words above the first row of figures.
    fn by_shape(text: &[u8]) -> Self {
        let split = separators_in(text).rev().map(|separator| {
            let rows = opening_rows(text, separator).filter(|row| !row.text.starts_with('#'));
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
        Self { separator, heading, rows: rows.split_off(start), known_headings: false }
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
        let cells = || self.column(column).filter(|cell| *cell != "-");
        2 * cells().filter(|cell| read_count(cell).is_ok()).count() >= cells().count()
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
        LayoutId(if keys.is_empty() { format!("{} columns", self.width()) } else { keys.join(",") })
    }
}

fn separators_in(text: &[u8]) -> impl DoubleEndedIterator<Item = u8> {
    SEPARATORS.into_iter().filter(|separator| *separator == b',' || text.contains(separator))
}

/// Comments are kept, as a row of headings may start with `#`.
fn opening_rows(text: &[u8], separator: u8) -> impl Iterator<Item = Row> {
    let (mut lines, mut splitter) = (Lines::start_of(text), RowSplitter::new(separator, 1..=1000));
    let rows = std::iter::from_fn(move || Some(splitter.row(lines.next()?, &mut lines)));
    rows.filter(|row| row.width() > 0 && !row.text.starts_with("# ")).take(OPENING_LINES)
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

fn figures(row: &Row) -> usize {
    row.filled().filter(|cell| has_digit(cell) && resembles_count(cell)).count()
}

/// The middle number, or the lower of the two in the middle.
fn median(numbers: impl Iterator<Item = usize>) -> usize {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    numbers.get(numbers.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
