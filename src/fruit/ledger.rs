//! The ledger's entries, and their form as CSV.

use super::{Machine, Money, Play, Settings};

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
        let player = if settings.players() > 1 { ",player" } else { "" };
        format!("spin,slots,outcome,paid,purse,machine,free_plays{player}\n")
    }

    /// This entry as a line of CSV, with its line feed. No field ever needs quoting.
    /// A refill has no spin and no slots.
    pub fn csv_row(&self) -> String {
        let after = &self.after;
        let (event, paid) = match self.play {
            Some(play) => {
                let event = format!("{},{},{}", after.plays(), play.slots, play.outcome().name());
                (event, play.paid())
            }
            None => (",,refill".to_owned(), Money::ZERO),
        };
        let player = after.players()[self.player()];
        let [paid, purse, cash] = [paid, player.purse(), after.cash()].map(Money::as_decimal);
        let row = format!("{event},{paid},{purse},{cash},{}", player.free_plays());
        match after.players().len() {
            1 => row + "\n",
            _ => format!("{row},{}\n", self.player() + 1),
        }
    }
}
