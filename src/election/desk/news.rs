//! What has happened between one count of the night and the next.

use serde::{Deserialize, Serialize};

use crate::election::model::{Found, Name, SeatVotes};
use crate::election::publish::{Headline, Report};
use crate::election::results::{Night, Seat};
use crate::figures::counted;

/// Enough for every seat to vanish at once.
const MOST_ALERTS: usize = 1000;

/// More news than this at once is summed up rather than read out.
const MOST_SPOKEN: usize = 3;

/// The sentences to read out: what is new since `earlier`, or without that the headline.
pub(super) fn spoken(report: &Report, earlier: Option<&Night>) -> Vec<String> {
    match earlier.map(|earlier| results_since(earlier, &report.night)) {
        None if report.night.seats().is_empty() => Vec::new(),
        None => vec![format!("{} {}.", report.basis(), Headline::new(report).title)],
        Some(news) if news.len() > MOST_SPOKEN => {
            vec![format!("{}. {}", counted(news.len(), "new result"), report.basis())]
        }
        Some(news) => {
            news.iter().filter_map(|&index| Some(report.entries().nth(index)?.sentence())).collect()
        }
    }
}

/// The places of the seats that have declared or changed since `earlier`.
fn results_since(earlier: &Night, night: &Night) -> Vec<usize> {
    let is_news = |place: &usize| {
        let seat = &night.seats()[*place];
        let is_same =
            |old: &Seat| old.now.same_figures(&seat.now) && old.is_declared() == seat.is_declared();
        !as_it_was(earlier, night, *place).is_some_and(is_same)
    };
    (0..night.seats().len()).filter(is_news).collect()
}

/// The seat at `place` tonight, as `earlier` had it. That is nearly always at the same place.
fn as_it_was<'a>(earlier: &'a Night, night: &Night, place: usize) -> Option<&'a Seat> {
    let name = &night.seats()[place].now.name;
    let unmoved = earlier.seats().get(place).filter(|old| old.now.name == *name);
    let moved = || night.spellings(name).find_map(|name| earlier.seat_index(name));
    unmoved.or_else(|| Some(&earlier.seats()[moved()?]))
}

/// What the supplier has done that the journalist should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AlertKind {
    /// The seat is no longer in the feed.
    Vanished,
    /// The supplier has changed a figure that an override hides, and still differs from it.
    ChangedBeneath,
    /// The supplier now gives the override's figures.
    CaughtUp,
}

/// One such seat, on show until it is dismissed or is no longer true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alert {
    pub seat: String,
    /// The supplier's figures, as a line of a feed.
    pub line: String,
    /// Whether that line alone would name a winner who has not won.
    #[serde(default)]
    pub is_misleading: bool,
}

impl AlertKind {
    pub const ALL: [Self; 3] = [Self::Vanished, Self::ChangedBeneath, Self::CaughtUp];

    /// The alerts of this kind that the supplier's changes since `earlier` call for.
    pub(super) fn raised(self, earlier: &Night, night: &Night) -> Vec<Alert> {
        let alert = |seat: &SeatVotes| Alert {
            seat: seat.name.to_string(),
            line: seat.to_line(),
            is_misleading: seat.needs_a_table(1)
                || !earlier.seat(seat.name.written()).is_some_and(Seat::is_declared),
        };
        if self == Self::Vanished {
            let supplied = earlier.seats().iter().filter_map(Seat::supplied);
            let gone = supplied.filter(|seat| {
                !night.is_supplied(&seat.name) && night.sources.results.find(seat) == Found::Nowhere
            });
            return gone.take(MOST_ALERTS).map(alert).collect();
        }
        let overridden = night.seats().iter().enumerate().filter(|(_, seat)| self.is_true_of(seat));
        let moved = overridden.filter_map(|(place, seat)| {
            let old = as_it_was(earlier, night, place).filter(|old| old.is_overridden())?;
            seat.supplied().filter(|_| !seat.hidden_votes().eq(old.hidden_votes()))
        });
        moved.take(MOST_ALERTS).map(alert).collect()
    }

    /// Those of `alerts` that are still true.
    pub fn still_true(self, alerts: &[Alert], night: &Night) -> Vec<Alert> {
        let is_true = |alert: &&Alert| match self {
            Self::Vanished => {
                let is_back = night.is_supplied(&Name::new(&alert.seat));
                !night.sources.results.is_empty() && !is_back && night.seat(&alert.seat).is_none()
            }
            _ => night.seat(&alert.seat).is_some_and(|seat| self.is_true_of(seat)),
        };
        alerts.iter().filter(is_true).take(MOST_ALERTS).cloned().collect()
    }

    fn is_true_of(self, seat: &Seat) -> bool {
        seat.is_overridden() && seat.supplier_agrees() == (self == Self::CaughtUp)
    }
}
