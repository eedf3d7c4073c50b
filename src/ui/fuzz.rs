//! The ways in for the fuzzers in `fuzz/`. Compiled for them alone.

use std::time::Duration;

use super::link::Link;
use super::route::Route;
use super::store::{Model, from_json, to_json};
use super::{connect4, dice, election, fruit};
use crate::election::Night;
use crate::election::desk::{HexMap, Method, Watch, override_file};

/// Opens the text as each panel's save.
pub fn save(text: &str) {
    reopen::<connect4::State>(text);
    reopen::<election::Notes>(text);
    reopen::<fruit::State>(text);
    reopen::<dice::State>(text);
}

/// Whatever opens must be saved in a form that opens as the same thing.
fn reopen<M: Model>(text: &str) {
    if let Ok(model) = from_json::<M>(text) {
        let saved = to_json(&model);
        assert_eq!(from_json::<M>(&saved).map(|model| to_json(&model)), Ok(saved));
    }
}

/// Opens the text as a link to each panel.
pub fn link(text: &str) {
    Route::from_hash(text);
    let link = Link::from_query(text);
    let _ = (connect4::decode(&link), fruit::read_link(&link), dice::read_link(&link));
}

/// Asks of a night all that the desk does, and takes the bytes as a map, a growing file and a typed line.
pub fn desk(night: &Night, bytes: &[u8]) {
    for entry in night.entries(Method::Forecast) {
        assert!(entry.sentence().contains(entry.name()));
    }
    for seat in night.seats() {
        night.possible_matches(seat).next();
    }
    night.headline(Method::Forecast);
    override_file(night);
    if let Ok(map) = HexMap::read(bytes) {
        map.places(night);
    }
    Watch::default().safe_part(bytes, Duration::ZERO);
    let _ = night.correct_line(&String::from_utf8_lossy(bytes));
}
