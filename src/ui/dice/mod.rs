//! The dice game's panel.

mod chart;
mod cube;
mod draft;
mod form;
mod help;
mod link;
mod scoreboard;
mod scoring;
mod sounds;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod wording;

use yew::prelude::*;

use chart::Chart;
use form::Form;
pub(super) use help::Help;
pub(super) use link::read_link;
use scoreboard::Scoreboard;
use scoring::Scoring;
use state::Action;
pub(super) use state::State;

use super::browser::{announce, new_seed, sound, use_timeout};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::restart::{Restart, RestartQuestion};
use super::route::Route;
use super::store::use_store;
use super::widgets::{Button, Fold, Icon, Look};
use crate::dice::{Game, Lineup};

/// Long enough to read one roll before the computer makes the next.
const COMPUTER_PAUSE_MILLIS: u32 = 1100;

#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    let state = use_store(|| State::new(Game::new(Lineup::default(), new_seed().into())));

    let tumbling = state.tumbling().map(|_| (state.event_count, cube::TUMBLE_MILLIS));
    use_timeout(tumbling, state.callback(|()| Action::ShowResult));
    let computer = active && state.computer_is_due();
    use_timeout(
        computer.then_some((state.event_count, COMPUTER_PAUSE_MILLIS)),
        state.callback(table::roll),
    );

    let latest = state.clone();
    use_effect_with(state.event_count, move |&event_count| {
        if active && event_count > 0 {
            announce_and_sound(&latest);
        }
    });

    let dispatch = state.dispatcher();
    let onopen = move |link: Link| {
        let game = read_link(&link).map_err(|fault| fault.to_string())?;
        dispatch.emit(Action::Restart(Restart::OpenLink, game));
        Ok(())
    };
    let game = state.shown();
    let latest = game.rolls().last().copied();
    html! {
        <div class="stage-and-side">
            <div class="stack">
                { table::view(&state) }
                <Scoring latest={latest.filter(|_| state.tumbling().is_none())} />
                <Fold title="How good is that roll?"><Chart {latest} /></Fold>
            </div>
            <div class="stack">
                if wording::is_match(game) {
                    <Scoreboard game={game.clone()} />
                }
                if state.last_match.is_some() {
                    <Button label="Bring back the last match" look={Look::Quiet} icon={Icon::Undo}
                        onpress={state.callback(|()| Action::BringBack)} />
                }
                <Form lineup={game.lineup().clone()} seed={game.seed().clone()} draft={state.draft.clone()}
                    dispatch={state.dispatcher()} />
            </div>
            <LinkOpener route={Route::Dice} {onopen} />
            if let Some((restart, _)) = state.proposed {
                <RestartQuestion {restart} game="match" record="scores" onanswer={state.callback(Action::AnswerRestart)} />
            }
        </div>
    }
}

/// Sounds and says what has just happened.
fn announce_and_sound(state: &State) {
    if state.tumbling().is_some() {
        sound::play(sounds::TUMBLE);
    } else {
        sound::play(sounds::result(state.shown()));
        announce(&wording::announcement(state.shown()));
    }
}
