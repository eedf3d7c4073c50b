use std::collections::HashSet;

use super::collection::{all, daily, day, near};
use super::{Goal, Puzzle, Rating};
use crate::connect4::engine::Engine;
use crate::connect4::variant::Variant;
use crate::connect4::{Game, Pop, Rules, Side, Size};

#[test]
fn every_stored_puzzle_is_a_game_in_progress() {
    for listed in Variant::ALL.into_iter().flat_map(all) {
        assert!(listed.puzzle().is_some_and(|it| it.game.outcome().is_none()), "{}", listed.number);
    }
}

/// The exact solver shares no search with the prover that made them.
#[test]
fn the_exact_solver_agrees_with_the_classic_puzzles() {
    let mut engine = Engine::new();
    let puzzles = all(Variant::Classic).filter_map(|it| it.puzzle());
    for Puzzle { game, goal } in puzzles.filter(|it| it.game.moves().len() >= 20) {
        let discs_played = (game.moves().len() / 2) as i8;
        let least = match goal {
            Goal::Win(turns) => 22 - discs_played - turns as i8,
            Goal::Save(_) => 0,
            Goal::Lead => 1,
        };
        let mut works = |next: &Game| engine.solve(next).map_or(true, |it| -it.get() >= least);
        let answers = game.legal_moves().into_iter().filter(|&mv| works(&game.after(mv).unwrap()));
        assert_eq!(answers.count(), 1, "{goal} {}", game.notation());
    }
}

#[test]
fn the_daily_puzzle_changes_at_midnight_utc_and_does_not_repeat_within_a_year() {
    // 1 January 2030.
    let (midnight, today) = (1_893_456_000_000, 21_915);
    assert_eq!([day(midnight - 1), day(midnight)], [today - 1, today]);
    let year: HashSet<usize> = (today..today + 365).map(|day| daily(day).unwrap().number).collect();
    assert_eq!(year.len(), 365);
}

#[test]
fn the_next_puzzle_suits_the_rating_and_is_new() {
    for variant in Variant::ALL {
        for rating in [600, 1000, 1400] {
            let first = near(all(variant), Rating(rating), &[], 0).unwrap();
            assert!(first.rating.0.abs_diff(rating) < 100);
            assert_ne!(
                near(all(variant), Rating(rating), &[first.number], 0).unwrap().number,
                first.number
            );
        }
    }
}

#[test]
fn a_rating_moves_further_for_a_surprise() {
    let after = |puzzle, is_solved| Rating(1000).after(Rating(puzzle), is_solved).0;
    assert_eq!([after(1000, true), after(1000, false)], [1060, 940]);
    // Ten to one against, so ten elevenths of the step.
    assert_eq!([after(1400, true), after(600, false)], [1110, 890]);
}

#[test]
fn a_turn_with_two_steps_counts_once() {
    let rules = Rules::new(Size::Classic, Pop::Off, "double".parse().unwrap());
    let game = |moves| Game::from_notation(rules, moves).unwrap();
    let puzzle = Puzzle { game: game("44"), goal: Goal::Win(3) };
    let left = ["44", "44d1", "44d17", "44d172"].map(|moves| puzzle.attack(&game(moves)));
    assert_eq!(left, [3, 3, 2, 2].map(|turns| (Side::Red, turns)));
}
