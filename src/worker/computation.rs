//! What the engine computes for each kind of job, and its time limit.

use std::time::Duration;

use super::protocol::{Job, Reply, Task};
use crate::connect4::engine::prover::{NodeBudget, Prover};
use crate::connect4::engine::{Analysis, Decision, Engine, Score};
use crate::connect4::{Game, Rules};

const MOVE_TIME: Duration = Duration::from_secs(1);
/// How long to try for a perfect move once the book has failed, before settling for a good one.
const BOOKLESS_MOVE_TIME: Duration = Duration::from_secs(5);
const HINT_TIME: Duration = Duration::from_millis(1500);
const REVIEW_TIME: Duration = Duration::from_millis(250);
/// A variant's analysis may never finish, and should not drain a battery. Nor should the proof of
/// a puzzle that somebody has made up.
const LONGEST_TIME: Duration = Duration::from_secs(20);

pub enum Computation {
    Choosing { decision: Decision, is_classic: bool },
    Analysing { analysis: Analysis, task: Task },
    Proving { prover: Prover, game: Game, turns: u8, budget: NodeBudget },
    Scoring(Game),
}

impl Computation {
    /// Returns `None` if asked to choose a move in a finished game.
    pub fn new(Job { game, task }: Job, seed: u32) -> Option<Computation> {
        Some(match task {
            Task::Choose(level) => Computation::Choosing {
                decision: Decision::new(&game, level, seed.into())?,
                is_classic: game.rules() == Rules::CLASSIC,
            },
            Task::Hint | Task::Analyse | Task::Review => {
                Computation::Analysing { analysis: Analysis::new(&game), task }
            }
            Task::Prove { is_attacking, turns } => {
                let attacker = if is_attacking { game.turn() } else { game.turn().other() };
                let prover = Prover::new(&game, attacker);
                Computation::Proving { prover, game, turns, budget: NodeBudget::default() }
            }
            Task::Score => Computation::Scoring(game),
        })
    }

    /// Works for a few milliseconds, and brings `reply` up to date.
    pub fn advance(&mut self, engine: &mut Engine, elapsed: Duration, reply: &mut Reply) {
        match self {
            Computation::Choosing { decision, is_classic } => {
                // Perfect play waits for a book that is only slow, however long that takes.
                let out_of_time = if *is_classic {
                    reply.book_failed && elapsed >= BOOKLESS_MOVE_TIME
                } else {
                    elapsed >= MOVE_TIME
                };
                reply.best.extend(decision.advance(engine, out_of_time));
                reply.finished = !reply.best.is_empty();
            }
            Computation::Analysing { analysis, task } => {
                analysis.advance(engine);
                (reply.best, reply.verdicts) = (analysis.best(), analysis.verdicts());
                reply.turns_searched = analysis.turns_searched();
                // With no book an exact answer can take minutes, which is too long to wait for a hint.
                let gives_up = *task != Task::Analyse
                    && reply.book_failed
                    && elapsed >= BOOKLESS_MOVE_TIME
                    && !reply.best.is_empty();
                reply.finished = gives_up || has_done_enough(analysis, *task, elapsed);
            }
            Computation::Proving { prover, game, turns, budget } => {
                prover.allow(budget.next_allowance());
                let proof = prover.prove(game, *turns).ok();
                reply.best.extend(proof.and_then(|it| it.best));
                reply.forced_win = proof.and_then(|it| it.turns);
                reply.turns_searched = proof.map_or(0, |_| *turns);
                reply.finished = proof.is_some() || elapsed >= LONGEST_TIME;
            }
            Computation::Scoring(game) => {
                let result = engine.solve_slice(game);
                reply.score = result.ok().flatten().map(Score::get);
                reply.finished = result != Ok(None);
            }
        }
    }
}

/// Only the open-ended search has a time limit. What is sure to finish is left to finish.
fn has_done_enough(analysis: &Analysis, task: Task, elapsed: Duration) -> bool {
    let limit = match task {
        Task::Hint if analysis.is_obvious() => return true,
        Task::Hint => HINT_TIME,
        Task::Review => REVIEW_TIME,
        _ => LONGEST_TIME,
    };
    analysis.is_finished() || (analysis.is_only_searching() && elapsed >= limit)
}
