//! A seat in a list that holds declared and undeclared ones alike.

use super::report::Report;
use crate::election::model::{Name, Party, SeatVotes};
use crate::election::results::{Call, Doubt, LeftOut, Prediction, Seat};

/// A seat of a [`Report`], declared or not.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(super) report: Report<'a>,
    pub(super) state: State<'a>,
    place: usize,
}

#[derive(Clone, Copy)]
pub(super) enum State<'a> {
    Declared(&'a Seat),
    Undeclared(&'a Prediction, Option<&'a Call>),
    LeftOut(&'a LeftOut),
}

impl<'a> Report<'a> {
    /// The seat at this place, counting the declared, then the undeclared, then those left out.
    pub fn entry(self, place: usize) -> Option<Entry<'a>> {
        let night = self.night;
        let state = match place.checked_sub(night.seats.len()) {
            None => State::Declared(&night.seats[place]),
            Some(undeclared) => match night.predictions.get(undeclared) {
                Some(prediction) => {
                    State::Undeclared(prediction, self.forecast().and_then(|it| it.call_at(place)))
                }
                None => State::LeftOut(night.left_out.get(undeclared - night.predictions.len())?),
            },
        };
        Some(Entry { report: self, state, place })
    }

    /// Every seat, in that order.
    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        (0..).map_while(move |place| self.entry(place))
    }

    /// The place of the seat that goes by this name, in any file.
    pub fn place_of(self, name: &Name) -> Option<usize> {
        let night = self.night;
        let (declared, predicted) = (night.seats.len(), night.predictions.len());
        let left_out = || night.left_out.iter().position(|seat| seat.name == *name);
        (night.declared_place(name))
            .or_else(|| Some(declared + night.predicted_place(name)?))
            .or_else(|| Some(declared + predicted + left_out()?))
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
        match self.state {
            State::Declared(seat) => &seat.now.name,
            State::Undeclared(prediction, _) => &prediction.before.name,
            State::LeftOut(seat) => &seat.name,
        }
    }

    /// Last time's result.
    pub fn before(self) -> Option<&'a SeatVotes> {
        match self.state {
            State::Declared(seat) => seat.before.as_deref(),
            State::Undeclared(prediction, _) => Some(&prediction.before),
            State::LeftOut(_) => None,
        }
    }

    /// The region, from tonight's file or else from the previous one.
    pub fn region(self) -> Option<&'a str> {
        let last_time = || self.before()?.details.region.as_ref().map(Name::written);
        self.seat().map_or_else(last_time, Seat::region)
    }

    /// The result, if the seat has declared.
    pub fn seat(self) -> Option<&'a Seat> {
        if let State::Declared(seat) = self.state { Some(seat) } else { None }
    }

    /// The average-swing prediction, if it has not.
    pub fn prediction(self) -> Option<&'a Prediction> {
        if let State::Undeclared(prediction, _) = self.state { Some(prediction) } else { None }
    }

    /// The forecast's call, if the seat has not declared and that is the method.
    pub fn call(self) -> Option<&'a Call> {
        if let State::Undeclared(_, call) = self.state { call } else { None }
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
        match self.state {
            State::Declared(_) => None,
            State::Undeclared(prediction, _) => prediction.broken_line,
            State::LeftOut(seat) => Some(seat.line),
        }
    }

    pub fn doubts(self) -> &'a [Doubt] {
        self.seat().map_or(&[], Seat::doubts)
    }

    /// The winner, whether declared or expected. `None` in a tie.
    pub fn winner(self) -> Option<&'a Party> {
        match self.state {
            State::Declared(seat) => seat.winner(),
            State::Undeclared(_, call) if self.report.forecast().is_some() => {
                call.map(Call::winner)
            }
            State::Undeclared(prediction, _) => prediction.winner(),
            State::LeftOut(_) => None,
        }
    }

    /// Who won last time, if that is known.
    pub fn previous_winner(self) -> Option<&'a Party> {
        self.seat().map_or_else(|| self.before()?.winner(), Seat::previous_winner)
    }

    /// Whether the seat has changed hands, or is expected to.
    pub fn is_gain(self) -> bool {
        matches!((self.winner(), self.previous_winner()), (Some(now), Some(before)) if now != before)
    }

    /// The lead over second place in points, declared or by average swing.
    pub fn lead(self) -> Option<f64> {
        match self.state {
            State::Declared(seat) => {
                let is_counted = seat.candidates().all(|candidate| candidate.has_count());
                is_counted.then(|| seat.now.share(seat.majority()))
            }
            State::Undeclared(prediction, _) => Some(prediction.lead()),
            State::LeftOut(_) => None,
        }
    }
}
