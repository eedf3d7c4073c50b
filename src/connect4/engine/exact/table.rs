//! The transposition table: bounds already proved, by position.
//!
//! It starts small and doubles as it fills, so a short search stays in the processor's cache.

/// A position's key, scrambled without loss into the top 56 bits.
///
/// At least the top nine choose the bucket and the other 47 are stored, so a match is never false.
#[derive(Clone, Copy)]
pub struct Hash(u64);

impl Hash {
    #[inline(always)]
    pub const fn of(key: u64) -> Self {
        Self(key.wrapping_mul(0x9E37_79B9_7F4A_7D00))
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 << UNSTORED_BITS
    }
}

const UNSTORED_BITS: u32 = 9;
const FIRST_BITS: u32 = 10;

/// From the top: 47 bits of hash, 5 of work, and 6 for each bound. All zeros means no bounds.
#[derive(Clone, Copy, Default)]
pub struct Entry(u64);

impl Entry {
    const TAG: u64 = !0 << 17;
    const OFFSET: i32 = 32;

    #[inline(always)]
    pub fn lower(self) -> i32 {
        (self.0 & 63) as i32 - Self::OFFSET
    }

    #[inline(always)]
    pub fn upper(self) -> i32 {
        Self::OFFSET - ((self.0 >> 6) & 63) as i32
    }

    /// The logarithm of the nodes that it took to prove.
    #[inline(always)]
    fn work(self) -> u64 {
        (self.0 >> 12) & 31
    }

    #[inline(always)]
    fn is_for(self, hash: Hash) -> bool {
        self.0 & Self::TAG == hash.tag()
    }

    #[inline(always)]
    fn new(hash: Hash, lower: i32, upper: i32, work: u64) -> Self {
        let bounds = (lower + Self::OFFSET) | ((Self::OFFSET - upper) << 6);
        Self(hash.tag() | (work << 12) | bounds as u64)
    }
}

/// What a search proved about a score.
#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast(i32),
    AtMost(i32),
}

/// The costliest entry seen, then the latest. Aligned so that it lies in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Bucket([Entry; 2]);

pub struct Table {
    buckets: Vec<Bucket>,
    bits: u32,
    most_bits: u32,
    stores: usize,
}

impl Table {
    /// A table that may grow to `16 << most_bits` bytes.
    pub fn new(most_bits: u32) -> Self {
        let buckets = Vec::with_capacity(1 << most_bits);
        let mut table = Self { buckets, bits: FIRST_BITS, most_bits, stores: 0 };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(1 << FIRST_BITS, Bucket::default());
        self.bits = FIRST_BITS;
        self.stores = 0;
    }

    #[inline(always)]
    fn index(&self, hash: Hash) -> usize {
        (hash.0 >> (64 - self.bits)) as usize
    }

    #[inline(always)]
    pub fn get(&self, hash: Hash) -> Entry {
        // No branch waits for the load, so the loads for several moves overlap.
        let [costly, latest] = self.buckets[self.index(hash)].0;
        let matching = |entry: Entry| entry.0 & u64::from(entry.is_for(hash)).wrapping_neg();
        Entry(matching(costly) | matching(latest))
    }

    #[inline(always)]
    pub fn put(&mut self, hash: Hash, bound: Bound, nodes: u64) {
        let known = self.get(hash);
        let work = u64::from((nodes | 1).ilog2().min(31)).max(known.work());
        let entry = match bound {
            Bound::AtLeast(score) => Entry::new(hash, score, known.upper(), work),
            Bound::AtMost(score) => Entry::new(hash, known.lower(), score, work),
        };
        let index = self.index(hash);
        let [costly, latest] = &mut self.buckets[index].0;
        if costly.is_for(hash) {
            *costly = entry;
        } else if work >= costly.work() {
            *latest = std::mem::replace(costly, entry);
        } else {
            *latest = entry;
        }
        if self.bits < self.most_bits {
            self.stores += 1;
            if self.stores > self.buckets.len() {
                self.double();
            }
        }
    }

    /// Splits each bucket in two by the next bit of the hash, from the end so as to need no copy.
    #[cold]
    fn double(&mut self) {
        let count = self.buckets.len();
        self.buckets.resize(2 * count, Bucket::default());
        let next_bit = 63 - (self.bits - UNSTORED_BITS);
        for index in (0..count).rev() {
            let mut halves = [Bucket::default(); 2];
            for (slot, entry) in self.buckets[index].0.into_iter().enumerate() {
                halves[(entry.0 >> next_bit) as usize & 1].0[slot] = entry;
            }
            self.buckets[2 * index..2 * index + 2].copy_from_slice(&halves);
        }
        self.bits += 1;
    }
}
