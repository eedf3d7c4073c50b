//! Fitting text to a width. SVG does not wrap text, and there is no browser here to measure it.

use crate::election::model::Colour;

/// These faces have the same widths, and nearly every device has one of them.
pub(super) const FONT: &str = "Helvetica, Arial, 'Liberation Sans', sans-serif";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style {
    pub size: f64,
    pub is_bold: bool,
    pub colour: Colour,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

impl Style {
    pub fn new(size: f64, colour: Colour) -> Self {
        Self { size, is_bold: false, colour, align: Align::Left }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The width of a line, erring on the wide side.
    pub fn width(self, text: &str) -> f64 {
        let ems: f64 = text.chars().map(ems).sum();
        ems * self.size * if self.is_bold { 1.07 } else { 1.0 }
    }

    /// The same made smaller, though not below `least`, so that the text fits on one line.
    pub fn shrunk(self, text: &str, room: f64, least: f64) -> Self {
        Self { size: (self.size * room / self.width(text) - 0.1).clamp(least, self.size), ..self }
    }

    /// The text, cut short with an ellipsis if it is wider than `room`.
    pub fn clipped(self, text: &str, room: f64) -> String {
        if self.width(text) <= room {
            return text.into();
        }
        let mut used = self.width("…");
        let fits = |letter: &char| {
            used += self.width(letter.encode_utf8(&mut [0; 4]));
            used <= room
        };
        format!("{}…", text.chars().take_while(fits).collect::<String>().trim_end())
    }

    /// The text in at most `most` lines, broken between words.
    pub fn wrapped(self, text: &str, room: f64, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let is_last = lines.len() == most;
            match lines.last_mut() {
                Some(line) if is_last || self.width(&format!("{line} {word}")) <= room => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.into()),
            }
        }
        lines.iter().map(|line| self.clipped(line, room)).collect()
    }
}

/// About how wide a character is, as a multiple of the type size.
fn ems(letter: char) -> f64 {
    match letter {
        'i' | 'j' | 'l' | '\'' => 0.24,
        ' ' | 'f' | 't' | 'I' | '.' | ',' | ':' | ';' | '!' | '/' => 0.28,
        'r' | '(' | ')' | '-' => 0.34,
        'c' | 'k' | 's' | 'v' | 'x' | 'y' | 'z' => 0.51,
        '\u{2066}'..='\u{2069}' => 0.0,
        'm' | 'M' => 0.84,
        'w' => 0.73,
        'W' | '%' => 0.92,
        _ if letter.is_uppercase() || letter == '&' => 0.72,
        _ if letter.is_lowercase() || letter.is_ascii() || letter == '–' => 0.57,
        _ => 1.0,
    }
}
