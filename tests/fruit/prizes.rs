use parlour::fruit::Setting::{self, Float, Players, Prize, Purse, Stake};
use parlour::fruit::{Machine, Refusal};

use crate::{settings, slots, totals};

fn after(changes: &[(Setting, &str)], spins: &str) -> Machine {
    let mut machine = Machine::new(settings(changes));
    for spin in spins.split_whitespace() {
        machine.play(slots(spin)).unwrap();
    }
    machine
}

#[test]
fn the_stake_goes_in_before_the_prize_comes_out() {
    assert_eq!(totals(&after(&[], "")), (2000, 5000, 0));
    assert_eq!(totals(&after(&[], "yyyy")), (7000, 0, 0));
    assert_eq!(totals(&after(&[], "bwgy")), (4450, 2550, 0));
    assert_eq!(totals(&after(&[], "ggbw")), (2400, 4600, 0));
    assert_eq!(totals(&after(&[], "gbwg")), (1900, 5100, 0));
}

#[test]
fn half_the_machine_is_rounded_down() {
    assert_eq!(totals(&after(&[(Float, "1p")], "bwgy")), (1950, 51, 0));
}

#[test]
fn the_neighbours_prize_is_paid_once_and_can_be_changed() {
    assert_eq!(totals(&after(&[], "ggbb")), (2400, 4600, 0));
    assert_eq!(totals(&after(&[(Prize, "2")], "gggb")), (2100, 4900, 0));
}

#[test]
fn a_shortfall_is_credited_as_free_plays_rounded_up() {
    assert_eq!(totals(&after(&[(Float, "1")], "ggbw")), (2100, 0, 3));
    assert_eq!(totals(&after(&[(Float, "3.99")], "ggbw")), (2399, 0, 1));
    assert_eq!(totals(&after(&[(Float, "4")], "ggbw")), (2400, 0, 0));
    assert_eq!(totals(&after(&[(Float, "30p"), (Stake, "20p")], "ggbw")), (2030, 0, 3));
}

#[test]
fn a_free_play_is_used_before_the_purse() {
    assert_eq!(totals(&after(&[(Float, "1")], "ggbw gbwg")), (2100, 0, 2));
}

#[test]
fn a_jackpot_from_an_empty_machine_gives_nothing() {
    let mut machine = after(&[(Float, "1")], "ggbw");
    let entry = machine.play(slots("wwww")).unwrap();
    assert!(!entry.play().unwrap().is_paying_jackpot());
    assert_eq!(totals(&machine), (2100, 0, 2));
}

#[test]
fn a_player_who_cannot_pay_is_refused() {
    let before = after(&[(Purse, "1.99")], "gbwg");
    let mut machine = before;
    assert_eq!(machine.play(slots("gggg")), Err(Refusal::CannotPay));
    assert_eq!(machine, before);
}

#[test]
fn only_an_empty_machine_is_refilled() {
    let mut machine = after(&[(Float, "1")], "ggbw");
    assert_eq!(machine.refill().unwrap().csv_row(), ",,refill,0.00,21.00,1.00,3\n");
    assert_eq!(machine.refill(), Err(Refusal::NotEmpty));
    assert_eq!(after(&[(Float, "0")], "").refill(), Err(Refusal::NoFloat));
}

#[test]
fn each_player_has_a_purse_and_free_plays() {
    let machine = after(&[(Players, "2"), (Float, "1")], "ggbw gbwg");
    let held: Vec<_> =
        machine.players().iter().map(|p| (p.purse().pence(), p.free_plays())).collect();
    assert_eq!(held, [(2100, 3), (1900, 0)]);
    assert_eq!(machine.turn(), 0);
}

#[test]
fn a_player_who_cannot_pay_is_passed_over() {
    let table = [(Players, "3"), (Purse, "1")];
    assert_eq!(after(&table, "gbwg ggbw gbwg").turn(), 1);
    assert_eq!(after(&table, "gbwg ggbw gbwg gbwg").turn(), 1);
    assert_eq!(after(&table, "gbwg gbwg gbwg").next_cost(), Err(Refusal::CannotPay));
}
