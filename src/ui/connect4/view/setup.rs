//! The folds beside the board: the players, the rules and the keys.

use yew::prelude::*;

use super::{players, rules};
use crate::connect4::Rules;
use crate::ui::connect4::state::{Action, Seats};
use crate::ui::widgets::{Fold, ResetButton, text};

const KEYS: [(&str, &str); 6] = [
    ("1 to 9", "Play in that column"),
    ("← →", "Choose a column, or step through the move list"),
    ("↓ or Enter", "Play in the chosen column"),
    ("P", "Take up a pop; Esc puts it down"),
    ("A M B W D", "Take up the Anvil, Mole, Bomb, Wall or Double"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
];

/// Only what the folds show, so that a move does not draw them again.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub standings: Seats,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Setup(props: &Props) -> Html {
    let fold = |title: &'static str, open: bool, body: Html| html! { <Fold {title} {open}>{ body }</Fold> };
    let keys = KEYS.iter().flat_map(|(key, effect)| [text("dt", "", key), text("dd", "", effect)]);
    html! {
        <>
            { fold("Players", true, players::view(props)) }
            { fold("Rules", true, rules::view(props)) }
            { fold("Keys", false, html! { <dl class="c4-keys">{ for keys }</dl> }) }
            <ResetButton label="Reset Connect Four" onreset={props.dispatch.reform(|()| Action::Reset)}
                question="Forget this game, the players and the score?" />
        </>
    }
}
