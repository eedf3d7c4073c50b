use parlour::dice::{Dice, Game, Lineup, LineupError, Player, Seed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

fn lineup(players: usize, rounds: usize) -> Result<Lineup, LineupError> {
    Lineup::new((1..=players).map(Player::numbered).collect(), rounds)
}

fn played(players: usize, rounds: usize, seed: u64) -> Game {
    let mut game = Game::new(lineup(players, rounds).unwrap(), seed.into());
    while game.roll().is_some() {}
    game
}

#[test]
fn the_default_is_one_player_and_one_roll() {
    let mut game = Game::new(Lineup::default(), 11.into());
    assert_eq!(game.winners(), [0; 0]);
    assert_eq!(game.roll().unwrap().faces(), [4, 5, 4]);
    assert_eq!((game.roll(), game.winners()), (None, vec![0]));
}

#[test]
fn the_highest_total_wins() {
    // Python's seed 11 rolls 454, 455, 225 and 465.
    let game = played(2, 2, 11);
    assert_eq!([game.total(0), game.total(1)], [10 + 8, 11 + 27]);
    assert_eq!(game.winners(), [1]);
}

#[test]
fn a_tie_is_shared() {
    // Python's seed 31 rolls 141, 426 and 121.
    assert_eq!(played(3, 1, 31).winners(), [0, 2]);
}

#[test]
fn a_lineup_has_limits() {
    assert!(lineup(6, 100).is_ok());
    assert_eq!([lineup(0, 1), lineup(7, 1)].map(Result::unwrap_err), [LineupError::Players; 2]);
    assert_eq!([lineup(1, 0), lineup(1, 101)].map(Result::unwrap_err), [LineupError::Rounds; 2]);
    assert_eq!(Player::new(&"ä".repeat(24)).unwrap().name().len(), 48);
    for name in [" ", "two\nlines", &"x".repeat(25)] {
        assert_eq!(Player::new(name), Err(LineupError::Name));
    }
}

#[test]
fn a_save_that_could_not_have_happened_is_refused() {
    let save = json!({
        "players": [{"name": "Red", "computer": true}], "rounds": 2, "seed": "-11", "rolls": 1,
    });
    let game: Game = serde_json::from_value(save.clone()).unwrap();
    assert_eq!(game.total(0), 10);
    assert_eq!(serde_json::to_value(game).unwrap(), save);

    for (path, value, reason) in [
        ("/rolls", json!(u32::MAX), "more rolls"),
        ("/rounds", json!(u32::MAX), "1 to 100 rounds"),
        ("/players", json!([]), "1 to 6 players"),
        ("/players/0/name", json!(""), "A name"),
        ("/seed", json!("9".repeat(100_000)), "4300 digits"),
    ] {
        let mut damaged = save.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Game>(damaged).unwrap_err().to_string();
        assert!(error.contains(reason), "{path}: {error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(216),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rolls_follow_on_in_turn_order_across_saves(players in 1..=6usize, rounds in 1..4usize, seed: u64) {
        let mut dice = Dice::new(&seed.into());
        let mut game = Game::new(lineup(players, rounds)?, seed.into());
        for round in 0..rounds {
            for player in 0..players {
                game = serde_json::from_str(&serde_json::to_string(&game)?)?;
                let turn = game.next_turn().unwrap();
                prop_assert_eq!((turn.round(), turn.player()), (round, player));
                let roll = dice.roll();
                prop_assert_eq!(game.roll(), Some(roll));
                prop_assert_eq!(game.last_roll(), Some((turn, roll)));
            }
        }
        prop_assert_eq!(game.roll(), None);
    }

    #[test]
    fn any_text_is_refused_or_a_seed_that_reads_back(text in "[0-9٤_ +-]{0,8}|\\PC*") {
        if let Ok(seed) = text.parse::<Seed>() {
            prop_assert_eq!(seed.to_string().parse(), Ok(seed));
        }
    }
}
