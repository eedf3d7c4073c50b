//! When each result arrived, and when it changed. The files do not say, so the desk keeps a record.

use serde::{Deserialize, Serialize};

use crate::election::model::Name;
use crate::election::results::{Night, Seat};

/// No record is kept of a night with more seats than this, so that it always fits in a save.
const MOST_SEATS: usize = 5000;
/// A longer record loses its oldest corrections.
const MOST_MOMENTS: usize = 6000;

/// Declarations and corrections, oldest first. This is saved as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Timeline(pub(super) Vec<Moment>);

/// A seat's figures, as they were first seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Moment {
    pub seat: String,
    /// Milliseconds since 1970. There is none for a result that was in the file when it was loaded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<u64>,
    pub figures: Figures,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_correction: bool,
}

/// Enough of a result to notice a correction, and to say what it changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Figures {
    /// The winner's code, unless there was a tie.
    pub winner: Option<String>,
    pub majority: u32,
    pub votes: u64,
}

impl Figures {
    pub fn of(seat: &Seat) -> Self {
        let winner = seat.winner().map(|party| party.code().into());
        Self { winner, majority: seat.majority(), votes: seat.votes() }
    }
}

impl Timeline {
    /// Notes whatever is new in the night as having arrived `now`, and says whether anything was.
    ///
    /// Only a seat that has changed since `earlier` can be a correction. Any other difference means
    /// that another tab, which shares the record, has read a newer file.
    pub fn record(&mut self, night: &Night, earlier: &Night, now: u64) -> bool {
        if !(1..=MOST_SEATS).contains(&night.seats().len()) {
            return false;
        }
        let mut last_seen = self.last_seen(night);
        let current: Vec<Figures> = night.seats().iter().map(Figures::of).collect();
        let any_stands = last_seen.iter().zip(&current).any(|(old, new)| old.as_ref() == Some(new));
        if !any_stands && self.0.iter().filter(|moment| !moment.is_correction).count() > 1 {
            // Every result has changed at once, so this is another election.
            self.0.clear();
            last_seen.fill(None);
        }

        let length = self.0.len();
        let at = (length > 0 || current.len() == 1).then_some(now);
        for ((seat, figures), old) in night.seats().iter().zip(current).zip(last_seen) {
            let has_changed =
                || earlier.seat(seat.name()).is_none_or(|it| Figures::of(it) != figures);
            if old.as_ref().is_none_or(|old| *old != figures && has_changed()) {
                let (seat, is_correction) = (seat.name().into(), old.is_some());
                self.0.push(Moment { seat, at, figures, is_correction });
            }
        }
        let has_grown = self.0.len() > length;
        self.forget_the_oldest();
        has_grown
    }

    /// Each moment whose seat the night has, with that seat's place among the declared.
    pub(super) fn placed<'a>(
        &'a self,
        night: &'a Night,
    ) -> impl Iterator<Item = (usize, &'a Moment)> {
        let place = |moment: &Moment| night.seat_place(&Name::new(&moment.seat));
        self.0.iter().filter_map(move |moment| Some((place(moment)?, moment)))
    }

    fn last_seen(&self, night: &Night) -> Vec<Option<Figures>> {
        let mut last_seen = vec![None; night.seats().len()];
        for (place, moment) in self.placed(night) {
            last_seen[place] = Some(moment.figures.clone());
        }
        last_seen
    }

    /// Folds the oldest corrections into their declarations, until the record is short enough.
    fn forget_the_oldest(&mut self) {
        while self.0.len() > MOST_MOMENTS {
            let oldest = self.0.iter().position(|moment| moment.is_correction).unwrap_or(0);
            let Moment { seat, figures, .. } = self.0.remove(oldest);
            if let Some(declaration) = self.0[..oldest].iter_mut().find(|it| it.seat == seat) {
                declaration.figures = figures;
            }
        }
    }
}
