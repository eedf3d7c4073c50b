//! The panel's markup.

mod chart;
mod cube;
mod form;
mod keep_buttons;
mod laboratory;
mod recent;
mod result;
mod scoreboard;
mod scoring;
mod table;

use yew::prelude::*;

use super::state::Store;
use crate::ui::widgets::Fold;
use chart::Chart;
pub use cube::TUMBLE_MILLIS;
use form::Form;
use laboratory::DiceLaboratory;
use recent::RecentRolls;
use scoreboard::ScoreTable;
use scoring::Scoring;
pub use table::{ROLL_ID, TABLE_ID};

pub fn panel(state: &Store) -> Html {
    let (game, records) = (&state.shown().game, &state.shown().records);
    let (rules, latest) = (game.rules(), game.on_table());
    let record = records.get(rules);
    html! {
        <div class="stage-and-side">
            <div class="stack">
                { table::view(state) }
                <Scoring latest={latest.filter(|_| !state.is_tumbling())} />
            </div>
            <div class="stack dice-side">
                if game.is_match() {
                    <ScoreTable scoreboard={game.scoreboard().clone()} />
                } else if record.best > 0 {
                    <RecentRolls record={record.clone()} dispatch={state.dispatcher()} />
                }
                <Form {rules} lineup={game.lineup().clone()} seed={game.seed().clone()}
                    draft={state.draft.clone()} dispatch={state.dispatcher()} />
            </div>
            <div class="stack">
                <Fold title="How good is that roll?"><Chart {latest} /></Fold>
                <Fold title="Laboratory"><DiceLaboratory {rules} /></Fold>
            </div>
        </div>
    }
}
