//! A sitting: settings, a seed and a log short enough to replay, and how soon it broke the bank.

use std::iter;

use serde::{Deserialize, Serialize};

use super::machine::MAX_PLAYS;
use super::money::Money;
use super::settings::RawSettings;
use super::{Entry, Machine, Reels, Refusal, Settings, SettingsError};

/// A run of plays at one machine, which its settings, seed and refills fix completely.
///
/// Only those inputs are serialised. Deserialising replays them, and fails if they could not have
/// happened.
///
/// ```
/// use parlour::fruit::{Settings, Sitting};
///
/// let mut sitting = Sitting::new(Settings::default(), 7);
/// let first = sitting.play()?;
/// assert_eq!(sitting.ledger().collect::<Vec<_>>(), [first]);
/// # Ok::<(), parlour::fruit::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedSitting", into = "SavedSitting")]
pub struct Sitting {
    seed: u64,
    reels: Reels,
    machine: Machine,
    /// The number of plays before each refill. Only an empty machine can be refilled, so this rises
    /// strictly and is bounded by the plays.
    refills: Vec<u64>,
}

impl Sitting {
    /// A sitting before its first play.
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self { seed, reels: Reels::new(seed), machine: Machine::new(settings), refills: Vec::new() }
    }

    /// The seed of the reels.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The machine as it stands.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Why there can be no further play, if that is so.
    pub fn refusal(&self) -> Option<Refusal> {
        if self.machine.plays() >= MAX_PLAYS {
            return Some(Refusal::SittingOver);
        }
        self.machine.next_cost().err()
    }

    /// Spins the reels for the player whose turn it is. A refused play uses up no spin.
    pub fn play(&mut self) -> Result<Entry, Refusal> {
        match self.refusal() {
            Some(refusal) => Err(refusal),
            None => self.machine.play(self.reels.spin()),
        }
    }

    /// Puts the float back into an empty machine.
    pub fn refill(&mut self) -> Result<Entry, Refusal> {
        let entry = self.machine.refill()?;
        self.refills.push(self.machine.plays());
        Ok(entry)
    }

    /// Every play and refill so far, oldest first, worked out afresh rather than stored.
    pub fn ledger(&self) -> impl Iterator<Item = Entry> + '_ {
        let mut replay = Self::new(self.machine.settings(), self.seed);
        iter::from_fn(move || replay.replay_step(self.machine.plays(), &self.refills)?.ok())
    }

    /// Replays the next play or refill of a sitting that had these `plays` and `refills`.
    /// Returns `None` once this one has caught up.
    fn replay_step(&mut self, plays: u64, refills: &[u64]) -> Option<Result<Entry, Refusal>> {
        if refills.get(self.refills.len()) == Some(&self.machine.plays()) {
            Some(self.refill())
        } else {
            (self.machine.plays() < plays).then(|| self.play())
        }
    }
}

/// A sitting as it is saved.
#[derive(Serialize, Deserialize)]
struct SavedSitting {
    settings: RawSettings,
    /// Text, because JavaScript would round a number above 2^53.
    seed: String,
    plays: u64,
    refills: Vec<u64>,
}

#[derive(Debug, thiserror::Error)]
enum SavedSittingError {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("The seed is not a whole number of 64 bits.")]
    Seed,
    #[error("A refill is out of order, or after the last play.")]
    StrayRefill,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl TryFrom<SavedSitting> for Sitting {
    type Error = SavedSittingError;

    fn try_from(saved: SavedSitting) -> Result<Self, SavedSittingError> {
        let mut sitting = Self::new(
            saved.settings.checked()?,
            saved.seed.parse().or(Err(SavedSittingError::Seed))?,
        );
        while let Some(step) = sitting.replay_step(saved.plays, &saved.refills) {
            step?;
        }
        if sitting.refills.len() < saved.refills.len() {
            return Err(SavedSittingError::StrayRefill);
        }
        Ok(sitting)
    }
}

impl From<Sitting> for SavedSitting {
    fn from(sitting: Sitting) -> Self {
        Self {
            settings: sitting.machine.settings().0,
            seed: sitting.seed.to_string(),
            plays: sitting.machine.plays(),
            refills: sitting.refills,
        }
    }
}

/// How many sets of settings have a best kept.
const MOST_BESTS: usize = 50;

/// Follows a ledger, to find the play that first empties the machine after each filling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BankBreakCounter {
    plays_since_filled: u64,
    has_been_emptied: bool,
}

impl BankBreakCounter {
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
        let (mut bests, mut watch) = (Self::default(), BankBreakCounter::default());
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

    /// The better of each, with those that only `other` has at the end.
    pub fn merged(&self, other: &Self) -> Self {
        let mut bests = self.0.clone();
        for theirs in &other.0 {
            match bests.iter_mut().find(|it| **it == Best { plays: it.plays, ..*theirs }) {
                Some(best) => best.plays = best.plays.min(theirs.plays),
                None => bests.push(*theirs),
            }
        }
        bests.truncate(MOST_BESTS);
        Self(bests)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
