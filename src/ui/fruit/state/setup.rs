//! All that is needed to start a sitting, as it is typed in the form and as it is written in a
//! link, such as `#/fruit?game=holds&stake=20p&seed=7`.

use serde::{Deserialize, Serialize};

use crate::fruit::{Setting, Settings};
use crate::ui::link::Link;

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
    fn inputs(self) -> &'static [Input] {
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

/// The settings form as typed.
#[derive(Clone, PartialEq)]
pub struct Draft {
    texts: [String; Input::ALL.len()],
    /// Set only by [`Draft::check`], so that `0,` is not called wrong while `0,20` is being typed.
    errors: [Option<String>; Input::ALL.len()],
    /// How many checks it has failed.
    pub refusal_count: u64,
}

impl Draft {
    /// The form for this setup, with the seed left blank.
    pub fn of(setup: Setup) -> Self {
        let mut draft = Self {
            texts: Input::ALL.map(|input| input.write(setup)),
            errors: Default::default(),
            refusal_count: 0,
        };
        draft.clear_seed();
        draft
    }

    pub fn text(&self, input: Input) -> &str {
        &self.texts[input as usize]
    }

    pub fn error(&self, input: Input) -> Option<&str> {
        self.errors[input as usize].as_deref()
    }

    pub fn has_errors(&self) -> bool {
        self.errors.iter().any(Option::is_some)
    }

    pub fn names_a_seed(&self) -> bool {
        !self.text(Input::Seed).trim().is_empty()
    }

    pub fn edit(&mut self, input: Input, text: String) {
        self.texts[input as usize] = text;
        self.errors[input as usize] = None;
    }

    pub fn clear_seed(&mut self) {
        self.edit(Input::Seed, String::new());
    }

    /// The setup with every box that can be read applied.
    pub fn applied_to(&self, setup: Setup) -> Setup {
        Input::ALL.into_iter().fold(setup, |setup, input| self.apply(input, setup).unwrap_or(setup))
    }

    pub fn is_valid(&self, setup: Setup) -> bool {
        Input::ALL.into_iter().all(|input| self.apply(input, setup).is_ok())
    }

    /// Gives each box that is wrong its message, and says whether all are right.
    pub fn check(&mut self, setup: Setup) -> bool {
        self.errors = Input::ALL.map(|input| self.apply(input, setup).err());
        self.refusal_count += u64::from(self.has_errors());
        !self.has_errors()
    }

    /// The setup with one box's text applied. A blank seed leaves it alone.
    fn apply(&self, input: Input, setup: Setup) -> Result<Setup, String> {
        match self.text(input).trim() {
            "" if input == Input::Seed => Ok(setup),
            text => input.read(text, setup),
        }
    }
}

/// A link to this setup, which leaves out any setting that is the default.
pub fn write_link(setup: Setup) -> Link {
    let defaults = Setup::with_defaults(setup.game, setup.seed);
    let start = match setup.game {
        Game::Classic => Link::default(),
        Game::Holds => Link::default().with("game", "holds"),
    };
    (setup.game.inputs().iter())
        .filter(|&&input| input == Input::Seed || input.write(setup) != input.write(defaults))
        .fold(start, |link, input| {
            link.with(input.name(), input.write(setup).trim_start_matches('£'))
        })
}

/// The setup in a link, or a sentence saying what is wrong with it.
pub fn read_link(link: &Link) -> Result<Setup, String> {
    let game = match link.get("game") {
        None | Some("classic") => Game::Classic,
        Some("holds") => Game::Holds,
        Some(_) => return Err("Its game must be classic or holds.".into()),
    };
    link.get(Input::Seed.name()).ok_or("It has no seed.")?;
    game.inputs().iter().try_fold(Setup::with_defaults(game, 0), |setup, input| {
        let Some(text) = link.get(input.name()) else {
            return Ok(setup);
        };
        input.read(text, setup).map_err(|fault| format!("Check its {}. {fault}", input.name()))
    })
}
