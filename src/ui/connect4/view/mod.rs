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
use super::state::{Action, Event};
use crate::connect4::Pop;
use crate::ui::widgets::{later, later_unless};
use setup::Setup;

/// A new game or setting redraws the whole stage, so the button or switch behind it is painted first.
pub fn panel(store: &Store, engine: &Health, has_switched: bool) -> Html {
    let is_new = store.event == Event::Started && store.motion.is_some();
    html! {
        <div class="stage-and-side c4">
            { later_unless(!is_new && !has_switched, store, stage) }
            <div class="stack">
                { messages::engine(engine) }
                { later(store, review::view) }
                { controls::view(store, store.motion.is_none() || (is_new && !has_switched)) }
                <Setup rules={store.game().rules()} standings={store.standings()} dispatch={store.dispatcher().clone()} />
            </div>
        </div>
    }
}

fn stage(store: &Store) -> Html {
    let has_moved = matches!(store.event, Event::Moved | Event::Stepped) && store.motion.is_some();
    let rules = store.game().rules();
    // The board shrinks to leave room on the first screen for each row of buttons under it.
    let rows_below = u8::from(rules.pop() != Pop::Off) + u8::from(!rules.powers().is_empty());
    let style = format!("--columns:{};--rows-below:{rows_below}", rules.size().width());
    html! {
        <div class="c4-stage" {style}>
            { messages::link(store) }
            { later_unless(!has_moved, store, |store| status::view(store)) }
            { board::view(store) }
            { tray::view(store) }
            { later(store, grid::view) }
        </div>
    }
}

/// A callback that dispatches `action`.
pub fn act<T: 'static>(store: &Store, action: Action) -> Callback<T> {
    store.callback(move |_| action.clone())
}
