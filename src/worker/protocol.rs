//! What the page and the worker say to each other.
//!
//! The worker has one job at a time: each request replaces the last. It replies when it has news,
//! and at least once a second, so that the page can tell a long search from a dead worker.

use gloo::worker::Codec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::connect4::engine::{Level, Score, Verdict};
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
    pub best: Vec<Move>,
    pub verdicts: Vec<(Move, Verdict)>,
    pub score: Option<Score>,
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
