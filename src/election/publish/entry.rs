//! A seat in a list that holds declared and undeclared ones alike.

use super::report::Report;
use crate::election::model::{Name, Party, SeatVotes};
use crate::election::results::{Call, Contest, Doubt, Prediction, Seat, Status};

/// A seat of a [`Report`], declared or not.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(super) report: Report<'a>,
    pub(super) contest: Contest<'a>,
    place: usize,
}

impl<'a> Report<'a> {
    /// The seat at this place, counting those with votes, then the awaited, then those left out.
    pub fn entry(self, place: usize) -> Option<Entry<'a>> {
        Some(Entry { report: self, contest: self.night.contest(place)?, place })
    }

    /// Every seat, in that order.
    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        (0..).map_while(move |place| self.entry(place))
    }

    /// The place of the seat that goes by this name, in any file.
    pub fn place_of(self, name: &Name) -> Option<usize> {
        self.night.place_of(name)
    }

    /// The seat that goes by this name, however it is typed.
    pub fn find(self, name: &str) -> Option<Entry<'a>> {
        self.entry(self.place_of(&Name::new(name))?)
    }
}

impl<'a> Entry<'a> {
    /// The seat's name.
    pub fn name(self) -> &'a str {
        self.known_as().written()
    }

    /// Its place for [`Report::entry`].
    pub fn place(self) -> usize {
        self.place
    }

    pub fn known_as(self) -> &'a Name {
        match self.contest {
            Contest::Counted(seat, _) => &seat.now.name,
            Contest::Awaited(prediction) => &prediction.before.name,
            Contest::LeftOut(seat) => &seat.name,
        }
    }

    /// Last time's result.
    pub fn before(self) -> Option<&'a SeatVotes> {
        match self.contest {
            Contest::Counted(seat, _) => seat.before.as_deref(),
            Contest::Awaited(prediction) => Some(&prediction.before),
            Contest::LeftOut(_) => None,
        }
    }

    /// The region, from tonight's file or else from the previous one.
    pub fn region(self) -> Option<&'a str> {
        let last_time = || self.before()?.details.region.as_ref().map(Name::written);
        self.seat().map_or_else(last_time, Seat::region)
    }

    /// Whether anyone has won, if the seat has votes.
    pub fn status(self) -> Option<Status<'a>> {
        self.seat().map(Seat::status)
    }

    /// The figures, if the seat has any. It may be leading or held.
    pub fn seat(self) -> Option<&'a Seat> {
        self.contest.seat()
    }

    /// The average-swing prediction, if it has not declared.
    pub fn prediction(self) -> Option<&'a Prediction> {
        self.contest.prediction()
    }

    /// The forecast's call, if the seat has not declared and that is the method.
    pub fn call(self) -> Option<&'a Call> {
        self.report.forecast()?.call_at(self.place)
    }

    /// The expected percentages by the report's method, largest first, if the seat has not declared.
    pub fn expected_shares(self) -> Vec<(&'a Party, f64)> {
        match self.call() {
            Some(call) => call.shares().iter().map(|(party, share)| (party, *share)).collect(),
            None => self.prediction().into_iter().flat_map(Prediction::shares).collect(),
        }
    }

    /// The line that gives this seat a result which cannot be used, if it has no other.
    pub fn broken_line(self) -> Option<usize> {
        match self.contest {
            Contest::Counted(..) => None,
            Contest::Awaited(prediction) => prediction.broken_line,
            Contest::LeftOut(seat) => Some(seat.line),
        }
    }

    pub fn doubts(self) -> &'a [Doubt] {
        self.seat().map_or(&[], Seat::doubts)
    }

    /// The winner, whether declared or expected. `None` in a tie, and while leading or held.
    pub fn winner(self) -> Option<&'a Party> {
        match self.contest {
            Contest::Counted(seat, _) => seat.winner(),
            Contest::Awaited(_) if self.report.forecast().is_some() => {
                self.call().map(Call::winner)
            }
            Contest::Awaited(prediction) => prediction.winner(),
            Contest::LeftOut(_) => None,
        }
    }

    /// Who won last time, if that is known.
    pub fn previous_winner(self) -> Option<&'a Party> {
        self.seat().map_or_else(|| self.before()?.holder(), Seat::previous_winner)
    }

    /// Whether the seat has changed hands, or is expected to.
    pub fn is_gain(self) -> bool {
        matches!((self.winner(), self.previous_winner()), (Some(now), Some(before)) if now != before)
    }

    /// The lead over second place in points, declared or by average swing.
    pub fn lead(self) -> Option<f64> {
        match self.contest {
            Contest::Counted(seat, _) => {
                let is_counted = seat.candidates().all(|candidate| candidate.has_count());
                is_counted.then(|| seat.now.share(seat.majority()))
            }
            Contest::Awaited(prediction) => Some(prediction.lead()),
            Contest::LeftOut(_) => None,
        }
    }
}
