//! The average-swing prediction for a seat still to declare.

use std::rc::Rc;

use super::register::{PreviousId, SeatId};
use super::seat::Seat;
use crate::election::model::{Name, Party, SeatVotes, Vote};

/// Shares closer than this are a tie that rounding has blurred.
const DEAD_HEAT: f64 = 1e-9;
/// Enough that shares lose nothing by becoming whole votes.
const VOTES_A_POINT: f64 = 1e7;

/// Last time's shares in a seat, each moved by its party's swing.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Prediction {
    /// Last time's result. Top-up seats are predicted from tonight's list votes instead.
    pub(crate) before: Rc<SeatVotes>,
    /// `None` for top-up seats.
    pub(super) id_before: Option<PreviousId>,
    /// The seat tonight, if it is leading or held.
    pub(super) id_now: Option<SeatId>,
    /// Tonight's candidates, if the table says who they are.
    pub(crate) standing: Option<Rc<SeatVotes>>,
    /// The supplier's line for this seat, if one has come and could not be used.
    pub(crate) broken_line: Option<usize>,
    pub(crate) room: Room,
    /// How many it elects tonight.
    pub(crate) seats: usize,
    pub(super) shares: Vec<(Party, f64)>,
}

/// Whether tonight's House has room for a predicted seat. Without, it is listed but is in no total.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Room {
    InHouse,
    /// It seems to be no longer a seat.
    Abolished,
    /// It is only guessed to be a declared seat that has no match.
    MayHaveDeclared,
}

impl Prediction {
    pub(super) fn of_top_up(lists: &Seat) -> Self {
        Self {
            before: lists.now.clone(),
            id_before: None,
            id_now: Some(lists.id),
            standing: None,
            broken_line: None,
            room: Room::InHouse,
            seats: lists.now.details.seats,
            shares: ranked_shares(&lists.now, |_| 0.0),
        }
    }

    /// Whether it is in the totals.
    pub(crate) fn is_counted(&self) -> bool {
        self.room == Room::InHouse
    }

    /// The region, from tonight's file or else from the previous one.
    pub(crate) fn region(&self) -> Option<&Name> {
        self.standing.iter().chain([&self.before]).find_map(|it| it.details.region.as_ref())
    }

    /// The party that is predicted to take each seat. Lists share them out as they would real votes.
    pub(crate) fn elected(&self) -> Vec<Party> {
        if !self.before.is_list() {
            return Vec::from_iter(self.winner().cloned());
        }
        let stands =
            |(party, _): &(&Party, f64)| self.standing.as_ref().is_none_or(|it| it.has(party));
        let votes = |(party, share): (&Party, f64)| {
            Vote::new(party.clone(), (share * VOTES_A_POINT).round() as u32)
        };
        let mut contest = self.before.with_votes(self.shares().filter(stands).map(votes));
        contest.details.seats = self.seats;
        contest.ahead().map(|vote| vote.party.clone()).collect()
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
