//! The seeded source of spins.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Slots;

/// Four fair reels. A seed gives the same spins on every platform and in every version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reels(Xoshiro256PlusPlus);

impl Reels {
    /// Reels that will give this seed's spins.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The next spin.
    pub fn spin(&mut self) -> Slots {
        // Raw bits, because rand's range sampling is free to change between versions.
        let [top_byte, ..] = self.0.next_u64().to_be_bytes();
        Slots::from_byte(top_byte)
    }
}
