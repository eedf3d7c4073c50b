//! The ledger's entries, and their form as CSV.

use super::{Machine, Money, Play, Settings};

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
