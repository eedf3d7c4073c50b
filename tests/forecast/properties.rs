//! What holds of the forecast whatever the figures.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::{Config, RngSeed};

use crate::elections::{Constituency, Election};

const CANDIDATES: [&str; 9] = ["C", "L", "LD", "SNP", "Ind", "Ind", "Spk", "Local", "Others"];

/// Ties, walkovers, empty tallies and enormous ones, in seats whose names may or may not match.
fn election() -> impl Strategy<Value = Election> {
    let count = prop_oneof![0..3_u32, 0..40_000_u32, Just(999_999_999)];
    let seat = (0..30, subsequence(&CANDIDATES[..], 1..=5), vec(count, 5)).prop_map(
        |(name, codes, counts)| {
            let votes = codes.into_iter().map(str::to_owned).zip(counts).collect();
            Constituency { name: format!("Seat no{name}"), votes }
        },
    );
    vec(seat, 1..30).prop_map(|seats| Election { seats })
}

proptest! {
    #![proptest_config(Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_forecast_adds_up(previous in election(), results in election(), declared in 0..30_usize) {
        let night = results.following(&previous).first(declared).night();
        let Some(forecast) = night.forecast() else { return Ok(()) };
        let calls = forecast.calls();
        let mut uncalled = 0;
        for seat in night.predictions() {
            // A retiring Speaker's seat is only called if some party has a record elsewhere.
            let has = |code| seat.shares().any(|(party, _)| party.code() == code);
            let has_winner = seat.winner().is_some() && !has("Spk") && !has("Others");
            uncalled += usize::from(has_winner && calls.iter().all(|call| call.seat() != seat.name()));
        }
        // Each new name may be that of one of last time's seats.
        prop_assert!(uncalled <= night.seats().iter().filter(|seat| !seat.is_matched()).count());
        prop_assert!(calls.iter().all(|call| call.chance() > 0.0 && call.chance() < 1.0));
        prop_assert!(calls.iter().all(|call| call.winner().code() != "Others"));
        prop_assert!(calls.iter().filter(|call| call.winner().code() == "Spk").count() <= 1);

        let won = night.seats().iter().filter(|seat| seat.winner().is_some()).count();
        prop_assert_eq!(forecast.totals().iter().map(|total| total.seats()).sum::<usize>(), won + calls.len());
        for total in forecast.totals() {
            let banked = night.seats().iter().filter(|seat| seat.winner() == Some(total.party())).count();
            let bounds = [banked, total.low(), total.seats(), total.high(), banked + calls.len()];
            prop_assert!(bounds.is_sorted(), "{bounds:?}");
        }
    }
}
