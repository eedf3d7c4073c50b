//! Emptying the machine, which is the nearest that the classic game comes to an ending.

use serde::{Deserialize, Serialize};

use super::ledger::Entry;
use super::money::Money;
use super::settings::Settings;
use super::sitting::Sitting;

/// How many sets of settings have a best kept.
const MOST_BESTS: usize = 50;

/// Follows a ledger, to find the play that first empties the machine after each filling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BankWatch {
    plays_since_filled: u64,
    has_been_emptied: bool,
}

impl BankWatch {
    /// Takes the next entry. If it broke the bank, gives the number of plays that took.
    pub fn follow(&mut self, entry: &Entry) -> Option<u64> {
        if entry.play().is_none() {
            *self = Self::default();
            return None;
        }
        self.plays_since_filled += 1;
        let machine = entry.after();
        let had_a_float = machine.settings().float() > Money::ZERO;
        let is_broken = had_a_float && machine.cash() == Money::ZERO && !self.has_been_emptied;
        self.has_been_emptied |= is_broken;
        is_broken.then_some(self.plays_since_filled)
    }
}

/// The fewest plays in which the bank has been broken. A small float is easy to empty, so each
/// stake, float and prize has its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestBreaks(Vec<Best>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Best {
    stake: u64,
    float: u64,
    prize: u64,
    plays: u64,
}

impl Best {
    fn new(settings: Settings, plays: u64) -> Self {
        let (stake, float) = (settings.stake().pence(), settings.float().pence());
        Self { stake, float, prize: settings.prize(), plays }
    }

    fn is_for(&self, settings: Settings) -> bool {
        *self == Self::new(settings, self.plays)
    }
}

impl BestBreaks {
    /// The best in one sitting, if its bank was ever broken.
    pub fn of(sitting: &Sitting) -> Self {
        let (mut bests, mut watch) = (Self::default(), BankWatch::default());
        for plays in sitting.ledger().filter_map(|entry| watch.follow(&entry)) {
            bests.record(sitting.machine().settings(), plays);
        }
        bests
    }

    pub fn get(&self, settings: Settings) -> Option<u64> {
        self.0.iter().find(|best| best.is_for(settings)).map(|best| best.plays)
    }

    pub fn record(&mut self, settings: Settings, plays: u64) {
        let plays = self.get(settings).map_or(plays, |best| best.min(plays));
        self.0.retain(|best| !best.is_for(settings));
        self.0.insert(0, Best::new(settings, plays));
        self.0.truncate(MOST_BESTS);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
