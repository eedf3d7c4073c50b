//! A lone player's latest rolls, and their best.

use yew::prelude::*;

use super::cube;
use crate::ui::dice::state::Record;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub record: Record,
}

#[component]
pub fn RecentRolls(Props { record }: &Props) -> Html {
    html! {
        <section class="card stack dice-recent" aria-label="Your rolls">
            <div class="row">
                <h2>{ "Your rolls" }</h2>
                <p class="muted">{ "Best " }<b>{ record.best }</b></p>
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
