//! The messages between the page and the worker.
//!
//! The worker has one job at a time: each request replaces the last. It replies when it has news,
//! and at least once a second, so that the page can tell a long search from a dead worker.

use gloo::worker::Codec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::connect4::coach::advice::Findings;
use crate::connect4::engine::{Level, Verdict};
use crate::connect4::{Game, Move};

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
