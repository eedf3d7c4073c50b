//! The three settings of a game, and the words that name them in flags, links and saves.

use std::str::FromStr;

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
        by_name("board", Size::ALL, Size::name, text)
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
        by_name("pop rule", Pop::ALL, Pop::name, text)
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

/// A word that names no board, pop rule, power or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{given}\" is not a {kind}; the choices are {choices}")]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    choices: String,
}

/// Enough of a wrong word to recognise it by.
const QUOTED_CHARS: usize = 24;

/// The one of `all` whose `name` is `given`.
pub(super) fn by_name<T: Copy>(
    kind: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
    given: &str,
) -> Result<T, UnknownName> {
    all.iter().copied().find(|&choice| name(choice) == given).ok_or_else(|| UnknownName {
        kind,
        given: given.chars().take(QUOTED_CHARS).collect(),
        choices: all.iter().copied().map(name).collect::<Vec<_>>().join(", "),
    })
}
