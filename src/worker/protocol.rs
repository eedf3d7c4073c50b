//! The messages between the page and the worker, and what the engine computes for each.

use std::time::Duration;

use gloo::worker::Codec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::connect4::coach::advice::Findings;
use crate::connect4::engine::prover::{NodeBudget, Prover};
use crate::connect4::engine::{Analysis, Decision, Engine, Level, Score, Verdict};
use crate::connect4::{Game, Move, Rules};

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// Repeated in every reply, so that a late one can be told apart. They count from 1, and a
    /// reply numbered 0 is only about the book.
    pub id: u32,
    /// Chooses among equal moves.
    pub seed: u32,
    /// With none, the worker only stops.
    pub job: Option<Job>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub game: Game,
    pub task: Task,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choose the computer's move.
    Choose(Level),
    /// Analyse every move, briefly.
    Hint,
    /// Analyse every move, at length.
    Analyse,
    /// Analyse every move, for as long as one position of a whole game deserves.
    Review,
    /// Find whether the side to move, or else its opponent, can force a win within `turns`, and
    /// the best move either way.
    Prove { is_attacking: bool, turns: u8 },
    /// Score a classic position exactly. The benchmark compares this with the command.
    Score,
}

/// Everything found so far for one request.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub finished: bool,
    pub book_failed: bool,
    /// Whether the job would be quicker with the book, which is still on its way.
    pub awaits_book: bool,
    /// The move chosen, or the best so far.
    pub best: Vec<Move>,
    pub verdicts: Vec<(Move, Verdict)>,
    /// A move with no verdict is proved neither to win nor to lose within this many turns.
    pub turns_searched: u8,
    /// For [`Task::Prove`], the turns that the attacker's quickest win takes.
    pub forced_win: Option<u8>,
    pub score: Option<i8>,
}

impl Reply {
    pub fn findings(&self) -> Findings {
        let (best, verdicts) = (self.best.clone(), self.verdicts.clone());
        Findings { best, verdicts, turns_searched: self.turns_searched }
    }
}

/// Sends messages as JSON text, which can be read in the browser's developer tools.
pub struct Json;

impl Codec for Json {
    fn encode<I: Serialize>(input: I) -> JsValue {
        serde_json::to_string(&input).expect_throw("a message is plain data").into()
    }

    fn decode<O: DeserializeOwned>(input: JsValue) -> O {
        let message = input.as_string().and_then(|text| serde_json::from_str(&text).ok());
        message.expect_throw("the page and the worker are built together")
    }
}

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
                // Perfect play waits for a book that is only slow.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_reads_back_as_it_was_written() {
        let moves = ["4", "p1", "a7", "="].map(|notation| notation.parse().unwrap());
        let kinds = [Verdict::Win(1), Verdict::Draw, Verdict::Loss(0), Verdict::Loss(u8::MAX)];
        let verdicts = moves.into_iter().zip(kinds).collect();
        let reply = Reply { best: moves.into(), verdicts, ..Reply::default() };
        let json = serde_json::to_string(&reply).unwrap();
        assert!(serde_json::from_str::<Reply>(&json).unwrap() == reply);
    }
}
