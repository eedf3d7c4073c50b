//! The forecast beats average swing, on real nights and on invented ones.

use crate::elections::{Election, YEARS};
use crate::judge::{Replay, Verdict};
use crate::landslides::LANDSLIDES;
use crate::real_nights::{NIGHTS, RealNight};

#[track_caller]
fn assert_beats_average_swing(verdict: Verdict) {
    assert!(verdict.forecast.called > verdict.swing.called, "{verdict:?}");
    assert!(verdict.forecast.error < verdict.swing.error, "{verdict:?}");
    assert!((verdict.claimed - verdict.forecast.called).abs() < 3.0, "{verdict:?}");
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn holds_on_real_nights_in_four_countries() {
    let verdicts = NIGHTS.map(RealNight::verdict);
    for (night, verdict) in NIGHTS.iter().zip(verdicts) {
        assert!(
            verdict.forecast.called > verdict.swing.called - 1.0,
            "{}: {verdict:?}",
            night.name
        );
    }
    let verdict = Verdict::mean(&verdicts);
    assert_beats_average_swing(verdict);
    assert!(verdict.forecast.called >= 88.5 && verdict.forecast.error <= 33.0, "{verdict:?}");
    assert!((85.0..=96.0).contains(&verdict.held), "{verdict:?}");
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn knowing_who_is_standing_helps_where_parties_share_out_seats() {
    let india = NIGHTS.into_iter().find(|night| night.name == "in2019").expect("it is a night");
    let (blind, informed) = (india.verdict(), india.with_nominations().verdict());
    assert!(informed.forecast.called > blind.forecast.called + 2.0, "{informed:?} {blind:?}");
    assert!(informed.forecast.error < blind.forecast.error, "{informed:?} {blind:?}");
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn holds_on_feeds_which_have_no_regions() {
    let nights = YEARS.windows(2).map(|years| {
        Replay::of(&Election::real(years[1]).following(&Election::real(years[0]))).verdict()
    });
    let verdict = Verdict::mean(&nights.collect::<Vec<_>>());
    // Average swing's known scores show that the judging is right.
    assert_eq!(format!("{:.1} {:.1}", verdict.swing.called, verdict.swing.error), "90.9 39.5");
    assert!(verdict.forecast.called >= 92.5 && verdict.forecast.error <= 26.5, "{verdict:?}");
    assert!((85.0..=97.0).contains(&verdict.held), "{verdict:?}");
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn holds_when_real_elections_run_backwards() {
    let verdicts: Vec<_> = NIGHTS[..5].iter().map(|night| night.backwards().verdict()).collect();
    assert_beats_average_swing(Verdict::mean(&verdicts));
}

#[test]
fn holds_in_simulated_landslides() {
    let previous = Election::fictional();
    let verdicts = LANDSLIDES.map(|landslide| {
        let verdict = Replay::of(&landslide.after(&previous, 1).following(&previous)).verdict();
        assert!(verdict.forecast.called > verdict.swing.called, "{}: {verdict:?}", landslide.name);
        verdict
    });
    let verdict = Verdict::mean(&verdicts);
    assert_beats_average_swing(verdict);
    assert!(verdict.held >= 80.0, "{verdict:?}");
}
