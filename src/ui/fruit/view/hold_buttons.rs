//! The buttons under the reels, which light up when there is a choice to make.

use yew::prelude::*;

use crate::ui::fruit::state::{Action, Store};
use crate::ui::widgets::{Icon, aria};

pub fn view(state: &Store) -> Html {
    let (holds, is_choosing) = (&state.holds, state.holds.choosing().is_some());
    let advised = holds.advice().unwrap_or_default();
    html! {
        <div class="fruit-holds" role="group" aria-label="Holds">
            for (reel, is_held) in holds.held.0.into_iter().enumerate() {
                <button type="button" aria-label={format!("Hold reel {}", reel + 1)}
                    aria-pressed={aria(is_held)} aria-disabled={(!is_choosing).then_some("true")}
                    onclick={state.callback(move |_| Action::ToggleHold(reel))}>
                    if advised.0[reel] {
                        { Icon::Star.view() }
                    }
                    { if is_held { "Held" } else { "Hold" } }
                </button>
            }
        </div>
    }
}
