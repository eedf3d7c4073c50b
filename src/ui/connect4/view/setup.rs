//! The folds beside the board: the players, the rules and the keys.

use yew::prelude::*;

use super::players::Players;
use super::rules::RuleSettings;
use crate::connect4::Rules;
use crate::ui::connect4::state::{Action, Seats};
use crate::ui::widgets::{ConfirmButton, Fold};

const KEYS: [(&str, &str); 6] = [
    ("1 to 9", "Play in that column"),
    ("← →", "Choose a column, or step through the move list"),
    ("↓ or Enter", "Play in the chosen column"),
    ("P", "Pop with the next move; Esc cancels"),
    ("A M B W D", "Choose the Anvil, Mole, Bomb, Wall or Double"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub standings: Seats,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Setup(&Props { rules, ref standings, ref dispatch }: &Props) -> Html {
    html! {
        <>
            <Fold title="Players" open=true>
                <Players standings={standings.clone()} is_classic={rules == Rules::CLASSIC} {dispatch} />
            </Fold>
            <Fold title="Rules" open=true>
                <RuleSettings {rules} onchange={dispatch.reform(Action::NewGame)} />
            </Fold>
            <Fold title="Keys">
                <dl class="c4-keys">
                    for (key, effect) in KEYS {
                        <dt>{ key }</dt>
                        <dd>{ effect }</dd>
                    }
                </dl>
            </Fold>
            <div class="row">
                <ConfirmButton label="Clear the score" disabled={!standings.has_score()}
                    question="Put both players back to no wins?" yes="Yes, clear it"
                    onconfirm={dispatch.reform(|()| Action::ClearScore)} />
                <ConfirmButton label="Reset Connect Four"
                    question="Forget this game, the players and the score?" yes="Yes, reset"
                    onconfirm={dispatch.reform(|()| Action::Reset)} />
            </div>
        </>
    }
}
