//! The actions of the puzzles.

use super::action::{Event, PuzzleChoice};
use super::attempt::{Attempt, Source, Stage};
use super::model::{Screen, State};
use crate::connect4::puzzle::{Puzzle, collection};

impl State {
    pub(super) fn choose_puzzle(&mut self, choice: PuzzleChoice) {
        let is_on_own_mistakes = self.attempt().is_some_and(|it| it.source == Source::OwnMistake);
        let special = match choice {
            PuzzleChoice::Next if !is_on_own_mistakes => None,
            PuzzleChoice::Next | PuzzleChoice::OwnMistake => self.puzzles.next_own_mistake(),
            PuzzleChoice::Daily => self.daily_attempt(),
            PuzzleChoice::Of(variant) => {
                self.puzzles.variant = variant;
                None
            }
        };
        if let Some(attempt) = special.or_else(|| self.puzzles.next_rated(self.now)) {
            self.change_screen(Screen::Puzzle(Box::new(attempt)));
        }
    }

    fn daily_attempt(&self) -> Option<Attempt> {
        let today = collection::day(self.now);
        let attempt = Attempt::new(collection::daily(today)?.puzzle()?, Source::Daily(today));
        Some(Attempt { is_marked: self.puzzles.daily_solved == Some(today), ..attempt })
    }

    pub(super) fn open_puzzle(&mut self, puzzle: Puzzle) {
        self.linked_game = None;
        self.change_screen(Screen::Puzzle(Box::new(Attempt::new(puzzle, Source::Link))));
    }

    pub(super) fn restart_puzzle(&mut self) {
        if let Some(attempt) = self.attempt() {
            let (game, stage) = (attempt.puzzle.game.clone(), Stage::Solving);
            self.change_screen(Screen::Puzzle(Box::new(Attempt {
                game,
                stage,
                ..attempt.clone()
            })));
        }
    }

    /// Takes the engine's finished answer as its judgement of the last move.
    pub(super) fn judge_puzzle(&mut self) {
        let Screen::Puzzle(attempt) = &mut self.screen else { return };
        let before = attempt.stage;
        attempt.judge(&self.advice);
        if attempt.stage != before {
            self.mark_puzzle();
            self.record_event(Event::Judged);
        }
    }

    pub(super) fn mark_puzzle(&mut self) {
        if let Screen::Puzzle(attempt) = &mut self.screen
            && let stage @ (Stage::Solved | Stage::Failed) = attempt.stage
        {
            self.puzzles.mark(attempt, stage == Stage::Solved);
        }
    }
}
