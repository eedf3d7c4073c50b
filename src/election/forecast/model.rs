//! Forecasting a night: who is expected to stand in each undeclared seat, and how well to do.

use super::evidence::{Evidence, NationalTrend};
use super::input::{Candidate, Kind, Seat};
use super::party_trend::PartyTrend;
use super::seat_features::Describer;
use super::settings::Settings;
use super::simulation::{Runner, Simulation};
use crate::election::model::PartyNumbers;
use crate::election::results::{
    Call, Forecast, Night, Prediction, SimulatedNights, SimulatedSeat, Sources, count,
};

impl Sources {
    /// Counts the night and, if it is a general election with a previous one, forecasts the rest of it.
    pub fn night(self) -> Night {
        let mut night = count(self);
        let is_general = night.kind().has_house() && !night.has_lists();
        night.forecast =
            (is_general && night.has_previous()).then(|| forecast(&night, &Settings::default()));
        night
    }
}

impl Night {
    /// The forecast with other constants, for tuning them.
    #[cfg(feature = "tools")]
    pub fn forecast_with(&self, settings: &Settings) -> Forecast {
        forecast(self, settings)
    }
}

fn forecast(night: &Night, settings: &Settings) -> Forecast {
    let mut numbers = PartyNumbers::new();
    let mut won = Vec::new();
    for (place, contest) in night.contests() {
        won.extend(
            contest
                .seat()
                .into_iter()
                .flat_map(|seat| seat.elected())
                .map(|party| (place, numbers.add(party))),
        );
    }
    let (places, undeclared): (Vec<_>, Vec<&Prediction>) = (night.contests())
        .filter_map(|(place, contest)| Some((place, contest.prediction()?)))
        .filter(|(_, prediction)| prediction.is_counted())
        .unzip();
    let forecasts = if undeclared.is_empty() {
        Vec::new()
    } else {
        let seats = Seat::all(night, &undeclared, &mut numbers);
        forecast_seats(&seats, seats.len() - undeclared.len(), settings)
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

/// The standard deviation of an independent's or tiny party's change, as a part of their share.
const PERSONAL_NOISE: f64 = 0.3;

/// The forecast of one undeclared seat.
struct SeatForecast {
    /// Each possible winner's party number and expected share, largest first. They add up to 1.
    shares: Vec<(usize, f64)>,
    /// The winner's place in that list, on each simulated night.
    winners: Vec<u8>,
}

/// Forecasts the seats after the first `declared`. The same seats always give the same answer.
fn forecast_seats(seats: &[Seat], declared: usize, settings: &Settings) -> Vec<SeatForecast> {
    let (describer, mut features) = Describer::new(seats, settings);
    let declarations = seats.iter().zip(features.drain(..declared));
    let evidence = Evidence::gather(declarations, &describer.parties, settings);
    let national = NationalTrend::new(&evidence, describer.parties.count());
    let speaker = speakers_seat(seats);
    let retired = |place, one: &Candidate| one.kind == Kind::Speaker && speaker != Some(place);
    let undeclared = || seats.iter().enumerate().skip(declared);
    let features = undeclared().zip(features).map(|((place, seat), features)| {
        // The main parties stand aside for a Speaker, so that result is no guide once they go.
        let features = features.filter(|_| !seat.before.iter().any(|one| retired(place, one)));
        features.unwrap_or_else(|| describer.average_features(seat.region))
    });
    let features: Vec<_> = features.collect();

    let mut simulation = Simulation::new(features.len());
    let trends = PartyTrend::learn_all(&evidence, &features, &national, settings, &mut simulation);

    let forecasts = undeclared().zip(&features).map(|((place, seat), features)| {
        let modelled = trends.iter().filter_map(|trend| trend.runner(features, &describer.parties));
        let others = (seat.before.iter())
            .filter(|one| describer.parties.rank(one).is_none() && !retired(place, one))
            .filter_map(|one| on_own_record(one, settings));
        let mut runners: Vec<_> = modelled.chain(others).collect();
        if let Some(standing) = &seat.standing {
            keep_to(standing, &mut runners);
        }
        if features.ballot.is_known() {
            share_out_the_rest(&mut runners);
        }
        runners.sort_by(|one, other| other.share.total_cmp(&one.share));
        SeatForecast { shares: rescaled(&runners), winners: simulation.play(&runners) }
    });
    forecasts.collect()
}

/// Drops the runners who are not standing. If that leaves nobody, those who are have equal chances.
fn keep_to(standing: &[Candidate], runners: &mut Vec<Runner>) {
    runners.retain(|runner| standing.iter().any(|one| one.party == runner.party));
    if runners.is_empty() {
        let share = 1.0 / standing.len() as f64;
        let noise = PERSONAL_NOISE * share;
        let contenders = standing.iter().filter(|one| one.kind != Kind::CannotWin);
        runners.extend(contenders.map(|one| Runner {
            party: one.party,
            share,
            noise,
            regression: None,
        }));
    }
}

/// Where everyone who is standing is known, their shares must add up to 1. What is over or short goes
/// to those who are largest and least sure.
fn share_out_the_rest(runners: &mut [Runner]) {
    let rest = 1.0 - runners.iter().map(|runner| runner.share.max(0.0)).sum::<f64>();
    let claim = |runner: &Runner| runner.rough_variance() * runner.share.max(f64::EPSILON);
    let claims: f64 = runners.iter().map(claim).sum();
    if claims > 0.0 {
        runners.iter_mut().for_each(|runner| runner.share += rest * claim(runner) / claims);
    }
}

/// The one seat where a Speaker may stand: where one has tonight, or else where one did last time.
fn speakers_seat(seats: &[Seat]) -> Option<usize> {
    let has_speaker = |field: &[Candidate]| field.iter().any(|one| one.kind == Kind::Speaker);
    let awaits_speaker = |seat: &Seat| seat.now.is_empty() && has_speaker(&seat.before);
    let declared = seats.iter().position(|seat| has_speaker(&seat.now));
    declared.or_else(|| seats.iter().position(awaits_speaker))
}

/// A candidate who belongs to no modelled party.
fn on_own_record(candidate: &Candidate, settings: &Settings) -> Option<Runner<'static>> {
    let share = match candidate.kind {
        Kind::CannotWin => return None,
        Kind::Speaker => candidate.share,
        Kind::Party | Kind::Independent => settings.personal_vote * candidate.share,
    };
    Some(Runner { party: candidate.party, share, noise: PERSONAL_NOISE * share, regression: None })
}

/// The expected shares, with none below 0, adding up to 1.
fn rescaled(runners: &[Runner]) -> Vec<(usize, f64)> {
    let share = |runner: &Runner| runner.share.max(f64::EPSILON);
    let total: f64 = runners.iter().map(share).sum();
    runners.iter().map(|runner| (runner.party, share(runner) / total)).collect()
}
