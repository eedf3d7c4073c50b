//! The Connect Four panel.

mod engine;
mod help;
mod keys;
mod share;
mod sounds;
mod state;
mod store;
mod view;
mod wording;

use yew::prelude::*;

use super::browser::{announce, reduced_motion, sound, use_timeout};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::route::Route;
pub(super) use help::Help;
#[cfg(fuzzing)]
pub(super) use share::decode;
pub(super) use state::State;
use state::{Action, Step};

/// Long enough for any disc to land. The computer waits for it, so that each move can be seen.
const MOTION_MILLIS: u32 = 750;
/// Long enough to read the line above the board.
const READING_MILLIS: u32 = 2200;

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let store = store::use_store();
    keys::use_keys(&store, props.active);

    let job = store.job().filter(|_| props.active);
    let engine =
        engine::use_engine(job, store.callback(|(job, reply)| Action::EngineReplied(job, reply)));

    let pause = store.motion.as_ref().map(|motion| (motion.id, pause_millis(&store)));
    use_timeout(pause, store.callback(|()| Action::MotionEnded));

    let state = store.clone();
    use_effect_with(store.event_count, move |_| {
        if let Some(news) = wording::announcement(&state) {
            announce(&news);
            sound::play(&sounds::of(&state));
        }
    });

    let onopen = use_callback(store.dispatch.clone(), |link: Link, dispatch| {
        let opening = share::decode(&link).map_err(|why| format!("It has a mistake: {why}."))?;
        dispatch.emit(Action::OpenLink(opening));
        Ok(())
    });
    html! {
        <>
            <LinkOpener route={Route::Connect4} {onopen} />
            { view::panel(&store, &engine) }
        </>
    }
}

/// How long the board stays as it is before anything automatic happens. A line that the computer
/// plays out is there to be watched, so it keeps its pace even with no animation.
fn pause_millis(state: &State) -> u32 {
    let is_playing_out = state.attempt().is_some_and(|it| it.is_playing_out());
    match state.reviewing().and_then(|it| it.step()) {
        Some(Step::ShowingBetterMove | Step::Retried { .. }) => READING_MILLIS,
        Some(Step::PlayingOut) => MOTION_MILLIS,
        _ if reduced_motion() && !is_playing_out => 0,
        _ => MOTION_MILLIS,
    }
}
