//! One puzzle, as far as it has been played.

use crate::connect4::puzzle::rating::Rating;
use crate::connect4::puzzle::{Goal, Puzzle};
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
