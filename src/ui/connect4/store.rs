//! The saved state, with the clock attached, since the reducer is given its time.

use std::ops::Deref;

use yew::prelude::*;

use super::state::{Action, State};
use crate::ui::browser::now;
use crate::ui::store;

#[derive(Clone)]
pub struct Store {
    saved: store::Store<State>,
    /// The same at every render, so a component that is given it is not drawn again for it.
    pub dispatch: Callback<Action>,
}

impl Store {
    /// A callback that turns its argument into an action.
    pub fn callback<T: 'static>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.dispatch.reform(action)
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.saved
    }
}

#[hook]
pub fn use_store() -> Store {
    let saved = store::use_store(State::default);
    let dispatch = use_callback(saved.dispatcher(), |action, it| it.emit((action, now())));
    Store { saved, dispatch }
}
