//! The panel's state, driven without a browser. Seed 11 rolls 454, 455, 225 and 465.

use super::draft::Edit;
use super::link::{read_link, write_link};
use super::state::{Action, State};
use super::wording::announcement;
use crate::ui::link::Link;
use crate::ui::restart::Restart;
use crate::ui::store::{Model, from_json, to_json};

fn roll(instant: bool) -> Action {
    Action::Roll { instant, random_seed: 155.into() }
}

fn after(query: &str, actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::new(read_link(&Link::from_query(query)).unwrap());
    actions.into_iter().for_each(|action| state.update(action));
    state
}

#[test]
fn the_version_1_save_opens_and_is_written_back_the_same() {
    let text = include_str!("../../../tests/fixtures/dice-save-v1.json").trim();
    let state: State = from_json(text).unwrap();
    assert_eq!(
        announcement(state.shown()),
        "Blue rolls 4, 5, 5. A pair of fives: 6 + 5 = 11 points. Total 11. Round 2 of 2: Red to roll."
    );
    assert_eq!(to_json(&state), text);
}

#[test]
fn a_roll_in_the_air_is_saved_but_not_shown_and_cannot_be_doubled() {
    let state = after("seed=11&rounds=3", [roll(false), roll(false)]);
    assert_eq!(state.shown().total(0), 0);
    assert_eq!(from_json::<State>(&to_json(&state)).unwrap().shown().total(0), 10);
}

#[test]
fn a_typed_seed_is_used_once_and_then_chance_takes_over() {
    let mut state = after("seed=1", [Action::Edit(Edit::Seed("109".into())), roll(true)]);
    assert_eq!(announcement(state.shown()), "3, 2, 4. A straight: 12 + 2 + 3 + 4 = 21 points.");
    state.update(roll(true));
    assert_eq!(announcement(state.shown()), "5, 5, 5. Three fives: 36 + 5 = 41 points.");
}

#[test]
fn editing_the_form_leaves_a_match_under_way_alone() {
    let state =
        after("seed=11&rounds=2", [roll(true), Action::Edit(Edit::Add), roll(true), roll(true)]);
    assert!(announcement(state.shown()).ends_with("Player 1 finishes with 21 points."));
}

#[test]
fn a_tie_is_announced_as_shared() {
    let state = after("seed=31&player=A&player=B&player=C", [roll(true), roll(true), roll(true)]);
    assert!(announcement(state.shown()).ends_with("A and C share the win with 7 points."));
}

#[test]
fn the_computer_does_not_roll_in_a_tab_that_follows_another() {
    let mut state = after("seed=11&rounds=9&computer=Blue", []);
    assert!(state.computer_is_due());
    state.follow(state.clone());
    assert!(!state.computer_is_due());
    state.update(roll(true));
    assert!(state.computer_is_due());
}

#[test]
fn every_restart_asks_before_scores_are_lost() {
    let next = after("seed=1&rounds=2", []).shown().clone();
    let restart = |restart| Action::Restart(restart, next.clone());
    let submit = Action::Submit { random_seed: 1.into() };
    let others = [Restart::OpenLink, Restart::Replay, Restart::Reset].map(restart);
    for action in others.into_iter().chain([submit]) {
        let mut state = after("seed=11&rounds=2", [roll(true), action]);
        assert_eq!(state.shown().total(0), 10);
        state.update(Action::AnswerRestart(true));
        assert_eq!(*state.shown(), next);
    }
}

#[test]
fn a_finished_match_can_be_brought_back_after_playing_again() {
    let again = Action::PlayAgain { random_seed: 1.into() };
    let mut state = after("seed=11&rounds=2", [roll(true), roll(true), again]);
    assert_eq!(state.shown().total(0), 0);
    state.update(Action::BringBack);
    assert_eq!(state.shown().total(0), 21);
}

#[test]
fn a_link_carries_the_match_or_says_what_is_wrong() {
    for query in ["seed=-11", "seed=11&rounds=3&computer=Blue&player=Red+%26+Co"] {
        assert_eq!(write_link(after(query, []).shown()).query(), query);
    }
    let fault = |query| read_link(&Link::from_query(query)).unwrap_err().to_string();
    assert_eq!(fault("rounds=2"), "It has no seed.");
    assert_eq!(fault("seed=1&rounds=101"), "A match has 1 to 100 rounds.");
    assert_eq!(fault(&format!("seed=1{}", "&player=x".repeat(7))), "A match has 1 to 6 players.");
}
