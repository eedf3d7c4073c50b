//! The panel's state, driven without a browser. Seed 11 rolls 454, 455, 225 and 465.

use super::draft::Edit;
use super::link::{read_link, write_link};
use super::state::{Action, Table};
use super::words::announcement;
use crate::ui::link::Link;
use crate::ui::store::{Model, open, seal};

fn roll(instant: bool) -> Action {
    Action::Roll { instant, spare_seed: 155.into() }
}

fn after(query: &str, actions: impl IntoIterator<Item = Action>) -> Table {
    let mut table = Table::new(read_link(&Link::from_query(query)).unwrap());
    actions.into_iter().for_each(|action| table.update(action));
    table
}

#[test]
fn the_version_1_save_opens_and_is_written_back_the_same() {
    let text = include_str!("../../../tests/fixtures/dice-save-v1.json").trim();
    let table: Table = open(text).unwrap();
    assert_eq!(
        announcement(table.shown()),
        "Blue rolls 4, 5, 5. A pair of fives: 6 + 5 = 11 points. Total 11. Round 2 of 2: Red to roll."
    );
    assert_eq!(seal(&table), text);
}

#[test]
fn a_roll_in_the_air_is_saved_but_not_shown_and_cannot_be_doubled() {
    let table = after("seed=11&rounds=3", [roll(false), roll(false)]);
    assert_eq!(table.shown().total(0), 0);
    assert_eq!(open::<Table>(&seal(&table)).unwrap().shown().total(0), 10);
}

#[test]
fn a_typed_seed_is_used_once_and_then_chance_takes_over() {
    let mut table = after("seed=1", [Action::Edit(Edit::Seed("109".into())), roll(true)]);
    assert_eq!(announcement(table.shown()), "3, 2, 4. A straight: 12 + 2 + 3 + 4 = 21 points.");
    table.update(roll(true));
    assert_eq!(announcement(table.shown()), "5, 5, 5. Three fives: 36 + 5 = 41 points.");
}

#[test]
fn editing_the_form_leaves_a_match_under_way_alone() {
    let table =
        after("seed=11&rounds=2", [roll(true), Action::Edit(Edit::Add), roll(true), roll(true)]);
    assert!(announcement(table.shown()).ends_with("Player 1 finishes with 21 points."));
}

#[test]
fn a_tie_is_announced_as_shared() {
    let table = after("seed=31&player=A&player=B&player=C", [roll(true), roll(true), roll(true)]);
    assert!(announcement(table.shown()).ends_with("A and C share the win with 7 points."));
}

#[test]
fn the_computer_does_not_roll_in_a_tab_that_follows_another() {
    let mut table = after("seed=11&rounds=9&computer=Blue", []);
    assert!(table.computer_is_due());
    table.follow(table.clone());
    assert!(!table.computer_is_due());
    table.update(roll(true));
    assert!(table.computer_is_due());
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
