//! One finished play, which is a line of the ledger.

use super::rules::{Holds, outcome, prize};
use super::strategy::{best_holds, expected_prize};
use crate::fruit::ledger::{HEADINGS, csv_line};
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

    /// The first line of the page's ledger: the command's columns, the first spin and the holds.
    pub fn full_csv_header() -> String {
        csv_line(HEADINGS.into_iter().chain(["first_slots", "held"]))
    }

    pub fn full_csv_row(&self, settings: Settings) -> String {
        let choice = [self.first.to_string(), self.holds.numbers().join(" ")];
        csv_line(self.cells(settings).into_iter().chain(choice))
    }

    /// A line of the command's ledger, which has the same columns in both games.
    pub fn csv_row(&self, settings: Settings) -> String {
        csv_line(self.cells(settings))
    }

    /// `machine` is what the house has won so far, and so is negative while the player is ahead.
    fn cells(&self, settings: Settings) -> [String; HEADINGS.len()] {
        let (opening, purse) = (settings.purse(), self.purse);
        let sign = if purse > opening { "-" } else { "" };
        let house = opening.less(purse).max(purse.less(opening)).as_decimal();
        [
            self.number.to_string(),
            self.last.to_string(),
            self.outcome().name().to_owned(),
            self.paid.as_decimal(),
            purse.as_decimal(),
            format!("{sign}{house}"),
            "0".to_owned(),
        ]
    }
}
