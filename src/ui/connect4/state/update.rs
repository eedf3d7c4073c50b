//! How each action changes the state.

use super::{Action, Event, Motion, Review, State, Timeline, Tool};
use crate::connect4::{Game, IllegalMove, Move, Pop};
use crate::worker::protocol::{Job, Reply, Task};

impl State {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Column(column) => self.play_for_person(self.move_in(column)),
            Action::Play(mv) => self.play_for_person(mv),
            Action::ChooseTool(tool) => self.choose_tool(tool),
            Action::Undo => self.show(self.timeline.back_to(&self.seats.people())),
            Action::Redo => self.show(self.timeline.forward_to(&self.seats.people())),
            Action::Show(moves) => self.show(moves),
            Action::Resume => {
                self.change_moves(Timeline::new(self.game().clone()), Event::Navigated)
            }
            Action::TryAgain(moves) => self.start(self.timeline.whole().rewound(moves)),
            Action::NewGame(rules) => self.start(Game::new(rules)),
            // Another tab may have started the rematch already.
            Action::Rematch if self.game().outcome().is_none() => {}
            Action::Rematch => {
                // A game that a link interrupted must come back with its own colours.
                let interrupted = self.unscored && self.interrupted_game.is_some();
                self.start(Game::new(self.game().rules()));
                if !interrupted {
                    self.seats.swap();
                }
            }
            Action::BringBack => {
                if let Some(game) = self.interrupted_game.take() {
                    self.start(game);
                }
            }
            Action::Name(seat, name) => self.seats.rename(seat, &name),
            Action::Computer(seat, level) => {
                self.seats.set_computer(seat, level);
                self.other_tab_moved_last = false;
                self.clear_tool_and_advice();
            }
            Action::ClearScore => {
                self.seats.clear_score();
                self.unscored = self.timeline.whole().outcome().is_some();
            }
            Action::Hint if !self.person_to_move() => {}
            Action::Hint => {
                self.hint = true;
                // With the analysis on there may be an answer already.
                self.record_event(if self.advice.best.is_empty() {
                    Event::Nothing
                } else {
                    Event::Hinted
                });
            }
            Action::Analysis(on) => {
                self.analysis = on;
                self.advice = Reply::default();
            }
            Action::Review(on) => self.review = Review::of(self.timeline.whole()).filter(|_| on),
            Action::EngineReplied(job, reply) => self.take_reply(&job, reply),
            Action::MotionEnded => {
                self.motion = None;
                self.play_for_computer();
            }
            Action::OpenLink(game) => self.open_link(game),
            Action::AnswerLink(accepted) => {
                if let Some(game) = self.linked_game.take().filter(|_| accepted) {
                    self.start_from_link(game);
                }
            }
            Action::Reset => {
                *self = State { event_count: self.event_count, ..State::default() };
                self.record_event(Event::Started);
            }
        }
    }

    fn play_for_person(&mut self, mv: Move) {
        if self.computer().is_some() {
            self.record_event(Event::OutOfTurn);
        } else if self.play(mv) {
            self.interrupted_game = None;
        }
    }

    fn play_for_computer(&mut self) {
        let ready = self.is_thinking() && self.advice.finished && self.motion.is_none();
        if let Some(&mv) = self.advice.best.first().filter(|_| ready) {
            self.play(mv);
        }
    }

    fn play(&mut self, mv: Move) -> bool {
        let mut game = self.game().clone();
        let result = game.play(mv);
        match result {
            Ok(()) => self.change_moves(Timeline::new(game), Event::Moved),
            Err(why) => self.record_event(Event::Refused(why)),
        }
        result.is_ok()
    }

    fn choose_tool(&mut self, tool: Tool) {
        let game = self.game();
        if game.pending().is_some() || !self.person_to_move() {
            return;
        }
        let event = match tool {
            Tool::Disc if self.tool == Tool::Disc => return,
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
        self.record_event(event);
    }

    fn show(&mut self, moves: usize) {
        let timeline = self.timeline.at(moves);
        if timeline.shown() != self.game() {
            self.change_position(timeline, Event::Navigated);
        }
    }

    /// Leaves the present game for another. It is counted if it is over, and kept if not.
    fn start(&mut self, game: Game) {
        self.seats = self.standings();
        if self.timeline.is_under_way() && !self.is_only_computers_opening() {
            self.interrupted_game = Some(self.timeline.whole().clone());
        }
        self.change_moves(Timeline::new(game), Event::Started);
    }

    /// A game that no person has moved in must not take the place of an interrupted one.
    fn is_only_computers_opening(&self) -> bool {
        let people = self.seats.people();
        self.interrupted_game.is_some()
            && !self.timeline.whole().log().any(|(it, _)| people.contains(&it))
    }

    fn open_link(&mut self, game: Game) {
        // A game whose ending has been undone is in progress again.
        let has_nothing_to_lose =
            self.timeline.whole().moves().is_empty() || self.game().outcome().is_some();
        self.linked_game = None;
        if game == *self.game() {
            return;
        }
        if has_nothing_to_lose {
            self.start_from_link(game);
        } else {
            self.linked_game = Some(game);
        }
    }

    fn start_from_link(&mut self, game: Game) {
        self.start(game);
        self.unscored = true;
    }

    /// Changes to a different run of moves.
    fn change_moves(&mut self, timeline: Timeline, event: Event) {
        self.review = None;
        self.unscored = false;
        self.change_position(timeline, event);
    }

    fn change_position(&mut self, timeline: Timeline, event: Event) {
        self.motion = Some(Motion::between(self.game(), timeline.shown(), self.motion.as_ref()));
        self.timeline = timeline;
        self.other_tab_moved_last = false;
        self.clear_tool_and_advice();
        self.record_event(event);
    }

    fn clear_tool_and_advice(&mut self) {
        self.tool = Tool::Disc;
        self.hint = false;
        self.advice = Reply::default();
    }

    fn take_reply(&mut self, job: &Job, reply: Reply) {
        // A late answer is about a position that is no longer on the board.
        if self.job().as_ref() != Some(job) {
            return;
        }
        if job.task != Task::Score {
            self.advice = reply;
            if self.hint && self.advice.finished {
                self.record_event(Event::Hinted);
            }
            self.play_for_computer();
        } else if let (Some(review), Some(score)) = (&mut self.review, reply.score) {
            review.record(score);
            if review.next_to_score().is_none() {
                self.record_event(Event::Reviewed);
            }
        }
    }

    fn record_event(&mut self, event: Event) {
        self.event = event;
        self.event_count += 1;
    }
}
