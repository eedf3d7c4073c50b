//! The settings form as typed, before it starts a sitting.

use crate::fruit::{Setting, Settings};

const BAD_SEED: &str = "A seed is a whole number from 0 to 18446744073709551615.";

/// All that is needed to start a sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub settings: Settings,
    pub seed: u64,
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
    pub fn write(self, Setup { settings, seed }: Setup) -> String {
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

impl Setup {
    pub fn default_with(seed: u64) -> Self {
        Self { settings: Settings::default(), seed }
    }
}

#[derive(Clone, PartialEq)]
pub struct Draft {
    texts: [String; Input::ALL.len()],
    /// Set only by a submit, so that `0,` is not called wrong while `0,20` is being typed.
    errors: [Option<String>; Input::ALL.len()],
}

impl Draft {
    /// The form for these settings, with the seed left to chance.
    pub fn of(settings: Settings) -> Self {
        let mut texts = Input::ALL.map(|input| input.write(Setup { settings, seed: 0 }));
        texts[Input::Seed as usize].clear();
        Self { texts, errors: Default::default() }
    }

    pub fn text(&self, input: Input) -> &str {
        &self.texts[input as usize]
    }

    pub fn error(&self, input: Input) -> Option<&str> {
        self.errors[input as usize].as_deref()
    }

    pub fn is_refused(&self) -> bool {
        self.errors.iter().any(Option::is_some)
    }

    pub fn edit(&mut self, input: Input, text: String) {
        self.texts[input as usize] = text;
        self.errors[input as usize] = None;
    }

    /// The setup with one box's text applied. A blank seed leaves them alone.
    pub fn apply(&self, input: Input, setup: Setup) -> Result<Setup, String> {
        match self.text(input).trim() {
            "" if input == Input::Seed => Ok(setup),
            text => input.read(text, setup),
        }
    }

    /// The setup with every box that can be read applied.
    pub fn applied_to(&self, setup: Setup) -> Setup {
        Input::ALL.into_iter().fold(setup, |setup, input| self.apply(input, setup).unwrap_or(setup))
    }

    pub fn differs_from(&self, setup: Setup) -> bool {
        Input::ALL.into_iter().any(|input| self.apply(input, setup) != Ok(setup))
    }

    /// The setup as typed. If any box is wrong there is none, and each such box gets a message.
    pub fn submit(&mut self, random_seed: u64) -> Option<Setup> {
        let mut setup = Setup::default_with(random_seed);
        for input in Input::ALL {
            self.errors[input as usize] = self.apply(input, setup).map(|read| setup = read).err();
        }
        (!self.is_refused()).then_some(setup)
    }
}
