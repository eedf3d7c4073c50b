//! The messages between the page and the worker.
//!
//! The worker has one job at a time: each request replaces the last. It replies when it has news,
//! and at least once a second, so that the page can tell a long search from a dead worker.

use serde::{Deserialize, Serialize};

use super::encoding;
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
    /// Score a classic position exactly.
    Score,
}

/// Everything found so far for one request.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub finished: bool,
    pub book_failed: bool,
    /// The move chosen, or the best so far.
    #[serde(with = "encoding::moves")]
    pub best: Vec<Move>,
    #[serde(with = "encoding::verdicts")]
    pub verdicts: Vec<(Move, Verdict)>,
    pub score: Option<i8>,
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
        assert!(json.contains(r#""best":["4","p1","a7","="]"#), "{json}");
        assert!(serde_json::from_str::<Reply>(&json).unwrap() == reply);
    }
}
