//! From lines to rows of cells, through the `csv` crate.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::quotes::Quotes;
use crate::election::reading::count::read_count;
use crate::election::reading::fault::Fault;
use crate::election::reading::lines::{Line, Lines, is_space};

/// A quoted cell may run over this many lines.
const MOST_LINES_IN_A_ROW: usize = 200;

#[derive(Clone, Debug)]
pub(in crate::election::reading) struct Row {
    /// The number of its first line, as an editor shows it.
    pub line: usize,
    pub text: String,
    /// With their padding, since a space after a comma tells a name's comma from a separator.
    pub cells: Vec<String>,
    /// Whether it has a line end.
    pub ended: bool,
    /// Why its cells cannot be trusted.
    pub fault: Option<Fault>,
}

impl Row {
    /// A cell without its padding. Beyond the end of the row, cells are empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim_matches(is_space))
    }

    /// How many cells there are, up to the last that is not empty.
    pub fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |at| at + 1)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column)).filter(|cell| !cell.is_empty())
    }
}

pub(super) struct RowSplitter {
    separator: u8,
    csv: csv::Reader<VecDeque<u8>>,
    record: csv::StringRecord,
    /// How many cells a row should have.
    widths: RangeInclusive<usize>,
}

impl RowSplitter {
    pub fn new(separator: u8, widths: RangeInclusive<usize>) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        let csv = builder.from_reader(VecDeque::new());
        Self { separator, csv, record: csv::StringRecord::new(), widths }
    }

    /// The row that starts with `line`. It takes more of `rest` if a quoted cell has line breaks.
    pub fn row(&mut self, line: Line, rest: &mut Lines) -> Row {
        let Line { number, text, too_long, ended } = line;
        let fault = too_long.then_some(Fault::TooLong);
        let mut row = Row { line: number, text: text.into(), cells: Vec::new(), ended, fault };
        if !row.text.contains('"') {
            row.cells = self.split(&row.text);
            return row;
        }
        let mut quotes = Quotes::new(self.separator.into());
        quotes.push_line(&row.text);
        if !quotes.is_open() {
            row.cells = self.split(&quotes.text);
        } else if let Some((whole, ended)) = self.rest_of_row(quotes, &row.text, rest) {
            (row.cells, row.ended) = (self.split(&whole), ended);
            row.text = whole.replace('\n', " ");
        } else {
            row.cells = self.split(&row.text.replace('"', ""));
            row.fault = row.fault.or(Some(Fault::StrayQuote));
        }
        row
    }

    /// Reads on until the quote closes, and gives the whole row and whether it has a line end.
    /// If it does not close properly, or would swallow another row, `rest` is left as it was.
    fn rest_of_row(
        &self,
        mut quotes: Quotes,
        first_line: &str,
        rest: &mut Lines,
    ) -> Option<(String, bool)> {
        let mut ahead = rest.clone();
        let spaced = self.tight_separators(first_line) == 0 && quotes.cells > 1;
        let after_quote = first_line.rsplit('"').next().unwrap_or_default();
        for _ in 0..MOST_LINES_IN_A_ROW {
            let line = ahead.next()?;
            // Between two stray quotes lie whole rows, or the end of one and the start of the next.
            let swallowed = match line.text.split_once('"') {
                Some((before_quote, _)) => format!("{after_quote} {before_quote}"),
                None => line.text.to_string(),
            };
            if self.resembles_row(&swallowed, spaced) {
                return None;
            }
            quotes.push_line(&line.text);
            if quotes.irregular || line.too_long || quotes.cells > *self.widths.end() {
                return None;
            }
            if !quotes.is_open() {
                return self.widths.contains(&quotes.cells).then(|| {
                    *rest = ahead;
                    (quotes.text, line.ended)
                });
            }
        }
        None
    }

    /// Whether a line has a count and a row's worth of cells. In prose a space follows each comma,
    /// so those are not counted unless the table itself is `spaced`.
    fn resembles_row(&self, line: &str, spaced: bool) -> bool {
        let cells = || line.split(char::from(self.separator));
        let width = if spaced { cells().count() } else { self.tight_separators(line) + 1 };
        width >= (*self.widths.start()).max(3)
            && cells().flat_map(str::split_whitespace).any(|word| read_count(word).is_ok())
    }

    fn tight_separators(&self, line: &str) -> usize {
        let cells = line.split(char::from(self.separator));
        cells.skip(1).filter(|cell| !cell.starts_with(' ')).count()
    }

    /// The cells of one row, whose quotes are all closed.
    fn split(&mut self, row: &str) -> Vec<String> {
        // `csv` passes over an empty line, and would then take the input to have ended.
        let row = row.trim_start_matches('\u{feff}');
        if row.is_empty() {
            return Vec::new();
        }
        let input = self.csv.get_mut();
        input.extend(row.as_bytes());
        input.push_back(b'\n');
        let read = self.csv.read_record(&mut self.record);
        debug_assert!(matches!(read, Ok(true)) && !self.csv.is_done());
        self.record.iter().map(String::from).collect()
    }
}
