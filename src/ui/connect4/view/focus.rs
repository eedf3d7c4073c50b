//! Keeping the keyboard's focus on the page when a button goes away.

use yew::Callback;

use super::ids;
use crate::ui::browser::{bring_into_view, focus};
use crate::ui::connect4::state::Action;

/// A column that both sizes of board have, since the action may change the board.
const MIDDLE_COLUMN: usize = 4;

/// A callback that acts, and gives the board the focus. It is for a button that vanishes when
/// pressed, or whose effect is on the board.
pub fn then_focus_board(dispatch: &Callback<Action>, action: Action) -> Callback<()> {
    dispatch.reform(move |()| {
        focus_board();
        action.clone()
    })
}

pub fn focus_board() {
    focus(&ids::of(ids::COLUMN, MIDDLE_COLUMN));
    bring_into_view(ids::TABLE);
}
