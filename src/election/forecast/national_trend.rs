//! The night as a whole: how much is changing, and which parties are losing voters.

use super::algebra::dot;
use super::evidence::Evidence;
use super::seat_features::SeatFeatures;

/// The root of the summed squares of a seat's changes in share, on a usual night.
const USUAL_CHANGE: f64 = 0.16;

/// The usual night counts for as much as this many declarations.
const USUAL_DECLARATIONS: f64 = 2.0;

/// Calm in the seats that have declared is no promise of calm in the rest.
const LEAST_VOLATILITY: f64 = 0.7;

pub(super) struct NationalTrend {
    /// How much more than usual seats are changing, as a ratio.
    pub volatility: f64,
    /// The fraction of its voters that each party has lost: 0 if it is rising.
    losses: Vec<f64>,
}

impl NationalTrend {
    pub fn new(evidence: &[Evidence], parties: usize) -> Self {
        let mut squares = USUAL_DECLARATIONS * USUAL_CHANGE.powi(2);
        let mut losses = Vec::new();
        for party in 0..parties {
            // Starting at a whole seat's votes stops a few lost deposits from looking like a rout.
            let (mut had, mut lost) = (1.0, 0.0);
            for seat in evidence {
                squares += seat.weight * seat.change(party).powi(2);
                had += seat.weight * seat.features.shares[party];
                lost -= seat.weight * seat.change(party);
            }
            losses.push(f64::max(lost / had, 0.0));
        }
        let seats = USUAL_DECLARATIONS + evidence.iter().map(|seat| seat.weight).sum::<f64>();
        let volatility = ((squares / seats).sqrt() / USUAL_CHANGE).max(LEAST_VOLATILITY);
        Self { volatility, losses }
    }

    pub fn party_count(&self) -> usize {
        self.losses.len()
    }

    /// A party's change in a seat if voters moved in proportion. A falling party would lose the same
    /// fraction of its vote everywhere, and a rising one could gain what the falling ones lose there.
    pub fn votes_on_the_move(&self, seat: &SeatFeatures, party: usize) -> f64 {
        if self.losses[party] > 0.0 {
            -self.losses[party] * seat.shares[party]
        } else {
            dot(&self.losses, &seat.shares)
        }
    }
}
