//! The panel's markup.

mod buttons;
mod cabinet;
mod chart;
mod form;
mod hold_buttons;
mod laboratory;
mod ledger;
mod meters;
mod odds;
mod plot;
mod prizes;
mod reels;
mod sheet;
mod symbol;

use yew::prelude::*;

use super::state::{Game, Store};
use crate::ui::widgets::Fold;
pub use buttons::{SPIN_ID, spin};
pub use cabinet::CABINET_ID;
use chart::{ClassicChart, HoldsChart};
use form::Form;
use laboratory::FruitLaboratory;
use ledger::{ClassicLedger, HoldsLedger};
use odds::{ClassicOdds, HoldsOdds};
pub use reels::{SPIN_MILLIS, STOP_MILLIS};

pub fn panel(state: &Store, ondownload: &Callback<()>) -> Html {
    let (history, sitting, setup) = (&state.classic.history, state.holds.shown(), state.setup());
    let (chart, odds, ledger) = match state.game {
        Game::Classic => (
            html! { <ClassicChart {history} /> },
            html! { <ClassicOdds {history} /> },
            html! { <ClassicLedger {history} {ondownload} /> },
        ),
        Game::Holds => (
            html! { <HoldsChart {sitting} /> },
            html! { <HoldsOdds {sitting} /> },
            html! { <HoldsLedger {sitting} {ondownload} /> },
        ),
    };
    html! {
        <div class="stage-and-side">
            { cabinet::view(state) }
            <div class="stack fruit-side">
                { chart }
                <Form {setup} draft={state.draft.clone()} dispatch={state.dispatcher()} />
            </div>
            <div class="fruit-sheets">
                <Fold title="Odds">{ odds }</Fold>
                <Fold title="Ledger">{ ledger }</Fold>
                <Fold title="Laboratory"><FruitLaboratory game={setup.game} settings={setup.settings} /></Fold>
            </div>
        </div>
    }
}
