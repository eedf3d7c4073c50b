//! The panel's markup.

mod board;
mod columns;
mod controls;
mod disc;
mod engine_trouble;
mod focus;
mod grid;
pub mod ids;
mod move_list;
mod offers;
mod players;
mod review;
mod rules;
mod setup;
mod status;
mod tray;

use yew::prelude::*;

use super::engine::Health;
use super::state::{Action, Store};
use crate::connect4::Pop;
use crate::ui::widgets::Question;
use setup::Setup;

pub fn panel(store: &Store, engine: &Health) -> Html {
    let rules = store.game().rules();
    // The board shrinks to leave room on the first screen for each row of buttons under it.
    let rows_below = u8::from(rules.pop() != Pop::Off) + u8::from(!rules.powers().is_empty());
    let style = format!("--columns:{};--rows-below:{rows_below}", rules.size().width());
    html! {
        <div class="stage-and-side c4">
            <div class="c4-stage" {style}>
                { status::view(store) }
                { board::view(store) }
                { tray::view(store) }
                { grid::view(store.game()) }
            </div>
            <div class="stack">
                { review::view(store) }
                { controls::view(store) }
                <Setup {rules} standings={store.standings()} dispatch={store.dispatcher()} />
            </div>
            { engine_trouble::view(engine) }
            if store.linked_game.is_some() {
                <Question text="This link holds a game, but you are in the middle of another."
                    yes="Open the link" no="Keep my game" onanswer={store.callback(Action::AnswerLink)} />
            }
        </div>
    }
}
