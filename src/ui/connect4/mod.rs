//! The Connect Four panel.

mod engine;
mod keys;
mod share;
mod sounds;
mod state;
mod view;
mod wording;

use yew::prelude::*;

use super::browser::{announce, reduced_motion, sound, use_deferred, use_timeout};
use super::link::use_link;
use super::route::Route;
use super::shell::PanelProps;
use super::store::{self, use_store};
#[cfg(fuzzing)]
pub(super) use share::decode;
use state::Action;
pub(super) use state::State;

type Store = store::Store<State>;

/// Long enough for any disc to land. The computer waits for it, so that each move can be seen.
const MOTION_MILLIS: u32 = 750;

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let store = use_store(State::fresh);
    use_link(Route::Connect4, store.callback(|link| Action::Link(share::decode(&link))));
    keys::use_keys(&store, props.active);

    let job = store.job().filter(|_| props.active);
    let engine = engine::use_engine(job, store.callback(|(job, reply)| Action::Hear(job, reply)));

    let wait = || if reduced_motion() { 0 } else { MOTION_MILLIS };
    let moving = store.motion.is_some().then(|| (store.events, wait()));
    use_timeout(moving, view::act(&store, Action::Rest));

    let state = store.clone();
    use_effect_with(store.events, move |_| {
        if let Some(news) = wording::news(&state) {
            announce(&news);
            sound::play(&sounds::of(&state));
        }
    });

    let switches = (store.game().rules(), store.analysis);
    let has_switched = use_deferred(switches) != switches;
    view::panel(&store, &engine, has_switched)
}
