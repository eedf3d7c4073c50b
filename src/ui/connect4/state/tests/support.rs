//! Short ways to drive the state.

use std::time::Duration;

use crate::connect4::engine::Engine;
pub use crate::connect4::engine::Level;
use crate::connect4::{Game, Rules};
pub use crate::ui::connect4::state::*;
use crate::ui::connect4::{share, wording};
use crate::ui::link::Link;
use crate::worker::computation::Computation;
use crate::worker::protocol::{Job, Reply};

pub const NOW: u64 = 1_893_456_000_000;

pub fn classic(moves: &str) -> Game {
    Game::from_notation(Rules::CLASSIC, moves).unwrap()
}

pub fn link(query: &str) -> Action {
    Action::OpenLink(share::decode(&Link::from_query(query)).unwrap())
}

pub fn answer(job: Job, mv: &str) -> Action {
    let best = vec![mv.parse().unwrap()];
    Action::EngineReplied(job, Reply { finished: true, best, ..Reply::default() })
}

pub fn played(moves: &str) -> State {
    let mut state = State::default();
    state.drop_discs(moves);
    state
}

/// The computer is Yellow, and is not being held.
pub fn against_computer(moves: &str) -> State {
    let mut state = played(moves);
    state.seats.player_mut(Seat::Second).computer = Some(Level::Hard);
    state
}

impl State {
    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.apply(action, NOW));
    }

    pub fn drop_discs(&mut self, columns: &str) {
        self.act(columns.chars().map(|it| Action::Play(it.to_string().parse().unwrap())));
        self.act([Action::MotionEnded]);
    }

    /// Does what the worker and the timer would, until there is nothing left for either.
    pub fn settle(&mut self) {
        let mut engine = Engine::new();
        engine.load_book(include_bytes!("../../../../../assets/book.bin")).unwrap();
        loop {
            match self.job() {
                _ if self.motion.is_some() => self.act([Action::MotionEnded]),
                None => return,
                Some(job) => {
                    let mut computation = Computation::new(job.clone(), 0).unwrap();
                    let mut reply = Reply::default();
                    while !reply.finished {
                        computation.advance(&mut engine, Duration::from_secs(2), &mut reply);
                    }
                    self.act([Action::EngineReplied(job, reply)]);
                }
            }
        }
    }

    pub fn wins(&self) -> [u32; 2] {
        self.scores.of(&self.seats).wins
    }

    pub fn past_moves(&self) -> Vec<String> {
        self.past_games.all().iter().map(|it| it.game.notation()).collect()
    }

    pub fn says(&self) -> String {
        wording::detail(self).1
    }
}
