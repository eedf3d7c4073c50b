//! How a component gets a saved model, and changes it.

use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::window;
use yew::prelude::*;

use super::model::Model;
use super::saved_model::SavedModel;
use crate::ui::notices::{use_notice_while, use_notify};

const NOT_SAVING: &str = "Parlour is not saving: this browser's storage is full or blocked. \
    Everything still works, but what you do now will be gone after a reload.";
const RETRY_MILLIS: u32 = 3000;

/// A model as of this render, and the way to change it.
pub struct Store<M: Model> {
    model: Rc<M>,
    dispatch: Callback<M::Action>,
}

impl<M: Model> Store<M> {
    /// The way to change it, which is the same at every render. A component that is given this and
    /// only what it shows is not drawn again for other actions.
    pub fn dispatcher(&self) -> Callback<M::Action> {
        self.dispatch.clone()
    }

    /// A callback that turns its argument into an action.
    pub fn callback<T: 'static>(&self, action: impl Fn(T) -> M::Action + 'static) -> Callback<T> {
        self.dispatch.reform(action)
    }
}

impl<M: Model> Deref for Store<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.model
    }
}

impl<M: Model> Clone for Store<M> {
    fn clone(&self) -> Self {
        Self { model: self.model.clone(), dispatch: self.dispatch.clone() }
    }
}

/// The saved model, or a `fresh` one if there is none that can be used.
#[hook]
pub fn use_store<M: Model>(fresh: fn() -> M) -> Store<M> {
    let (notify, redraw) = (use_notify(), use_force_update());
    let saved = use_mut_ref(|| SavedModel::load(fresh, notify));

    let dispatch = use_callback((), {
        let (saved, redraw) = (saved.clone(), redraw.clone());
        move |action, ()| {
            saved.borrow_mut().update(action);
            redraw.force_update();
        }
    });

    use_effect_with((), {
        let (saved, redraw) = (saved.clone(), redraw.clone());
        move |()| {
            let follow = move || {
                if saved.borrow_mut().follow_other_tabs() {
                    redraw.force_update();
                }
            };
            follow();
            let listener = EventListener::new(&window(), "storage", move |_| follow());
            move || drop(listener)
        }
    });

    let is_failing = saved.borrow().is_failing();
    use_notice_while(is_failing, NOT_SAVING);
    use_effect_with(is_failing, {
        let saved = saved.clone();
        move |&is_failing| {
            let retry = move || {
                saved.borrow_mut().retry();
                redraw.force_update();
            };
            let interval = is_failing.then(|| Interval::new(RETRY_MILLIS, retry));
            move || drop(interval)
        }
    });

    let model = saved.borrow().model.clone();
    Store { model, dispatch }
}
