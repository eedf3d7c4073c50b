//! What the owner sets before a sitting, and what each outcome then pays.

use serde::{Deserialize, Serialize};

use super::{AmountError, Money, Outcome, Slots};

/// One of the things that can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The cost of a play.
    Stake,
    /// What each player starts with.
    Purse,
    /// What the machine starts with, and what a refill puts back.
    Float,
    /// The prize for two neighbours, in stakes.
    Prize,
    /// How many people take turns.
    Players,
}

/// Why a setting was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The text is not an amount, or the amount is too large.
    #[error(transparent)]
    Amount(#[from] AmountError),
    /// A play must cost something.
    #[error("The stake must be at least 1p.")]
    ZeroStake,
    /// The neighbours prize is out of range.
    #[error("The prize must be a whole number of stakes from 1 to {}.", Settings::MAX_PRIZE)]
    Prize,
    /// The number of players is out of range.
    #[error("The machine takes 1 to {} players.", Settings::MAX_PLAYERS)]
    Players,
}

/// The terms of a sitting, always valid. By default one player has £20, a play costs £1, the
/// machine holds £50 and two neighbours win 5 stakes.
///
/// ```
/// use parlour::fruit::{Setting, Settings};
///
/// let settings = Settings::default().with_text(Setting::Stake, "20p")?;
/// assert_eq!(settings.neighbours_prize().to_string(), "£1");
/// assert!(settings.with_text(Setting::Stake, "0").is_err());
/// # Ok::<(), parlour::fruit::SettingsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings(pub(super) RawSettings);

/// The settings as they are saved, with money in pence, and not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RawSettings {
    stake: u64,
    purse: u64,
    float: u64,
    prize: u64,
    players: usize,
}

impl Settings {
    /// The most people who can share a machine.
    pub(super) const MAX_PLAYERS: usize = 4;
    /// The largest neighbours prize, in stakes.
    const MAX_PRIZE: u64 = 100;

    /// These settings with one of them changed to what somebody typed.
    pub fn with_text(self, setting: Setting, text: &str) -> Result<Self, SettingsError> {
        let pence = || text.parse().map(Money::pence);
        let mut values = self.0;
        match setting {
            Setting::Stake => values.stake = pence()?,
            Setting::Purse => values.purse = pence()?,
            Setting::Float => values.float = pence()?,
            Setting::Prize => values.prize = text.trim().parse().or(Err(SettingsError::Prize))?,
            Setting::Players => {
                values.players = text.trim().parse().or(Err(SettingsError::Players))?;
            }
        }
        values.checked()
    }

    /// The cost of a play.
    pub fn stake(self) -> Money {
        Money::from_pence(self.0.stake)
    }

    /// What each player starts with.
    pub fn purse(self) -> Money {
        Money::from_pence(self.0.purse)
    }

    /// What the machine starts with.
    pub fn float(self) -> Money {
        Money::from_pence(self.0.float)
    }

    /// The prize for two neighbours, in stakes.
    pub fn prize(self) -> u64 {
        self.0.prize
    }

    /// The prize for two neighbours, in money.
    pub fn neighbours_prize(self) -> Money {
        Money::from_pence(self.0.stake * self.0.prize)
    }

    /// How many people take turns.
    pub fn players(self) -> usize {
        self.0.players
    }

    /// What these slots would pay as the first play of a sitting, in stakes.
    pub(crate) fn opening_prize(self, slots: Slots) -> f64 {
        let payout = Payout::new(slots.outcome(), self.float().plus(self.stake()), self);
        payout.cash.pence() as f64 / self.stake().pence() as f64
    }

    /// What the neighbours prize alone gives back on average, to the nearest per cent of the
    /// stake. Above 100, the machine is bound to run dry.
    pub fn neighbours_return(self) -> u64 {
        Slots::mean(100 * self.prize() * u64::from(Outcome::Adjacent.ways()))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self(RawSettings { stake: 100, purse: 2000, float: 5000, prize: 5, players: 1 })
    }
}

impl RawSettings {
    pub(super) fn checked(self) -> Result<Settings, SettingsError> {
        if self.stake.max(self.purse).max(self.float) > Money::LIMIT.pence() {
            Err(AmountError::TooLarge.into())
        } else if self.stake == 0 {
            Err(SettingsError::ZeroStake)
        } else if !(1..=Settings::MAX_PRIZE).contains(&self.prize) {
            Err(SettingsError::Prize)
        } else if !(1..=Settings::MAX_PLAYERS).contains(&self.players) {
            Err(SettingsError::Players)
        } else {
            Ok(Settings(self))
        }
    }
}

/// What a machine gives for an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Payout {
    pub(super) cash: Money,
    pub(super) free_plays: u64,
}

impl Payout {
    /// The payout from a machine that holds `cash`, the stake included.
    pub(super) fn new(outcome: Outcome, cash: Money, settings: Settings) -> Self {
        let prize = match outcome {
            Outcome::Jackpot => cash,
            Outcome::Different => cash.half(),
            Outcome::Adjacent => settings.neighbours_prize(),
            Outcome::Nothing => Money::ZERO,
        };
        Self {
            cash: prize.min(cash),
            free_plays: prize.less(cash).pence().div_ceil(settings.stake().pence()),
        }
    }
}
