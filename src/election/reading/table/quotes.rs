//! Following a row's quotation marks, to find where the row ends.
//!
//! The `csv` crate would let one stray quote run on through the file, so it is given a row at a
//! time, and only rows whose quotes close.

use crate::election::reading::lines::is_space;

#[derive(Clone, Copy, PartialEq)]
enum State {
    CellStart,
    /// Only spaces have been seen in this cell.
    Padding,
    Unquoted,
    Quoted,
    /// The last character was a quote that closes the cell, unless another follows it.
    JustClosed,
    Closed,
}

#[derive(Clone)]
pub(super) struct Quotes {
    separator: char,
    state: State,
    /// The row so far. Padding before an opening quote is moved inside it, where `csv` expects it.
    pub text: String,
    pub cells: usize,
    /// Whether text has followed a closing quote.
    pub irregular: bool,
}

impl Quotes {
    pub fn new(separator: char) -> Self {
        Self { separator, state: State::CellStart, text: String::new(), cells: 1, irregular: false }
    }

    /// Whether the row has stopped inside a quoted cell.
    pub fn is_open(&self) -> bool {
        self.state == State::Quoted
    }

    /// Adds a line to the row.
    pub fn push_line(&mut self, line: &str) {
        if self.is_open() {
            self.text.push('\n');
        }
        for c in line.chars() {
            let next = self.state_after(c);
            match (self.state, next) {
                (_, State::Padding) => {}
                (State::Padding, State::Quoted) => self.text.push_str("\" "),
                (State::Padding, _) => self.text.extend([' ', c]),
                _ => self.text.push(c),
            }
            self.cells += usize::from(next == State::CellStart);
            self.irregular |=
                matches!((self.state, next), (State::JustClosed | State::Closed, State::Unquoted));
            self.state = next;
        }
    }

    fn state_after(&self, c: char) -> State {
        match (self.state, c) {
            (State::Quoted, '"') => State::JustClosed,
            (State::Quoted, _) => State::Quoted,
            _ if c == self.separator => State::CellStart,
            (State::CellStart | State::Padding | State::JustClosed, '"') => State::Quoted,
            (State::CellStart | State::Padding, _) if is_space(c) => State::Padding,
            (State::JustClosed | State::Closed, _) if is_space(c) => State::Closed,
            _ => State::Unquoted,
        }
    }
}
