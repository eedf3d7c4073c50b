//! One play, and what it won.

use super::{Money, Outcome, Settings, Slots};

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
