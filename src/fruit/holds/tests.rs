//! Hold & Spin against a brute force that works on plain strings such as "ggbw".

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::fruit::{Setting, Settings, Slots};

fn initials(slots: Slots) -> String {
    slots.to_string().split(' ').map(|colour| &colour[..1]).collect()
}

fn brute_prize(reels: &str) -> f64 {
    match reels.chars().collect::<BTreeSet<_>>().len() {
        1 => 5.0,
        4 => 2.0,
        _ => f64::from(["bbb", "www", "ggg", "yyy"].iter().any(|three| reels.contains(three))),
    }
}

/// The average prize when each `?` is spun.
fn brute_average(reels: &str) -> f64 {
    if !reels.contains('?') {
        return brute_prize(reels);
    }
    ["b", "w", "g", "y"]
        .map(|colour| brute_average(&reels.replacen('?', colour, 1)))
        .iter()
        .sum::<f64>()
        / 4.0
}

fn brute_held(first: Slots, held: [bool; 4]) -> f64 {
    let kept = initials(first)
        .chars()
        .zip(held)
        .map(|(it, on)| if on { it } else { '?' })
        .collect::<String>();
    brute_average(&kept)
}

fn brute_best(first: Slots) -> f64 {
    (0..16)
        .map(|bits| brute_held(first, [1, 2, 4, 8].map(|bit| bits & bit > 0)))
        .fold(0.0, f64::max)
}

#[test]
fn the_best_holds_return_971_parts_in_1024() {
    assert_eq!(best_return(), 971.0 / 1024.0);
    assert_eq!(final_chances().iter().sum::<f64>(), 1.0);
}

#[test]
fn every_choice_on_every_spin_is_valued_as_the_brute_force_values_it() {
    for first in Slots::all() {
        for holds in Holds::all() {
            assert_eq!(
                expected_prize(first, holds),
                brute_held(first, holds.0),
                "{first} {holds:?}"
            );
        }
        assert_eq!(brute_held(first, best_holds(first).0), brute_best(first), "{first}");
    }
}

#[test]
fn luck_and_the_cost_of_choices_account_for_random_sittings() {
    let settings = Settings::default().with_text(Setting::Purse, "100").unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for seed in 0..10 {
        let mut sitting = HoldSitting::new(settings, seed);
        let (mut luck, mut cost) = (0.0, 0.0);
        for _ in 0..20 {
            let first = sitting.begin_play().unwrap();
            let held = [(); 4].map(|()| random.next_u32().is_multiple_of(2));
            let last = sitting.finish_play(Holds(held)).unwrap().last;
            assert!(
                (0..4).all(|reel| !held[reel] || first.colours()[reel] == last.colours()[reel])
            );
            // Luck is how much better than average each of the two spins turned out.
            luck += brute_best(first) - 971.0 / 1024.0;
            luck += brute_prize(&initials(last)) - brute_held(first, held);
            cost += brute_best(first) - brute_held(first, held);
        }
        let found = sitting.luck();
        assert_eq!((found.luck, found.cost_of_choices), (100.0 * luck, 100.0 * cost));

        sitting.begin_play().unwrap();
        let saved = serde_json::to_string(&sitting).unwrap();
        assert_eq!(serde_json::from_str::<HoldSitting>(&saved).unwrap(), sitting);
    }
}

#[test]
fn the_three_parts_add_up_to_the_penny() {
    let settings = Settings::default().with_text(Setting::Stake, "7p").unwrap();
    let mut sitting = HoldSitting::new(settings, 3);
    for holds in (0..12).flat_map(|_| Holds::all()) {
        sitting.begin_play().unwrap();
        sitting.finish_play(holds);
        let (exact, shown) = (sitting.luck(), sitting.luck().rounded());
        let parts = [shown.luck, -shown.house_edge, -shown.cost_of_choices].map(|it| it as i64);
        assert_eq!(parts.iter().sum::<i64>(), sitting.purse().pence() as i64 - 2000);
        assert!((shown.luck - exact.luck).abs() <= 1.0);
    }
}

#[test]
fn the_ledger_has_the_first_spin_and_the_holds() {
    // Seed 0 begins wwby wgbw.
    let mut sitting = HoldSitting::new(Settings::default(), 0);
    sitting.begin_play().unwrap();
    let play = sitting.finish_play(Holds([true, true, false, false])).unwrap();
    assert_eq!(
        HoldPlay::full_csv_header() + &play.full_csv_row(sitting.settings()),
        "spin,slots,outcome,paid,purse,machine,free_plays,first_slots,held\n\
         1,white white black white,nothing,0.00,19.00,1.00,0,white white black yellow,1 2\n"
    );
}

#[test]
fn no_choice_changes_a_later_first_spin() {
    let second_play = |holds| {
        let mut sitting = HoldSitting::new(Settings::default(), 0);
        sitting.begin_play().unwrap();
        sitting.finish_play(holds);
        initials(sitting.begin_play().unwrap())
    };
    // Seed 0 begins wwby wgbw wwyb.
    assert!(Holds::all().all(|holds| second_play(holds) == "wwyb"));
}

#[test]
fn a_save_with_more_plays_than_the_purse_allows_is_refused() {
    let save = |holds: &str| {
        let settings = r#"{"stake":100,"purse":100,"float":0,"prize":5,"players":1}"#;
        let text =
            format!(r#"{{"settings":{settings},"seed":"0","holds":"{holds}","choosing":false}}"#);
        serde_json::from_str::<HoldSitting>(&text).is_ok()
    };
    assert_eq!([save("f"), save("ff"), save("x")], [true, false, false]);
}
