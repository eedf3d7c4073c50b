//! Files that are turned away whole.

use crate::election::model::{Problem, excerpt};
use crate::figures::listed;

/// A message lists no more choices than this.
const MOST_LISTED: usize = 40;

/// Why a whole file was refused. It displays as the reason and what to do instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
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
    /// Several years, offices or sheets, with nothing to say which is meant.
    #[error(
        "This file holds more than one election. Save the one that you want as a file of its own."
    )]
    SeveralElections,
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

/// What the user could say that would let a file be read.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Question {
    /// Which column holds what?
    Columns,
    /// Which of these sheets?
    Sheet(Vec<String>),
    /// Which of the elections in this column?
    Election { heading: String, values: Vec<String> },
    /// Each seat is given once for each of these values. Are they elections, parts or regions?
    Repeats { heading: String, values: Vec<String> },
    /// Are the columns with these headings parties?
    Parties(Vec<String>),
}

/// A [`Refusal`], with whatever more can be said about this file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[error("{message}{advice}")]
pub(crate) struct Unreadable {
    refusal: Refusal,
    message: String,
    /// More, for someone who does not have the table in front of them.
    advice: String,
    question: Option<Question>,
}

impl Unreadable {
    pub(super) fn new(refusal: Refusal, message: String) -> Self {
        let question = (refusal == Refusal::OtherLayout).then_some(Question::Columns);
        Self { refusal, message, advice: String::new(), question }
    }

    /// One that no choice of columns would mend.
    pub(super) fn plain(refusal: Refusal, message: &str) -> Self {
        Self { question: None, ..Self::new(refusal, message.into()) }
    }

    #[must_use]
    pub(super) fn with_advice(self, advice: &str) -> Self {
        Self { advice: format!(" {advice}"), ..self }
    }

    fn asking(message: String, question: Question) -> Self {
        Self { question: Some(question), ..Self::new(Refusal::SeveralElections, message) }
    }

    pub(super) fn nothing_read(first_error: Option<&Problem>, unconfirmed: Vec<String>) -> Self {
        let example = first_error.map(|error| format!(" {}", error.with_consequence("")));
        let message =
            format!("No results could be read from this file.{}", example.unwrap_or_default());
        let refusal = Self::new(Refusal::OtherLayout, message);
        if unconfirmed.is_empty() {
            refusal.with_advice(
                "A feed needs lines such as \"Cardiff West, 11014, C, 17803, L\", and a table needs columns for the seat, the party and the votes.",
            )
        } else {
            Self { question: Some(Question::Parties(unconfirmed)), ..refusal }
        }
    }

    pub(super) fn no_such_sheet(wanted: &str, sheets: Vec<String>) -> Self {
        let (wanted, names) = (excerpt(wanted, 60), quoted(&sheets));
        let message = format!("This workbook has no sheet called \"{wanted}\". It has {names}.");
        Self::asking(message, Question::Sheet(sheets))
    }

    pub(super) fn several_sheets(sheets: Vec<String>) -> Self {
        let message = format!("This workbook has results on the sheets {}.", quoted(&sheets));
        Self::asking(message, Question::Sheet(sheets))
    }

    pub(super) fn several_elections(heading: String, values: Vec<String>) -> Self {
        let message = format!(
            "This file holds more than one election: its column \"{heading}\" has {}.",
            quoted(&values)
        );
        Self::asking(message, Question::Election { heading, values })
    }

    pub(super) fn no_such_rows(heading: String, wanted: &str, values: Vec<String>) -> Self {
        let wanted = excerpt(wanted, 60);
        let message = format!(
            "No row has \"{wanted}\" in the column \"{heading}\", which has {}.",
            quoted(&values)
        );
        Self::asking(message, Question::Election { heading, values })
    }

    pub(super) fn repeated_seats(heading: String, values: Vec<String>) -> Self {
        let message = format!(
            "This table gives the same seat more than once, with {} in its column \"{heading}\".",
            quoted(&values)
        );
        Self::asking(message, Question::Repeats { heading, values })
    }

    /// What is wrong, without the advice.
    pub fn cause(&self) -> &str {
        &self.message
    }

    pub fn refusal(&self) -> Refusal {
        self.refusal
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }
}

impl From<Refusal> for Unreadable {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal, refusal.to_string())
    }
}

fn quoted(choices: &[String]) -> String {
    let shown = choices.iter().take(MOST_LISTED).map(|it| format!("\"{}\"", excerpt(it, 60)));
    let more =
        (choices.len() > MOST_LISTED).then(|| format!("{} more", choices.len() - MOST_LISTED));
    if choices.is_empty() { "none".into() } else { listed(&shown.chain(more).collect::<Vec<_>>()) }
}
