//! The folds beside the board: the players, the rules and the keys.

use yew::prelude::*;

use super::players::Players;
use super::rules::RuleSettings;
use crate::connect4::Rules;
use crate::ui::connect4::state::{Action, Seats};
use crate::ui::widgets::{ConfirmButton, Fold};

const KEYS: [(&str, &str); 7] = [
    ("1 to 9", "Play in that column"),
    ("← →", "Choose a column, or step through the move list"),
    ("↓ or Enter", "Play in the chosen column"),
    ("P", "Pop with the next move; Esc cancels"),
    ("A M B W D", "Choose the Anvil, Mole, Bomb, Wall or Double"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
    ("Ctrl+V", "Open the moves or link that you have copied"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub seats: Seats,
    /// False once the opening book has failed to load.
    pub has_book: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Setup(&Props { rules, ref seats, has_book, ref dispatch }: &Props) -> Html {
    html! {
        <>
            <Fold title="Players" open=true>
                <Players seats={seats.clone()} {rules} {has_book} {dispatch} />
            </Fold>
            <Fold title="Rules" open=true>
                <RuleSettings {rules} onchange={dispatch.reform(Action::NewGame)} />
            </Fold>
        </>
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
        <>
            <Fold title="Keys">
                <dl class="c4-keys">
                    for (key, effect) in KEYS {
                        <dt>{ key }</dt>
                        <dd>{ effect }</dd>
                    }
                </dl>
            </Fold>
            <div class="row">
                <ConfirmButton label="Clear the score" disabled={!has_score} yes="Yes, clear it"
                    question="Put both players back to no wins? Against the computer, that clears your record at this level."
                    onconfirm={dispatch.reform(|()| Action::ClearScore)} />
                <ConfirmButton label="Reset Connect Four" yes="Yes, reset"
                    question="Forget this game and every past one, the players, the scores and your puzzle ratings?"
                    onconfirm={dispatch.reform(|()| Action::Reset)} />
            </div>
        </>
    }
}
