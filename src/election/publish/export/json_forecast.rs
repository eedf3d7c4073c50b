//! The forecast, as the JSON export gives it.

use serde::Serialize;

use crate::election::results::Forecast;

#[derive(Serialize)]
pub(super) struct ForecastRow<'a> {
    seats: Vec<CallRow<'a>>,
    parties: Vec<RangeRow<'a>>,
}

#[derive(Serialize)]
struct CallRow<'a> {
    name: &'a str,
    winner: &'a str,
    chance: f64,
}

#[derive(Serialize)]
struct RangeRow<'a> {
    code: &'a str,
    seats: usize,
    low: usize,
    high: usize,
    chance_of_majority: f64,
    chance_of_largest: f64,
}

impl<'a> ForecastRow<'a> {
    pub fn new(forecast: &'a Forecast) -> Self {
        let seats = forecast.calls().iter().map(|call| CallRow {
            name: call.seat(),
            winner: call.winner().code(),
            chance: call.chance(),
        });
        let parties = forecast.totals().iter().map(|total| RangeRow {
            code: total.party().code(),
            seats: total.seats(),
            low: total.low(),
            high: total.high(),
            chance_of_majority: total.chance_of_majority(),
            chance_of_largest: total.chance_of_largest(),
        });
        Self { seats: seats.collect(), parties: parties.collect() }
    }
}
