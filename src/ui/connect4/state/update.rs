//! How each action changes the state.

use super::action::{Action, Event, HintStep, Opening, Tool};
use super::model::{Screen, State};
use super::motion::Motion;
use super::reviewing::Step;
use crate::connect4::Game;
use crate::worker::protocol::{Job, Reply, Task};

impl State {
    /// `now` is in milliseconds since 1970.
    pub(super) fn apply(&mut self, action: Action, now: u64) {
        self.now = now;
        match action {
            Action::Column(column) => self.play_for_person(self.move_in(column)),
            Action::Play(mv) => self.play_for_person(mv),
            Action::ChooseTool(tool) => self.choose_tool(tool),
            Action::Undo => self.show(self.shown_timeline().back_to(&self.undo_sides())),
            Action::Redo => self.show(self.shown_timeline().forward_to(&self.undo_sides())),
            Action::Show(moves) => self.show(moves),
            Action::LetComputerMove => self.let_computer_move(),

            Action::Mode(mode) => self.choose_mode(mode),
            Action::Level(level) => self.choose_level(level),
            Action::ComputerStarts(starts) => self.choose_who_starts(starts),
            Action::Variant(variant) => self.choose_variant(variant),
            Action::NewGame(rules) => self.start(Game::new(rules), self.seats.clone()),
            Action::Rematch => self.rematch(),
            Action::Resume(past) => self.resume(&past),
            Action::OpenLink(Opening::Game(game)) => self.open_link(game),
            Action::AnswerLink(accepted) => {
                if let Some(game) = self.linked_game.take().filter(|_| accepted) {
                    self.open_game(game);
                }
            }
            Action::Paste(Opening::Game(game)) => self.open_game(game),
            Action::OpenLink(Opening::Puzzle(puzzle)) | Action::Paste(Opening::Puzzle(puzzle)) => {
                self.open_puzzle(puzzle);
            }

            Action::Name(seat, name) => self.seats.player_mut(seat).rename(&name),
            Action::Computer(seat, level) => self.change_player(seat, level),
            Action::Help(seat, help) => {
                self.seats.player_mut(seat).help = help;
                self.clear_tool_and_advice();
            }
            Action::ClearScore => self.scores.clear(&self.seats),
            Action::Reset => self.change_board(Event::Started, |state| {
                *state = State { event_count: state.event_count, ..State::default() };
            }),

            Action::Hint => self.ask_for_hint(),
            Action::Analysis(on) => {
                self.analysis = on;
                self.advice = Reply::default();
            }
            Action::Threats(on) => self.threats = on,

            Action::Review(past) => self.open_review(&past),
            Action::CloseReview => self.change_screen(Screen::Game),
            Action::Demonstrate(mistake) => self.begin_exercise(mistake, Step::ShowingBetterMove),
            Action::Retry(mistake) => self.begin_exercise(mistake, Step::Retrying),
            Action::BackToReview => self.end_exercise(),

            Action::Puzzle(choice) => self.choose_puzzle(choice),
            Action::RestartPuzzle => self.restart_puzzle(),

            Action::EngineReplied(job, reply) => self.take_reply(&job, reply),
            Action::MotionEnded => {
                self.motion = None;
                self.continue_exercise();
                self.play_for_computer();
            }
        }
    }

    fn take_reply(&mut self, job: &Job, reply: Reply) {
        // A late answer is about a position that is no longer on the board.
        if self.job().as_ref() != Some(job) {
            return;
        }
        if job.task == Task::Review {
            return self.record_findings(&reply);
        }
        self.advice = reply;
        if self.advice.finished {
            if self.hint != HintStep::None {
                self.record_event(Event::Hinted);
            }
            self.judge_puzzle();
            self.play_for_computer();
        }
    }

    /// Makes a change that may move discs. The animation comes from the difference.
    pub(super) fn change_board(&mut self, event: Event, change: impl FnOnce(&mut State)) {
        let (before, unfinished) = (self.game().clone(), self.motion.take());
        change(self);
        self.motion =
            Some(Motion::between(self.event_count, &before, self.game(), unfinished.as_ref()));
        self.is_computer_held = false;
        self.clear_tool_and_advice();
        self.record_event(event);
    }

    pub(super) fn change_screen(&mut self, screen: Screen) {
        self.change_board(Event::Started, |state| state.screen = screen);
    }

    pub(super) fn clear_tool_and_advice(&mut self) {
        self.tool = Tool::Disc;
        self.hint = HintStep::None;
        self.warning = None;
        self.advice = Reply::default();
    }

    pub(super) fn record_event(&mut self, event: Event) {
        self.event = event;
        self.event_count += 1;
    }
}
