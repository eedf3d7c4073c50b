//! A panel's state: a reducer that is saved after every action and shared between tabs.

mod envelope;
mod slot;

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

#[cfg(any(test, fuzzing))]
pub use envelope::{open, seal};
use slot::Slot;

use super::notices::use_notify;

/// State that changes by actions and outlives the page.
pub trait Model: Clone + 'static {
    type Action: 'static;
    /// What is stored: the input, never what is derived from it.
    type Save: Serialize + DeserializeOwned;

    /// It is stored under `parlour.NAME`.
    const NAME: &'static str;
    /// What the user calls it, to follow "Your saved".
    const NOUN: &'static str;
    /// The version of [`Self::Save`].
    const VERSION: u32;

    fn update(&mut self, action: Self::Action);

    fn save(&self) -> Self::Save;

    /// Rebuilds the state. A save can hold anything: `None` means that it makes no sense.
    fn restore(save: Self::Save) -> Option<Self>;

    /// Takes up what another tab has saved. Override it to keep what only this tab knows, and to
    /// stop anything automatic from being played in both.
    fn follow(&mut self, theirs: Self) {
        *self = theirs;
    }
}

/// A model as of this render, and the way to change it.
pub struct Store<M: Model> {
    model: Rc<M>,
    dispatch: Callback<M::Action>,
}

impl<M: Model> Store<M> {
    pub fn dispatch(&self, action: M::Action) {
        self.dispatch.emit(action);
    }

    /// The way to change it, which is the same at every render. A component that is given this and
    /// only what it shows sits out every other action.
    pub fn dispatcher(&self) -> &Callback<M::Action> {
        &self.dispatch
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
    let notify = use_notify();
    let redraw = use_force_update();
    let kept = use_mut_ref(|| Kept::load(Slot::new(M::NAME, M::NOUN, notify), fresh));
    let wiring = use_memo((), |()| wire(&kept, redraw));
    let model = kept.borrow().model.clone();
    Store { model, dispatch: wiring.0.clone() }
}

/// Connects the two sources of change: this tab's actions, and other tabs' saves.
fn wire<M: Model>(
    kept: &Rc<RefCell<Kept<M>>>,
    redraw: UseForceUpdateHandle,
) -> (Callback<M::Action>, EventListener) {
    let dispatch = Callback::from({
        let (kept, redraw) = (kept.clone(), redraw.clone());
        move |action| {
            kept.borrow_mut().update(action);
            redraw.force_update();
        }
    });
    let kept = kept.clone();
    let listener = EventListener::new(&window(), "storage", move |_| {
        if kept.borrow_mut().catch_up() {
            redraw.force_update();
        }
    });
    (dispatch, listener)
}

/// A model and the place where it is kept.
struct Kept<M> {
    model: Rc<M>,
    slot: Slot,
}

impl<M: Model> Kept<M> {
    fn load(mut slot: Slot, fresh: fn() -> M) -> Self {
        let saved = slot.changed().and_then(|text| {
            envelope::open(&text).map_err(|fault| slot.set_aside(&text, fault)).ok()
        });
        Self { model: Rc::new(saved.unwrap_or_else(fresh)), slot }
    }

    fn update(&mut self, action: M::Action) {
        // A sleeping tab misses events, so look again before building on what it has.
        self.catch_up();
        let before = envelope::seal(&*self.model);
        Rc::make_mut(&mut self.model).update(action);
        let after = envelope::seal(&*self.model);
        self.slot.write(after != before, after);
    }

    /// Follows another tab, if one has saved since this one last looked.
    fn catch_up(&mut self) -> bool {
        let Some(text) = self.slot.changed() else {
            return false;
        };
        match envelope::open(&text) {
            Ok(theirs) => {
                if self.slot.is_behind() {
                    self.slot.rescue(envelope::seal(&*self.model));
                }
                Rc::make_mut(&mut self.model).follow(theirs);
            }
            Err(fault) => self.slot.give_way(&text, fault),
        }
        true
    }
}
