//! The power checkers.

use parlour::connect4::Side::{Red, Yellow};
use parlour::connect4::{IllegalMove, Outcome, Power};

use crate::support::{CLASSIC, EVERY_POWER, FULL_BOARD, game, legal, refusal, stack};

#[test]
fn the_anvil_crushes_and_the_mole_lifts() {
    let game = game("classic off anvil,mole", "4445a4m5");
    assert_eq!([stack(&game, 4), stack(&game, 5)], ["x", "oo"]);
    let marks: Vec<_> = game.discs().iter().map(|d| (d.power(), d.row())).collect();
    let (anvil, mole) = (Some(Power::Anvil), Some(Power::Mole));
    assert_eq!(marks, [(None, 2), (anvil, 1), (mole, 1)]);
}

#[test]
fn only_the_anvil_enters_a_full_column() {
    assert_eq!(stack(&game(EVERY_POWER, "444444a4"), 4), "x");
    for letter in ["m", "b", "w", "d"] {
        let (_, why) = refusal(EVERY_POWER, &format!("444444{letter}4"));
        assert!(matches!(why, IllegalMove::ColumnFull(_)), "{letter}");
    }
}

#[test]
fn a_power_is_played_once_and_only_if_chosen() {
    let used = IllegalMove::PowerUsed(Power::Anvil);
    assert_eq!(refusal(EVERY_POWER, "a1a2a3"), (3, used));
    let off = IllegalMove::PowerOff(Power::Mole);
    assert_eq!(refusal(CLASSIC, "m1"), (1, off));
}

#[test]
fn an_unused_anvil_keeps_a_full_board_alive() {
    let game = game("classic off anvil", FULL_BOARD);
    assert_eq!(legal(&game), "a1 a2 a3 a4 a5 a6 a7 =");
}

#[test]
fn the_bomb_pops_an_opponents_disc_even_with_pop_off() {
    let armed = game(EVERY_POWER, "1234b5");
    assert_eq!((armed.turn(), armed.pending()), (Red, Some(Power::Bomb)));
    assert_eq!(legal(&armed), "p2 p4");
    let done = game(EVERY_POWER, "1234b5p2");
    assert_eq!((done.turn(), stack(&done, 2)), (Yellow, String::new()));
}

#[test]
fn the_turn_passes_when_there_is_no_second_step() {
    let game = game(EVERY_POWER, "b4");
    assert_eq!((game.turn(), game.pending()), (Yellow, None));
}

#[test]
fn the_disc_after_the_wall_may_not_win() {
    assert_eq!(legal(&game(EVERY_POWER, "1122w3")), "1 2 3 5 6 7");
    let why = IllegalMove::WallCompletesLine;
    assert_eq!(refusal(EVERY_POWER, "1122w34"), (6, why));
}

#[test]
fn the_disc_after_the_double_may_win_but_must_be_plain() {
    let outcome = game(EVERY_POWER, "1122d34").outcome();
    assert_eq!(outcome, Some(Outcome::Win(Red)));
    let why = IllegalMove::MustDrop(Power::Double);
    assert_eq!(refusal(EVERY_POWER, "d1a1"), (2, why));
}

#[test]
fn a_first_step_that_wins_ends_the_game() {
    for letter in ["b", "w", "d"] {
        let game = game(EVERY_POWER, &format!("717171{letter}7"));
        let won = Some(Outcome::Win(Red));
        assert_eq!((game.outcome(), game.pending()), (won, None));
    }
}
