//! What the machine says, on its display and to a screen reader.

pub mod classic;
pub mod holds;
mod message;

use super::state::{Game, State};
pub use message::Message;

pub fn message(state: &State) -> Message {
    // The form's own messages are out of sight on a phone.
    let is_stopped = !state.has_begun(state.game) || is_refused(state);
    match state.game {
        _ if state.is_spinning() => Message::new("Spinning…", []),
        _ if is_stopped && state.draft.has_errors() => Message::new(
            "Check the settings",
            [Some("One of them needs mending before you can play.".into())],
        ),
        Game::Classic => classic::message(&state.classic, &state.bests),
        Game::Holds => holds::message(&state.holds),
    }
}

/// The slots, the message and the totals, which is all that a sighted player takes in.
pub fn announcement(state: &State) -> String {
    let (slots, totals) = match state.game {
        Game::Classic => {
            let play = state.classic.result().and_then(|entry| entry.play());
            (play.map(|play| play.slots()), classic::totals(&state.classic))
        }
        Game::Holds => (state.holds.reels()[0], format!("Purse {}.", state.holds.purse())),
    };
    let slots = slots.map(|slots| format!("{slots}. ")).unwrap_or_default();
    format!("{slots}{} {totals}", message(state))
}

/// Whether the sitting on show can go no further.
pub fn is_refused(state: &State) -> bool {
    match state.game {
        Game::Classic => state.classic.refusal().is_some(),
        Game::Holds => state.holds.shown().refusal().is_some(),
    }
}
