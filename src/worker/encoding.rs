//! How messages are written as JSON.
//!
//! [`Move`] and [`Verdict`] are public, so deriving serde's traits on them would promise a format.
//! The modules here give them one that is private to the worker.

use gloo::worker::Codec;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::connect4::Move;
use crate::connect4::engine::Verdict;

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

/// Moves, in notation: `["4", "p3"]`.
pub(super) mod moves {
    use super::*;

    pub fn serialize<S: Serializer>(moves: &[Move], output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(moves.iter().map(Move::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Move>, D::Error> {
        Vec::<String>::deserialize(input)?.iter().map(|text| parse_move(text)).collect()
    }
}

/// Moves with their verdicts: `[{"notation": "4", "verdict": {"Win": 21}}]`.
pub(super) mod verdicts {
    use super::*;

    #[derive(Serialize, Deserialize)]
    #[serde(remote = "Verdict")]
    enum VerdictFormat {
        Win(u8),
        Draw,
        Loss(u8),
    }

    #[derive(Serialize, Deserialize)]
    struct Entry {
        notation: String,
        #[serde(with = "VerdictFormat")]
        verdict: Verdict,
    }

    type Verdicts = Vec<(Move, Verdict)>;

    pub fn serialize<S: Serializer>(list: &Verdicts, output: S) -> Result<S::Ok, S::Error> {
        let entry = |&(mv, verdict): &(Move, Verdict)| Entry { notation: mv.to_string(), verdict };
        output.collect_seq(list.iter().map(entry))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Verdicts, D::Error> {
        let entries = Vec::<Entry>::deserialize(input)?;
        entries.iter().map(|entry| Ok((parse_move(&entry.notation)?, entry.verdict))).collect()
    }
}

fn parse_move<E: Error>(notation: &str) -> Result<Move, E> {
    notation.parse().map_err(E::custom)
}
