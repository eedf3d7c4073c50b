use parlour::fruit::Setting::{Float, Prize};
use parlour::fruit::{Expectation, Machine, Money, Outcome};

use crate::{settings, slots};

#[test]
fn the_chances_are_4_24_144_and_84_in_256() {
    let ways: Vec<_> = Outcome::ALL.iter().map(|outcome| outcome.ways()).collect();
    assert_eq!(ways, [4, 24, 144, 84]);
}

#[test]
fn the_neighbours_prize_alone_returns_281_per_cent() {
    assert_eq!(settings(&[]).neighbours_return(), 281);
    assert_eq!(settings(&[(Prize, "1")]).neighbours_return(), 56);
}

#[test]
fn the_expectation_counts_the_stake_as_in_the_machine() {
    // (4 × £51 + 24 × £25.50 + 144 × £5) ÷ 256 = £6.
    let next = Expectation::of(&Machine::new(settings(&[]))).unwrap();
    assert_eq!(next.paid_for(Outcome::Jackpot).pence(), 5100);
    assert_eq!([next.paid(), next.gain(), next.loss()].map(Money::pence), [600, 500, 0]);
    assert_eq!(next.free_plays(), 0.0);
}

#[test]
fn a_mean_machine_costs_more_than_it_pays() {
    // (4 × £1 + 24 × 50p + 144 × £1) ÷ 256 = 62.5p.
    let next = Expectation::of(&Machine::new(settings(&[(Float, "0"), (Prize, "1")]))).unwrap();
    assert_eq!([next.paid(), next.gain(), next.loss()].map(Money::pence), [63, 0, 37]);
}

#[test]
fn a_free_play_at_an_empty_machine_earns_2_8_more() {
    let mut machine = Machine::new(settings(&[(Float, "0")]));
    machine.play(slots("ggbw")).unwrap();
    let next = Expectation::of(&machine).unwrap();
    assert_eq!((next.cost(), next.paid()), (Money::ZERO, Money::ZERO));
    assert_eq!(next.free_plays(), 144.0 * 5.0 / 256.0);
}
