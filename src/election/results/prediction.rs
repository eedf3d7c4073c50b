//! The average-swing prediction for a seat still to declare.

use std::rc::Rc;

use crate::election::model::{Party, SeatVotes};

/// Shares closer than this are a tie that rounding has blurred.
const DEAD_HEAT: f64 = 1e-9;

/// Last time's shares in a seat, each moved by its party's swing.
#[derive(Clone, Debug)]
pub struct Prediction {
    pub(crate) before: Rc<SeatVotes>,
    shares: Vec<(Party, f64)>,
}

impl Prediction {
    /// Moves the shares of `base`, which is last time's result except in a what-if.
    pub(crate) fn new(
        before: Rc<SeatVotes>,
        base: &SeatVotes,
        swing: &dyn Fn(&Party) -> f64,
    ) -> Self {
        let moved = |party, count| (base.share(count) + swing(party)).max(0.0);
        let total: f64 = base.votes().iter().map(|vote| moved(&vote.party, vote.count)).sum();
        let mut shares: Vec<(Party, f64)> = Vec::with_capacity(base.votes().len());
        for vote in base.votes() {
            // If the swing wipes out everyone, nothing is left to rescale and the old shares stand.
            let share = if total > 0.0 {
                100.0 * moved(&vote.party, vote.count) / total
            } else {
                base.share(vote.count)
            };
            shares.insert(
                shares.partition_point(|(_, other)| *other >= share),
                (vote.party.clone(), share),
            );
        }
        Self { before, shares }
    }

    /// The name in the previous file.
    pub fn name(&self) -> &str {
        self.before.name.written()
    }

    /// Each candidate's party and predicted percentage, largest first.
    pub fn shares(&self) -> impl ExactSizeIterator<Item = (&Party, f64)> {
        self.shares.iter().map(|(party, share)| (party, *share))
    }

    /// The predicted winner, or `None` in a tie.
    pub fn winner(&self) -> Option<&Party> {
        self.shares.first().filter(|_| self.lead() > DEAD_HEAT).map(|(party, _)| party)
    }

    pub(crate) fn lead(&self) -> f64 {
        let share = |place: usize| self.shares.get(place).map_or(0.0, |(_, share)| *share);
        share(0) - share(1)
    }
}
