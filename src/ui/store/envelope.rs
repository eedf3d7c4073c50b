//! The wrapper round every save: `{"version": 1, "data": ...}`.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Model;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
}

pub fn seal<M: Model>(model: &M) -> String {
    // Saves hold only strings, numbers and lists, which always serialise.
    serde_json::to_string(&Envelope { version: M::VERSION, data: model.save() }).unwrap_or_default()
}

pub fn open<M: Model>(text: &str) -> Result<M, Fault> {
    let data = contents(text, M::VERSION)?;
    serde_json::from_str(data).ok().and_then(M::restore).ok_or(Fault::Damaged)
}

/// The version is read first, since a newer save's data may have any shape.
fn contents(text: &str, version: u32) -> Result<&str, Fault> {
    match serde_json::from_str::<Envelope<&RawValue>>(text) {
        Ok(envelope) if envelope.version == version => Ok(envelope.data.get()),
        Ok(envelope) if envelope.version > version => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_decides_before_the_data_is_read() {
        assert_eq!(contents(r#"{"version":1,"data":[7]}"#, 1), Ok("[7]"));
        assert_eq!(contents(r#"{"data":"?","version":2}"#, 1), Err(Fault::Newer));
    }

    #[test]
    fn anything_else_is_damaged() {
        for text in ["", "null", r#"{"version":1,"data":[7"#, r#"{"version":0,"data":1}"#] {
            assert_eq!(contents(text, 1), Err(Fault::Damaged));
        }
    }
}
