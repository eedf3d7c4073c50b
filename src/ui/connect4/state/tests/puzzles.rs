//! Solving puzzles.

use super::support::*;
use crate::connect4::puzzle::variant::Variant;

fn stage_after(query: &str, turns: &[&str]) -> (Stage, State) {
    let mut state = State::default();
    state.act([link(query)]);
    state.settle();
    for turn in turns {
        state.act([Action::Play(turn.parse().unwrap())]);
        state.settle();
    }
    (state.attempt().unwrap().stage, state)
}

/// Plays the engine's own answers until the puzzle is over.
fn solve(state: &mut State) {
    state.settle();
    while state.person_to_move() {
        state.act([Action::Play(state.advice.best[0])]);
        state.settle();
    }
    assert_eq!(state.attempt().unwrap().stage, Stage::Solved, "{}", state.game().notation());
}

#[test]
fn any_move_that_still_wins_in_time_is_accepted() {
    // The computer blocks the end that is nearer the middle.
    assert_eq!(stage_after("moves=4455&puzzle=win2", &["6", "7"]).0, Stage::Solved);
    assert_eq!(stage_after("moves=4455&puzzle=win2", &["3"]).0, Stage::Solving);
    assert_eq!(stage_after("moves=4455&puzzle=win2", &["6", "1"]).0, Stage::Failed);
    assert_eq!(stage_after("moves=4455&puzzle=win2", &["1"]).0, Stage::Failed);
    assert_eq!(stage_after("powers=double&moves=1122&puzzle=win1", &["d3", "4"]).0, Stage::Solved);
}

#[test]
fn a_failed_save_is_played_out() {
    assert_eq!(stage_after("moves=71717&puzzle=save1", &["7"]).0, Stage::Solved);
    let (stage, state) = stage_after("moves=445&puzzle=save2", &["1"]);
    assert!(stage == Stage::Failed && state.game().outcome().is_some());
}

#[test]
fn a_link_that_asks_the_impossible_says_so() {
    assert_eq!(stage_after("moves=44&puzzle=win2", &[]).0, Stage::Unsound);
    assert_eq!(stage_after("moves=44553&puzzle=save1", &[]).0, Stage::Unsound);
}

#[test]
fn puzzles_get_harder_as_they_are_solved_and_leave_the_game_alone() {
    let mut state = played("4453");
    for variant in Variant::ALL {
        let mut sources = Vec::new();
        for _ in 0..6 {
            state.act([Action::Puzzle(PuzzleChoice::Of(variant))]);
            solve(&mut state);
            sources.push(state.attempt().unwrap().source);
        }
        assert!(
            matches!(sources[..], [Source::Rated(first), .., Source::Rated(last)] if first < last)
        );
    }
    state.act([Action::Mode(Mode::TwoPlayers)]);
    assert_eq!((state.game().notation(), state.puzzles.solved), ("4453".into(), 24));
}

#[test]
fn a_hint_counts_as_a_miss_and_only_the_first_try_counts() {
    let mut state = State::default();
    let before = state.puzzles.rating();
    state.act([Action::Mode(Mode::Puzzles), Action::Hint]);
    let after = state.puzzles.rating();
    solve(&mut state);
    assert!(after < before && state.puzzles.rating() == after && state.puzzles.solved == 0);
}
