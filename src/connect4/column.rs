//! A column of the board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A column, numbered from 1 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Column(u8);

impl Column {
    /// The column with this number, if the widest board has one.
    pub const fn new(number: u8) -> Option<Column> {
        match number {
            1..=9 => Some(Column(number - 1)),
            _ => None,
        }
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its index, from 0.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn first(count: u8) -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..count).map(Column)
    }
}

impl TryFrom<u8> for Column {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Column, &'static str> {
        Column::new(number).ok_or("columns are numbered from 1 to 9")
    }
}

impl From<Column> for u8 {
    fn from(column: Column) -> u8 {
        column.number()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
