//! What the page and the worker say to each other.
//!
//! The worker has one job at a time: each request replaces the last. It replies when it has news,
//! and at least once a second, so that the page can tell a long search from a dead worker.

use gloo::worker::Codec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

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
#[serde(from = "Packed", into = "Packed")]
pub struct Reply {
    pub id: u32,
    pub finished: bool,
    pub book_failed: bool,
    /// The move chosen, or the best so far.
    pub best: Vec<Move>,
    pub verdicts: Vec<(Move, Verdict)>,
    pub score: Option<i8>,
}

/// A [`Reply`] as it travels: the page needs far less code to read a tuple than a struct.
/// A move is its notation, and a verdict its turns to win, 0 for a draw, or -1 less its turns to lose.
type Packed = (u32, bool, bool, Vec<String>, Vec<(String, i16)>, Option<i8>);

impl From<Reply> for Packed {
    fn from(Reply { id, finished, book_failed, best, verdicts, score }: Reply) -> Packed {
        let pack = |&(mv, verdict): &(Move, Verdict)| match verdict {
            Verdict::Win(turns) => (mv.to_string(), i16::from(turns)),
            Verdict::Draw => (mv.to_string(), 0),
            Verdict::Loss(turns) => (mv.to_string(), -1 - i16::from(turns)),
        };
        let best = best.iter().map(Move::to_string).collect();
        (id, finished, book_failed, best, verdicts.iter().map(pack).collect(), score)
    }
}

impl From<Packed> for Reply {
    fn from((id, finished, book_failed, best, verdicts, score): Packed) -> Reply {
        let unpack = |(mv, packed): &(String, i16)| {
            let verdict = match *packed {
                1.. => Verdict::Win(*packed as u8),
                0 => Verdict::Draw,
                _ => Verdict::Loss((-1 - packed) as u8),
            };
            Some((mv.parse().ok()?, verdict))
        };
        let best = best.iter().filter_map(|mv| mv.parse().ok()).collect();
        let verdicts = verdicts.iter().filter_map(unpack).collect();
        Reply { id, finished, book_failed, best, verdicts, score }
    }
}

/// Messages travel as JSON, which the page carries already for its saves.
pub struct Json;

impl Codec for Json {
    fn encode<I: Serialize>(input: I) -> JsValue {
        serde_json::to_string(&input).ok().expect_throw("a message is plain data").into()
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
    fn every_kind_of_verdict_survives_the_trip() {
        let kinds = [Verdict::Win(1), Verdict::Draw, Verdict::Loss(0), Verdict::Loss(u8::MAX)];
        let reply =
            Reply { verdicts: kinds.map(|it| (Move::TakeDraw, it)).into(), ..Reply::default() };
        assert!(Reply::from(Packed::from(reply.clone())) == reply);
    }
}
