//! The lines under the headline: how sure it is, and what it rests on.

use super::projection::Projection;
use super::report::{Method, Report};
use crate::figures::{chance, count, counted};

impl Report<'_> {
    /// The forecast for the largest party with its range, and its chances, as sentences. There are
    /// none unless the forecast leads.
    pub fn standfirst(self) -> Vec<String> {
        let is_under_way = !self.night.whole().seats().is_empty() && self.night.has_outlook();
        let Some(forecast) = self.forecast().filter(|_| is_under_way) else {
            return Vec::new();
        };
        let Some(leader) = forecast.totals().iter().find(|it| !it.party().is_independent()) else {
            return Vec::new();
        };
        let label = leader.party().label();
        let seats = counted(leader.seats(), "seat");
        let [low, high] = [leader.low(), leader.high()].map(|it| count(it as u64));
        let range = (low != high).then(|| format!(", in a range of {low} to {high}"));
        let total = format!("{label} on course for {seats}{}.", range.unwrap_or_default());
        let (majority, largest) = (leader.chance_of_majority(), leader.chance_of_largest());
        let chances = match self.night.part {
            Some(_) => None,
            None if majority >= 1.0 => Some("Its majority is already won.".into()),
            None if majority >= 0.9 => Some(format!("Chance of a majority: {}.", odds(majority))),
            None => Some(format!(
                "Chance of a majority: {}; of most seats: {}.",
                odds(majority),
                odds(largest)
            )),
        };
        [total].into_iter().chain(chances).collect()
    }

    /// What the method in use is, in a line. There is none once every seat has declared.
    pub fn method_in_a_line(self) -> Option<&'static str> {
        let is_calling = self.night.has_outlook() && self.night.what_if.is_none();
        is_calling.then_some(match self.method {
            Method::Forecast => {
                "The forecast learns from seats like those still to declare. Its ranges should hold nine times in ten."
            }
            Method::AverageSwing => {
                "The prediction is last time's shares, moved by each party's average swing so far."
            }
        })
    }
}

impl Projection<'_> {
    /// "390–430", unless there is no range or only one number in it.
    pub fn range_in_brief(self) -> Option<String> {
        let (low, high) = self.range.filter(|(low, high)| low != high)?;
        Some(format!("{}–{}", count(low as u64), count(high as u64)))
    }
}

/// A chance from the forecast, which is 1 only when the declared seats settle it.
pub(crate) fn odds(probability: f64) -> String {
    match probability {
        ..0.005 => "under 1%".into(),
        1.0.. => "certain".into(),
        _ => chance(probability),
    }
}
