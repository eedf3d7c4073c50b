//! One puzzle as far as it has been played, and how the solver is getting on.

use std::rc::Rc;

use crate::connect4::puzzle::{Goal, Puzzle, Rating, collection};
use crate::connect4::variant::Variant;
use crate::connect4::{Game, Outcome};
use crate::worker::protocol::{Reply, Task};

/// Where a puzzle came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// Chosen to suit the solver, whose rating it moves.
    Rated(Rating),
    /// The puzzle of this day, counted from 1 January 1970.
    Daily(u64),
    OwnMistake,
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving,
    Solved,
    Failed,
    /// A link asks for something that cannot be done, or that takes too long to check.
    Unsound,
}

#[derive(Clone)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub source: Source,
    pub game: Game,
    pub stage: Stage,
    /// Whether it has counted for or against the solver. Only the first try does.
    pub is_marked: bool,
    /// How far that moved their rating.
    pub rating_change: i32,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, source: Source) -> Attempt {
        let (game, stage) = (puzzle.game.clone(), Stage::Solving);
        Attempt { puzzle, source, game, stage, is_marked: false, rating_change: 0 }
    }

    pub fn is_at_start(&self) -> bool {
        self.game.moves().len() == self.puzzle.game.moves().len()
    }

    pub fn is_solvers_move(&self) -> bool {
        self.stage == Stage::Solving && self.game.turn() == self.puzzle.solver()
    }

    /// The computer defends, and answers a wrong move.
    pub fn is_computers_move(&self) -> bool {
        let plays = match self.stage {
            Stage::Solved | Stage::Unsound => false,
            _ => self.is_playing_out() || self.game.turn() != self.puzzle.solver(),
        };
        plays && self.game.outcome().is_none()
    }

    /// Whether the computer plays both sides, to show how a failed save loses.
    pub fn is_playing_out(&self) -> bool {
        self.stage == Stage::Failed && matches!(self.puzzle.goal, Goal::Save(_))
    }

    /// The question that judges the last move, and finds the next.
    pub(super) fn task(&self) -> Option<Task> {
        let (attacker, turns) = self.puzzle.attack(&self.game);
        let task = Task::Prove { is_attacking: attacker == self.game.turn(), turns };
        (self.is_solvers_move() || self.is_computers_move()).then_some(task)
    }

    pub(super) fn play(&mut self, next: Game) {
        self.game = next;
        if let (Stage::Solving, Some(outcome)) = (self.stage, self.game.outcome()) {
            let is_solved = match outcome {
                Outcome::Win(winner) => winner == self.puzzle.solver(),
                Outcome::Draw(_) => matches!(self.puzzle.goal, Goal::Save(_)),
            };
            self.stage = if is_solved { Stage::Solved } else { Stage::Failed };
        }
    }

    /// Takes the engine's last word on [`Attempt::task`].
    pub(super) fn judge(&mut self, reply: &Reply) {
        let wants_a_win = matches!(self.puzzle.goal, Goal::Win(_));
        let is_on_course = reply.forced_win.is_some() == wants_a_win;
        let is_proved = reply.turns_searched == self.puzzle.attack(&self.game).1;
        self.stage = match self.stage {
            Stage::Solving if !is_proved || (!is_on_course && self.is_at_start()) => Stage::Unsound,
            Stage::Solving if !is_on_course => Stage::Failed,
            Stage::Solving if !wants_a_win && !self.is_solvers_move() => Stage::Solved,
            stage => stage,
        };
    }
}

/// A stored puzzle is not offered again until this many others of its variant have been.
const REMEMBERED: usize = 100;
const MOST_OWN_MISTAKES: usize = 50;

#[derive(Clone)]
pub struct VariantProgress {
    pub rating: Rating,
    /// The numbers of the latest puzzles, oldest first.
    pub(super) seen: Vec<usize>,
}

impl Default for VariantProgress {
    fn default() -> VariantProgress {
        VariantProgress { rating: Rating::BEGINNER, seen: Vec::new() }
    }
}

#[derive(Clone, Default)]
pub struct PuzzleProgress {
    pub variant: Variant,
    /// In the order of [`Variant::ALL`].
    pub(super) standings: [VariantProgress; Variant::ALL.len()],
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
        let VariantProgress { rating, seen } = &mut self.standings[self.variant as usize];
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
