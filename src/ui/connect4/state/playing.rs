//! Making moves, and going back and forth through them.

use super::action::{Event, Tool};
use super::model::{Screen, State};
use super::past_games::Scoring;
use super::reviewing::Step;
use super::seats::HelpLevel;
use super::timeline::Timeline;
use crate::connect4::coach::warning::warning;
use crate::connect4::{Game, IllegalMove, Move, Pop, Side};

/// Taking back a move and its reply is part of playing. Any more is kept as a game of its own.
const TAKE_BACK_MOVES: usize = 2;

impl State {
    pub(super) fn play_for_person(&mut self, mv: Move) {
        let game = self.game();
        if !self.person_to_move() && (game.outcome().is_none() || !self.is_playing()) {
            return self.record_event(Event::OutOfTurn);
        }
        let is_insisting = self.warning.is_some_and(|(held, _)| held == mv);
        if self.help() >= HelpLevel::Warnings
            && !is_insisting
            && let Some(warning) = warning(game, mv)
        {
            self.warning = Some((mv, warning));
            return self.record_event(Event::Warned);
        }
        if game.check(mv).is_ok() && self.is_playing() {
            self.kept_game = None;
        }
        self.play(mv);
    }

    pub(super) fn play_for_computer(&mut self) {
        let is_its_move = match &self.screen {
            Screen::Game => self.is_thinking(),
            Screen::Review(reviewing) => reviewing.step() == Some(Step::PlayingOut),
            Screen::Puzzle(attempt) => attempt.is_computers_move(),
        };
        let is_ready = is_its_move && self.advice.finished && self.motion.is_none();
        if let Some(&mv) = self.advice.best.first().filter(|_| is_ready) {
            self.play(mv);
        }
    }

    pub(super) fn play(&mut self, mv: Move) {
        let mut next = self.game().clone();
        if let Err(why) = next.play(mv) {
            return self.record_event(Event::Refused(why));
        }
        self.change_board(Event::Moved, |state| match &mut state.screen {
            Screen::Game => state.play_in_game(next),
            Screen::Review(reviewing) => reviewing.play(mv, next),
            Screen::Puzzle(attempt) => attempt.play(next),
        });
        self.mark_puzzle();
    }

    fn play_in_game(&mut self, next: Game) {
        let whole = self.timeline.whole();
        // The computer may answer differently this time, so against it only the last move is a redo.
        let is_redo = whole.moves().starts_with(next.moves())
            && (self.seats.people().len() == 2 || *whole == next);
        if is_redo {
            self.timeline = self.timeline.at(next.moves().len());
            return;
        }
        self.keep_undone_moves();
        if let (Some(outcome), Scoring::Due) = (next.outcome(), self.scoring) {
            self.scores.count(&self.seats, outcome);
            self.scoring = Scoring::Counted;
        }
        self.timeline = Timeline::new(next);
        self.played_at = Some(self.now);
    }

    pub(super) fn let_computer_move(&mut self) {
        if self.is_paused() {
            self.change_board(Event::Navigated, |state| {
                state.keep_undone_moves();
                state.timeline = Timeline::new(state.game().clone());
            });
        }
    }

    /// Keeps the game that playing on from an earlier move would replace. Its result stands.
    fn keep_undone_moves(&mut self) {
        let whole = self.timeline.whole();
        let is_finished = whole.outcome().is_some();
        if is_finished || whole.moves().len() > self.timeline.moves_shown() + TAKE_BACK_MOVES {
            self.keep_game();
        }
        if is_finished {
            self.scoring = Scoring::LeftOut;
        }
    }

    pub(super) fn choose_tool(&mut self, tool: Tool) {
        let game = self.game();
        if game.pending().is_some() || !self.person_to_move() {
            return;
        }
        let event = match tool {
            Tool::Disc if self.tool == Tool::Disc && self.warning.is_none() => return,
            Tool::Pop if game.rules().pop() == Pop::Off => Event::Refused(IllegalMove::PopOff),
            Tool::Power(power) if !game.rules().powers().contains(power) => {
                Event::Refused(IllegalMove::PowerOff(power))
            }
            Tool::Power(power) if !game.unused(game.turn()).contains(power) => {
                Event::Refused(IllegalMove::PowerUsed(power))
            }
            _ => {
                self.tool = if self.tool == tool { Tool::Disc } else { tool };
                Event::ToolChosen
            }
        };
        // A move that is typed again, as `p4`, must still count as insisting.
        self.warning = self.warning.filter(|_| tool != Tool::Disc);
        self.record_event(event);
    }

    /// The sides whose turns Undo and Redo stop at. With none, they stop at every move.
    pub(super) fn undo_sides(&self) -> Vec<Side> {
        if self.is_playing() { self.seats.people() } else { Vec::new() }
    }

    pub(super) fn show(&mut self, moves: usize) {
        let timeline = self.shown_timeline().at(moves);
        let is_in_exercise = self.reviewing().is_some_and(|it| it.exercise.is_some());
        if self.attempt().is_some() || (timeline.shown() == self.game() && !is_in_exercise) {
            return;
        }
        self.change_board(Event::Navigated, |state| match &mut state.screen {
            Screen::Review(reviewing) => {
                (reviewing.timeline, reviewing.exercise) = (timeline, None)
            }
            _ => state.timeline = timeline,
        });
    }
}
