//! The dice game's panel.

mod help;
mod link;
mod sounds;
mod state;
mod view;
mod wording;

use yew::prelude::*;

pub(super) use help::Help;
pub(super) use link::read_link;
use state::Action;
pub(super) use state::State;

use super::browser::{
    announce, bring_into_view, focus, new_seed, reduced_motion, sound, use_timeout,
};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::restart::{Cause, RestartQuestion};
use super::route::Route;
use super::store::use_store;

/// Long enough to read one roll before the computer makes the next.
const COMPUTER_PAUSE_MILLIS: u32 = 1100;
/// How long another tab is given to make that roll. It may have been closed.
const OTHER_TAB_MILLIS: u32 = 4000;

#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    let state = use_store(|| State::fresh(new_seed().into()));

    let tumbling = state.is_tumbling().then_some((state.event_count, view::TUMBLE_MILLIS));
    use_timeout(tumbling, state.callback(|()| Action::ShowResult));

    let step_count = state.landing().step_count();
    let pause = if state.other_tab_moved_last { OTHER_TAB_MILLIS } else { COMPUTER_PAUSE_MILLIS };
    use_timeout(
        (active && state.computer_is_due()).then_some((step_count as u64, pause)),
        state.callback(move |()| Action::ComputerPlays { instant: reduced_motion(), step_count }),
    );

    let latest = state.clone();
    use_effect_with(state.event_count, move |&count| {
        if active && count > 0 {
            announce_and_sound(&latest);
        }
    });
    use_effect_with(state.start_count, |&count| {
        if count > 0 {
            bring_into_view(view::TABLE_ID);
            focus(view::ROLL_ID);
        }
    });

    let dispatch = state.dispatcher();
    let onopen = move |link: Link| {
        dispatch.emit(Action::OpenLink(read_link(&link).map_err(|fault| fault.to_string())?));
        Ok(())
    };
    html! {
        <>
            { view::panel(&state) }
            <LinkOpener route={Route::Dice} {onopen}
                is_asking={state.proposal.as_ref().is_some_and(|it| it.cause == Cause::Link)} />
            if let Some(proposal) = &state.proposal {
                <RestartQuestion cause={proposal.cause} offers_same_seed={proposal.with_same_seed.is_some()}
                    game="match" record={state.has_something_to_lose().then_some("scores")} chances="dice" onanswer={state.callback(Action::Answer)} />
            }
        </>
    }
}

fn announce_and_sound(state: &State) {
    let game = &state.shown().game;
    if state.is_tumbling() {
        sound::play(sounds::TUMBLE);
    } else if state.advice().is_some() {
        announce(&wording::advice(game).unwrap_or_default());
    } else {
        sound::play(sounds::result(game));
        announce(&wording::announcement(game));
    }
}
