//! From a file's bytes to seats and problems.

mod candidate;
mod cells;
mod count;
mod fault;
mod feed;
mod header;
mod layout;
mod ledger;
mod lines;
mod looks;
mod refusal;
mod shape;
mod table;

use layout::Layout;
use ledger::Ledger;
use table::Table;

pub(super) use candidate::add_candidate;
pub(super) use fault::Fault;
pub(super) use feed::read_line;
pub(super) use lines::Lines;
pub use refusal::Refusal;
pub(crate) use refusal::Unreadable;

use crate::election::model::{ReadOptions, Returns, Role};

/// About how many bytes one step reads: a few milliseconds' work.
const STEP: usize = 32 * 1024;

impl Returns {
    /// Reads a whole file.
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

/// Whether each line of this file is a whole contest, judging by its start.
pub(crate) fn is_feed(bytes: &[u8]) -> bool {
    matches!(Layout::of(bytes), Ok(Layout::Feed(_)))
}

/// Reads a file a slice at a time, so that a page can show progress and stay alive.
pub(crate) struct Reader<'a> {
    lines: Lines<'a>,
    form: Form,
    ledger: Ledger,
}

enum Form {
    Feed(feed::Order),
    Table(Box<Table>),
}

impl<'a> Reader<'a> {
    /// Looks at the start of the file, and refuses it if it cannot be election results.
    pub fn new(role: Role, bytes: &'a [u8], _options: &ReadOptions) -> Result<Self, Unreadable> {
        Refusal::check_size(bytes.len() as u64)?;
        let form = match Layout::of(bytes)? {
            Layout::Feed(order) => Form::Feed(order),
            Layout::Table(shape) => Form::Table(Box::new(Table::new(shape))),
        };
        Ok(Self { lines: Lines::new(bytes), form, ledger: Ledger::new(role) })
    }

    /// Reads a little more. Gives the fraction done, or `None` when there is no more to do.
    pub fn step(&mut self) -> Option<f64> {
        let until = self.lines.offset() + STEP;
        while self.lines.offset() < until {
            let Some(line) = self.lines.next() else {
                let Form::Table(table) = &mut self.form else { return None };
                return table.close_some(&mut self.ledger).then_some(1.0);
            };
            match &mut self.form {
                _ if line.is_blank() => self.ledger.note_comment(&line),
                Form::Feed(order) => self.ledger.enter(&line, feed::read(&line, *order)),
                Form::Table(table) => table.read(&line, &mut self.ledger),
            }
        }
        Some(self.lines.fraction_read())
    }

    /// Reads whatever is left.
    pub fn finish(mut self) -> Result<Returns, Unreadable> {
        while self.step().is_some() {}
        Ok(self.ledger.close())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_file_is_read_in_steps_of_rising_progress() {
        let feed: String = (0..10_000).map(|seat| format!("Seat {seat}, 5, C, 4, L\n")).collect();
        let mut reader =
            Reader::new(Role::Results, feed.as_bytes(), &ReadOptions::default()).unwrap();
        let progress: Vec<f64> = std::iter::from_fn(|| reader.step()).collect();
        assert!(progress.len() > 3 && progress.is_sorted());
        assert_eq!(reader.finish().unwrap().len(), 10_000);
    }
}
