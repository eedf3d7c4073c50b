//! Where the night is heading.

use super::report::Report;
use crate::election::model::Party;

/// A party's seats at the end of the night, as far as they can be told.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Projection<'a> {
    pub party: &'a Party,
    /// Seats that it has won.
    pub declared: usize,
    /// Those, and the further seats that it is expected to win.
    pub total: usize,
    /// The 90% range of the total, if this is a forecast.
    pub range: Option<(usize, usize)>,
}

impl Projection<'_> {
    /// Further seats that it is expected to win.
    pub fn expected(self) -> usize {
        self.total.saturating_sub(self.declared)
    }
}

impl<'a> Report<'a> {
    /// The parties that have or may get a seat, largest first.
    pub fn projections(self) -> Vec<Projection<'a>> {
        if let Some(forecast) = self.forecast() {
            let totals = forecast.totals().iter().map(|total| Projection {
                party: total.party(),
                declared: self.night.seats_of(total.party()),
                total: total.seats(),
                range: Some((total.low(), total.high())),
            });
            return totals.collect();
        }
        let rows = self.night.standings().iter().map(|row| Projection {
            party: row.party(),
            declared: row.seats(),
            total: row.seats() + row.predicted(),
            range: None,
        });
        rows.take_while(|row| row.total > 0).collect()
    }
}
