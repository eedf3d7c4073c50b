//! Reading a file from start to end.

use std::borrow::Cow;

use super::collector::Collector;
use super::feed::{self, Order};
use super::format::Format;
use super::lines::{Lines, Position};
use super::refusal::{Refusal, Unreadable};
use super::sheet::choose_sheet;
use super::table::Table;
use crate::election::model::{ReadOptions, Returns, Role};

/// About how many bytes one step reads: a few milliseconds' work.
const STEP: usize = 32 * 1024;

impl Returns {
    /// Reads a whole file: a feed, a table with known headings or, outside a browser, a workbook.
    pub fn read(role: Role, bytes: impl AsRef<[u8]>) -> Result<Self, Refusal> {
        Self::read_with(role, bytes, &ReadOptions::default()).map_err(|why| why.refusal())
    }

    /// Reads a whole file, with the user's choice of sheet and columns.
    pub(crate) fn read_with(
        role: Role,
        bytes: impl AsRef<[u8]>,
        options: &ReadOptions,
    ) -> Result<Self, Unreadable> {
        Reader::new(role, bytes.as_ref(), options)?.finish()
    }
}

/// Reads a file a slice at a time, so that a page can show progress and stay responsive.
pub(crate) struct Reader<'a> {
    text: Cow<'a, [u8]>,
    position: Position,
    contents: Contents,
    collector: Collector,
}

enum Contents {
    Feed(Order),
    Table(Box<Table>),
}

impl<'a> Reader<'a> {
    /// Looks at the start of the file, and refuses it if it cannot be election results.
    pub fn new(role: Role, bytes: &'a [u8], options: &ReadOptions) -> Result<Self, Unreadable> {
        Refusal::check_size(bytes.len() as u64)?;
        let text = choose_sheet(role, bytes, options)?.text;
        let contents = match Format::of(role, &text, options)? {
            Format::Feed(order) => Contents::Feed(order),
            Format::Table(layout) => Contents::Table(Box::new(Table::new(*layout))),
        };
        let position = Lines::new(&text).position();
        Ok(Self { text, position, contents, collector: Collector::new(role) })
    }

    /// Reads a little more. Gives the fraction done, or `None` when there is no more to do.
    pub fn step(&mut self) -> Option<f64> {
        let mut lines = Lines::resume(&self.text, self.position);
        let until = lines.offset() + STEP;
        while lines.offset() < until {
            let Some(line) = lines.next() else { break };
            match &mut self.contents {
                Contents::Feed(_) if line.is_blank() => self.collector.note_comment(&line),
                Contents::Feed(order) => feed::enter(&line, *order, &mut self.collector),
                Contents::Table(table) => table.read(line, &mut lines, &mut self.collector),
            }
        }
        self.position = lines.position();
        match &mut self.contents {
            _ if lines.offset() >= until => Some(lines.offset() as f64 / self.text.len() as f64),
            Contents::Table(table) => table.close_some(&mut self.collector).then_some(1.0),
            Contents::Feed(_) => None,
        }
    }

    /// Reads whatever is left. A long file in which nothing could be read is refused.
    pub fn finish(mut self) -> Result<Returns, Unreadable> {
        while self.step().is_some() {}
        self.collector.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_file_is_read_in_steps_of_rising_progress() {
        let feed: String = (0..10_000).map(|seat| format!("Seat {seat}, 5, C, 4, L\n")).collect();
        let rows: String = (0..10_000).map(|seat| format!("Seat {seat},C,5\n")).collect();
        for file in [feed, format!("Constituency,Party,Votes\n{rows}")] {
            let options = ReadOptions::default();
            let mut reader = Reader::new(Role::Results, file.as_bytes(), &options).unwrap();
            let progress: Vec<f64> = std::iter::from_fn(|| reader.step()).collect();
            assert!(progress.len() > 3 && progress.is_sorted());
            assert_eq!(reader.finish().unwrap().len(), 10_000);
        }
    }
}
