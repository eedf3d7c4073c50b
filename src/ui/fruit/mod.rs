//! The fruit machine's panel.

mod cabinet;
mod chart;
mod draft;
mod form;
mod help;
mod history;
mod ledger;
mod link;
mod meters;
mod odds;
mod prizes;
mod reels;
mod sheet;
mod sounds;
mod state;
mod symbol;
#[cfg(test)]
mod tests;
mod wording;

use yew::prelude::*;

use chart::Chart;
use form::Form;
pub(super) use help::Help;
use ledger::Ledger;
pub(super) use link::read_link;
use odds::Odds;
use state::Action;
pub(super) use state::State;

use super::browser::{announce, download, new_seed, sound, use_latest, use_timeout};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::restart::{Restart, RestartQuestion};
use super::route::Route;
use super::store::use_store;
use super::widgets::Fold;
use crate::fruit::Settings;

/// Long enough to read a result before autoplay spins again.
const AUTOPLAY_PAUSE_MILLIS: u32 = 900;

#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    let state = use_store(|| State::new(Settings::default(), new_seed()));

    let spinning = state.is_spinning().then_some((state.event_count, reels::SPIN_MILLIS));
    use_timeout(spinning, state.callback(|()| Action::ShowResult));
    let autoplay = active && state.autoplay && !state.is_spinning();
    use_timeout(
        autoplay.then_some((state.event_count, AUTOPLAY_PAUSE_MILLIS)),
        state.callback(cabinet::spin),
    );

    let latest = state.clone();
    use_effect_with(state.event_count, move |&event_count| {
        if active && event_count > 0 {
            announce_and_sound(&latest);
        }
    });

    let dispatch = state.dispatcher();
    let onopen = move |link: Link| {
        read_link(&link).map(|setup| dispatch.emit(Action::Restart(Restart::OpenLink, setup)))
    };
    let latest = state.clone();
    let ondownload = use_latest(Callback::from(move |()| {
        let name = format!("fruit-ledger-{}.csv", latest.setup().seed);
        download(&name, "text/csv", &latest.ledger_csv());
    }));
    let history = &state.history;
    html! {
        <div class="stage-and-side">
            { cabinet::view(&state) }
            <div class="stack fruit-side">
                <Chart {history} />
                <Form setup={state.setup()} draft={state.draft.clone()} dispatch={state.dispatcher()} />
            </div>
            <div class="fruit-sheets">
                <Fold title="Odds"><Odds {history} /></Fold>
                <Fold title="Ledger"><Ledger {history} {ondownload} /></Fold>
            </div>
            <LinkOpener route={Route::Fruit} {onopen} />
            if let Some((restart, _)) = state.proposed {
                <RestartQuestion {restart} game="sitting" record="ledger" onanswer={state.callback(Action::AnswerRestart)} />
            }
        </div>
    }
}

/// Sounds and says what has just happened.
fn announce_and_sound(state: &State) {
    if state.is_spinning() {
        sound::play(&sounds::spin());
    } else {
        sound::play(sounds::result(state.history.latest()));
        announce(&wording::announcement(state));
    }
}
