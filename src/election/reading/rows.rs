//! Rows of cells, from a sheet as they are or from text through the `csv` crate.
//!
//! The crate would let one stray quote run on through the file, and its line numbers are not an
//! editor's. So it is given a row at a time, and only rows whose quotes close.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::fault::Fault;
use super::lines::{Line, Lines, is_comment, is_space};
use super::numbers::read_count;
use super::workbook::Sheet;

/// How much of a file is looked at to tell what kind it is.
const OPENING_BYTES: usize = 512 * 1024;
pub(super) const OPENING_LINES: usize = 200;
/// A quoted cell may run over this many lines.
const MOST_LINES_IN_A_ROW: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Row {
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

/// How the lines of a text are split into cells. A sheet's cells need none of this.
#[derive(Clone)]
pub(super) struct Dialect {
    pub separator: u8,
    /// A row narrower than this has lost a cell, and one that is wider has gained one.
    pub widths: RangeInclusive<usize>,
    /// The line of the headings, or of the first row. A quote in a title above it opens nothing.
    pub first_line: usize,
}

/// A text file, or one sheet of a workbook.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Text(&'a str),
    Sheet(&'a Sheet),
}

impl<'a> Source<'a> {
    /// Enough of it to tell what kind of file it is.
    pub fn start(self) -> Self {
        match self {
            Self::Text(text) => Self::Text(&text[..text.floor_char_boundary(OPENING_BYTES)]),
            sheet => sheet,
        }
    }

    /// Its first lines, leaving out blank ones.
    pub fn opening_lines(self) -> Vec<Line<'a>> {
        self.start().lines().filter(|line| !line.is_blank()).take(OPENING_LINES).collect()
    }

    /// Its lines, for reading as a feed.
    pub fn lines(self) -> Box<dyn Iterator<Item = Line<'a>> + 'a> {
        match self {
            Self::Text(text) => Box::new(Lines::new(text)),
            Self::Sheet(sheet) => Box::new(sheet.rows.iter().map(|(number, cells)| Line {
                number: *number,
                text: as_line(cells).into(),
                too_long: false,
                ended: true,
            })),
        }
    }

    /// Its rows, with comments but without empty lines.
    pub fn rows(self, dialect: &Dialect) -> Box<dyn Iterator<Item = Row> + 'a> {
        match self {
            Self::Text(text) => {
                let (mut lines, mut splitter) = (Lines::new(text), RowSplitter::new(dialect));
                let rows = std::iter::from_fn(move || {
                    let line = lines.find(|line| !line.is_blank() || is_comment(&line.text))?;
                    Some(splitter.row(line, &mut lines))
                });
                Box::new(rows.filter(|row| row.width() > 0))
            }
            Self::Sheet(sheet) => {
                let rows = sheet.rows.iter().map(|(line, cells)| Row {
                    line: *line,
                    text: as_line(cells),
                    cells: cells.clone(),
                    ended: true,
                    fault: None,
                });
                Box::new(rows.filter(|row| row.width() > 0))
            }
        }
    }
}

/// A sheet's row as someone would type it. A row of one cell may be a whole line of a feed.
fn as_line(cells: &[String]) -> String {
    let width = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1);
    let typed = |cell: &String| match width > 1 && cell.contains([',', ';', '\t', '"']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.clone(),
    };
    cells[..width].iter().map(typed).collect::<Vec<_>>().join(", ")
}

struct RowSplitter {
    separator: u8,
    widths: RangeInclusive<usize>,
    first_line: usize,
    csv: csv::Reader<VecDeque<u8>>,
    record: csv::StringRecord,
}

impl RowSplitter {
    fn new(dialect: &Dialect) -> Self {
        let Dialect { separator, widths, first_line } = dialect.clone();
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        let csv = builder.from_reader(VecDeque::new());
        Self { separator, widths, first_line, csv, record: csv::StringRecord::new() }
    }

    /// The row that starts with `line`. It takes more of `rest` if a quoted cell has line breaks.
    fn row(&mut self, line: Line, rest: &mut Lines) -> Row {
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
        } else if number >= self.first_line
            && !is_comment(&row.text)
            && let Some((whole, ended)) = self.rest_of_row(quotes, &row.text, rest)
        {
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

#[derive(Clone, Copy, PartialEq)]
enum State {
    CellStart,
    /// Only spaces have been seen in this cell.
    Padding,
    Unquoted,
    Quoted,
    /// The last character was a quote that closes the cell, unless another follows it.
    JustClosed,
    Closed,
}

/// Follows a row's quotation marks, to find where the row ends.
struct Quotes {
    separator: char,
    state: State,
    /// The row so far. Padding before an opening quote is moved inside it, where `csv` expects it.
    text: String,
    cells: usize,
    /// Whether text has followed a closing quote.
    irregular: bool,
}

impl Quotes {
    fn new(separator: char) -> Self {
        Self { separator, state: State::CellStart, text: String::new(), cells: 1, irregular: false }
    }

    /// Whether the row has stopped inside a quoted cell.
    fn is_open(&self) -> bool {
        self.state == State::Quoted
    }

    /// Adds a line to the row.
    fn push_line(&mut self, line: &str) {
        if self.is_open() {
            self.text.push('\n');
        }
        for c in line.chars() {
            let next = self.state_after(c);
            match (self.state, next) {
                (_, State::Padding) => {}
                (State::Padding, State::Quoted) => self.text.push_str("\" "),
                (State::Padding, _) => self.text.extend([' ', c]),
                _ => self.text.push(c),
            }
            self.cells += usize::from(next == State::CellStart);
            self.irregular |=
                matches!((self.state, next), (State::JustClosed | State::Closed, State::Unquoted));
            self.state = next;
        }
    }

    fn state_after(&self, c: char) -> State {
        match (self.state, c) {
            (State::Quoted, '"') => State::JustClosed,
            (State::Quoted, _) => State::Quoted,
            _ if c == self.separator => State::CellStart,
            (State::CellStart | State::Padding | State::JustClosed, '"') => State::Quoted,
            (State::CellStart | State::Padding, _) if is_space(c) => State::Padding,
            (State::JustClosed | State::Closed, _) if is_space(c) => State::Closed,
            _ => State::Unquoted,
        }
    }
}
