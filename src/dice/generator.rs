//! Dice that fall as Python's do.

use rand_mt::Mt;

use super::{Roll, Seed};

/// An endless run of rolls: those of `random.randint(1, 6)` after `random.seed(n)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Mt);

impl Dice {
    /// Dice that will give this seed's rolls.
    pub fn new(seed: &Seed) -> Self {
        Self(Mt::new_with_key(seed.key().iter().copied()))
    }

    /// The next three dice.
    pub fn roll(&mut self) -> Roll {
        Roll([self.die(), self.die(), self.die()])
    }

    /// Python takes the top three bits of a draw, and draws again if they are out of range.
    pub(super) fn die(&mut self) -> u8 {
        loop {
            let [top_byte, ..] = self.0.next_u32().to_be_bytes();
            if let below_six @ ..6 = top_byte >> 5 {
                return below_six + 1;
            }
        }
    }
}
