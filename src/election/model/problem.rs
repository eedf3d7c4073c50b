//! An entry in the error log.

use std::fmt;

use super::name::{Name, without_bidi_controls};
use super::role::Role;

/// The most of a line that the log repeats, in characters.
const LONGEST_TEXT: usize = 1000;

/// Whether a problem cost any votes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[non_exhaustive]
pub enum Severity {
    /// The line was dropped.
    Error,
    /// No votes were dropped.
    Warning,
}

impl Severity {
    /// "error" or "warning".
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// Something wrong with a line. It displays as a sentence or two that a journalist can read to the
/// supplier.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Problem {
    role: Role,
    severity: Severity,
    line: usize,
    pub(crate) seat: Option<Name>,
    text: String,
    explanation: String,
    /// What the problem costs, which changes when the line is mended.
    consequence: String,
    mended: bool,
    unknown_code: Option<String>,
}

/// The line that a problem is about.
#[derive(Clone, Copy)]
pub(crate) struct At<'a> {
    pub line: usize,
    pub seat: Option<&'a Name>,
    pub text: &'a str,
}

impl Problem {
    pub(crate) fn new(role: Role, severity: Severity, place: At, explanation: String) -> Self {
        Self {
            role,
            severity,
            line: place.line,
            seat: place.seat.cloned(),
            text: excerpt(place.text, LONGEST_TEXT),
            explanation,
            consequence: String::new(),
            mended: false,
            unknown_code: None,
        }
    }

    /// The same fault, with another last sentence to say what it costs.
    #[must_use]
    pub(crate) fn with_consequence(&self, consequence: &str) -> Self {
        Self { consequence: consequence.into(), ..self.clone() }
    }

    /// The same fault, which no longer costs anything, with a last sentence to say why.
    #[must_use]
    pub(crate) fn mended(&self, why: &str) -> Self {
        Self { mended: true, ..self.with_consequence(why) }
    }

    /// Whether a later line or an override has taken the place of the faulty line.
    pub(crate) fn is_mended(&self) -> bool {
        self.mended
    }

    /// The same warning, marked as being only about a party code that we do not know.
    #[must_use]
    pub(crate) fn about_unknown_code(self, code: &str) -> Self {
        Self { unknown_code: Some(code.into()), ..self }
    }

    pub(crate) fn unknown_code(&self) -> Option<&str> {
        self.unknown_code.as_deref()
    }

    /// Which file it is in.
    pub fn role(&self) -> Role {
        self.role
    }

    /// Whether the line was dropped.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The line number as an editor shows it.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The seat, if the line got as far as naming one.
    pub fn seat(&self) -> Option<&str> {
        self.seat.as_ref().map(Name::written)
    }

    /// The line as it was sent.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether this only says that a party code is unknown. A real night has hundreds of these.
    pub fn is_unknown_party(&self) -> bool {
        self.unknown_code.is_some()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Line {}", self.line)?;
        if let Some(seat) = self.seat() {
            write!(f, ", {}", excerpt(seat, 80))?;
        }
        write!(f, ": {}", self.explanation)?;
        if self.consequence.is_empty() { Ok(()) } else { write!(f, " {}", self.consequence) }
    }
}

/// The start of `text`, with nothing in it that could command a terminal or reverse a line.
pub(crate) fn excerpt(text: &str, longest: usize) -> String {
    let printable = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
    let text = without_bidi_controls(text);
    let mut chars = text.chars().map(printable);
    let mut start: String = chars.by_ref().take(longest).collect();
    if chars.next().is_some() {
        start.push('…');
    }
    start
}
