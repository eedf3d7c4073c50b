//! The ids of the table, the status and the rows of buttons, and moving the focus by them.

use yew::Callback;

use crate::ui::browser::{bring_into_view, focus};
use crate::ui::connect4::state::Action;

pub const TABLE: &str = "c4-table";
pub const STATUS: &str = "c4-status";
pub const COLUMN: &str = "c4-column-";
pub const POP: &str = "c4-pop-";
pub const MOVE: &str = "c4-move-";

pub fn of(row: &str, number: usize) -> String {
    format!("{row}{number}")
}

pub fn parse(id: &str) -> Option<(&'static str, usize)> {
    let in_row = |row| Some((row, id.strip_prefix(row)?.parse().ok()?));
    [COLUMN, POP, MOVE].into_iter().find_map(in_row)
}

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
    focus(&of(COLUMN, MIDDLE_COLUMN));
    bring_into_view(TABLE);
}
