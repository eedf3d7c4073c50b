//! The night as it would be with another swing.

use std::cell::OnceCell;

use crate::election::model::{NameIndex, Party};
use crate::election::results::{Night, Prediction, Seat, Swing, Tally};

impl Night {
    /// The two-party swing so far, from the parties' average swings.
    pub(crate) fn swing_between(&self, a: &Party, b: &Party) -> Swing {
        let swing = |party| self.average_swing(party).unwrap_or(0.0);
        Swing::new(a.clone(), b.clone(), (swing(b) - swing(a)) / 2.0)
    }

    /// The night as it would be with this swing in the seats still to declare. Once there are
    /// none, the declared seats are run again instead, and all become predictions.
    pub(crate) fn what_if(&self, swing: &Swing) -> Self {
        let so_far = self.swing_between(swing.from(), swing.to());
        let extra = |party: &Party| swing.towards(party) - so_far.towards(party);
        let moved = |party: &Party| self.average_swing(party).unwrap_or(0.0) + extra(party);
        let rerun = |seat: &Seat| {
            Prediction::new(seat.before.as_ref().unwrap_or(&seat.now).clone(), &seat.now, &extra)
        };
        let (seats, index, mut tally, predictions): (_, _, _, Vec<_>) =
            if self.predictions.is_empty() {
                (Vec::new(), NameIndex::new(), Tally::new(), self.seats.iter().map(rerun).collect())
            } else {
                let predictions = self
                    .predictions
                    .iter()
                    .map(|old| Prediction::new(old.before.clone(), &old.before, &moved));
                (self.seats.clone(), self.index.clone(), self.tally.clone(), predictions.collect())
            };
        tally.forget_predictions();
        predictions.iter().for_each(|prediction| tally.predict(prediction));
        Self {
            sources: self.sources.clone(),
            length: self.length,
            standings: tally.standings(),
            problems: self.problems.clone(),
            what_if: Some(swing.clone()),
            forecast: OnceCell::new(),
            seats,
            index,
            predictions,
            tally,
        }
    }
}
