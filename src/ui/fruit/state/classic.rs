//! A sitting of the classic game. A play is decided at once, and shown when the reels stop.

use std::rc::Rc;

use super::history::History;
use crate::fruit::{Entry, Machine, Play, Refusal, Sitting};

#[derive(Clone)]
pub struct Classic {
    /// Every play so far. It is one play ahead of `history` while the reels turn.
    pub(super) sitting: Sitting,
    /// What the player has been shown. Views read this, so that none can give a result away.
    pub history: Rc<History>,
    /// The play that the reels are turning towards.
    pub spinning_to: Option<Entry>,
    pub autoplay: bool,
}

impl Classic {
    pub(super) fn new(sitting: Sitting) -> Self {
        Self {
            history: Rc::new(History::of(&sitting)),
            sitting,
            spinning_to: None,
            autoplay: false,
        }
    }

    pub fn is_spinning(&self) -> bool {
        self.spinning_to.is_some()
    }

    /// The totals on show: while the reels turn, the stake has gone in but no prize has come out.
    pub fn shown(&self) -> Machine {
        let settled = *self.history.machine();
        self.spinning_to.and_then(|_| settled.staked().ok()).unwrap_or(settled)
    }

    /// The entry whose result is on show.
    pub fn result(&self) -> Option<&Entry> {
        self.history.latest().filter(|_| !self.is_spinning())
    }

    /// How many plays it took, if the result on show has broken the bank.
    pub fn victory(&self) -> Option<u64> {
        self.history.bank_broken_in().filter(|_| !self.is_spinning())
    }

    /// Why play cannot go on, once the reels have stopped.
    pub fn refusal(&self) -> Option<Refusal> {
        self.sitting.refusal().filter(|_| !self.is_spinning())
    }

    pub fn can_refill(&self) -> bool {
        !self.is_spinning() && self.shown().refill().is_ok()
    }

    /// The whole ledger as CSV, as far as it has been shown.
    pub fn ledger_csv(&self) -> String {
        let rows = self.sitting.ledger().take(self.history.entries()).map(|entry| entry.csv_row());
        rows.fold(Entry::csv_header(self.shown().settings()), |csv, row| csv + &row)
    }

    pub(super) fn has_begun(&self) -> bool {
        self.sitting.machine().plays() > 0
    }

    /// Starts a play. If it will break the bank, gives the number of plays that has taken.
    pub(super) fn spin(&mut self) -> Option<u64> {
        self.spinning_to = self.sitting.play().ok();
        self.autoplay &= self.is_spinning();
        self.history.bank_watch().follow(&self.spinning_to?)
    }

    pub(super) fn show_result(&mut self) {
        if let Some(entry) = self.spinning_to.take() {
            Rc::make_mut(&mut self.history).push(entry);
            let deserves_a_pause = entry.play().is_some_and(Play::is_paying_jackpot)
                || self.victory().is_some()
                || !entry.after().can_pay(entry.player());
            self.autoplay &= !deserves_a_pause && self.refusal().is_none();
        }
    }

    pub(super) fn refill(&mut self) {
        if let Ok(entry) = self.sitting.refill() {
            Rc::make_mut(&mut self.history).push(entry);
        }
    }
}
