//! Files that are turned away whole.

/// Why a whole file was refused. It displays as the reason and what to do instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Over 32 MB.
    #[error(
        "This file is over 32 MB, far more than an election needs. Check that it is the right file, or save only the results as a CSV file."
    )]
    TooLarge,
    /// An Excel or OpenDocument workbook, or another zipped file.
    #[error(
        "This is a spreadsheet workbook or a zipped file. Open it, save the sheet of results as a CSV file, and use that instead."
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
    /// A table that is neither a feed nor one row per candidate.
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
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] | [0x1f, 0x8b, ..] => {
                Err(Self::Workbook)
            }
            [b'%', b'P', b'D', b'F', ..]
            | [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..] => Err(Self::Binary),
            _ => Ok(()),
        }
    }
}

/// A [`Refusal`], with whatever more can be said about this file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Unreadable {
    refusal: Refusal,
    message: String,
}

impl Unreadable {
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
        Self { refusal, message: refusal.to_string() }
    }
}
