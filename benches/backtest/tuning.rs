//! Tunes the forecast's settings on all the nights but one, and scores it on that one.

use parlour::election::ForecastSettings;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::judge::{Replay, Verdict};
use crate::real_nights::RealNight;

/// How many random settings are tried. The ones in use are not among them.
const TRIALS: usize = 40;

/// Each night's verdict, with the settings that did best on the other nights.
pub fn each_left_out(nights: &[RealNight]) -> Vec<Verdict> {
    let replays: Vec<_> = nights.iter().map(|night| night.replays()).collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let trials: Vec<Vec<Verdict>> = std::iter::repeat_with(|| random_settings(&mut rng))
        .take(TRIALS)
        .map(|settings| replays.iter().map(|night| verdict(night, &settings)).collect())
        .collect();
    let held_out = |left_out: usize| {
        let loss_elsewhere = |trial: &[Verdict]| -> f64 {
            let others = trial.iter().enumerate().filter(|&(night, _)| night != left_out);
            others.map(|(_, verdict)| loss(verdict)).sum()
        };
        let best = trials
            .iter()
            .min_by(|one, other| loss_elsewhere(one).total_cmp(&loss_elsewhere(other)));
        best.expect("there are trials")[left_out]
    };
    (0..nights.len()).map(held_out).collect()
}

fn verdict(replays: &[Replay], settings: &ForecastSettings) -> Verdict {
    let judge = |replay: &Replay| replay.judge(|night| night.forecast_with(settings));
    Verdict::mean(&replays.iter().map(judge).collect::<Vec<_>>())
}

/// A point of seats called wrong costs as much as ten seats of error, or as ten points between the
/// ranges that held and 90%.
fn loss(verdict: &Verdict) -> f64 {
    100.0 - verdict.forecast.called + (verdict.forecast.error + (verdict.held - 90.0).abs()) / 10.0
}

/// Every setting is drawn from a wide range, evenly on a logarithmic scale.
fn random_settings(rng: &mut Xoshiro256PlusPlus) -> ForecastSettings {
    let mut between = |low: f64, high: f64| low * (high / low).powf(rng.random());
    ForecastSettings {
        national: between(0.03, 0.15),
        tactical: between(0.005, 0.03),
        own_strength: between(0.04, 0.3),
        other_strength: between(0.02, 0.15),
        alike: between(0.015, 0.08),
        regional: between(0.015, 0.08),
        ballot: between(0.04, 0.3),
        noise: between(0.015, 0.06),
        holders_bonus: between(0.01, 0.05),
        reversion: between(0.05, 0.4),
        likeness_range: between(0.15, 0.5),
        likeness_across_regions: between(0.4, 1.0),
        size_weight: between(0.15, 0.8),
        ballot_noise: between(0.2, 1.5),
        personal_vote: between(0.5, 1.0),
        scepticism: between(1.0, 2.0),
        caution: between(1.0, 1.7),
    }
}
