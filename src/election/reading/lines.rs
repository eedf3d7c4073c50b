//! From bytes to numbered lines of text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::election::model::without_bidi_controls;

/// The most bytes kept of one line. A longer one is an error.
const LONGEST: usize = 256 * 1024;

/// What a spreadsheet leaves in a cell that has no value. These only look like comments.
pub(super) const SPREADSHEET_ERRORS: [&str; 8] =
    ["#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NULL!", "#NUM!", UNSAVED_FORMULA];
/// What we put in a cell whose formula has no stored value.
pub(super) const UNSAVED_FORMULA: &str = "#FORMULA!";

/// A file's text, whatever its encoding.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A watched file may stop in the middle of a character, so this is never said to be its end.
    detector.feed(bytes, false);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    without_bidi_controls(&text).into()
}

/// How many lines have a line end, and how many bytes they take.
pub(crate) fn whole_lines(file: &[u8]) -> (usize, usize) {
    let end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    let length = file.iter().rposition(|&byte| byte == end).map_or(0, |at| at + 1);
    // In UTF-16 a line end may be the first of two bytes.
    let padding = usize::from(length > 0 && file.get(length) == Some(&0) && length % 2 == 1);
    (file.iter().filter(|&&byte| byte == end).count(), length + padding)
}

#[derive(Clone)]
pub(super) struct Line<'a> {
    /// As an editor shows it.
    pub number: usize,
    pub text: Cow<'a, str>,
    pub too_long: bool,
    /// Whether it has a line end.
    pub ended: bool,
}

impl Line<'_> {
    /// Whether there is nothing here but a comment or empty cells.
    pub fn is_blank(&self) -> bool {
        let is_empty = || self.text.chars().all(|c| is_space(c) || matches!(c, ',' | ';' | '"'));
        is_comment(&self.text) || (!self.too_long && is_empty())
    }

    pub fn is_damaged(&self) -> bool {
        self.text.chars().any(|c| c.is_control() && !is_space(c))
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    let start = line.trim_start_matches(is_space);
    start.starts_with('#') && !SPREADSHEET_ERRORS.iter().any(|error| start.starts_with(error))
}

/// Whether this starts as `#1 Central` does, and so may be a seat and not a comment.
pub(super) fn is_numbered(line: &str) -> bool {
    let rest = line.trim_start_matches(is_space).strip_prefix('#');
    rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Spaces, with the invisible marks that pasting and joining files leave behind.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}')
}

/// The lines of a text, with any line ends.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| matches!(byte, b'\r' | b'\n'));
        let (line, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let after = after.strip_prefix('\r').unwrap_or(after);
        self.rest = after.strip_prefix('\n').unwrap_or(after);
        self.number += 1;
        Some(Line {
            number: self.number,
            text: line[..line.floor_char_boundary(LONGEST)].into(),
            too_long: line.len() > LONGEST,
            ended: end.is_some(),
        })
    }
}
