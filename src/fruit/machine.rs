//! The machine, the people at it, and the ledger entry that each play or refill makes.

use super::settings::Payout;
use super::{Money, Outcome, Settings, Slots};

/// The most plays in one sitting, which keeps its save small and its replay quick.
pub(super) const MAX_PLAYS: u64 = 100_000;

/// Why a play or a refill did not happen. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No player has a free play or the stake.
    #[error("Nobody has a free play or enough for the stake.")]
    CannotPay,
    /// Only an empty machine is refilled.
    #[error("The machine is not empty.")]
    NotEmpty,
    /// A refill puts the float back, and the float is zero.
    #[error("There is no float to refill the machine with.")]
    NoFloat,
    /// The sitting has had as many plays as it may.
    #[error("A sitting ends after {} plays.", MAX_PLAYS)]
    SittingOver,
}

/// What one person at the machine has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    purse: Money,
    free_plays: u64,
}

impl Player {
    /// The player's money.
    pub fn purse(self) -> Money {
        self.purse
    }

    /// The plays that the machine owes this player.
    pub fn free_plays(self) -> u64 {
        self.free_plays
    }
}

/// The money in the machine, the players' purses and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Machine {
    settings: Settings,
    cash: Money,
    players: [Player; Settings::MAX_PLAYERS],
    turn: usize,
    plays: u64,
}

impl Machine {
    /// A machine holding its float, before the first play.
    pub fn new(settings: Settings) -> Self {
        let player = Player { purse: settings.purse(), free_plays: 0 };
        Self {
            settings,
            cash: settings.float(),
            players: [player; Settings::MAX_PLAYERS],
            turn: 0,
            plays: 0,
        }
    }

    /// The terms of play.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The money in the machine.
    pub fn cash(&self) -> Money {
        self.cash
    }

    /// The players, in the order in which they take turns.
    pub fn players(&self) -> &[Player] {
        &self.players[..self.settings.players()]
    }

    /// Who plays next, as an index into [`players`](Self::players). Those who cannot pay are
    /// passed over, and when nobody can the turn stays with the last to play.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// How many plays there have been.
    pub fn plays(&self) -> u64 {
        self.plays
    }

    /// Whether the player at this index has a free play or the stake.
    pub(crate) fn can_pay(&self, player: usize) -> bool {
        let has_means =
            |player: &Player| player.free_plays > 0 || player.purse >= self.settings.stake();
        self.players().get(player).is_some_and(has_means)
    }

    /// What the next play takes from the purse: nothing if it is free, or else the stake.
    pub fn next_cost(&self) -> Result<Money, Refusal> {
        if !self.can_pay(self.turn) {
            return Err(Refusal::CannotPay);
        }
        let is_free = self.players[self.turn].free_plays > 0;
        Ok(if is_free { Money::ZERO } else { self.settings.stake() })
    }

    /// The machine once the next play is paid for, as it stands while the reels turn.
    pub(crate) fn staked(&self) -> Result<Self, Refusal> {
        let cost = self.next_cost()?;
        let mut staked = *self;
        let player = &mut staked.players[self.turn];
        player.free_plays = player.free_plays.saturating_sub(1);
        player.purse = player.purse.less(cost);
        staked.cash = self.cash.plus(cost);
        Ok(staked)
    }

    /// Takes the stake or a free play, pays what these slots win, and passes the turn on.
    pub fn play(&mut self, slots: Slots) -> Result<Entry, Refusal> {
        *self = self.staked()?;
        let payout = Payout::new(slots.outcome(), self.cash, self.settings);
        let play = Play { player: self.turn, slots, payout };

        let player = &mut self.players[self.turn];
        player.purse = player.purse.plus(payout.cash);
        player.free_plays = player.free_plays.saturating_add(payout.free_plays);
        self.cash = self.cash.less(payout.cash);
        self.plays = self.plays.saturating_add(1);
        self.pass_turn();
        Ok(Entry::new(Some(play), *self))
    }

    /// Puts the float back into an empty machine. Free plays already won are kept.
    pub fn refill(&mut self) -> Result<Entry, Refusal> {
        if self.cash > Money::ZERO {
            return Err(Refusal::NotEmpty);
        }
        if self.settings.float() == Money::ZERO {
            return Err(Refusal::NoFloat);
        }
        self.cash = self.settings.float();
        Ok(Entry::new(None, *self))
    }

    fn pass_turn(&mut self) {
        let count = self.settings.players();
        self.turn = (1..count)
            .map(|step| (self.turn + step) % count)
            .find(|&next| self.can_pay(next))
            .unwrap_or(self.turn);
    }
}

/// One play of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub(super) player: usize,
    pub(super) slots: Slots,
    pub(super) payout: Payout,
}

impl Play {
    /// What the slots showed.
    pub fn slots(&self) -> Slots {
        self.slots
    }

    /// The row of the prize table that applied.
    pub fn outcome(&self) -> Outcome {
        self.slots.outcome()
    }

    /// The money that the machine paid out.
    pub fn paid(&self) -> Money {
        self.payout.cash
    }

    /// The free plays credited for what the machine could not pay.
    pub fn free_plays_won(&self) -> u64 {
        self.payout.free_plays
    }

    /// Whether this was a jackpot with money in it. One from an empty machine is not.
    pub fn is_paying_jackpot(&self) -> bool {
        self.outcome() == Outcome::Jackpot && self.paid() > Money::ZERO
    }
}

pub(super) const HEADINGS: [&str; 7] =
    ["spin", "slots", "outcome", "paid", "purse", "machine", "free_plays"];

/// A line of the ledger: a play or a refill, and how things stood after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    play: Option<Play>,
    after: Machine,
}

impl Entry {
    pub(super) fn new(play: Option<Play>, after: Machine) -> Self {
        Self { play, after }
    }

    /// The play, or `None` for a refill.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// Who played or, for a refill, who plays next: an index into [`Machine::players`].
    pub fn player(&self) -> usize {
        self.play.map_or(self.after.turn(), |play| play.player)
    }

    /// The machine and the purses afterwards.
    pub fn after(&self) -> &Machine {
        &self.after
    }

    /// The first line of a ledger, with its line feed. Only a shared machine has a `player` column.
    pub fn csv_header(settings: Settings) -> String {
        csv_line(HEADINGS.into_iter().chain((settings.players() > 1).then_some("player")))
    }

    /// This entry as a line of CSV, with its line feed. A refill has no spin and no slots.
    pub fn csv_row(&self) -> String {
        let (after, play) = (&self.after, self.play());
        let player = after.players()[self.player()];
        let cells = [
            play.map(|_| after.plays().to_string()).unwrap_or_default(),
            play.map(|play| play.slots.to_string()).unwrap_or_default(),
            play.map_or("refill", |play| play.outcome().name()).to_owned(),
            play.map_or(Money::ZERO, Play::paid).as_decimal(),
            player.purse().as_decimal(),
            after.cash().as_decimal(),
            player.free_plays().to_string(),
        ];
        let number = (after.players().len() > 1).then(|| (self.player() + 1).to_string());
        csv_line(cells.into_iter().chain(number))
    }
}

/// One line of a ledger, with its line feed.
pub(super) fn csv_line(cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(128).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let line = writer.write_record(cells).ok().and_then(|()| writer.into_inner().ok());
    String::from_utf8_lossy(&line.unwrap_or_default()).into_owned()
}
