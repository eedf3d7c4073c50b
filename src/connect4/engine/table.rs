//! The transposition table: the values of positions that the search has already met.

use std::hash::{Hash, Hasher};

use super::value::Value;
use crate::connect4::Move;
use crate::connect4::position::Position;

/// The depth of an entry whose every line was followed to the end of the game.
pub(super) const TO_THE_END: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    pub value: Value,
    pub bound: Bound,
    pub depth: u8,
    pub best: Move,
}

/// Each bucket keeps the deepest entry that has come to it, and the latest.
pub(super) struct Table(Vec<[Option<Entry>; 2]>);

impl Table {
    /// A table that suits a search to `depth`: 8 MB at most.
    pub fn for_depth(depth: u8) -> Table {
        let bits = (3 * u32::from(depth)).min(18);
        Table(vec![[None; 2]; 1 << bits])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let bucket = self.0[self.bucket_index(key)];
        bucket.into_iter().flatten().find(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let bucket_index = self.bucket_index(entry.key);
        let [deepest, latest] = &mut self.0[bucket_index];
        match deepest {
            Some(kept) if kept.key != entry.key && kept.depth > entry.depth => {
                *latest = Some(entry)
            }
            _ => *deepest = Some(entry),
        }
    }

    fn bucket_index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

pub(super) fn key(position: &Position) -> u64 {
    let mut hasher = PortableHasher(0);
    hasher.write_u64(position.board.discs(position.turn));
    hasher.write_u64(position.board.occupied());
    (position.turn, position.unused, position.pending).hash(&mut hasher);
    hasher.finish()
}

/// A quick hash that is the same on 32-bit and 64-bit machines, so that a seed is too.
struct PortableHasher(u64);

impl Hasher for PortableHasher {
    fn write_u64(&mut self, word: u64) {
        let mixed = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 32)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        self.0 = mixed ^ (mixed >> 29);
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
