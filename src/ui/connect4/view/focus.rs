//! Keeping the keyboard's focus on the page when a button goes away.

use yew::Callback;

use super::ids;
use crate::ui::browser::focus;
use crate::ui::connect4::state::{Action, Store};

/// A column that both sizes of board have, since the action may change the board.
const MIDDLE_COLUMN: usize = 4;

/// A callback for a button that vanishes when pressed. It acts, and gives the board the focus.
pub fn then_focus_board(store: &Store, action: Action) -> Callback<()> {
    store.callback(move |()| {
        focus(&ids::of(ids::COLUMN, MIDDLE_COLUMN));
        action.clone()
    })
}
