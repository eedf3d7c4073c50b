//! The panel's state, driven without a browser. Seed 7 begins `bbyg bgyb gywy`, and seed 0
//! `wwby wgbw wwyb`.

use super::classic::SAMPLES;
use super::*;
use crate::fruit::Outcome;
use crate::ui::fruit::wording::{announcement, message};
use crate::ui::link::Link;
use crate::ui::store::{Model, from_json, to_json};

const SPIN: Action = Action::Spin { instant: false };
const SPIN_AT_ONCE: Action = Action::Spin { instant: true };
const START_AGAIN: Action = Action::StartAgain { random_seed: 1 };

fn setup(query: &str) -> Setup {
    read_link(&Link::from_query(query)).unwrap()
}

fn edit(input: Input, text: &str) -> Action {
    Action::Edit { input, text: text.into(), random_seed: 99 }
}

fn after(query: &str, actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::fresh(0);
    state.update(Action::OpenLink(setup(query)));
    actions.into_iter().for_each(|action| state.update(action));
    state
}

fn reloaded(state: &State) -> State {
    from_json(&to_json(state)).unwrap()
}

#[test]
fn every_version_of_the_save_opens() {
    let first: State =
        from_json(include_str!("../../../../tests/fixtures/fruit-save-v1.json")).unwrap();
    assert!(announcement(&first).ends_with("Purse £21, machine £1, 1 free play."));
    assert_eq!(first.bests.get(first.setup().settings), Some(1));

    let text = include_str!("../../../../tests/fixtures/fruit-save-v2.json").trim();
    let second: State = from_json(text).unwrap();
    assert!(announcement(&second).starts_with("white white yellow black. Hold any reels."));
    assert_eq!(to_json(&second), text);
}

#[test]
fn mid_spin_only_the_stake_shows_and_a_second_press_does_nothing() {
    let state = after("seed=7&float=1", [SPIN, SPIN, Action::Refill]);
    assert_eq!(state.classic.shown().players()[0].purse().pence(), 1900);
    assert_eq!(state.classic.shown().cash().pence(), 200);
    assert_eq!(state.classic.ledger_csv().lines().count(), 1);
    assert_eq!(
        announcement(&reloaded(&state)),
        "black black yellow green. You broke the bank in 1 play. That is the best yet! Neighbours! You win \
         £2. The machine had £2 of your £5, so you get 3 free plays. Purse £21, machine £0, 3 free plays."
    );
}

#[test]
fn breaking_the_bank_stops_autoplay_once_and_keeps_the_best() {
    // Seed 0 wins £5, nothing and £5, which is all of £7 and three stakes.
    let mut state = after("seed=0&float=7", [Action::Autoplay(true), SPIN_AT_ONCE, SPIN_AT_ONCE]);
    assert!(state.classic.autoplay);
    state.update(SPIN_AT_ONCE);
    assert_eq!((state.classic.victory(), state.classic.autoplay), (Some(3), false));
    for _ in 0..20 {
        state.update(SPIN_AT_ONCE);
        assert_eq!(state.classic.victory(), None);
    }
    state.bests.record(state.setup().settings, 2);
    let again = [START_AGAIN, Action::Answer(Answer::StartWithSameSeed)];
    again.into_iter().chain([SPIN_AT_ONCE; 3]).for_each(|action| state.update(action));
    assert!(
        message(&state).to_string().starts_with("You broke the bank in 3 plays. Your best is 2.")
    );
}

#[test]
fn autoplay_stops_for_a_jackpot_only_if_it_pays() {
    let jackpot = |query: &str| {
        let mut state = after(query, [Action::Autoplay(true)]);
        while state.classic.history.times(Outcome::Jackpot) == 0 {
            assert!(state.classic.autoplay);
            state.update(SPIN_AT_ONCE);
        }
        state
    };
    assert!(!jackpot("seed=7&float=10000&purse=1000").classic.autoplay);
    let empty = jackpot("seed=7&float=0");
    assert!(empty.classic.autoplay);
    assert_eq!(message(&empty).headline, "Four the same, but no money");
}

#[test]
fn autoplay_stops_when_one_of_the_players_cannot_pay() {
    let state =
        after("seed=0&purse=1&players=2", [Action::Autoplay(true), SPIN_AT_ONCE, SPIN_AT_ONCE]);
    assert!(!state.classic.autoplay);
    assert_eq!(message(&state).detail, "Player 2 cannot pay, and sits out.");
}

#[test]
fn a_tab_that_follows_another_stops_its_autoplay() {
    let mut state = after("seed=0", [Action::Autoplay(true), SPIN]);
    state.follow(reloaded(&after("seed=0", [SPIN_AT_ONCE, SPIN])));
    let classic = &state.classic;
    assert_eq!(
        (classic.autoplay, classic.is_spinning(), classic.history.entries()),
        (false, false, 2)
    );
}

#[test]
fn a_reload_gives_no_second_chance_at_either_spin() {
    let first = reloaded(&after("game=holds&seed=0", [SPIN]));
    assert_eq!(
        announcement(&first),
        "white white black yellow. Hold any reels. Then spin the rest once more. Purse £19."
    );

    let hold_and_spin = [SPIN_AT_ONCE, Action::ToggleHold(0), Action::ToggleHold(1), SPIN];
    let second = after("game=holds&seed=0", hold_and_spin);
    assert_eq!(second.holds.ledger_csv().lines().count(), 1);
    assert!(announcement(&reloaded(&second)).starts_with("white white black white. No prize."));
}

#[test]
fn changing_game_loses_neither_sitting() {
    let there_and_back =
        [SPIN, Action::ChooseGame(Game::Holds), SPIN, Action::ChooseGame(Game::Classic)];
    let state = after("seed=0", there_and_back);
    assert_eq!(state.classic.history.entries(), 1);
    assert!(state.holds.choosing().is_some() && state.proposal.is_none());
}

#[test]
fn until_the_first_spin_the_sitting_is_what_the_form_says() {
    let state = after("seed=7", [edit(Input::Purse, "50p"), SPIN, edit(Input::Purse, "£20")]);
    assert_eq!((state.setup(), state.classic.refusal()), (setup("seed=7"), None));

    let state =
        after("seed=1", [edit(Input::Seed, "11"), START_AGAIN, edit(Input::Stake, "2"), SPIN]);
    assert_eq!(state.setup(), setup("seed=11&stake=2"));
}

#[test]
fn a_bad_box_gets_a_message_and_nothing_is_played() {
    let state = after("seed=7", [edit(Input::Stake, "0"), SPIN]);
    assert_eq!(state.draft.error(Input::Stake), Some("The stake must be at least 1p."));
    assert_eq!(to_json(&state), to_json(&after("seed=7", [])));
}

#[test]
fn every_restart_asks_before_a_ledger_is_lost() {
    for game in ["game=classic", "game=holds"] {
        let (old, new) = (format!("{game}&seed=7"), format!("{game}&seed=1"));
        for action in [START_AGAIN, Action::OpenLink(setup(&new))] {
            let mut state = after(&old, [SPIN, action]);
            assert_eq!(to_json(&state), to_json(&after(&old, [SPIN])));
            state.update(Action::Answer(Answer::Start));
            assert_eq!(to_json(&state), to_json(&after(&new, [])));
        }
    }
}

#[test]
fn a_link_carries_the_setup_or_says_what_is_wrong() {
    let widest = "stake=20p&purse=1%2C000&float=1.50&prize=2&players=3&seed=18446744073709551615";
    for query in [widest, "game=holds&stake=2&seed=7"] {
        assert_eq!(write_link(setup(query)).query(), query);
    }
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
