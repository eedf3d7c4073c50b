//! Hints, warnings and the review.

use std::rc::Rc;

use super::support::*;
use crate::ui::store::to_json;

fn reviewed(moves: &str) -> State {
    let mut state = played(moves);
    state.act([Action::Review(Rc::new(state.as_past_game()))]);
    state.settle();
    state
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move() {
    let mut state = played("71717");
    state.act([Action::Hint]);
    state.settle();
    assert_eq!(state.says(), "Red can win in column 7. You can still stop it.");
    assert!(state.starred_moves().is_empty());
    state.act([Action::Hint]);
    assert_eq!(state.starred_moves(), ["7".parse().unwrap()]);
}

#[test]
fn facing_a_double_threat_it_says_what_has_happened() {
    let mut state = played("44553");
    state.act([Action::Hint, Action::Hint]);
    state.settle();
    assert!(
        state
            .says()
            .starts_with("Red can win in column 2 or in column 6, and you can’t stop both.")
    );
    assert_eq!(state.starred_moves().len(), 2);
}

#[test]
fn one_player_can_have_warnings_and_the_other_no_help() {
    let mut state = played("71717");
    state.act([
        Action::Help(Seat::First, HelpLevel::None),
        Action::Help(Seat::Second, HelpLevel::Warnings),
    ]);
    state.drop_discs("2");
    assert_eq!(state.says(), "Careful! Red could then win in column 7.");
    assert_eq!(state.game().notation(), "71717");
    state.drop_discs("2");
    state.act([Action::Hint, Action::Analysis(true), Action::Threats(true)]);
    assert!(state.job().is_none() && !state.shows_threats());
    state.drop_discs("3");
    assert_eq!(state.game().notation(), "7171723");
}

#[test]
fn a_review_plays_out_the_punishment_and_changes_nothing() {
    let mut state = reviewed("7171717");
    let (before, mistake) = (to_json(&state), state.reviewing().unwrap().review.mistakes()[0]);
    state.act([Action::Demonstrate(mistake)]);
    assert_eq!(
        (state.game().notation(), state.starred_moves()),
        ("71717".into(), &["7".parse().unwrap()][..])
    );
    state.settle();
    assert_eq!(state.game().notation(), "7171717");
    state.act([Action::Show(2), Action::LetComputerMove, Action::Undo]);
    state.drop_discs("4");
    assert_eq!(to_json(&state), before);
}

#[test]
fn a_retry_is_judged_and_a_right_one_returns_to_the_review() {
    let mut state = reviewed("7171717");
    let mistake = state.reviewing().unwrap().review.mistakes()[0];
    state.act([Action::Retry(mistake)]);
    state.drop_discs("2");
    assert_eq!(state.says(), "Red can then win in column 7.");
    state.act([Action::Retry(mistake)]);
    state.drop_discs("7");
    let reviewing = state.reviewing().unwrap();
    assert!(reviewing.exercise.is_none() && reviewing.mended == [5]);
    state.act([Action::CloseReview]);
    assert_eq!((state.game().notation(), state.wins()), ("7171717".into(), [1, 0]));
}

#[test]
fn a_mistake_comes_back_as_a_puzzle_until_it_is_solved() {
    let mut state = reviewed("7171717");
    state.act([Action::Puzzle(PuzzleChoice::OwnMistake)]);
    assert_eq!(state.game().notation(), "71717");
    state.drop_discs("7");
    state.settle();
    assert!(
        state.attempt().unwrap().stage == Stage::Solved && state.puzzles.own_mistakes.is_empty()
    );
}
