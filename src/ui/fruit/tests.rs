//! The panel's state, driven without a browser. Seed 7 begins `bbyg bgyb gywy`, and seed 0
//! `wwby wgbw wwyb`.

use super::draft::{Input, Setup};
use super::history::{History, RECENT, SAMPLES};
use super::link::{read_link, write_link};
use super::state::{Action, State};
use super::wording::{announcement, message};
use crate::fruit::{Outcome, Sitting};
use crate::ui::link::Link;
use crate::ui::restart::Restart;
use crate::ui::store::{Model, from_json, to_json};

const SPIN: Action = Action::Spin { instant: false, random_seed: 0 };
const SPIN_AT_ONCE: Action = Action::Spin { instant: true, random_seed: 0 };

fn setup(query: &str) -> Setup {
    read_link(&Link::from_query(query)).unwrap()
}

fn after(query: &str, actions: impl IntoIterator<Item = Action>) -> State {
    let Setup { settings, seed } = setup(query);
    let mut state = State::new(settings, seed);
    actions.into_iter().for_each(|action| state.update(action));
    state
}

#[test]
fn the_version_1_save_opens_and_is_written_back_the_same() {
    let text = include_str!("../../../tests/fixtures/fruit-save-v1.json").trim();
    let state: State = from_json(text).unwrap();
    assert!(announcement(&state).ends_with("Purse £21, machine £1, 1 free play."));
    assert_eq!(to_json(&state), text);
}

#[test]
fn mid_spin_only_the_stake_shows_and_a_second_press_does_nothing() {
    let state = after("seed=7&float=1", [SPIN, SPIN, Action::Refill]);
    assert_eq!(state.shown().players()[0].purse().pence(), 1900);
    assert_eq!(state.shown().cash().pence(), 200);
    assert!(!state.can_refill());
    assert_eq!(state.ledger_csv().lines().count(), 1);

    let reloaded: State = from_json(&to_json(&state)).unwrap();
    assert_eq!(
        announcement(&reloaded),
        "black black yellow green. Neighbours! You win £2. The machine had £2 of your £5, so you \
         get 3 free plays. The machine is empty: refill it? Purse £21, machine £0, 3 free plays."
    );
}

#[test]
fn autoplay_stops_for_a_jackpot_only_if_it_pays() {
    let jackpot = |query: &str| {
        let mut state = after(query, [Action::Autoplay(true)]);
        while state.history.times(Outcome::Jackpot) == 0 {
            assert!(state.autoplay);
            state.update(SPIN_AT_ONCE);
        }
        state
    };
    assert!(!jackpot("seed=7&float=10000&purse=1000").autoplay);
    let empty = jackpot("seed=7&float=0");
    assert!(empty.autoplay);
    assert_eq!(message(&empty).headline, "Four the same, but no money");
}

#[test]
fn autoplay_stops_when_one_of_the_players_cannot_pay() {
    let state =
        after("seed=0&purse=1&players=2", [Action::Autoplay(true), SPIN_AT_ONCE, SPIN_AT_ONCE]);
    assert!(!state.autoplay);
    assert_eq!(message(&state).detail, "Player 2 cannot pay, and sits out.");
}

#[test]
fn a_tab_that_follows_another_stops_its_autoplay() {
    let mut state = after("seed=0", [Action::Autoplay(true), SPIN]);
    state.follow(from_json(&to_json(&after("seed=0", [SPIN_AT_ONCE, SPIN]))).unwrap());
    assert_eq!((state.autoplay, state.is_spinning(), state.history.entries()), (false, false, 2));
}

#[test]
fn a_bad_box_gets_a_message_and_changes_nothing() {
    let edit = |input, text: &str| Action::Edit(input, text.into());
    let state = after("seed=7", [edit(Input::Purse, "5"), edit(Input::Stake, "0"), SPIN]);
    assert_eq!(state.draft.error(Input::Stake), Some("The stake must be at least 1p."));
    assert_eq!(to_json(&state), to_json(&after("seed=7", [])));
}

#[test]
fn every_restart_asks_before_a_ledger_is_lost() {
    let restart = |restart| Action::Restart(restart, setup("seed=1"));
    let submit = Action::Submit { random_seed: 1 };
    let others = [Restart::OpenLink, Restart::Replay, Restart::Reset].map(restart);
    for action in others.into_iter().chain([submit]) {
        let mut state = after("seed=7", [SPIN, action]);
        assert_eq!(to_json(&state), to_json(&after("seed=7", [SPIN])));
        state.update(Action::AnswerRestart(true));
        assert_eq!(to_json(&state), to_json(&after("seed=1", [])));
    }
}

#[test]
fn a_link_carries_the_setup_or_says_what_is_wrong() {
    let query = "stake=20p&purse=1%2C000&float=1.50&prize=2&players=3&seed=18446744073709551615";
    assert_eq!(write_link(setup(query)).query(), query);
    assert_eq!(write_link(setup("seed=7&stake=1")).query(), "seed=7");

    let fault = |query| read_link(&Link::from_query(query)).unwrap_err();
    assert_eq!(fault("stake=1"), "It has no seed.");
    assert_eq!(fault("seed=1&players=9"), "Check its players. The machine takes 1 to 4 players.");
}

#[test]
fn the_history_of_the_longest_sitting_stays_small() {
    let mut sitting = Sitting::new(setup("seed=1").settings, 1);
    while sitting.play().is_ok() {}
    let history = History::of(&sitting);
    assert_eq!(history.entries(), 100_000);
    assert_eq!(history.recent().count(), RECENT);

    let plays: Vec<_> = history.samples().map(|machine| machine.plays()).collect();
    assert!((SAMPLES / 2..=SAMPLES).contains(&plays.len()));
    assert!(plays.starts_with(&[0, 512, 1024]) && plays.ends_with(&[99_840, 100_000]));
}
