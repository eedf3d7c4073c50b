//! The ways in for the fuzzers in `fuzz/`. Compiled for them alone.

use super::link::Link;
use super::route::Route;
use super::store::{Model, open, seal};
use super::{connect4, dice, election, fruit};

/// Opens the text as each panel's save.
pub fn save(text: &str) {
    reopen::<connect4::State>(text);
    reopen::<election::Notes>(text);
    reopen::<fruit::Fruit>(text);
    reopen::<dice::Table>(text);
}

/// Whatever opens must be saved in a form that opens as the same thing.
fn reopen<M: Model>(text: &str) {
    if let Ok(model) = open::<M>(text) {
        let saved = seal(&model);
        assert_eq!(open::<M>(&saved).map(|model| seal(&model)), Ok(saved));
    }
}

/// Opens the text as a link to each panel.
pub fn link(text: &str) {
    Route::from_hash(text);
    let link = Link::from_query(text);
    let _ = (connect4::decode(&link), fruit::read_link(&link), dice::read_link(&link));
}
