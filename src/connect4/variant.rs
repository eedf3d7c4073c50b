//! The named sets of rules. They combine in a game, and each has its own puzzles.

use std::str::FromStr;

use crate::connect4::rules::by_name;
use crate::connect4::{Pop, Power, Powers, Rules, Size, UnknownName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Classic,
    PopOut,
    Five,
    Powers,
}

impl Variant {
    pub const ALL: [Variant; 4] =
        [Variant::Classic, Variant::PopOut, Variant::Five, Variant::Powers];

    /// Its name in the command and in saves.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Classic => "classic",
            Variant::PopOut => "pop-out",
            Variant::Five => "five",
            Variant::Powers => "powers",
        }
    }

    pub const fn rules(self) -> Rules {
        let usual_powers = Powers::NONE.with(Power::Anvil).with(Power::Mole);
        match self {
            Variant::Classic => Rules::CLASSIC,
            Variant::PopOut => Rules::new(Size::Classic, Pop::Own, Powers::NONE),
            Variant::Five => Rules::new(Size::Five, Pop::Off, Powers::NONE),
            Variant::Powers => Rules::new(Size::Classic, Pop::Off, usual_powers),
        }
    }

    /// Whether `rules` have this variant on. Classic is on when no other is.
    pub fn is_on(self, rules: Rules) -> bool {
        match self {
            Variant::Classic => rules == Rules::CLASSIC,
            Variant::PopOut => rules.pop() != Pop::Off,
            Variant::Five => rules.size() == Size::Five,
            Variant::Powers => !rules.powers().is_empty(),
        }
    }

    /// `rules` with this variant switched on or off. Classic switches the others off.
    pub fn toggled(self, rules: Rules) -> Rules {
        let new = if self.is_on(rules) { Rules::CLASSIC } else { self.rules() };
        match self {
            Variant::Classic => Rules::CLASSIC,
            Variant::PopOut => Rules::new(rules.size(), new.pop(), rules.powers()),
            Variant::Five => Rules::new(new.size(), rules.pop(), rules.powers()),
            Variant::Powers => Rules::new(rules.size(), rules.pop(), new.powers()),
        }
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Variant, UnknownName> {
        by_name("variant", &Variant::ALL, Variant::name, text)
    }
}
