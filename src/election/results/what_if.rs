//! The night as it would be with another swing.

use std::cell::OnceCell;
use std::rc::Rc;

use super::night::Night;
use super::prediction::{moved_shares, ranked_shares};
use super::seat::Seat;
use super::swing::Swing;
use super::tally::Tally;
use crate::election::model::{Party, Vote};

impl Night {
    /// The two-party swing so far, from the parties' average swings.
    pub(crate) fn swing_between(&self, a: &Party, b: &Party) -> Swing {
        let swing = |party| self.average_swing(party).unwrap_or(0.0);
        Swing::new(a.clone(), b.clone(), (swing(b) - swing(a)) / 2.0)
    }

    /// The night as it would be with this swing in the seats still to declare. Once there are
    /// none, the votes in the declared seats are moved instead.
    pub(crate) fn what_if(&self, swing: &Swing) -> Self {
        let so_far = self.swing_between(swing.from(), swing.to());
        let extra = |party: &Party| swing.towards(party) - so_far.towards(party);
        let whole = |party: &Party| self.average_swing(party).unwrap_or(0.0) + extra(party);
        let (mut seats, mut predictions) = (self.seats.clone(), self.predictions.clone());
        let mut tally = Tally::new();
        for seat in &mut seats {
            if predictions.is_empty() && seat.now.is_comparable() {
                move_votes(seat, extra);
            }
            tally.declare(seat);
        }
        for prediction in &mut predictions {
            prediction.shares = ranked_shares(&prediction.before, whole);
            tally.predict(prediction);
        }
        Self {
            sources: self.sources.clone(),
            decisions: self.decisions.clone(),
            register: self.register.clone(),
            house: self.house,
            left_out: self.left_out.clone(),
            unpredicted: self.unpredicted,
            standings: tally.standings(),
            problems: self.problems.clone(),
            what_if: Some(swing.clone()),
            part: None,
            forecast: OnceCell::new(),
            seats,
            predictions,
            tally,
        }
    }

    /// Whether this is a what-if in which even the declared seats have other votes.
    pub(crate) fn is_rerun(&self) -> bool {
        self.what_if.is_some() && self.whole().predictions.is_empty()
    }
}

fn move_votes(seat: &mut Seat, swing: impl Fn(&Party) -> f64) {
    let total = seat.now.total() as f64;
    let moved = |(vote, share): (&Vote, f64)| Vote {
        count: (total * share / 100.0).round() as u32,
        flagged_elected: false,
        ..vote.clone()
    };
    let votes = seat.now.votes().iter().zip(moved_shares(&seat.now, swing)).map(moved);
    seat.now = Rc::new(seat.now.with_votes(votes));
    // Nobody supplied or overrode these figures.
    (seat.supplied, seat.overridden) = (None, None);
}
