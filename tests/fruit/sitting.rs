use parlour::fruit::Setting::{Float, Players, Prize, Purse, Stake};
use parlour::fruit::{Refusal, Settings, Sitting};
use serde_json::{Value, json};

use crate::{settings, totals};

/// Seed 7 spins `bbyg bgyb gywy`: the first empties this machine, and the others win nothing.
fn save() -> Value {
    json!({
        "settings": {"stake": 100, "purse": 2000, "float": 100, "prize": 5, "players": 1},
        "seed": "7", "plays": 3, "refills": [1],
    })
}

#[test]
fn a_save_holds_only_the_inputs_and_replays_them() {
    let sitting: Sitting = serde_json::from_value(save()).unwrap();
    assert_eq!(totals(sitting.machine()), (2100, 100, 1));
    assert_eq!(
        sitting.ledger().map(|entry| entry.csv_row()).collect::<String>(),
        "1,black black yellow green,adjacent,2.00,21.00,0.00,3\n\
         ,,refill,0.00,21.00,1.00,3\n\
         2,black green yellow black,nothing,0.00,21.00,1.00,2\n\
         3,green yellow white yellow,nothing,0.00,21.00,1.00,1\n"
    );
    assert_eq!(serde_json::to_value(sitting).unwrap(), save());
}

#[test]
fn a_save_that_could_not_have_happened_is_refused() {
    for (path, value, reason) in [
        ("/plays", json!(u64::MAX), "A sitting ends"),
        ("/refills", json!([0]), "not empty"),
        ("/refills", json!([1, 1]), "not empty"),
        ("/refills", json!([9]), "after the last play"),
        ("/seed", json!("-1"), "The seed"),
        ("/settings/purse", json!(0), "Nobody has"),
        ("/settings/stake", json!(0), "at least 1p"),
        ("/settings/float", json!(u64::MAX), "The most allowed"),
        ("/settings/players", json!(99), "1 to 4"),
    ] {
        let mut damaged = save();
        *damaged.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Sitting>(damaged).unwrap_err().to_string();
        assert!(error.contains(reason), "{path}: {error}");
    }
}

#[test]
fn the_longest_sitting_at_the_highest_stakes_loses_no_penny() {
    let million = "1,000,000";
    let terms =
        [(Stake, million), (Purse, million), (Float, million), (Prize, "100"), (Players, "4")];
    let mut sitting = Sitting::new(settings(&terms), 1);
    let mut millions = 5;
    while sitting.play().is_ok() {
        millions += u64::from(sitting.refill().is_ok());
    }
    assert_eq!(sitting.refusal(), Some(Refusal::SittingOver));
    let machine = sitting.machine();
    assert_eq!(machine.plays(), 100_000);
    let purses: u64 = machine.players().iter().map(|player| player.purse().pence()).sum();
    assert_eq!(purses + machine.cash().pence(), millions * 100_000_000);
}

#[test]
fn the_default_machine_is_typically_empty_by_the_15th_play() {
    let empty_by_then = |&seed: &u64| {
        let mut sitting = Sitting::new(Settings::default(), seed);
        (0..15).any(|_| sitting.play().unwrap().after().cash().pence() == 0)
    };
    assert!((0..1000).filter(empty_by_then).count() > 450);
}
