//! The power checkers.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::rules::{UnknownName, by_name};

/// A power checker. Each player may play each chosen power once a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Power {
    /// Removes every disc in the column and lands on the bottom row.
    Anvil,
    /// Burrows to the bottom row and lifts the whole column by one.
    Mole,
    /// Lands like a disc; then the same player pops one of the opponent's bottom discs.
    Bomb,
    /// Lands like a disc; then the same player drops a plain disc that does not complete a line.
    Wall,
    /// Lands like a disc; then the same player drops a plain disc.
    Double,
}

impl Power {
    /// Every power.
    pub const ALL: &[Power] = &[Power::Anvil, Power::Mole, Power::Bomb, Power::Wall, Power::Double];

    /// Its name in flags, links and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Power::Anvil => "anvil",
            Power::Mole => "mole",
            Power::Bomb => "bomb",
            Power::Wall => "wall",
            Power::Double => "double",
        }
    }

    /// Its letter in notation.
    pub(crate) const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// Whether the same player moves again after playing it.
    pub(crate) const fn has_second_step(self) -> bool {
        match self {
            Power::Anvil | Power::Mole => false,
            Power::Bomb | Power::Wall | Power::Double => true,
        }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Power {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Power {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Power, UnknownName> {
        by_name("power", Power::ALL, Power::name, text)
    }
}

/// A set of powers, written with commas: `anvil,mole`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Powers(u8);

impl Powers {
    /// No powers.
    pub const NONE: Powers = Powers(0);

    /// This set and `power`.
    #[must_use]
    pub const fn with(self, power: Power) -> Powers {
        Powers(self.0 | power.bit())
    }

    /// This set less `power`.
    #[must_use]
    pub const fn without(self, power: Power) -> Powers {
        Powers(self.0 & !power.bit())
    }

    /// Whether `power` is in the set.
    pub const fn contains(self, power: Power) -> bool {
        self.0 & power.bit() != 0
    }

    /// Whether the set is empty.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The powers in the set, in the order of [`Power::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Power> {
        let all = Power::ALL.iter().copied();
        all.filter(move |&power| self.contains(power))
    }
}

impl fmt::Display for Powers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.iter().map(Power::name).collect();
        f.write_str(&names.join(","))
    }
}

impl FromStr for Powers {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Powers, UnknownName> {
        text.split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .try_fold(Powers::NONE, |set, name| Ok(set.with(name.parse()?)))
    }
}
