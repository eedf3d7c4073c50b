//! The settings form as typed, before it starts a sitting.

use crate::fruit::{Setting, Settings};

const BAD_SEED: &str = "A seed is a whole number from 0 to 18446744073709551615.";

/// All that is needed to start a sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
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

    /// This part of the terms, as it would be typed.
    pub fn write(self, Terms { settings, seed }: Terms) -> String {
        match self {
            Self::Stake => settings.stake().to_string(),
            Self::Purse => settings.purse().to_string(),
            Self::Float => settings.float().to_string(),
            Self::Prize => settings.prize().to_string(),
            Self::Players => settings.players().to_string(),
            Self::Seed => seed.to_string(),
        }
    }

    /// The terms with this part changed to the text, or what is wrong with the text.
    pub fn read(self, text: &str, terms: Terms) -> Result<Terms, String> {
        let setting = match self {
            Self::Stake => Setting::Stake,
            Self::Purse => Setting::Purse,
            Self::Float => Setting::Float,
            Self::Prize => Setting::Prize,
            Self::Players => Setting::Players,
            Self::Seed => {
                return Ok(Terms { seed: text.trim().parse().or(Err(BAD_SEED))?, ..terms });
            }
        };
        let settings =
            terms.settings.with_text(setting, text).map_err(|error| error.to_string())?;
        Ok(Terms { settings, ..terms })
    }
}

impl Terms {
    pub fn default_with(seed: u64) -> Self {
        Self { settings: Settings::default(), seed }
    }
}

#[derive(Clone, PartialEq)]
pub struct Draft {
    texts: [String; Input::ALL.len()],
    /// Messages wait for a submit, so that `0,` is not scolded on its way to `0,20`.
    errors: [Option<String>; Input::ALL.len()],
}

impl Draft {
    /// The form for these settings, with the seed left to chance.
    pub fn of(settings: Settings) -> Self {
        let mut texts = Input::ALL.map(|input| input.write(Terms { settings, seed: 0 }));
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

    /// The terms with one box's text applied. A blank seed leaves them alone.
    pub fn apply(&self, input: Input, terms: Terms) -> Result<Terms, String> {
        match self.text(input).trim() {
            "" if input == Input::Seed => Ok(terms),
            text => input.read(text, terms),
        }
    }

    pub fn differs_from(&self, terms: Terms) -> bool {
        Input::ALL.into_iter().any(|input| self.apply(input, terms) != Ok(terms))
    }

    /// The terms as typed. If any box is wrong there are none, and each such box gets a message.
    pub fn submit(&mut self, spare_seed: u64) -> Option<Terms> {
        let mut terms = Terms::default_with(spare_seed);
        for input in Input::ALL {
            self.errors[input as usize] = self.apply(input, terms).map(|read| terms = read).err();
        }
        (!self.is_refused()).then_some(terms)
    }
}
