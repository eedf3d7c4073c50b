//! Each version of the save.

use serde_json::Value;

use super::support::*;
use crate::connect4::Side;
use crate::ui::store::{from_json, to_json};

const V1: &str = include_str!("../../../../../tests/fixtures/connect4-save-v1.json");
const V2: &str = include_str!("../../../../../tests/fixtures/connect4-save-v2.json");

fn open(text: &str) -> State {
    from_json(text).ok().unwrap()
}

#[test]
fn version_1_opens_whole() {
    let state = open(&to_json(&open(V1)));
    assert_eq!(state.game().notation(), "4453");
    assert_eq!(state.timeline.whole().notation(), "4453p4a3");
    assert_eq!(state.seats.name_of(Side::Red), "Home side");
    assert_eq!((state.wins(), state.scores.of(&state.seats).draws), ([2, 3], 1));
    assert_eq!(state.scores.against(Level::Hard).wins, [3, 2]);
    assert_eq!(state.past_moves(), ["44"]);
}

#[test]
fn a_finished_game_in_version_1_is_counted_once_unless_it_was_borrowed() {
    let won = V1.replace("4453p4a3", "556677889").replace("\"review\": false", "\"review\": true");
    let mut state = open(&won);
    assert!(state.reviewing().is_some());
    state.act([Action::CloseReview, Action::Show(9), Action::Rematch]);
    assert_eq!(state.wins(), [2, 4]);
    assert_eq!(open(&won.replace("\"borrowed\": false", "\"borrowed\": true")).wins(), [2, 3]);
}

#[test]
fn version_2_opens_and_is_written_the_same() {
    let state = open(V2);
    assert_eq!(state.past_moves(), ["7171717", "44"]);
    assert_eq!((state.game().notation(), state.puzzles.rating().0), ("4455".into(), 720));
    assert_eq!(state.linked_game, Some(classic("45")));
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&to_json(&state)), json(V2));
}

#[test]
fn a_save_that_makes_no_sense_is_refused() {
    for save in [V1, V2] {
        let long_name = ("Home side", "A name of more than twenty");
        for (sound, damaged) in [("\"shown\": 4", "\"shown\": 7"), ("4453p4", "4453p3"), long_name]
        {
            assert!(from_json::<State>(&save.replace(sound, damaged)).is_err(), "{damaged}");
        }
    }
    assert!(from_json::<State>(&V2.replace("win2", "win0")).is_err());
}
