//! A button over each die, which keeps it.

use yew::prelude::*;

use crate::ui::dice::state::{Action, Store};
use crate::ui::widgets::{Icon, aria};

pub fn view(state: &Store) -> Html {
    let faces = state.shown().game.on_table().map(|roll| roll.faces()).unwrap_or_default();
    let advised = state.advice().unwrap_or_default();
    html! {
        <div class="dice-keeps" role="group" aria-label="Dice to keep">
            for (die, is_kept) in state.kept().0.into_iter().enumerate() {
                <button type="button" aria-label={format!("Keep die {}, a {}", die + 1, faces[die])}
                    aria-pressed={aria(is_kept)} aria-disabled={(!state.is_choosing()).then_some("true")}
                    onclick={state.callback(move |_| Action::ToggleKeep(die))}>
                    <span>
                        if advised.0[die] {
                            { Icon::Star.view() }
                        }
                        { if is_kept { "Kept" } else { "Keep" } }
                    </span>
                </button>
            }
        </div>
    }
}
