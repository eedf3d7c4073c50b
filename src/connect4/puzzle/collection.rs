//! The stored puzzles, made by `parlour make puzzles`. Each line is `RATING GOAL MOVES`.

use std::ops::RangeInclusive;

use super::{Puzzle, Rating};
use crate::connect4::Game;
use crate::connect4::course::Theme;
use crate::connect4::variant::Variant;

/// How many of the puzzles nearest to a rating the next one is chosen from.
const CHOICES: usize = 12;
/// A daily puzzle takes some thought, but no more than a coffee break.
const DAILY_RATINGS: RangeInclusive<Rating> = Rating(850)..=Rating(1800);
pub const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

/// A stored puzzle that has not yet been replayed.
#[derive(Clone, Copy)]
pub struct StoredPuzzle {
    variant: Variant,
    /// Its line in its variant's file.
    pub number: usize,
    pub rating: Rating,
    goal_and_moves: &'static str,
}

impl StoredPuzzle {
    pub fn puzzle(self) -> Option<Puzzle> {
        let (goal, moves) = self.goal_and_moves.split_once(' ')?;
        let game = Game::from_notation(self.variant.rules(), moves).ok()?;
        Some(Puzzle { game, goal: goal.parse().ok()? })
    }
}

pub fn all(variant: Variant) -> impl Iterator<Item = StoredPuzzle> {
    let text = match variant {
        Variant::Classic => include_str!("classic.txt"),
        Variant::PopOut => include_str!("pop-out.txt"),
        Variant::Five => include_str!("five.txt"),
        Variant::Powers => include_str!("powers.txt"),
    };
    text.lines().enumerate().filter_map(move |(number, line)| {
        let (rating, goal_and_moves) = line.split_once(' ')?;
        Some(StoredPuzzle { variant, number, rating: Rating(rating.parse().ok()?), goal_and_moves })
    })
}

pub fn about(theme: Theme) -> impl Iterator<Item = StoredPuzzle> {
    all(theme.variant()).filter(move |it| it.puzzle().is_some_and(|it| theme.fits(&it)))
}

/// One of `puzzles` of about this rating, whose number is not among those `seen` unless all are.
pub fn near(
    puzzles: impl Iterator<Item = StoredPuzzle>,
    rating: Rating,
    seen: &[usize],
    seed: u64,
) -> Option<StoredPuzzle> {
    let (old, new): (Vec<_>, Vec<_>) = puzzles.partition(|it| seen.contains(&it.number));
    let mut choices = if new.is_empty() { old } else { new };
    choices.sort_by_key(|it| it.rating.0.abs_diff(rating.0));
    choices.truncate(CHOICES);
    pick(&choices, seed)
}

/// The day of a time in milliseconds since 1970. It is the day in UTC, so that it is the same for everyone.
pub fn day(millis: u64) -> u64 {
    millis / DAY_MILLIS
}

/// The puzzle of a [`day`].
pub fn daily(day: u64) -> Option<StoredPuzzle> {
    let suits = |it: &StoredPuzzle| DAILY_RATINGS.contains(&it.rating);
    pick(&all(Variant::Classic).filter(suits).collect::<Vec<_>>(), day)
}

/// The remainder is taken in 64 bits, so that every machine picks the same.
fn pick(choices: &[StoredPuzzle], number: u64) -> Option<StoredPuzzle> {
    Some(choices[number.checked_rem(choices.len() as u64)? as usize])
}
