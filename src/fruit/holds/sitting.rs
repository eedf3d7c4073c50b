//! A run of plays, which its settings, seed and holds fix completely.

use serde::{Deserialize, Serialize};

use super::play::HoldPlay;
use super::rules::Holds;
use super::strategy::best_return;
use crate::fruit::machine::Refusal;
use crate::fruit::money::Money;
use crate::fruit::reels::Reels;
use crate::fruit::settings::{RawSettings, Settings};
use crate::fruit::sitting::Sitting;
use crate::fruit::slots::Slots;

/// Of the settings it uses only the stake and the purse.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedSitting", into = "SavedSitting")]
pub struct HoldSitting {
    settings: Settings,
    seed: u64,
    reels: Reels,
    plays: Vec<HoldPlay>,
    /// The first spin of a play that has been paid for, and is waiting for its holds.
    first_spin: Option<Slots>,
    /// The sum of [`HoldPlay::cost_of_choice`].
    cost_of_choices: f64,
}

/// Why a sitting has gone as it has, in pence: `gain = luck - house_edge - cost_of_choices`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub gain: f64,
    /// What these plays cost on average, even with the best holds.
    pub house_edge: f64,
    pub cost_of_choices: f64,
    pub luck: f64,
}

impl Luck {
    /// In whole pence that still add up, since luck is whatever the other two leave.
    pub fn rounded(self) -> Self {
        let (house_edge, cost_of_choices) = (self.house_edge.round(), self.cost_of_choices.round());
        Self { house_edge, cost_of_choices, luck: self.gain + house_edge + cost_of_choices, ..self }
    }
}

impl HoldSitting {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let reels = Reels::new(seed);
        Self { settings, seed, reels, plays: Vec::new(), first_spin: None, cost_of_choices: 0.0 }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The finished plays, oldest first.
    pub fn plays(&self) -> &[HoldPlay] {
        &self.plays
    }

    pub fn first_spin(&self) -> Option<Slots> {
        self.first_spin
    }

    pub fn has_begun(&self) -> bool {
        self.first_spin.is_some() || !self.plays.is_empty()
    }

    /// The player's money, less the stake of any play under way.
    pub fn purse(&self) -> Money {
        let staked = self.first_spin.map_or(Money::ZERO, |_| self.settings.stake());
        self.purse_between_plays().less(staked)
    }

    /// Why there can be no further play, if that is so.
    pub fn refusal(&self) -> Option<Refusal> {
        if self.plays.len() as u64 >= Sitting::MAX_PLAYS {
            Some(Refusal::SittingOver)
        } else {
            (self.purse_between_plays() < self.settings.stake()).then_some(Refusal::CannotPay)
        }
    }

    /// Pays for a play and makes its first spin, unless one is already waiting for its holds.
    pub fn begin_play(&mut self) -> Result<Slots, Refusal> {
        match self.refusal() {
            Some(refusal) => Err(refusal),
            None => Ok(*self.first_spin.get_or_insert_with(|| self.reels.spin())),
        }
    }

    /// Makes the second spin and pays the prize. `None` if no play has begun.
    ///
    /// A whole spin is drawn whatever is held, so that no choice changes the plays to come.
    pub fn finish_play(&mut self, holds: Holds) -> Option<HoldPlay> {
        let spins = [self.first_spin.take()?, self.reels.spin()];
        let (number, stake) = (self.plays.len() as u64 + 1, self.settings.stake());
        let play = HoldPlay::new(number, spins, holds, stake, self.purse_between_plays());
        self.cost_of_choices += play.cost_of_choice();
        self.plays.push(play);
        Some(play)
    }

    /// The finished plays, accounted for.
    pub fn luck(&self) -> Luck {
        let stake = self.settings.stake().pence() as f64;
        let gain = self.purse_between_plays().pence() as f64 - self.settings.purse().pence() as f64;
        let house_edge = (1.0 - best_return()) * stake * self.plays.len() as f64;
        let cost_of_choices = self.cost_of_choices * stake;
        Luck { gain, house_edge, cost_of_choices, luck: gain + house_edge + cost_of_choices }
    }

    fn purse_between_plays(&self) -> Money {
        self.plays.last().map_or(self.settings.purse(), |play| play.purse)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedSitting {
    settings: RawSettings,
    /// Text, because JavaScript would round a number above 2^53.
    seed: String,
    /// A digit for each finished play.
    holds: String,
    /// Whether another play has had its first spin.
    choosing: bool,
}

impl TryFrom<SavedSitting> for HoldSitting {
    type Error = Box<dyn std::error::Error>;

    fn try_from(saved: SavedSitting) -> Result<Self, Self::Error> {
        let mut sitting = Self::new(saved.settings.checked()?, saved.seed.parse()?);
        for digit in saved.holds.chars() {
            sitting.begin_play()?;
            sitting.finish_play(Holds::from_digit(digit).ok_or("Holds are hexadecimal digits.")?);
        }
        if saved.choosing {
            sitting.begin_play()?;
        }
        Ok(sitting)
    }
}

impl From<HoldSitting> for SavedSitting {
    fn from(sitting: HoldSitting) -> Self {
        Self {
            settings: sitting.settings.0,
            seed: sitting.seed.to_string(),
            holds: sitting.plays.iter().map(|play| play.holds.to_digit()).collect(),
            choosing: sitting.first_spin.is_some(),
        }
    }
}
