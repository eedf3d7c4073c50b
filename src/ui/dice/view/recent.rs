//! A lone player's latest rolls, and their best.

use yew::prelude::*;

use super::cube;
use crate::ui::dice::state::{Action, Record};
use crate::ui::widgets::ConfirmButton;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub record: Record,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn RecentRolls(Props { record, dispatch }: &Props) -> Html {
    html! {
        <section class="card stack dice-recent" aria-label="Your rolls">
            <div class="row">
                <h2>{ "Your rolls" }</h2>
                <p class="muted">{ "Best " }<b>{ record.best }</b></p>
                <ConfirmButton label="Clear" question="Forget these rolls and your best score?" yes="Yes, clear them"
                    onconfirm={dispatch.reform(|()| Action::ClearRecord)} />
            </div>
            <ol>
                for roll in record.recent() {
                    <li>
                        { cube::row(roll.faces()) }
                        <span class="unseen">{ format!("{roll}: ") }</span>
                        <b>{ roll.points() }</b>
                    </li>
                }
            </ol>
        </section>
    }
}
