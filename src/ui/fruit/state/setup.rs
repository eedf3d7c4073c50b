//! All that is needed to start a sitting, and its parts as text.

use serde::{Deserialize, Serialize};

use crate::fruit::{Setting, Settings};

const BAD_SEED: &str = "A seed is a whole number from 0 to 18446744073709551615.";

/// One of the two games on the cabinet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    /// One spin a play, with a float and free plays.
    #[default]
    Classic,
    Holds,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Holds];

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Lucky Four",
            Self::Holds => "Hold & Spin",
        }
    }

    /// The settings that mean something in this game.
    pub fn inputs(self) -> &'static [Input] {
        match self {
            Self::Classic => &Input::ALL,
            Self::Holds => &[Input::Stake, Input::Purse, Input::Seed],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub game: Game,
    pub settings: Settings,
    pub seed: u64,
}

impl Setup {
    pub fn with_defaults(game: Game, seed: u64) -> Self {
        Self { game, settings: Settings::default(), seed }
    }
}

/// A box in the form, or a value in a link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Stake,
    Purse,
    Float,
    Prize,
    Players,
    Seed,
}

impl Input {
    pub const ALL: [Self; 6] =
        [Self::Stake, Self::Purse, Self::Float, Self::Prize, Self::Players, Self::Seed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Stake => "stake",
            Self::Purse => "purse",
            Self::Float => "float",
            Self::Prize => "prize",
            Self::Players => "players",
            Self::Seed => "seed",
        }
    }

    /// This part of the setup, as it would be typed.
    pub fn write(self, Setup { settings, seed, .. }: Setup) -> String {
        match self {
            Self::Stake => settings.stake().to_string(),
            Self::Purse => settings.purse().to_string(),
            Self::Float => settings.float().to_string(),
            Self::Prize => settings.prize().to_string(),
            Self::Players => settings.players().to_string(),
            Self::Seed => seed.to_string(),
        }
    }

    /// The setup with this part changed to the text, or what is wrong with the text.
    pub fn read(self, text: &str, setup: Setup) -> Result<Setup, String> {
        let setting = match self {
            Self::Stake => Setting::Stake,
            Self::Purse => Setting::Purse,
            Self::Float => Setting::Float,
            Self::Prize => Setting::Prize,
            Self::Players => Setting::Players,
            Self::Seed => {
                return Ok(Setup { seed: text.trim().parse().or(Err(BAD_SEED))?, ..setup });
            }
        };
        let settings =
            setup.settings.with_text(setting, text).map_err(|error| error.to_string())?;
        Ok(Setup { settings, ..setup })
    }
}
