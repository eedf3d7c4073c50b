//! A seat in a list that holds declared and undeclared ones alike.

use crate::election::model::{Name, Party};
use crate::election::results::{Call, Night, Prediction, Seat};

/// A seat won by less than this many points is marginal.
const MARGINAL: f64 = 5.0;

/// How undeclared seats are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// Last time's shares plus each party's average swing.
    #[default]
    AverageSwing,
    /// The forecast, where there is one.
    Forecast,
}

/// A seat of a [`Night`], declared or not.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub(super) night: &'a Night,
    pub(super) state: State<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum State<'a> {
    Declared(&'a Seat),
    Undeclared(&'a Prediction, Option<&'a Call>),
}

impl Night {
    /// The seat at this place, counting the declared ones and then the undeclared.
    pub(crate) fn entry(&self, place: usize, method: Method) -> Option<Entry<'_>> {
        let state = match place.checked_sub(self.seats.len()) {
            None => State::Declared(&self.seats[place]),
            Some(undeclared) => {
                let call = || self.forecast()?.call_at(place);
                State::Undeclared(
                    self.predictions.get(undeclared)?,
                    (method == Method::Forecast).then(call).flatten(),
                )
            }
        };
        Some(Entry { night: self, state })
    }

    /// Every seat: the declared ones, then the undeclared.
    pub(crate) fn entries(&self, method: Method) -> impl Iterator<Item = Entry<'_>> {
        (0..).map_while(move |place| self.entry(place, method))
    }

    /// A seat, declared or not, however its name is typed.
    pub(crate) fn find(&self, name: &str, method: Method) -> Option<Entry<'_>> {
        let name = Name::new(name);
        let place = self.index.get(&name).copied();
        place.map_or_else(
            || self.entries(method).find(|entry| entry.goes_by(&name)),
            |place| self.entry(place, method),
        )
    }
}

impl<'a> Entry<'a> {
    /// The seat's name.
    pub fn name(self) -> &'a str {
        self.known_as().written()
    }

    pub(super) fn known_as(self) -> &'a Name {
        match self.state {
            State::Declared(seat) => &seat.now.name,
            State::Undeclared(prediction, _) => &prediction.before.name,
        }
    }

    /// The previous file's name for the seat.
    pub(super) fn known_before_as(self) -> &'a Name {
        self.seat()
            .and_then(|seat| seat.before.as_ref())
            .map_or(self.known_as(), |before| &before.name)
    }

    fn goes_by(self, name: &Name) -> bool {
        self.known_as() == name || self.known_before_as() == name
    }

    /// The result, if the seat has declared.
    pub fn seat(self) -> Option<&'a Seat> {
        match self.state {
            State::Declared(seat) => Some(seat),
            State::Undeclared(..) => None,
        }
    }

    /// The average-swing prediction, if it has not.
    pub fn prediction(self) -> Option<&'a Prediction> {
        match self.state {
            State::Declared(_) => None,
            State::Undeclared(prediction, _) => Some(prediction),
        }
    }

    /// The winner, whether declared or expected. `None` in a tie.
    pub fn winner(self) -> Option<&'a Party> {
        match self.state {
            State::Declared(seat) => seat.winner(),
            State::Undeclared(prediction, call) => call.map(Call::winner).or(prediction.winner()),
        }
    }

    /// The winner's chance, if this is a forecast.
    pub fn chance(self) -> Option<f64> {
        match self.state {
            State::Declared(_) => None,
            State::Undeclared(_, call) => call.map(Call::chance),
        }
    }

    /// Who won last time, if that is known.
    pub fn previous_winner(self) -> Option<&'a Party> {
        match self.state {
            State::Declared(seat) => seat.previous_winner(),
            State::Undeclared(prediction, _) => prediction.before.winner(),
        }
    }

    /// Whether the seat has changed hands, or is expected to.
    pub fn is_gain(self) -> bool {
        matches!((self.winner(), self.previous_winner()), (Some(now), Some(before)) if now != before)
    }

    /// The lead over second place in points, declared or by average swing.
    pub fn lead(self) -> f64 {
        match self.state {
            State::Declared(seat) => seat.now.share(seat.majority()),
            State::Undeclared(prediction, _) => prediction.lead(),
        }
    }

    /// Whether the lead is under five points.
    pub(super) fn is_marginal(self) -> bool {
        self.lead() < MARGINAL
    }
}
