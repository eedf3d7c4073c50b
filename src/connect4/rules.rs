//! The three settings of a game.

use std::str::FromStr;

use super::name::{self, UnknownName};
use super::{Column, Powers};

/// The board, and the length of line that wins on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Size {
    /// Seven columns; four in a line wins.
    #[default]
    Classic,
    /// Nine columns; five in a line wins.
    Five,
}

impl Size {
    /// Every board.
    pub const ALL: &[Size] = &[Size::Classic, Size::Five];

    /// Its name in flags, links and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Size::Classic => "classic",
            Size::Five => "five",
        }
    }

    /// How many columns it has.
    pub const fn width(self) -> u8 {
        match self {
            Size::Classic => 7,
            Size::Five => 9,
        }
    }

    /// How many rows it has.
    pub const fn height(self) -> u8 {
        super::board::ROWS
    }

    /// How many discs in a line win.
    pub const fn line(self) -> u8 {
        match self {
            Size::Classic => 4,
            Size::Five => 5,
        }
    }

    /// Its columns, from the left.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        Column::first(self.width())
    }
}

impl FromStr for Size {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Size, UnknownName> {
        name::find("board", Size::ALL, Size::name, text)
    }
}

/// Whose bottom discs a player may pop in place of a drop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pop {
    /// Nobody's.
    #[default]
    Off,
    /// Their own: the published Pop Out rule.
    Own,
    /// Either player's.
    Any,
}

impl Pop {
    /// Every pop rule.
    pub const ALL: &[Pop] = &[Pop::Off, Pop::Own, Pop::Any];

    /// Its name in flags, links and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Pop::Off => "off",
            Pop::Own => "own",
            Pop::Any => "any",
        }
    }
}

impl FromStr for Pop {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Pop, UnknownName> {
        name::find("pop rule", Pop::ALL, Pop::name, text)
    }
}

/// A board, a pop rule and a set of powers. They combine freely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    pop: Pop,
    powers: Powers,
}

impl Rules {
    /// The classic board with no pops and no powers: the game that can be solved exactly.
    pub const CLASSIC: Rules = Rules::new(Size::Classic, Pop::Off, Powers::NONE);

    /// Rules with these settings.
    pub const fn new(size: Size, pop: Pop, powers: Powers) -> Rules {
        Rules { size, pop, powers }
    }

    /// The board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The pop rule.
    pub const fn pop(self) -> Pop {
        self.pop
    }

    /// The powers that each player starts with.
    pub const fn powers(self) -> Powers {
        self.powers
    }
}
