//! One puzzle as far as it has been played, and how the solver is getting on.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::connect4::course::Theme;
use crate::connect4::engine::Verdict;
use crate::connect4::puzzle::{Goal, Puzzle, Rating, collection};
use crate::connect4::variant::Variant;
use crate::connect4::{Game, Outcome, WrittenGame};
use crate::ui::connect4::share;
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
    /// This position of a lesson, counted from 0.
    Lesson(Theme, usize),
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
    /// How far it has moved the solver's rating.
    pub rating_change: i32,
    /// Whether a move that was to keep the lead has left a draw, and not a loss.
    pub is_drawn: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, source: Source) -> Attempt {
        let (game, stage) = (puzzle.game.clone(), Stage::Solving);
        Attempt { puzzle, source, game, stage, rating_change: 0, is_drawn: false }
    }

    pub(super) fn of_lesson(theme: Theme, number: usize) -> Option<Attempt> {
        Some(Attempt::new(theme.position(number)?, Source::Lesson(theme, number)))
    }

    pub fn lesson(&self) -> Option<(Theme, usize)> {
        if let Source::Lesson(theme, number) = self.source { Some((theme, number)) } else { None }
    }

    /// The course keeps its own place.
    pub(super) fn is_worth_coming_back_to(&self) -> bool {
        matches!(self.stage, Stage::Solving | Stage::Failed) && self.lesson().is_none()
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
            Stage::Failed if self.puzzle.goal == Goal::Lead => false,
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
        let task = match self.puzzle.goal {
            Goal::Lead => Task::Analyse,
            _ => Task::Prove { is_attacking: attacker == self.game.turn(), turns },
        };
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
        let (is_proved, is_on_course) = if self.puzzle.goal == Goal::Lead {
            let verdict = reply.findings().verdict_before(&self.puzzle.game, &self.game);
            self.is_drawn = verdict == Some(Verdict::Draw);
            (verdict.is_some(), matches!(verdict, Some(Verdict::Win(_))))
        } else {
            let turns = self.puzzle.attack(&self.game).1;
            (reply.turns_searched == turns, reply.forced_win.is_some() == wants_a_win)
        };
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
    /// The idea that rated puzzles are about, if one is chosen.
    pub theme: Option<Theme>,
    /// In the order of [`Variant::ALL`].
    pub(super) standings: [VariantProgress; Variant::ALL.len()],
    /// How many were solved at the first try, with no hint.
    pub solved: u32,
    /// The last day whose puzzle was solved.
    pub daily_solved: Option<u64>,
    /// Positions from the solver's reviewed games, the next first.
    pub own_mistakes: Rc<Vec<Puzzle>>,
    /// Each position that has been tried, as in a link, and whether it has ever been solved.
    pub(super) tried: Rc<BTreeMap<String, bool>>,
    /// The positions of the course that have been solved.
    pub(super) learnt: BTreeSet<(Theme, usize)>,
    /// The puzzle that was left unfinished for a game, a review or a lesson.
    pub(super) waiting: Option<Attempt>,
}

impl PuzzleProgress {
    pub fn rating(&self) -> Rating {
        self.standings[self.variant as usize].rating
    }

    pub(super) fn next_rated(&mut self, seed: u64) -> Option<Attempt> {
        let VariantProgress { rating, seen } = &mut self.standings[self.variant as usize];
        let listed = match self.theme {
            Some(theme) => collection::near(collection::about(theme), *rating, seen, seed),
            None => collection::near(collection::all(self.variant), *rating, seen, seed),
        }?;
        seen.push(listed.number);
        seen.drain(..seen.len().saturating_sub(REMEMBERED));
        Some(Attempt::new(listed.puzzle()?, Source::Rated(listed.rating)))
    }

    /// It goes to the back of the queue, and stays there until it is solved.
    pub(super) fn next_own_mistake(&mut self) -> Option<Attempt> {
        let puzzle = self.own_mistakes.first()?.clone();
        Rc::make_mut(&mut self.own_mistakes).rotate_left(1);
        Some(Attempt::new(puzzle, Source::OwnMistake))
    }

    pub(super) fn add_own_mistake(&mut self, puzzle: Puzzle) {
        let is_solved = self.tried.get(&position(&puzzle)) == Some(&true);
        if !is_solved && !self.own_mistakes.iter().any(|it| it.game == puzzle.game) {
            let puzzles = Rc::make_mut(&mut self.own_mistakes);
            puzzles.insert(0, puzzle);
            puzzles.truncate(MOST_OWN_MISTAKES);
        }
    }

    /// The positions of a lesson that have not been solved.
    pub fn unsolved(&self, theme: Theme) -> impl Iterator<Item = usize> {
        (0..theme.lesson().positions.len()).filter(move |&it| !self.learnt.contains(&(theme, it)))
    }

    /// The first lesson that is not finished, or else the first of all.
    pub(super) fn next_lesson(&self) -> Theme {
        let is_open = |&theme: &Theme| self.unsolved(theme).next().is_some();
        Theme::ALL.into_iter().find(is_open).unwrap_or(Theme::MakeFour)
    }

    /// Notes an attempt as solved, or else as missed. Only the first try at a position counts,
    /// whichever tab makes it and however the position comes round again.
    pub(super) fn mark(&mut self, attempt: &mut Attempt) {
        let is_solved = attempt.stage == Stage::Solved;
        let position = position(&attempt.puzzle);
        let is_first_try = !self.tried.contains_key(&position);
        *Rc::make_mut(&mut self.tried).entry(position).or_default() |= is_solved;
        match attempt.source {
            Source::Rated(difficulty) if is_first_try => {
                let is_its_own = |it: &Variant| it.rules() == attempt.game.rules();
                let variant = Variant::ALL.into_iter().find(is_its_own).unwrap_or_default();
                let rating = &mut self.standings[variant as usize].rating;
                let before = std::mem::replace(rating, rating.after(difficulty, is_solved));
                attempt.rating_change = i32::from(rating.0) - i32::from(before.0);
            }
            Source::Daily(day) if is_solved => self.daily_solved = self.daily_solved.max(Some(day)),
            Source::OwnMistake if is_solved => {
                Rc::make_mut(&mut self.own_mistakes).retain(|it| *it != attempt.puzzle);
            }
            Source::Lesson(theme, number) if is_solved => self.learnt.extend([(theme, number)]),
            _ => {}
        }
        // A review shows the answer to a mistake, and a lesson gives a clue.
        let is_unaided = !matches!(attempt.source, Source::OwnMistake | Source::Lesson(..));
        self.solved = self.solved.saturating_add((is_solved && is_first_try && is_unaided).into());
    }

    /// Takes in the progress in a backup. A rating that has moved here stays.
    pub(super) fn merge(&mut self, backup: PuzzleProgress) {
        for (own, theirs) in self.standings.iter_mut().zip(backup.standings) {
            if own.rating == Rating::BEGINNER {
                *own = theirs;
            }
        }
        for (position, &is_solved) in backup.tried.iter() {
            *Rc::make_mut(&mut self.tried).entry(position.clone()).or_default() |= is_solved;
        }
        backup.own_mistakes.iter().rev().for_each(|it| self.add_own_mistake(it.clone()));
        self.learnt.extend(backup.learnt);
        self.solved = self.solved.max(backup.solved);
        self.daily_solved = self.daily_solved.max(backup.daily_solved);
    }
}

/// What a puzzle is known by in [`PuzzleProgress::tried`]. It is saved, so it must not change.
pub(super) fn position(puzzle: &Puzzle) -> String {
    share::encode(&WrittenGame::of(&puzzle.game)).query()
}
