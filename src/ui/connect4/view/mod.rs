//! The panel's markup.

mod board;
mod columns;
mod controls;
mod disc;
mod grid;
pub mod ids;
mod messages;
mod players;
mod review;
mod rules;
mod setup;
mod status;
mod tray;

use yew::prelude::*;

use super::Store;
use super::engine::Health;
use super::state::Action;
use crate::connect4::Pop;
use crate::ui::widgets::later;
use setup::Setup;

pub fn panel(store: &Store, engine: &Health) -> Html {
    let rules = store.game().rules();
    // The board shrinks to leave room on the first screen for each row of buttons under it.
    let rows_below = u8::from(rules.pop() != Pop::Off) + u8::from(!rules.powers().is_empty());
    let style = format!("--columns:{};--rows-below:{rows_below}", rules.size().width());
    html! {
        <div class="stage-and-side c4">
            <div class="c4-stage" {style}>
                { messages::link(store) }
                { status::view(store) }
                { board::view(store) }
                { tray::view(store) }
                { later(store, grid::view) }
            </div>
            <div class="stack">
                { messages::engine(engine) }
                { later(store, review::view) }
                { later(store, controls::view) }
                <Setup {rules} standings={store.standings()} dispatch={store.dispatcher().clone()} />
            </div>
        </div>
    }
}

/// A callback that dispatches `action`.
pub fn act<T: 'static>(store: &Store, action: Action) -> Callback<T> {
    store.callback(move |_| action.clone())
}
