//! The machine and the people at it.

use super::play::Payout;
use super::{Entry, Money, Play, Settings, Sitting, Slots};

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
    #[error("A sitting ends after {} plays.", Sitting::MAX_PLAYS)]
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
