//! The panel's markup.

mod board;
mod controls;
mod disc;
mod grid;
pub mod ids;
mod messages;
mod players;
mod review;
mod rules;
mod status;
mod tray;

use yew::prelude::*;

use super::Store;
use super::engine::Health;
use super::state::Action;
use crate::connect4::Pop;
use crate::ui::widgets::{Button, Fold, Icon, Look, ResetButton};

const KEYS: [(&str, &str); 6] = [
    ("1 to 9", "Play in that column"),
    ("← →", "Choose a column, or step through the move list"),
    ("↓ or Enter", "Play in the chosen column"),
    ("P", "Take up a pop; Esc puts it down"),
    ("A M B W D", "Take up the Anvil, Mole, Bomb, Wall or Double"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
];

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
                { grid::view(store.game()) }
            </div>
            <div class="stack">
                { messages::engine(engine) }
                { review::view(store) }
                { controls::view(store) }
                { fold("Players", true, players::view(store)) }
                { fold("Rules", true, rules::view(store)) }
                { fold("Keys", false, keys()) }
                <ResetButton label="Reset Connect Four" onreset={act(store, Action::Reset)}
                    question="Forget this game, the players and the score?" />
            </div>
        </div>
    }
}

/// A callback that dispatches `action`.
pub fn act<T>(store: &Store, action: Action) -> Callback<T> {
    store.callback(move |_| action.clone())
}

/// A button that is disabled when it has nothing to do.
fn button(
    label: &'static str,
    icon: Option<Icon>,
    look: Look,
    onpress: Option<Callback<()>>,
) -> Html {
    html! { <Button {label} {icon} {look} disabled={onpress.is_none()} onpress={onpress.unwrap_or_default()} /> }
}

fn fold(title: &'static str, open: bool, body: Html) -> Html {
    html! { <Fold {title} {open}>{ body }</Fold> }
}

/// A `span`. Most of the panel is small ones, and sharing their code keeps the page light.
fn span(class: &'static str, content: impl Into<Html>) -> Html {
    fn build(class: &'static str, content: Html) -> Html {
        html! { <span {class}>{ content }</span> }
    }
    build(class, content.into())
}

fn keys() -> Html {
    html! {
        <dl class="c4-keys">
            for (key, effect) in KEYS {
                <dt>{ key }</dt>
                <dd>{ effect }</dd>
            }
        </dl>
    }
}
