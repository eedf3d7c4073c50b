//! From bytes to numbered lines of text.

use std::borrow::Cow;

/// The most bytes kept of one line. A longer one is an error.
const LONGEST: usize = 256 * 1024;
/// How much of a file is looked at to tell what kind it is.
const OPENING_BYTES: usize = 512 * 1024;
pub(super) const OPENING_LINES: usize = 200;

/// Windows-1252's 0x80 to 0x9F. The rest of it is the first 256 characters of Unicode.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone)]
pub(crate) struct Line<'a> {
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
        let start = self.text.trim_start_matches(is_space);
        let comment = start.starts_with('#')
            && !SPREADSHEET_ERRORS.iter().any(|error| start.starts_with(error));
        comment
            || (!self.too_long
                && start.chars().all(|c| is_space(c) || matches!(c, ',' | ';' | '"')))
    }

    pub fn is_damaged(&self) -> bool {
        self.text.chars().any(|c| c.is_control() && !is_space(c))
    }
}

/// What a spreadsheet leaves in place of a name. These only look like comments.
pub(super) const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NULL!", "#NUM!"];

/// Spaces, with the invisible marks that pasting and joining files leave behind.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}')
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8 or Windows-1252, decided line by line so that one odd line spoils no other.
    Bytes,
    Utf16Little,
    Utf16Big,
}

/// How far [`Lines`] has got.
#[derive(Clone, Copy)]
pub(super) struct Position {
    offset: usize,
    number: usize,
}

#[derive(Clone)]
pub(crate) struct Lines<'a> {
    bytes: &'a [u8],
    encoding: Encoding,
    offset: usize,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (encoding, offset) = match bytes {
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Bytes, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16Little, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16Big, 2),
            [1..=255, 0, 1..=255, 0, 1..=255, 0, ..] => (Encoding::Utf16Little, 0),
            [0, 1..=255, 0, 1..=255, 0, 1..=255, ..] => (Encoding::Utf16Big, 0),
            _ => (Encoding::Bytes, 0),
        };
        Self { bytes, encoding, offset, number: 0 }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub(super) fn position(&self) -> Position {
        Position { offset: self.offset, number: self.number }
    }

    pub(super) fn resume(bytes: &'a [u8], Position { offset, number }: Position) -> Self {
        Self { offset, number, ..Self::new(bytes) }
    }

    /// The start of a file, which is enough to tell what kind it is.
    pub(super) fn start_of(bytes: &'a [u8]) -> Self {
        Self::new(&bytes[..bytes.len().min(OPENING_BYTES)])
    }

    /// A file's first lines, leaving out blank ones.
    pub(super) fn opening(bytes: &'a [u8]) -> Vec<Line<'a>> {
        Self::start_of(bytes).filter(|line| !line.is_blank()).take(OPENING_LINES).collect()
    }

    /// Moves past a line, giving its bytes and whether it has a line end.
    pub fn skip_line(&mut self) -> Option<(&'a [u8], bool)> {
        let rest = self.bytes.get(self.offset..).filter(|rest| !rest.is_empty())?;
        let (cr, lf): (&[u8], &[u8]) = match self.encoding {
            Encoding::Bytes => (b"\r", b"\n"),
            Encoding::Utf16Little => (b"\r\0", b"\n\0"),
            Encoding::Utf16Big => (b"\0\r", b"\0\n"),
        };
        let end = match self.encoding {
            Encoding::Bytes => rest.iter().position(|byte| matches!(byte, b'\r' | b'\n')),
            _ => rest.chunks(2).position(|unit| unit == cr || unit == lf).map(|units| 2 * units),
        };
        let (line, mut after) = rest.split_at(end.unwrap_or(rest.len()));
        after = after.strip_prefix(cr).unwrap_or(after);
        after = after.strip_prefix(lf).unwrap_or(after);
        self.offset = self.bytes.len() - after.len();
        self.number += 1;
        Some((line, end.is_some()))
    }

    fn decode(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        if self.encoding == Encoding::Bytes {
            return str::from_utf8(bytes)
                .map_or_else(|_| bytes.iter().map(windows_1252).collect(), Cow::from);
        }
        let units = bytes.chunks(2).map(|unit| match (unit, self.encoding) {
            (&[low, high], Encoding::Utf16Little) | (&[high, low], _) => {
                u16::from_le_bytes([low, high])
            }
            _ => 0,
        });
        // Half a character becomes NUL, which marks the line as damaged.
        char::decode_utf16(units).map(|c| c.unwrap_or('\0')).collect()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let (bytes, ended) = self.skip_line()?;
        let text = self.decode(&bytes[..bytes.len().min(LONGEST)]);
        Some(Line { number: self.number, text, too_long: bytes.len() > LONGEST, ended })
    }
}

fn windows_1252(&byte: &u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|place| WINDOWS_1252.chars().nth(place.into()));
    special.unwrap_or(byte.into())
}
