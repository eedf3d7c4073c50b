//! The forecast beats average swing, on real nights and on invented ones.

use crate::elections::Election;
use crate::judge::{Verdict, mismatched_nights, real_nights, replay, shuffled_nights};
use crate::landslides::LANDSLIDES;

fn mean_of(nights: impl Iterator<Item = (u16, u16)>) -> Verdict {
    Verdict::mean(&nights.map(|(previous, year)| replay(previous, year)).collect::<Vec<_>>())
}

#[track_caller]
fn assert_beats_average_swing(verdict: Verdict) {
    assert!(verdict.forecast.called > verdict.swing.called, "{verdict:?}");
    assert!(verdict.forecast.error < verdict.swing.error, "{verdict:?}");
    assert!((verdict.claimed - verdict.forecast.called).abs() < 3.0, "{verdict:?}");
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn meets_its_targets_on_the_real_nights() {
    let verdict = mean_of(real_nights());
    // Average swing's known scores show that the judging is right.
    assert_eq!(format!("{:.1} {:.1}", verdict.swing.called, verdict.swing.error), "90.9 39.5");
    assert!(verdict.forecast.called >= 92.5, "{verdict:?}");
    assert!(verdict.forecast.error <= 30.0, "{verdict:?}");
    assert!((85.0..=97.0).contains(&verdict.held), "{verdict:?}");
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn holds_when_real_elections_run_backwards_or_skip_years() {
    let verdict = mean_of(mismatched_nights());
    assert_beats_average_swing(verdict);
    assert!((85.0..=97.0).contains(&verdict.held), "{verdict:?}");
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn holds_when_seats_declare_in_another_order() {
    let verdict = Verdict::mean(&shuffled_nights(1).collect::<Vec<_>>());
    assert_beats_average_swing(verdict);
    assert!(verdict.held >= 85.0, "{verdict:?}");
}

#[test]
fn holds_in_simulated_landslides() {
    let previous = Election::fictional();
    let verdicts = LANDSLIDES.map(|landslide| {
        let verdict = Verdict::on(&landslide.after(&previous, 1).following(&previous));
        assert!(verdict.forecast.called > verdict.swing.called, "{}: {verdict:?}", landslide.name);
        verdict
    });
    let verdict = Verdict::mean(&verdicts);
    assert_beats_average_swing(verdict);
    assert!(verdict.held >= 80.0, "{verdict:?}");
}
