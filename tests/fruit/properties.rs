use parlour::fruit::Setting::{Float, Players, Prize, Purse, Stake};
use parlour::fruit::{Machine, Money, Settings, Sitting};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_settings() -> impl Strategy<Value = Settings> {
    (1..300, 0..2000, 0..5000, 1..=8, 1..=4).prop_map(|(stake, purse, float, prize, players)| {
        crate::settings(&[
            (Stake, &format!("{stake}p")),
            (Purse, &format!("{purse}p")),
            (Float, &format!("{float}p")),
            (Prize, &format!("{prize}")),
            (Players, &format!("{players}")),
        ])
    })
}

fn all_the_money(machine: &Machine) -> u64 {
    let purses = machine.players().iter().map(|player| player.purse().pence());
    machine.cash().pence() + purses.sum::<u64>()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(256),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn plays_conserve_money_and_refusals_change_nothing(settings in any_settings(), seed: u64) {
        let mut sitting = Sitting::new(settings, seed);
        for _ in 0..200 {
            let before = sitting.clone();
            if sitting.play().is_err() {
                prop_assert_eq!(&sitting, &before);
                let players = sitting.machine().players();
                prop_assert!(players.iter().all(|p| p.free_plays() == 0 && p.purse() < settings.stake()));
            }
            prop_assert_eq!(all_the_money(sitting.machine()), all_the_money(before.machine()));
        }
    }

    #[test]
    fn a_save_brings_back_the_sitting_and_its_ledger(
        settings in any_settings(),
        seed: u64,
        refills: Vec<bool>,
    ) {
        let mut sitting = Sitting::new(settings, seed);
        let step = |refill| if refill { sitting.refill().ok() } else { sitting.play().ok() };
        let entries: Vec<_> = refills.into_iter().filter_map(step).collect();

        let restored: Sitting = serde_json::from_str(&serde_json::to_string(&sitting)?)?;
        prop_assert_eq!(restored.ledger().collect::<Vec<_>>(), entries);
        prop_assert_eq!(restored, sitting);
    }

    #[test]
    fn whatever_is_shown_can_be_typed_back(pence in prop_oneof![0..2000u64, 0..=100_000_000u64]) {
        let amount = Money::from_pence(pence);
        prop_assert_eq!(amount.to_string().parse(), Ok(amount));
        prop_assert_eq!(amount.in_full().parse(), Ok(amount));
    }

    #[test]
    fn any_text_is_an_amount_within_the_limit_or_a_message(text in "[0-9£p.,− -]{0,12}|\\PC*") {
        match text.parse::<Money>() {
            Ok(amount) => prop_assert!(amount.pence() <= 100_000_000),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}
