//! The panel's state, driven without a browser. Seed 7 begins `bbyg bgyb gywy`, and seed 0
//! `wwby wgbw wwyb`.

use super::draft::{Input, Terms};
use super::link::{read_link, write_link};
use super::record::{RECENT, Record, SAMPLES};
use super::state::{Action, Fruit};
use super::words::{announcement, message};
use crate::fruit::{Outcome, Sitting};
use crate::ui::link::Link;
use crate::ui::store::{Model, open, seal};

const SPIN: Action = Action::Spin { instant: false, spare_seed: 0 };
const SPIN_AT_ONCE: Action = Action::Spin { instant: true, spare_seed: 0 };

fn terms(query: &str) -> Terms {
    read_link(&Link::from_query(query)).unwrap()
}

fn after(query: &str, actions: impl IntoIterator<Item = Action>) -> Fruit {
    let Terms { settings, seed } = terms(query);
    let mut fruit = Fruit::new(settings, seed);
    actions.into_iter().for_each(|action| fruit.update(action));
    fruit
}

#[test]
fn the_version_1_save_opens_and_is_written_back_the_same() {
    let text = include_str!("../../../tests/fixtures/fruit-save-v1.json").trim();
    let fruit: Fruit = open(text).unwrap();
    assert!(announcement(&fruit).ends_with("Purse £21, machine £1, 1 free play."));
    assert_eq!(seal(&fruit), text);
}

#[test]
fn mid_spin_only_the_stake_shows_and_a_second_press_does_nothing() {
    let fruit = after("seed=7&float=1", [SPIN, SPIN, Action::Refill]);
    assert_eq!(fruit.shown().players()[0].purse().pence(), 1900);
    assert_eq!(fruit.shown().cash().pence(), 200);
    assert!(!fruit.can_refill());
    assert_eq!(fruit.ledger_csv().lines().count(), 1);

    let reloaded: Fruit = open(&seal(&fruit)).unwrap();
    assert_eq!(
        announcement(&reloaded),
        "black black yellow green. Neighbours! You win £2. The machine had £2 of your £5, so you \
         get 3 free plays. The machine is empty: refill it? Purse £21, machine £0, 3 free plays."
    );
}

#[test]
fn autoplay_stops_for_a_jackpot_only_if_it_pays() {
    let jackpot = |query: &str| {
        let mut fruit = after(query, [Action::Autoplay(true)]);
        while fruit.record.times(Outcome::Jackpot) == 0 {
            assert!(fruit.autoplay);
            fruit.update(SPIN_AT_ONCE);
        }
        fruit
    };
    assert!(!jackpot("seed=7&float=10000&purse=1000").autoplay);
    let empty = jackpot("seed=7&float=0");
    assert!(empty.autoplay);
    assert_eq!(message(&empty).headline, "Four the same, but no money");
}

#[test]
fn autoplay_stops_when_one_of_the_players_cannot_pay() {
    let fruit =
        after("seed=0&purse=1&players=2", [Action::Autoplay(true), SPIN_AT_ONCE, SPIN_AT_ONCE]);
    assert!(!fruit.autoplay);
    assert_eq!(message(&fruit).detail, "Player 2 cannot pay, and sits out.");
}

#[test]
fn a_tab_that_follows_another_stops_its_autoplay() {
    let mut fruit = after("seed=0", [Action::Autoplay(true), SPIN]);
    fruit.follow(open(&seal(&after("seed=0", [SPIN_AT_ONCE, SPIN]))).unwrap());
    assert_eq!((fruit.autoplay, fruit.is_spinning(), fruit.record.entries()), (false, false, 2));
}

#[test]
fn a_bad_box_gets_a_message_and_changes_nothing() {
    let edit = |input, text: &str| Action::Edit(input, text.into());
    let fruit = after("seed=7", [edit(Input::Purse, "5"), edit(Input::Stake, "0"), SPIN]);
    assert_eq!(fruit.draft.error(Input::Stake), Some("The stake must be at least 1p."));
    assert_eq!(seal(&fruit), seal(&after("seed=7", [])));
}

#[test]
fn a_link_carries_the_terms_or_says_what_is_wrong() {
    let query = "stake=20p&purse=1%2C000&float=1.50&prize=2&players=3&seed=18446744073709551615";
    assert_eq!(write_link(terms(query)).query(), query);
    assert_eq!(write_link(terms("seed=7&stake=1")).query(), "seed=7");

    let fault = |query| read_link(&Link::from_query(query)).unwrap_err();
    assert_eq!(fault("stake=1"), "It has no seed.");
    assert_eq!(fault("seed=1&players=9"), "Check its players. The machine takes 1 to 4 players.");
}

#[test]
fn the_record_of_the_longest_sitting_stays_small() {
    let mut sitting = Sitting::new(terms("seed=1").settings, 1);
    while sitting.play().is_ok() {}
    let record = Record::of(&sitting);
    assert_eq!(record.entries(), 100_000);
    assert_eq!(record.recent().count(), RECENT);

    let plays: Vec<_> = record.history().map(|machine| machine.plays()).collect();
    assert!((SAMPLES / 2..=SAMPLES).contains(&plays.len()));
    assert!(plays.starts_with(&[0, 512, 1024]) && plays.ends_with(&[99_840, 100_000]));
}
