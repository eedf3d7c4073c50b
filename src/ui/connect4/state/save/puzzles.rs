//! Puzzles and the solver's progress, to and from the save.

use std::rc::Rc;

use super::v2::{PuzzleV2, PuzzlesV2, ScreenV2, SourceV2, StandingV2};
use crate::connect4::puzzle::Puzzle;
use crate::connect4::puzzle::rating::Rating;
use crate::connect4::puzzle::variant::Variant;
use crate::ui::connect4::state::attempt::{Attempt, Source};
use crate::ui::connect4::state::puzzle_progress::{PuzzleProgress, Standing};

pub fn save_progress(progress: &PuzzleProgress) -> PuzzlesV2 {
    let save = |(variant, standing): (&Variant, &Standing)| StandingV2 {
        variant: variant.name().to_owned(),
        rating: standing.rating.0,
        seen: standing.seen.clone(),
    };
    PuzzlesV2 {
        variant: Some(progress.variant.name().to_owned()),
        standings: Variant::ALL.iter().zip(&progress.standings).map(save).collect(),
        solved: progress.solved,
        daily_solved: progress.daily_solved,
        mistakes: progress.own_mistakes.iter().map(save_puzzle).collect(),
    }
}

pub fn restore_progress(saved: PuzzlesV2) -> Option<PuzzleProgress> {
    let mistakes: Option<Vec<Puzzle>> = saved.mistakes.into_iter().map(restore_puzzle).collect();
    let mut progress = PuzzleProgress {
        variant: saved.variant.map(|name| name.parse()).transpose().ok()?.unwrap_or_default(),
        solved: saved.solved,
        daily_solved: saved.daily_solved,
        own_mistakes: Rc::new(mistakes?),
        ..PuzzleProgress::default()
    };
    for StandingV2 { variant, rating, seen } in saved.standings {
        let variant: Variant = variant.parse().ok()?;
        progress.standings[variant as usize] = Standing { rating: Rating(rating), seen };
    }
    Some(progress)
}

/// The moves tried are not saved, so a reload shows the puzzle from its start.
pub fn save_attempt(attempt: &Attempt) -> ScreenV2 {
    let source = match attempt.source {
        Source::Rated(rating) => SourceV2::Rated(rating.0),
        Source::Daily(day) => SourceV2::Daily(day),
        Source::OwnMistake => SourceV2::Mistake,
        Source::Link => SourceV2::Link,
    };
    ScreenV2::Puzzle { puzzle: save_puzzle(&attempt.puzzle), source, marked: attempt.is_marked }
}

pub fn restore_attempt(puzzle: PuzzleV2, source: SourceV2, is_marked: bool) -> Option<Attempt> {
    let source = match source {
        SourceV2::Rated(rating) => Source::Rated(Rating(rating)),
        SourceV2::Daily(day) => Source::Daily(day),
        SourceV2::Mistake => Source::OwnMistake,
        SourceV2::Link => Source::Link,
    };
    Some(Attempt { is_marked, ..Attempt::new(restore_puzzle(puzzle)?, source) })
}

fn save_puzzle(puzzle: &Puzzle) -> PuzzleV2 {
    PuzzleV2 { game: puzzle.game.clone(), goal: puzzle.goal.to_string() }
}

fn restore_puzzle(PuzzleV2 { game, goal }: PuzzleV2) -> Option<Puzzle> {
    let goal = goal.parse().ok()?;
    game.outcome().is_none().then_some(Puzzle { game, goal })
}
