//! What the prover has settled about each position that it has met.

use crate::connect4::Move;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    /// The attacker is proved to win within this many turns.
    pub wins_within: Option<u8>,
    /// The attacker is proved not to win within this many turns.
    pub fails_within: u8,
    /// The move that last settled the position.
    pub best: Option<Move>,
}

impl Entry {
    const fn unknown(key: u64) -> Entry {
        Entry { key, wins_within: None, fails_within: 0, best: None }
    }

    /// Whether the attacker wins within `turns`, if that is known.
    pub fn answer(&self, turns: u8) -> Option<bool> {
        let wins = self.wins_within.is_some_and(|enough| enough <= turns);
        (wins || turns <= self.fails_within).then_some(wins)
    }

    fn depth(&self) -> u8 {
        self.wins_within.unwrap_or(self.fails_within)
    }
}

/// Each bucket keeps the deepest entry that has come to it, and the latest.
#[derive(Default)]
pub(super) struct ProofTable(Vec<[Entry; 2]>);

impl ProofTable {
    /// Makes it large enough for a search of this many turns: 32 MB at most. Growing empties it.
    pub fn reserve(&mut self, turns: u8) {
        let buckets = 1 << (2 * u32::from(turns) + 2).min(20);
        if self.0.len() < buckets {
            self.0 = vec![[Entry::unknown(0); 2]; buckets];
        }
    }

    pub fn get(&self, key: u64) -> Entry {
        let bucket = self.0[self.bucket_index(key)];
        bucket.into_iter().find(|entry| entry.key == key).unwrap_or(Entry::unknown(key))
    }

    pub fn put(&mut self, entry: Entry) {
        let bucket_index = self.bucket_index(entry.key);
        let [deepest, latest] = &mut self.0[bucket_index];
        if deepest.key == entry.key || deepest.depth() <= entry.depth() {
            *deepest = entry;
        } else {
            *latest = entry;
        }
    }

    fn bucket_index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
