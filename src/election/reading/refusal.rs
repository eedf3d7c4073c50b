//! Files that are turned away whole.

use crate::election::model::{Problem, excerpt};

/// Why a whole file was refused. It displays as the reason and what to do instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Over 32 MB, or a workbook that unpacks to too much.
    #[error(
        "This file is over 32 MB, far more than an election needs. Check that it is the right file, or save only the results as a CSV file."
    )]
    TooLarge,
    /// A workbook or other zipped file that cannot be opened.
    #[error(
        "This is a zipped file, or a workbook that is damaged or has a password. Open it, save the sheet of results as a CSV file, and use that instead."
    )]
    Workbook,
    /// Not text at all.
    #[error(
        "This is not a text file, so it cannot be read as results. Save the results as a CSV file, and use that instead."
    )]
    Binary,
    /// JSON, XML or a web page.
    #[error(
        "This is a web page or a data file of another kind. Ask for the results as a CSV file, with lines such as \"Cardiff West, 11014, C, 17803, L\"."
    )]
    Markup,
    /// A table whose columns are not known, or a file in which nothing can be read.
    #[error(
        "This table is in a layout that the desk does not read. Use one line per seat, such as \"Cardiff West, 11014, C, 17803, L\", or one row per candidate with one column each headed Constituency, Party and Votes."
    )]
    OtherLayout,
}

impl Refusal {
    /// The most bytes that a file may hold.
    pub(crate) const LARGEST_FILE: u64 = 32 * 1024 * 1024;

    /// Refuses a file by its size alone, so that it need not be read.
    pub(crate) fn check_size(bytes: u64) -> Result<(), Self> {
        if bytes > Self::LARGEST_FILE { Err(Self::TooLarge) } else { Ok(()) }
    }

    /// Refuses what is plainly not text.
    pub(super) fn check_signature(bytes: &[u8]) -> Result<(), Self> {
        match bytes {
            [0x1f, 0x8b, ..] => Err(Self::Workbook),
            [b'%', b'P', b'D', b'F', ..]
            | [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..] => Err(Self::Binary),
            _ => Ok(()),
        }
    }
}

/// A [`Refusal`], with whatever more can be said about this file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}{advice}")]
pub(crate) struct Unreadable {
    refusal: Refusal,
    message: String,
    /// More, for someone who does not have the table in front of them.
    advice: String,
}

impl Unreadable {
    pub(super) fn new(refusal: Refusal, message: String) -> Self {
        Self { refusal, message, advice: String::new() }
    }

    #[must_use]
    pub(super) fn with_advice(self, advice: &str) -> Self {
        Self { advice: format!(" {advice}"), ..self }
    }

    /// What is wrong, without the advice.
    pub fn cause(&self) -> String {
        self.message.clone()
    }

    pub(super) fn nothing_read(first_error: Option<&Problem>) -> Self {
        let example = first_error.map(|error| format!(" {}", error.with_consequence("")));
        let message =
            format!("No results could be read from this file.{}", example.unwrap_or_default());
        Self::new(Refusal::OtherLayout, message).with_advice(
            "A feed needs lines such as \"Cardiff West, 11014, C, 17803, L\", and a table needs columns for the seat, the party and the votes.",
        )
    }

    pub(super) fn no_such_sheet(wanted: &str, names: &[String]) -> Self {
        let (wanted, names) = (excerpt(wanted, 60), excerpt(&names.join("\", \""), 400));
        let message =
            format!("This workbook has no sheet called \"{wanted}\". Its sheets are \"{names}\".");
        Self::new(Refusal::Workbook, message)
    }

    pub fn refusal(&self) -> Refusal {
        self.refusal
    }

    /// Whether the file may be a table that can be read once its columns are chosen.
    pub fn needs_columns(&self) -> bool {
        self.refusal == Refusal::OtherLayout
    }
}

impl From<Refusal> for Unreadable {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal, refusal.to_string())
    }
}
