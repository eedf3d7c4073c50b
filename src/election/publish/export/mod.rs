//! A night as text, CSV or JSON, and its error log. The page and the command use the same code.

mod contests;
mod csv;
mod json;
mod log;
mod sheet;
mod text;

pub use log::FileLabel;
pub(crate) use log::supplier_log;
pub(crate) use sheet::reporters_sheet;

use super::report::Report;

impl Report {
    /// Each seat with its candidates, then the predictions, party totals and forecast.
    pub fn text(&self) -> String {
        text::write(self)
    }

    /// One row per candidate, seats with votes first. It begins with a byte-order mark, without
    /// which Excel mangles accents.
    pub fn csv(&self) -> String {
        csv::write(self)
    }

    /// One row per contest.
    pub(crate) fn contests_csv(&self) -> String {
        contests::write(self)
    }

    /// The results, swing, predictions, forecast and problems, with one seat or problem a line.
    pub fn json(&self) -> String {
        json::write(self)
    }

    /// Errors first, then warnings, then unknown party codes. Empty if all is well. Each of `files`
    /// is named beneath the first line.
    pub fn log(&self, files: &[FileLabel]) -> String {
        log::for_the_desk(self, files)
    }
}
