//! Writing a sheet's cells as CSV, so that each row's line number is its row number.

use calamine::Data;

use super::limits::too_large;
use super::sheets::SHEET_START;
use crate::election::reading::refusal::{Refusal, Unreadable};

/// Cells beyond this column are no part of any results.
const MOST_COLUMNS: usize = 1000;

pub(super) struct SheetWriter {
    csv: csv::Writer<Vec<u8>>,
    /// How many cells each finished row has.
    widths: Vec<usize>,
    row: Vec<String>,
    bytes_in_row: usize,
}

impl SheetWriter {
    pub fn new() -> Self {
        let csv = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        Self { csv, widths: Vec::new(), row: Vec::new(), bytes_in_row: 0 }
    }

    /// Adds a cell. Rows must come in order.
    pub fn write(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Unreadable> {
        if *value == Data::Empty || column >= MOST_COLUMNS {
            return Ok(());
        }
        if row < self.widths.len() {
            return Err(Refusal::Workbook.into());
        }
        while self.widths.len() < row {
            self.end_row()?;
        }
        self.row.resize(self.row.len().max(column + 1), String::new());
        self.row[column] = cell_text(value);
        self.bytes_in_row += self.row[column].len();
        check_size(self.csv.get_ref().len() + self.bytes_in_row)
    }

    fn end_row(&mut self) -> Result<(), Unreadable> {
        self.widths.push(self.row.len());
        self.bytes_in_row = 0;
        self.csv.write_record(self.row.drain(..)).map_err(|_| Refusal::Workbook)?;
        check_size(self.csv.get_ref().len())
    }

    /// Adds the sheet to `text`. Rows are padded to one width, or a row that ends in empty cells
    /// would look as if it had been cut short.
    pub fn append_to(mut self, text: &mut Vec<u8>) -> Result<(), Unreadable> {
        self.end_row()?;
        let widest = self.widths.iter().copied().max().unwrap_or(0);
        let rows = self.csv.into_inner().map_err(|_| Refusal::Workbook)?;
        for (row, width) in rows.split(|&byte| byte == b'\n').zip(self.widths) {
            if width > 0 {
                text.extend(row);
                text.resize(text.len() + widest - width, b',');
            }
            text.push(b'\n');
            check_size(text.len())?;
        }
        Ok(())
    }
}

fn check_size(bytes: usize) -> Result<(), Unreadable> {
    Refusal::check_size(bytes as u64).map_err(|_| too_large())
}

fn cell_text(value: &Data) -> String {
    match value {
        Data::String(text) => on_one_line(text),
        // As a plain number, a date in a column of votes would be counted.
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        other => on_one_line(&other.to_string()),
    }
}

pub(super) fn on_one_line(text: &str) -> String {
    text.replace(['\r', '\n', SHEET_START.into()], " ")
}
