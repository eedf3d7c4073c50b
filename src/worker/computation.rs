//! What the engine computes for each kind of job, and its time limit.

use std::time::Duration;

use super::protocol::{Job, Reply, Task};
use crate::connect4::engine::{Analysis, Decision, Engine, Score};
use crate::connect4::{Game, Rules};

const MOVE_TIME: Duration = Duration::from_secs(1);
/// How long to try for a perfect move with no book, before settling for a good one.
const BOOKLESS_MOVE_TIME: Duration = Duration::from_secs(5);
const HINT_TIME: Duration = Duration::from_millis(1500);
/// A variant's analysis may never finish, and should not drain a battery.
const ANALYSIS_TIME: Duration = Duration::from_secs(20);

pub enum Computation {
    Choosing(Decision, Duration),
    Analysing(Analysis, Duration),
    Scoring(Game),
}

impl Computation {
    /// Returns `None` if asked to choose a move in a finished game.
    pub fn new(Job { game, task }: Job, seed: u32) -> Option<Computation> {
        let exact = game.rules() == Rules::CLASSIC;
        Some(match task {
            Task::Choose(level) => {
                let limit = if exact { BOOKLESS_MOVE_TIME } else { MOVE_TIME };
                Computation::Choosing(Decision::new(&game, level, seed.into())?, limit)
            }
            Task::Hint | Task::Analyse if exact => {
                Computation::Analysing(Analysis::new(&game), Duration::MAX)
            }
            Task::Hint => Computation::Analysing(Analysis::new(&game), HINT_TIME),
            Task::Analyse => Computation::Analysing(Analysis::new(&game), ANALYSIS_TIME),
            Task::Score => Computation::Scoring(game),
        })
    }

    /// Works for a few milliseconds, and brings `reply` up to date.
    pub fn advance(&mut self, engine: &mut Engine, elapsed: Duration, reply: &mut Reply) {
        match self {
            Computation::Choosing(decision, limit) => {
                reply.best.extend(decision.advance(engine, elapsed >= *limit));
                reply.finished = !reply.best.is_empty();
            }
            Computation::Analysing(analysis, limit) => {
                analysis.advance(engine);
                (reply.best, reply.verdicts) = (analysis.best(), analysis.verdicts());
                reply.finished = analysis.is_finished() || elapsed >= *limit;
            }
            Computation::Scoring(game) => {
                let result = engine.solve_slice(game);
                reply.score = result.ok().flatten().map(Score::get);
                reply.finished = result != Ok(None);
            }
        }
    }
}
