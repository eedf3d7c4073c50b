//! How the solver is getting on, and so which puzzle comes next.

use std::rc::Rc;

use super::attempt::{Attempt, Source};
use crate::connect4::puzzle::rating::Rating;
use crate::connect4::puzzle::variant::Variant;
use crate::connect4::puzzle::{Puzzle, collection};

/// A stored puzzle is not offered again until this many others of its variant have been.
const REMEMBERED: usize = 100;
const MOST_OWN_MISTAKES: usize = 50;

#[derive(Clone)]
pub struct Standing {
    pub rating: Rating,
    /// The numbers of the latest puzzles, oldest first.
    pub(super) seen: Vec<usize>,
}

impl Default for Standing {
    fn default() -> Standing {
        Standing { rating: Rating::BEGINNER, seen: Vec::new() }
    }
}

#[derive(Clone, Default)]
pub struct PuzzleProgress {
    pub variant: Variant,
    /// In the order of [`Variant::ALL`].
    pub(super) standings: [Standing; Variant::ALL.len()],
    /// How many were solved at the first try, with no hint.
    pub solved: u32,
    /// The last day whose puzzle was solved.
    pub daily_solved: Option<u64>,
    /// Positions from the solver's reviewed games, the next first.
    pub own_mistakes: Rc<Vec<Puzzle>>,
}

impl PuzzleProgress {
    pub fn rating(&self) -> Rating {
        self.standings[self.variant as usize].rating
    }

    pub(super) fn next_rated(&mut self, seed: u64) -> Option<Attempt> {
        let Standing { rating, seen } = &mut self.standings[self.variant as usize];
        let listed = collection::near(self.variant, *rating, seen, seed)
            .or_else(|| collection::near(self.variant, *rating, &[], seed))?;
        seen.push(listed.number);
        seen.drain(..seen.len().saturating_sub(REMEMBERED));
        Some(Attempt::new(listed.puzzle()?, Source::Rated(listed.rating)))
    }

    /// It goes to the back of the queue, and stays there until it is solved at the first try.
    pub(super) fn next_own_mistake(&mut self) -> Option<Attempt> {
        let puzzle = self.own_mistakes.first()?.clone();
        Rc::make_mut(&mut self.own_mistakes).rotate_left(1);
        Some(Attempt::new(puzzle, Source::OwnMistake))
    }

    pub(super) fn add_own_mistake(&mut self, puzzle: Puzzle) {
        if !self.own_mistakes.contains(&puzzle) {
            let puzzles = Rc::make_mut(&mut self.own_mistakes);
            puzzles.insert(0, puzzle);
            puzzles.truncate(MOST_OWN_MISTAKES);
        }
    }

    /// Counts an attempt as solved or missed, unless it has been counted already.
    pub(super) fn mark(&mut self, attempt: &mut Attempt, is_solved: bool) {
        if let (true, Source::Daily(day)) = (is_solved, attempt.source) {
            self.daily_solved = Some(day);
        }
        if std::mem::replace(&mut attempt.is_marked, true) {
            return;
        }
        self.solved = self.solved.saturating_add(is_solved.into());
        match attempt.source {
            Source::Rated(difficulty) => {
                let (before, after) = (self.rating(), self.rating().after(difficulty, is_solved));
                self.standings[self.variant as usize].rating = after;
                attempt.rating_change = i32::from(after.0) - i32::from(before.0);
            }
            Source::OwnMistake if is_solved => {
                Rc::make_mut(&mut self.own_mistakes).retain(|it| *it != attempt.puzzle);
            }
            _ => {}
        }
    }
}
