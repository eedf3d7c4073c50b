//! The average-swing prediction for a seat still to declare.

use std::rc::Rc;

use super::register::{PreviousId, SeatId};
use crate::election::model::{Party, SeatVotes};

/// Shares closer than this are a tie that rounding has blurred.
const DEAD_HEAT: f64 = 1e-9;

/// Last time's shares in a seat, each moved by its party's swing.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Prediction {
    pub(crate) before: Rc<SeatVotes>,
    pub(super) id_before: PreviousId,
    /// The seat tonight, if it is leading or held.
    pub(super) id_now: Option<SeatId>,
    /// Tonight's candidates, if the table says who they are.
    pub(crate) standing: Option<Rc<SeatVotes>>,
    /// The supplier's line for this seat, if one has come and could not be used.
    pub(crate) broken_line: Option<usize>,
    /// False for a seat that tonight's House has no room for. It is listed, but is in no total.
    pub(crate) is_counted: bool,
    /// Whether it is left out of the totals only for resembling a declared seat with no match.
    pub(crate) is_stand_in: bool,
    pub(super) shares: Vec<(Party, f64)>,
}

impl Prediction {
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

    /// How many points, over all its parties, lie between this and a seat's result.
    pub(super) fn distance_from(&self, result: &SeatVotes) -> f64 {
        self.shares().map(|(party, share)| (share - result.share_of(party)).abs()).sum()
    }

    /// First minus second, in points.
    pub(crate) fn lead(&self) -> f64 {
        let mut contenders = self.shares().filter(|(party, _)| party.can_win());
        let mut next_share = || contenders.next().map_or(0.0, |(_, share)| share);
        next_share() - next_share()
    }
}

/// Each candidate's share after the swing, in the order of `seat`: floored at 0, and rescaled.
pub(super) fn moved_shares(seat: &SeatVotes, swing: impl Fn(&Party) -> f64) -> Vec<f64> {
    let votes = seat.votes().iter();
    let moved: Vec<f64> =
        votes.clone().map(|vote| (seat.share(vote.count) + swing(&vote.party)).max(0.0)).collect();
    let total: f64 = moved.iter().sum();
    if total > 0.0 {
        moved.iter().map(|share| 100.0 * share / total).collect()
    } else {
        // The swing has wiped out everyone, so nothing is left to rescale.
        votes.map(|vote| seat.share(vote.count)).collect()
    }
}

/// The same with their parties, largest first, and those who cannot win last.
pub(super) fn ranked_shares(seat: &SeatVotes, swing: impl Fn(&Party) -> f64) -> Vec<(Party, f64)> {
    let parties = seat.votes().iter().map(|vote| vote.party.clone());
    let mut shares: Vec<(Party, f64)> = parties.zip(moved_shares(seat, swing)).collect();
    shares.sort_by(|a, b| b.0.can_win().cmp(&a.0.can_win()).then(b.1.total_cmp(&a.1)));
    shares
}
