//! What the player has seen of a sitting, in a fixed amount of memory however long it runs.

use crate::fruit::{BankWatch, Entry, Machine, Outcome, Play, Sitting, Slots};

/// How many entries the ledger shows.
pub const RECENT: usize = 25;
/// How many points the chart keeps. At this many, every other one is dropped.
pub const SAMPLES: usize = 256;

#[derive(Clone, PartialEq, Eq)]
pub struct History {
    entries: usize,
    recent: Vec<Entry>,
    /// Plays of each outcome, in the order of [`Outcome::ALL`].
    tally: [u32; Outcome::ALL.len()],
    /// The machine at the start and after every `stride` entries.
    samples: Vec<Machine>,
    stride: usize,
    bank_watch: BankWatch,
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
            bank_watch: BankWatch::default(),
            bank_broken_in: None,
        };
        sitting.ledger().for_each(|entry| history.push(entry));
        history
    }

    pub fn push(&mut self, entry: Entry) {
        self.entries += 1;
        self.bank_broken_in = self.bank_watch.follow(&entry);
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

    pub fn bank_watch(&self) -> BankWatch {
        self.bank_watch
    }

    pub fn bank_broken_in(&self) -> Option<u64> {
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
