//! A sitting of Hold & Spin. Each spin is decided at once, and shown when the reels stop.

use std::rc::Rc;

use crate::fruit::holds::{HoldPlay, HoldSitting, Holds, best_holds, expected_prize};
use crate::fruit::{Money, Slots};

#[derive(Clone)]
pub struct HoldAndSpin {
    pub(super) sitting: Rc<HoldSitting>,
    /// While the reels turn, the sitting as it stood before.
    before_spin: Option<Rc<HoldSitting>>,
    pub held: Holds,
    wants_advice: bool,
}

impl HoldAndSpin {
    pub(super) fn new(sitting: HoldSitting) -> Self {
        Self {
            sitting: Rc::new(sitting),
            before_spin: None,
            held: Holds::default(),
            wants_advice: false,
        }
    }

    /// The sitting as far as it has been shown. Views read this, so that none gives a spin away.
    pub fn shown(&self) -> &Rc<HoldSitting> {
        self.before_spin.as_ref().unwrap_or(&self.sitting)
    }

    pub fn is_spinning(&self) -> bool {
        self.before_spin.is_some()
    }

    /// Where the reels last stopped, and where they are heading.
    pub fn reels(&self) -> [Option<Slots>; 2] {
        [self.shown(), &self.sitting]
            .map(|sitting| sitting.first_spin().or(sitting.plays().last().map(|play| play.last)))
    }

    /// The purse on show: the stake leaves it at once, and a prize arrives when the reels stop.
    pub fn purse(&self) -> Money {
        self.shown().purse().min(self.sitting.purse())
    }

    /// The first spin, while the player is choosing what to hold.
    pub fn choosing(&self) -> Option<Slots> {
        self.sitting.first_spin().filter(|_| !self.is_spinning())
    }

    /// The best holds, if the player has asked for them. They are the player's own if those are as good.
    pub fn advice(&self) -> Option<Holds> {
        let first = self.choosing().filter(|_| self.wants_advice)?;
        let best = best_holds(first);
        let is_as_good = expected_prize(first, self.held) == expected_prize(first, best);
        Some(if is_as_good { self.held } else { best })
    }

    /// The play whose result is on show.
    pub fn result(&self) -> Option<&HoldPlay> {
        self.sitting.plays().last().filter(|_| !self.is_spinning() && self.choosing().is_none())
    }

    /// The whole ledger as CSV, as far as it has been shown.
    pub fn ledger_csv(&self) -> String {
        let settings = self.sitting.settings();
        let rows = self.shown().plays().iter().map(|play| play.full_csv_row(settings));
        rows.fold(HoldPlay::full_csv_header(), |csv, row| csv + &row)
    }

    pub(super) fn toggle(&mut self, reel: usize) {
        if self.choosing().is_some() {
            self.held.0[reel] = !self.held.0[reel];
        }
    }

    pub(super) fn ask_for_advice(&mut self) {
        self.wants_advice = self.choosing().is_some();
    }

    /// Makes the first spin of a play, or the second.
    pub(super) fn spin(&mut self) {
        let before = self.sitting.clone();
        let sitting = Rc::make_mut(&mut self.sitting);
        let is_made = sitting.finish_play(self.held).is_some() || sitting.begin_play().is_ok();
        self.before_spin = is_made.then_some(before);
        self.wants_advice = false;
        if self.held == Holds::ALL_FOUR {
            self.show_result();
        }
    }

    pub(super) fn show_result(&mut self) {
        if self.before_spin.take().is_some() {
            self.held = Holds::default();
        }
    }
}
