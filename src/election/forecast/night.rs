//! Forecasting a night, and naming the parties that the model knows by number.

use super::input::Seat;
use super::model;
use super::settings::Settings;
use crate::election::model::PartyNumbers;
use crate::election::results::{Call, Forecast, Night, SimulatedNights, SimulatedSeat};

impl Night {
    /// The forecast, worked out when first asked for. There is none without a previous election,
    /// or in a what-if.
    pub fn forecast(&self) -> Option<&Forecast> {
        if let Some(part) = &self.part {
            let whole = part.whole.forecast()?;
            return Some(self.forecast.get_or_init(|| whole.within(&part.places)));
        }
        (self.has_previous() && self.what_if.is_none())
            .then(|| self.forecast.get_or_init(|| forecast(self, &Settings::default())))
    }

    /// The forecast with other constants, for tuning them.
    #[cfg(feature = "tools")]
    pub fn forecast_with(&self, settings: &Settings) -> Forecast {
        forecast(self, settings)
    }
}

fn forecast(night: &Night, settings: &Settings) -> Forecast {
    let declared = night.seats.len();
    let mut numbers = PartyNumbers::new();
    let mut won = Vec::new();
    for (place, seat) in night.seats.iter().enumerate() {
        won.extend(seat.elected().map(|party| (place, numbers.add(party))));
    }
    let forecasts = if night.predictions.is_empty() {
        Vec::new()
    } else {
        model::forecast(&Seat::all(night, &mut numbers), declared, settings)
    };

    let parties = numbers.parties();
    let (mut calls, mut played) = (Vec::new(), Vec::new());
    for ((place, prediction), seat) in (declared..).zip(&night.predictions).zip(forecasts) {
        // The files may name nobody who could win the seat.
        let Some(&(favourite, _)) = seat.shares.first() else { continue };
        let runners = seat.shares.iter().map(|&(party, _)| party).collect();
        let simulated = SimulatedSeat { place, runners, winners: seat.winners };
        let percentage = |&(party, share): &(usize, f64)| (parties[party].clone(), 100.0 * share);
        calls.push(Call {
            seat: prediction.before.name.clone(),
            place,
            winner: parties[favourite].clone(),
            chance: simulated.chance(favourite),
            shares: seat.shares.iter().map(percentage).collect(),
        });
        played.push(simulated);
    }
    let nights = SimulatedNights { parties: parties.to_vec(), house: night.house(), won, played };
    Forecast::new(calls, nights)
}
