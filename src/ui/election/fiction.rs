//! Remembering a fictional night through a reload, in this tab alone, so that no other tab ever
//! wakes up to made-up figures.

use gloo::utils::window;
use yew::prelude::*;

use super::notes::{Action, Notes, Showing};
use crate::ui::store::Store;

/// It ends in the version of what it holds.
const KEY: &str = "parlour.election.fiction.1";

#[hook]
pub fn use_fiction(notes: &Store<Notes>) {
    let storage = use_memo((), |()| {
        let storage = window().session_storage().ok()??;
        let kept = storage.get_item(KEY).ok()?.and_then(|text| serde_json::from_str(&text).ok());
        if let Some((showing, practice)) = kept {
            notes.dispatch(Action::Resume(showing, practice));
        }
        Some(storage)
    });
    use_effect_with((notes.showing, notes.practice.clone()), move |fiction| {
        let Some(storage) = &*storage else { return };
        // Failing loses only practice, and the store already reports blocked storage.
        let _ = match fiction {
            (Showing::Live, _) => storage.remove_item(KEY),
            _ => storage.set_item(KEY, &serde_json::to_string(fiction).unwrap_or_default()),
        };
    });
}
