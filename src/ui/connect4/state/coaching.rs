//! What help is on show, and so what the engine should be doing.

use super::action::{Event, HintStep};
use super::attempt::Stage;
use super::model::{Screen, State};
use super::reviewing::Step;
use super::seats::HelpLevel;
use crate::connect4::coach::findings::Findings;
use crate::connect4::engine::Verdict;
use crate::connect4::puzzle::Goal;
use crate::connect4::{Move, Outcome};
use crate::worker::protocol::{Job, Task};

impl State {
    /// The help for the person to move, or for the one who is waiting for the computer.
    pub fn help(&self) -> HelpLevel {
        match &self.screen {
            Screen::Game => {
                let turn = self.game().turn();
                let side = if self.computer().is_some() { turn.other() } else { turn };
                self.seats.player(self.seats.of(side)).help
            }
            Screen::Review(reviewing) if reviewing.exercise.is_none() => HelpLevel::OnRequest,
            Screen::Review(_) | Screen::Puzzle(_) => HelpLevel::None,
        }
    }

    pub fn can_hint(&self) -> bool {
        self.person_to_move() && (self.help() > HelpLevel::None || self.attempt().is_some())
    }

    pub fn shows_analysis(&self) -> bool {
        let is_open = self.game().outcome().is_none() && !self.is_thinking();
        self.analysis && is_open && self.help() > HelpLevel::None
    }

    pub fn shows_threats(&self) -> bool {
        let least = if self.threats { HelpLevel::OnRequest } else { HelpLevel::Threats };
        self.help() >= least && self.game().outcome().is_none()
    }

    /// The moves that are starred on the board.
    pub fn starred_moves(&self) -> &[Move] {
        match self.reviewing().and_then(|it| it.exercise.as_ref()) {
            Some(it) if it.step == Step::ShowingBetterMove => {
                std::slice::from_ref(&it.mistake.better.0)
            }
            _ if self.shows_analysis() || self.hint == HintStep::Move => &self.advice.best,
            _ => &[],
        }
    }

    /// What the engine has found about the position, once that is enough for a hint.
    pub fn findings(&self) -> Option<Findings> {
        let is_enough = self.advice.finished || self.shows_analysis();
        let mut findings = self.advice.findings();
        let best = *findings.best.first().filter(|_| is_enough)?;
        if let Some(Goal::Win(_)) = self.attempt().map(|it| it.puzzle.goal) {
            findings.verdicts.extend(self.advice.forced_win.map(|it| (best, Verdict::Win(it))));
        }
        Some(findings)
    }

    /// Whether a person has just won a game or solved a puzzle.
    pub fn is_celebrating(&self) -> bool {
        let has_won = match (&self.screen, self.game().outcome()) {
            (Screen::Game, Some(Outcome::Win(side))) => self.seats.people().contains(&side),
            (Screen::Puzzle(attempt), _) => attempt.stage == Stage::Solved,
            _ => false,
        };
        has_won && matches!(self.event, Event::Moved | Event::Judged)
    }

    /// The one thing that the engine should be doing now.
    pub fn job(&self) -> Option<Job> {
        let about_the_board = |task| {
            let is_wanted = !self.advice.finished && self.game().outcome().is_none();
            is_wanted.then(|| Job { game: self.game().clone(), task })
        };
        let analysis = || about_the_board(Task::Analyse).filter(|_| self.shows_analysis());
        match &self.screen {
            Screen::Game => match self.computer() {
                Some(level) if self.is_thinking() => about_the_board(Task::Choose(level)),
                _ if self.hint == HintStep::None => analysis(),
                _ => analysis().or_else(|| about_the_board(Task::Hint)),
            },
            Screen::Puzzle(attempt) => about_the_board(attempt.task()?),
            Screen::Review(reviewing) => {
                let is_playing_out = reviewing.step() == Some(Step::PlayingOut);
                let next_position = || {
                    let game = reviewing.review.game().rewound(reviewing.review.next_to_analyse()?);
                    Some(Job { game, task: Task::Review })
                };
                let next_move = about_the_board(Task::Hint).filter(|_| is_playing_out);
                next_move.or_else(next_position).or_else(analysis)
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        self.hint = if self.hint == HintStep::None { HintStep::Idea } else { HintStep::Move };
        self.warning = None;
        if let Screen::Puzzle(attempt) = &mut self.screen {
            self.puzzles.mark(attempt, false);
        }
        self.record_event(if self.findings().is_some() { Event::Hinted } else { Event::Nothing });
    }
}
