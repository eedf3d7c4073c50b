//! The odds, counted from the rules over all 256 spins.

use super::settings::Payout;
use super::{Machine, Money, Outcome, Refusal, Slots};

/// What the next play is worth on average, given what is in the machine now.
///
/// ```
/// use parlour::fruit::{Expectation, Machine, Settings};
///
/// let next = Expectation::of(&Machine::new(Settings::default()))?;
/// assert_eq!(next.paid().to_string(), "£6");
/// assert_eq!(next.gain().to_string(), "£5");
/// # Ok::<(), parlour::fruit::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expectation {
    staked: Machine,
    cost: Money,
}

impl Expectation {
    /// The prospects of the player whose turn it is, if that player can pay.
    pub fn of(machine: &Machine) -> Result<Self, Refusal> {
        Ok(Self { staked: machine.staked()?, cost: machine.next_cost()? })
    }

    /// What the play takes from the purse: nothing if it is free.
    pub fn cost(&self) -> Money {
        self.cost
    }

    /// The money that this outcome would pay.
    pub fn paid_for(&self, outcome: Outcome) -> Money {
        self.payout(outcome).cash
    }

    /// The free plays that this outcome would credit.
    pub fn free_plays_for(&self, outcome: Outcome) -> u64 {
        self.payout(outcome).free_plays
    }

    /// The average payout, to the nearest penny.
    pub fn paid(&self) -> Money {
        Money::from_pence(Slots::mean(self.total(|payout| payout.cash.pence())))
    }

    /// The average number of free plays won.
    pub fn free_plays(&self) -> f64 {
        self.total(|payout| payout.free_plays) as f64 / f64::from(Slots::COUNT)
    }

    /// How far the average payout is above the cost, if it is.
    pub fn gain(&self) -> Money {
        self.paid().less(self.cost)
    }

    /// How far the average payout is below the cost, if it is.
    pub fn loss(&self) -> Money {
        self.cost.less(self.paid())
    }

    fn payout(&self, outcome: Outcome) -> Payout {
        Payout::new(outcome, self.staked.cash(), self.staked.settings())
    }

    fn total(&self, part: fn(Payout) -> u64) -> u64 {
        Slots::all().map(|slots| part(self.payout(slots.outcome()))).fold(0, u64::saturating_add)
    }
}
