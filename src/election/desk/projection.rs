//! Where the night is heading.

use super::entry::Method;
use crate::election::model::Party;
use crate::election::results::Night;
use crate::figures::count;

/// A party's seats at the end of the night, as far as they can be told.
#[derive(Clone, Copy, Debug)]
pub struct Projection<'a> {
    party: &'a Party,
    declared: usize,
    total: usize,
    range: Option<(usize, usize)>,
}

impl<'a> Projection<'a> {
    /// The party.
    pub fn party(self) -> &'a Party {
        self.party
    }

    /// Seats that it has won.
    pub fn declared(self) -> usize {
        self.declared
    }

    /// Further seats that it is expected to win.
    pub fn expected(self) -> usize {
        self.total.saturating_sub(self.declared)
    }

    /// Both together.
    pub fn total(self) -> usize {
        self.total
    }

    /// The 90% range of the total, if this is a forecast.
    pub fn range(self) -> Option<(usize, usize)> {
        self.range
    }
}

impl Night {
    /// The parties that have or may get a seat, largest first.
    pub(crate) fn projections(&self, method: Method) -> impl Iterator<Item = Projection<'_>> {
        let forecast = (method == Method::Forecast && !self.predictions.is_empty())
            .then(|| self.forecast())
            .flatten();
        (0..).map_while(move |rank| match forecast {
            Some(forecast) => forecast.totals().get(rank).map(|total| {
                let (party, range) = (total.party(), Some((total.low(), total.high())));
                Projection { party, declared: self.tally.seats(party), total: total.seats(), range }
            }),
            None => self.standings.get(rank).filter(|row| row.seats() + row.predicted() > 0).map(
                |row| Projection {
                    party: row.party(),
                    declared: row.seats(),
                    total: row.seats() + row.predicted(),
                    range: None,
                },
            ),
        })
    }

    /// The story in a line: "Labour Party predicted a majority of 12".
    pub(crate) fn headline(&self, method: Method) -> String {
        let mut parties = self.projections(method).filter(|row| !row.party.is_independent());
        let Some(leader) =
            parties.next().filter(|_| !self.seats.is_empty() || self.what_if.is_some())
        else {
            return if self.seats.is_empty() {
                "Waiting for the first result"
            } else {
                "No party has won a seat yet"
            }
            .into();
        };
        let (name, needed) = (leader.party.name(), self.overall_majority());
        let number = |seats: usize| count(seats as u64);
        let majority = number((2 * leader.total).saturating_sub(self.house()));
        let short = number(needed.saturating_sub(leader.total));
        let verb = if leader.range.is_some() { "forecast" } else { "predicted" };
        let level = parties
            .next()
            .filter(|second| second.total == leader.total)
            .map(|second| second.party.name());
        let (counted, complete) = (self.size(), self.predictions.is_empty());
        match level {
            Some(second) if complete => {
                format!("{name} and {second} level on {}", number(leader.total))
            }
            Some(second) => format!("{name} and {second} {verb} to finish level"),
            // Too few seats are known, or too many, to speak of the House's final shape.
            None if leader.declared >= needed && counted < self.house() => {
                format!("{name} past the winning post")
            }
            None if counted != self.house() && complete => {
                format!("{name} ahead on {}", number(leader.total))
            }
            None if counted != self.house() => {
                format!("{name} {verb} to lead, on {}", number(leader.total))
            }
            None if complete && leader.total >= needed => format!("{name} majority of {majority}"),
            None if complete => format!("Hung parliament: {name} {short} short"),
            None if leader.total >= needed => format!("{name} majority of {majority} {verb}"),
            None => format!("Hung parliament {verb}: {name} {short} short"),
        }
    }
}
