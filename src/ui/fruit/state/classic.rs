//! A sitting of the classic game. A play is decided at once, and shown when the reels stop.

use std::rc::Rc;

use crate::fruit::{BankBreakCounter, Entry, Machine, Outcome, Play, Refusal, Sitting, Slots};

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
        self.history.break_counter().follow(&self.spinning_to?)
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

/// How many entries the ledger shows.
pub const RECENT: usize = 25;
/// How many points the chart keeps. At this many, every other one is dropped.
pub const SAMPLES: usize = 256;

/// What the player has seen of a sitting, in a fixed amount of memory however long it runs.
#[derive(Clone, PartialEq, Eq)]
pub struct History {
    entries: usize,
    recent: Vec<Entry>,
    /// Plays of each outcome, in the order of [`Outcome::ALL`].
    tally: [u32; Outcome::ALL.len()],
    /// The machine at the start and after every `stride` entries.
    samples: Vec<Machine>,
    stride: usize,
    break_counter: BankBreakCounter,
    /// How many plays it took, if the latest entry broke the bank.
    bank_broken_in: Option<u64>,
}

impl History {
    pub fn of(sitting: &Sitting) -> Self {
        let mut history = Self {
            entries: 0,
            recent: Vec::new(),
            tally: Default::default(),
            samples: vec![Machine::new(sitting.machine().settings())],
            stride: 1,
            break_counter: BankBreakCounter::default(),
            bank_broken_in: None,
        };
        sitting.ledger().for_each(|entry| history.push(entry));
        history
    }

    pub fn push(&mut self, entry: Entry) {
        self.entries += 1;
        self.bank_broken_in = self.break_counter.follow(&entry);
        // Dropped in batches, so that replaying a long sitting does not shift the list each time.
        if self.recent.len() == 2 * RECENT {
            self.recent.drain(..RECENT);
        }
        self.recent.push(entry);
        if let Some(play) = entry.play() {
            self.tally[play.outcome() as usize] += 1;
        }
        if self.entries.is_multiple_of(self.stride) {
            self.samples.push(*entry.after());
        }
        if self.samples.len() == SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    pub fn entries(&self) -> usize {
        self.entries
    }

    fn break_counter(&self) -> BankBreakCounter {
        self.break_counter
    }

    fn bank_broken_in(&self) -> Option<u64> {
        self.bank_broken_in
    }

    pub fn latest(&self) -> Option<&Entry> {
        self.recent.last()
    }

    /// The last few entries, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &Entry> {
        self.recent.iter().rev().take(RECENT)
    }

    /// Where the reels last stopped.
    pub fn slots(&self) -> Option<Slots> {
        self.recent().find_map(Entry::play).map(Play::slots)
    }

    pub fn machine(&self) -> &Machine {
        self.latest().map_or(&self.samples[0], Entry::after)
    }

    pub fn times(&self, outcome: Outcome) -> u32 {
        self.tally[outcome as usize]
    }

    /// The machine at even steps from the start, and then as it is now.
    pub fn samples(&self) -> impl Iterator<Item = &Machine> {
        self.samples.iter().chain([self.machine()])
    }
}
