//! The list of keys, and the buttons that forget things.

use yew::prelude::*;

use crate::ui::connect4::state::Action;
use crate::ui::widgets::ConfirmButton;

const KEYS: [(&str, &str); 7] = [
    ("1 to 9", "Play in that column"),
    ("← →", "Choose a column, or step through the move list"),
    ("↓ or Enter", "Play in the chosen column"),
    ("P", "Pop with the next move; Esc cancels"),
    ("A M B W D", "Choose the Anvil, Mole, Bomb, Wall or Double"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
    ("Ctrl+V", "Open the moves or link that you have copied"),
];

#[component]
pub fn Keys() -> Html {
    html! {
        <dl class="c4-keys">
            for (key, effect) in KEYS {
                <dt>{ key }</dt>
                <dd>{ effect }</dd>
            }
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct HousekeepingProps {
    pub has_score: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Housekeeping(HousekeepingProps { has_score, dispatch }: &HousekeepingProps) -> Html {
    html! {
        <div class="row c4-resets">
            <ConfirmButton label="Clear the score" disabled={!has_score} yes="Yes, clear it"
                question="Put both players back to no wins? Against the computer, that clears your record at this level."
                onconfirm={dispatch.reform(|()| Action::ClearScore)} />
            <ConfirmButton label="Reset Connect Four" yes="Yes, reset"
                question="Forget this game and every past one, the players, the scores and your puzzle ratings?"
                onconfirm={dispatch.reform(|()| Action::Reset)} />
        </div>
    }
}
