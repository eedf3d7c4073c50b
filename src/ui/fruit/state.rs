//! The panel's state. A play is decided and saved at once, and shown when the reels stop.

use super::draft::{Draft, Input, Terms};
use super::record::Record;
use crate::fruit::{Entry, Machine, Play, Refusal, Settings, Sitting};
use crate::ui::store::Model;

#[derive(Clone)]
pub struct Fruit {
    /// The truth, which is one play ahead of the record while the reels turn.
    sitting: Sitting,
    /// What the player has been shown. Views read this, so that none can give a result away.
    pub(super) record: Record,
    /// The play that the reels are turning towards.
    pub(super) pending: Option<Entry>,
    pub(super) autoplay: bool,
    pub(super) draft: Draft,
    /// A link that waits for leave to replace the sitting.
    pub(super) offered: Option<Terms>,
    /// Counts what has happened in this tab, so that each thing is sounded and announced once.
    pub(super) beat: u64,
}

/// An action that may start a sitting brings a spare seed, in case the user has typed none.
pub enum Action {
    Spin { instant: bool, spare_seed: u64 },
    Settle,
    Autoplay(bool),
    Refill,
    Edit(Input, String),
    Submit { spare_seed: u64 },
    Start(Terms),
    Open(Terms),
    AnswerLink(bool),
}

impl Fruit {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self::resuming(Sitting::new(settings, seed))
    }

    fn resuming(sitting: Sitting) -> Self {
        Self {
            record: Record::of(&sitting),
            draft: Draft::of(sitting.machine().settings()),
            sitting,
            pending: None,
            autoplay: false,
            offered: None,
            beat: 0,
        }
    }

    pub(super) fn terms(&self) -> Terms {
        Terms { settings: self.sitting.machine().settings(), seed: self.sitting.seed() }
    }

    pub(super) fn is_spinning(&self) -> bool {
        self.pending.is_some()
    }

    /// The totals on show: while the reels turn, the stake has gone in but no prize has come out.
    pub(super) fn shown(&self) -> Machine {
        let settled = *self.record.machine();
        self.pending.and_then(|_| settled.staked().ok()).unwrap_or(settled)
    }

    /// The entry whose result is on show.
    pub(super) fn result(&self) -> Option<&Entry> {
        self.record.latest().filter(|_| !self.is_spinning())
    }

    /// Why play cannot go on, once the reels have stopped.
    pub(super) fn refusal(&self) -> Option<Refusal> {
        self.sitting.refusal().filter(|_| !self.is_spinning())
    }

    pub(super) fn can_refill(&self) -> bool {
        !self.is_spinning() && self.shown().refill().is_ok()
    }

    /// The whole ledger as CSV, as far as it has been shown.
    pub(super) fn ledger_csv(&self) -> String {
        let rows = self.sitting.ledger().take(self.record.entries()).map(|entry| entry.csv_row());
        rows.fold(Entry::csv_header(self.terms().settings), |csv, row| csv + &row)
    }

    fn spin(&mut self, instant: bool, spare_seed: u64) {
        if self.is_spinning() {
            return;
        }
        // With nothing to lose yet, typing a stake and pressing Spin should simply work.
        if self.record.entries() == 0 && self.draft.differs_from(self.terms()) {
            let Some(terms) = self.draft.submit(spare_seed) else {
                self.autoplay = false;
                return;
            };
            let autoplay = self.autoplay;
            self.start(terms);
            self.autoplay = autoplay;
        }
        self.pending = self.sitting.play().ok();
        self.autoplay &= self.is_spinning();
        self.beat += 1;
        if instant {
            self.settle();
        }
    }

    fn settle(&mut self) {
        let Some(entry) = self.pending.take() else {
            return;
        };
        self.record.push(entry);
        self.autoplay &= !stops_autoplay(&entry) && self.sitting.refusal().is_none();
        self.beat += 1;
    }

    fn refill(&mut self) {
        if !self.is_spinning()
            && let Ok(entry) = self.sitting.refill()
        {
            self.record.push(entry);
            self.beat += 1;
        }
    }

    fn start(&mut self, terms: Terms) {
        *self = Self { beat: self.beat + 1, ..Self::new(terms.settings, terms.seed) };
    }
}

/// A jackpot that pays, or a play that leaves its player unable to pay for another.
fn stops_autoplay(entry: &Entry) -> bool {
    entry.play().is_some_and(Play::is_paying_jackpot) || !entry.after().can_pay(entry.player())
}

impl Model for Fruit {
    type Action = Action;
    type Save = Sitting;

    const NAME: &'static str = "fruit";
    const NOUN: &'static str = "fruit machine";
    const VERSION: u32 = 1;

    fn update(&mut self, action: Action) {
        match action {
            Action::Spin { instant, spare_seed } => self.spin(instant, spare_seed),
            Action::Settle => self.settle(),
            Action::Autoplay(on) => self.autoplay = on,
            Action::Refill => self.refill(),
            Action::Edit(input, text) => self.draft.edit(input, text),
            Action::Submit { spare_seed } => {
                if let Some(terms) = self.draft.submit(spare_seed) {
                    self.start(terms);
                }
            }
            Action::Open(terms) if self.sitting.machine().plays() > 0 => self.offered = Some(terms),
            Action::Open(terms) | Action::Start(terms) => self.start(terms),
            Action::AnswerLink(yes) => {
                if let Some(terms) = self.offered.take().filter(|_| yes) {
                    self.start(terms);
                }
            }
        }
    }

    fn save(&self) -> Sitting {
        self.sitting.clone()
    }

    fn restore(sitting: Sitting) -> Option<Self> {
        Some(Self::resuming(sitting))
    }

    fn follow(&mut self, mut theirs: Self) {
        if theirs.terms() == self.terms() {
            theirs.draft = self.draft.clone();
        }
        *self = Self { beat: self.beat, offered: self.offered, ..theirs };
    }
}
