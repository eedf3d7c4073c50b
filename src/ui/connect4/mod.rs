//! The Connect Four panel.

mod engine;
mod help;
mod keys;
mod share;
mod sounds;
mod state;
mod view;
mod wording;

use yew::prelude::*;

use super::browser::{announce, reduced_motion, sound, use_timeout};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::route::Route;
use super::store::use_store;
pub(super) use help::Help;
#[cfg(fuzzing)]
pub(super) use share::decode;
use state::Action;
pub(super) use state::State;

/// Long enough for any disc to land. The computer waits for it, so that each move can be seen.
const MOTION_MILLIS: u32 = 750;

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let store = use_store(State::default);
    keys::use_keys(&store, props.active);

    let job = store.job().filter(|_| props.active);
    let engine =
        engine::use_engine(job, store.callback(|(job, reply)| Action::EngineReplied(job, reply)));

    let wait = || if reduced_motion() { 0 } else { MOTION_MILLIS };
    let moving = store.motion.is_some().then(|| (store.event_count, wait()));
    use_timeout(moving, store.callback(|()| Action::MotionEnded));

    let state = store.clone();
    use_effect_with(store.event_count, move |_| {
        if let Some(news) = wording::announcement(&state) {
            announce(&news);
            sound::play(&sounds::of(&state));
        }
    });

    let dispatch = store.dispatcher();
    let onopen = move |link: Link| {
        let game = share::decode(&link).map_err(|why| format!("It has a mistake: {why}."))?;
        dispatch.emit(Action::OpenLink(game));
        Ok(())
    };
    html! {
        <>
            <LinkOpener route={Route::Connect4} {onopen} />
            { view::panel(&store, &engine) }
        </>
    }
}
