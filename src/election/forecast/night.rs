//! Forecasting a night, and naming the parties that the model knows by number.

use super::input::Seat;
use super::model;
use super::settings::Settings;
use crate::election::model::PartyNumbers;
use crate::election::results::{Call, Forecast, Night, Prediction, SimulatedNights, SimulatedSeat};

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
    let mut numbers = PartyNumbers::new();
    let mut won = Vec::new();
    for (place, seat) in night.seats().iter().enumerate() {
        won.extend(seat.elected().map(|party| (place, numbers.add(party))));
    }
    let (places, undeclared): (Vec<usize>, Vec<&Prediction>) = (night.contests().enumerate())
        .filter_map(|(place, contest)| Some((place, contest.prediction()?)))
        .filter(|(_, prediction)| prediction.is_counted)
        .unzip();
    let forecasts = if undeclared.is_empty() {
        Vec::new()
    } else {
        let seats = Seat::all(night, &undeclared, &mut numbers);
        model::forecast(&seats, seats.len() - undeclared.len(), settings)
    };

    let parties = numbers.parties();
    let (mut calls, mut played) = (Vec::new(), Vec::new());
    for ((place, prediction), seat) in places.into_iter().zip(undeclared).zip(forecasts) {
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
