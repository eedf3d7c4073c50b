//! One finished play, which is a line of the ledger.

use super::rules::{Holds, outcome, prize};
use super::strategy::{best_holds, expected_prize};
use crate::fruit::ledger::csv_line;
use crate::fruit::money::Money;
use crate::fruit::settings::Settings;
use crate::fruit::slots::{Outcome, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoldPlay {
    /// Counts from 1.
    pub number: u64,
    pub first: Slots,
    pub holds: Holds,
    pub last: Slots,
    pub paid: Money,
    /// The purse afterwards.
    pub purse: Money,
}

impl HoldPlay {
    /// Play `number`, made from a purse that holds `purse` before the stake is taken.
    pub fn new(
        number: u64,
        [first, second]: [Slots; 2],
        holds: Holds,
        stake: Money,
        purse: Money,
    ) -> Self {
        let last = holds.apply(first, second);
        let paid = Money::from_pence(stake.pence() * prize(outcome(last)));
        Self { number, first, holds, last, paid, purse: purse.less(stake).plus(paid) }
    }

    pub fn outcome(&self) -> Outcome {
        outcome(self.last)
    }

    /// How much less these holds pay on average than the best ones, in stakes.
    pub fn cost_of_choice(&self) -> f64 {
        expected_prize(self.first, best_holds(self.first)) - expected_prize(self.first, self.holds)
    }

    /// A line of CSV with the classic game's columns. `machine` is what the house has won so far, and so
    /// is negative while the player is ahead.
    pub fn csv_row(&self, settings: Settings) -> String {
        let (opening, purse) = (settings.purse(), self.purse);
        let sign = if purse > opening { "-" } else { "" };
        let house = opening.less(purse).max(purse.less(opening)).as_decimal();
        csv_line([
            self.number.to_string(),
            self.last.to_string(),
            self.outcome().name().to_owned(),
            self.paid.as_decimal(),
            purse.as_decimal(),
            format!("{sign}{house}"),
            "0".to_owned(),
        ])
    }
}
