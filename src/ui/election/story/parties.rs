//! The party table's card.

use yew::prelude::*;

use super::card_heading::card_heading;
use crate::election::desk::OnScreen;
use crate::ui::election::party_table::party_table;
use crate::ui::widgets::{Button, Look};

const AT_FIRST: usize = 7;
const MOST: usize = 300;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
}

#[component]
pub fn Parties(Props { shown }: &Props) -> Html {
    let is_whole = use_state_eq(|| false);
    let report = shown.report();
    let table = report.party_table(if *is_whole { MOST } else { AT_FIRST });
    let label = if *is_whole { "Show fewer" } else { "Show every party" };
    let can_change = *is_whole || !table.others.is_empty();
    let toggle = move |()| is_whole.set(!*is_whole);
    let controls = html! {
        if can_change {
            <Button {label} look={Look::Quiet} onpress={toggle} />
        }
    };
    html! {
        <section class="card parties">
            { card_heading("Parties", report, controls) }
            <div class="scroller" tabindex="0" role="group" aria-label="Party table">{ party_table(&table) }</div>
        </section>
    }
}
