//! The ways in for the fuzzers in `fuzz/`. Compiled for them alone.

use super::link::Link;
use super::route::Route;
use super::store::{Model, from_json, to_json};
use super::{connect4, dice, election, fruit};
use crate::election::desk::{Desk, Event, Offer, Preview, SavedDesk, SourceId, likely_match};
use crate::election::model::fold;
use crate::election::publish::{Headline, HexMap, Report, Tiling, override_file, supplier_log};

/// Opens the text as each panel's save.
pub fn save(text: &str) {
    reopen::<connect4::State>(text);
    reopen::<election::UpgradedSave>(text);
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

/// Asks of a night all that the desk does, and takes the bytes as a map, a growing file, a saved
/// desk and a typed line.
pub fn desk(report: &Report, bytes: &[u8]) {
    let night = &*report.night;
    for entry in report.entries() {
        assert!(fold(&entry.sentence()).contains(entry.known_as().key()));
    }
    for seat in night.seats() {
        likely_match(night, seat);
    }
    let _ = (Headline::new(report).title, supplier_log(night, &[]), override_file(night));
    if let Ok(map) = HexMap::read(bytes) {
        Tiling::new(report, Some(&map));
    }
    let (source, name) = (SourceId(1), "feed.csv".into());
    let offer = Offer { source, name, bytes: bytes.into(), age_ms: Some(0), address: None };
    Desk::new(1, |_| String::new()).update(Event::Offer(vec![offer], None), 0);
    let _ = SavedDesk::read(bytes);
    let _ = Preview::of_line(night, &String::from_utf8_lossy(bytes), None);
}
