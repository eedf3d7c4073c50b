//! The night at a glance: how much is changing, and whose voters are on the move.

use super::algebra::dot;
use super::ground::{Evidence, Ground};
use super::profile::{PARTIES, Shares};

/// The root of the summed squares of a seat's changes in share, on a usual night.
const USUAL_UPHEAVAL: f64 = 0.16;

/// The usual night counts for as much as this many declarations.
const USUAL_DECLARATIONS: f64 = 2.0;

pub(super) struct Tide {
    /// How much more than usual seats are changing, as a ratio. Never below 1: calm in the seats
    /// that have declared is no promise of calm in the rest.
    pub upheaval: f64,
    /// The fraction of its voters that each party has lost: 0 if it is rising.
    losses: Shares,
}

impl Tide {
    pub(super) fn new(evidence: &[Evidence]) -> Self {
        let mut squares = USUAL_DECLARATIONS * USUAL_UPHEAVAL * USUAL_UPHEAVAL;
        let mut losses = [0.0; PARTIES];
        for (slot, loss) in losses.iter_mut().enumerate() {
            let (mut had, mut lost) = (0.0, 0.0);
            for seat in evidence {
                squares += seat.change(slot) * seat.change(slot);
                had += seat.ground.shares[slot];
                lost -= seat.change(slot);
            }
            if lost > 0.0 {
                *loss = lost / had;
            }
        }
        let mean_square = squares / (USUAL_DECLARATIONS + evidence.len() as f64);
        Self { upheaval: (mean_square.sqrt() / USUAL_UPHEAVAL).max(1.0), losses }
    }

    /// What a party's change would be in proportion to, if voters moved in proportion: its own vote
    /// if it is falling, and otherwise the vote that falling parties are shedding in the seat.
    pub(super) fn exposure(&self, ground: &Ground, slot: usize) -> f64 {
        if self.losses[slot] > 0.0 {
            ground.shares[slot]
        } else {
            dot(&self.losses, &ground.shares)
        }
    }
}
