//! How each action changes the state.

use super::{Action, Event, Motion, Review, State, Timeline, Tool};
use crate::connect4::{Game, IllegalMove, Move, Pop};
use crate::worker::protocol::{Job, Reply, Task};

impl State {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Column(column) => self.play_for_person(self.move_in(column)),
            Action::Play(mv) => self.play_for_person(mv),
            Action::Arm(tool) => self.arm(tool),
            Action::Undo => self.show(self.timeline.back_to(&self.seats.people())),
            Action::Redo => self.show(self.timeline.forward_to(&self.seats.people())),
            Action::Show(moves) => self.show(moves),
            Action::Resume => self.carry_on(Timeline::new(self.game().clone()), Event::Stepped),
            Action::TryAgain(moves) => self.start(self.timeline.whole().rewound(moves)),
            Action::NewGame(rules) => self.start(Game::new(rules)),
            // The button outlasts its first click by a moment.
            Action::Rematch if self.game().outcome().is_none() => {}
            Action::Rematch => {
                // A game that a link put on the shelf must come back with its own colours.
                let interrupted = self.borrowed && self.shelved.is_some();
                self.start(Game::new(self.game().rules()));
                if !interrupted {
                    self.seats.swap();
                }
            }
            Action::Unshelve => {
                if let Some(game) = self.shelved.take() {
                    self.start(game);
                }
            }
            Action::Name(seat, name) => self.seats.rename(seat, &name),
            Action::Computer(seat, level) => {
                self.seats.set_computer(seat, level);
                self.following = false;
                self.forget_position();
            }
            Action::ClearScore => {
                self.seats.clear_score();
                self.borrowed = self.timeline.whole().outcome().is_some();
            }
            Action::Hint if !self.person_to_move() => {}
            Action::Hint => {
                self.hint = true;
                // With the analysis on there may be an answer already.
                self.tell(if self.advice.best.is_empty() { Event::Nothing } else { Event::Hinted });
            }
            Action::Analysis(on) => {
                self.analysis = on;
                self.advice = Reply::default();
            }
            Action::Review(on) => self.review = Review::of(self.timeline.whole()).filter(|_| on),
            Action::Hear(job, reply) => self.hear(&job, reply),
            Action::Rest => {
                self.motion = None;
                self.play_for_computer();
            }
            Action::Link(link) => self.open(link),
            Action::AnswerLink(accepted) => {
                if let Some(Ok(game)) = self.link.take().filter(|_| accepted) {
                    self.borrow_game(game);
                }
            }
            Action::Reset => {
                *self = State { events: self.events, ..State::fresh() };
                self.tell(Event::Started);
            }
        }
    }

    fn play_for_person(&mut self, mv: Move) {
        if self.computer().is_some() {
            self.tell(Event::OutOfTurn);
        } else if self.play(mv) {
            self.shelved = None;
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
            Ok(()) => self.carry_on(Timeline::new(game), Event::Moved),
            Err(why) => self.tell(Event::Refused(why)),
        }
        result.is_ok()
    }

    fn arm(&mut self, tool: Tool) {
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
                Event::Armed
            }
        };
        self.tell(event);
    }

    fn show(&mut self, moves: usize) {
        let timeline = self.timeline.at(moves);
        if timeline.shown() != self.game() {
            self.change(timeline, Event::Stepped);
        }
    }

    /// Leaves the present game, counting it or shelving it, for another.
    fn start(&mut self, game: Game) {
        self.seats = self.standings();
        if self.timeline.is_under_way() && !self.is_only_computers_opening() {
            self.shelved = Some(self.timeline.whole().clone());
        }
        self.carry_on(Timeline::new(game), Event::Started);
    }

    /// A game that no person has moved in must not push theirs off the shelf.
    fn is_only_computers_opening(&self) -> bool {
        let people = self.seats.people();
        self.shelved.is_some() && !self.timeline.whole().log().any(|(it, _)| people.contains(&it))
    }

    fn open(&mut self, link: Result<Game, String>) {
        self.link = None;
        // A game whose ending has been undone is in progress again.
        let is_free = self.timeline.whole().moves().is_empty() || self.game().outcome().is_some();
        match link {
            Ok(game) if game == *self.game() => {}
            Ok(game) if is_free => self.borrow_game(game),
            _ => self.link = Some(link),
        }
    }

    fn borrow_game(&mut self, game: Game) {
        self.start(game);
        self.borrowed = true;
    }

    /// Changes to a different run of moves.
    fn carry_on(&mut self, timeline: Timeline, event: Event) {
        self.review = None;
        self.borrowed = false;
        self.change(timeline, event);
    }

    fn change(&mut self, timeline: Timeline, event: Event) {
        self.motion = Some(Motion::between(self.game(), timeline.shown(), self.motion.as_ref()));
        self.timeline = timeline;
        self.following = false;
        self.forget_position();
        self.tell(event);
    }

    fn forget_position(&mut self) {
        self.tool = Tool::Disc;
        self.hint = false;
        self.advice = Reply::default();
    }

    fn hear(&mut self, job: &Job, reply: Reply) {
        // This is what keeps a late answer off another position.
        if self.job().as_ref() != Some(job) {
            return;
        }
        if job.task != Task::Score {
            self.advice = reply;
            if self.hint && self.advice.finished {
                self.tell(Event::Hinted);
            }
            self.play_for_computer();
        } else if let (Some(review), Some(score)) = (&mut self.review, reply.score) {
            review.record(score);
            if review.next_to_score().is_none() {
                self.tell(Event::Reviewed);
            }
        }
    }

    fn tell(&mut self, event: Event) {
        self.event = event;
        self.events += 1;
    }
}
