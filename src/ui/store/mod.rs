//! A panel's state: a reducer that is saved after every action and shared between tabs.

mod model;
mod recent;

use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::window;
use web_sys::Storage;
use yew::prelude::*;

use super::browser::{new_seed, now, request_persistent_storage};
use super::notices::{Notice, use_notice_while, use_notify};
use model::OpenError;
pub use model::{FirstSave, Model, Save, from_json, to_json};
use recent::RecentActions;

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

const NEWER_TAB: &str = "A newer version of Parlour is open in another tab, so this one has \
    stopped saving. Reload to catch up.";

/// Keeps a model and its save in step, and tells the user when that fails.
pub struct SavedModel<M: Model> {
    pub model: Rc<M>,
    key: StorageKey,
    recent: RecentActions<M>,
    status: Status,
    notify: Callback<Notice>,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Saved,
    /// The model has changes that storage has refused so far.
    Unsaved,
    /// The key holds a save that cannot be opened, and there is no room yet to set it aside.
    Blocked,
    /// The key holds a newer release's save, which must not be overwritten.
    ReadOnly,
}

impl<M: Model> SavedModel<M> {
    /// The saved model, or a `fresh` one if there is none that can be used.
    pub fn load(fresh: fn() -> M, notify: Callback<Notice>) -> Self {
        let mut key = StorageKey::new(M::NAME);
        let (saved, mut recent) = (key.read_if_changed(), RecentActions::new(new_seed() as u32));
        recent.take_lost(saved.as_deref().unwrap_or_default(), now());
        let (model, unusable) = match saved {
            None => (fresh(), None),
            Some(text) => match from_json(&text) {
                Ok(model) => (model, None),
                Err(error) => (fresh(), Some((text, error))),
            },
        };
        let mut loaded = Self { model: Rc::new(model), key, recent, status: Status::Saved, notify };
        if let Some((text, error)) = unusable {
            loaded.set_aside(text, error);
        }
        loaded.merge_backups();
        loaded
    }

    /// Takes in the saves that `assets/backup.js` has left beside this one. Each stays until the
    /// result is stored.
    fn merge_backups(&mut self) -> Option<()> {
        let (storage, prefix) = (storage()?, format!("{}.restored.", self.key.key));
        let keys = (0..storage.length().ok()?).filter_map(|index| storage.key(index).ok()?);
        for key in Vec::from_iter(keys.filter(|key| key.starts_with(&prefix))) {
            let text = storage.get_item(&key).ok()??;
            if let Ok(backup) = from_json(&text) {
                Rc::make_mut(&mut self.model).merge(backup);
                self.write(to_json(&*self.model));
                (self.status == Status::Saved).then(|| storage.remove_item(&key));
            } else {
                let message = format!(
                    "The {} in the backup is damaged, or from a newer version of Parlour.",
                    M::NOUN
                );
                self.notify.emit(Notice { text: message.into(), save: Some(text.into()) });
                storage.remove_item(&key).ok()?;
            }
        }
        Some(())
    }

    /// Whether it is waiting for room in storage.
    pub fn is_failing(&self) -> bool {
        matches!(self.status, Status::Unsaved | Status::Blocked)
    }

    pub fn update(&mut self, action: M::Action) {
        // A sleeping tab misses events, so look again before building on what it has.
        self.follow_other_tabs();
        self.apply(action);
    }

    fn apply(&mut self, action: M::Action) {
        let before = self.model.clone();
        Rc::make_mut(&mut self.model).update(action.clone());
        let text = to_json(&*self.model);
        let changes_save = text != to_json(&*before);
        self.recent.add(before, action, changes_save, now());
        if changes_save || self.is_failing() {
            self.write(text);
        }
    }

    /// Tries again to store changes that were refused.
    pub fn retry(&mut self) {
        self.follow_other_tabs();
        if self.is_failing() {
            self.write(to_json(&*self.model));
        }
    }

    /// Takes up another tab's save, and says whether there was one since this tab last looked.
    fn follow_other_tabs(&mut self) -> bool {
        let Some(text) = self.key.read_if_changed() else {
            return false;
        };
        match from_json(&text) {
            Ok(theirs) => {
                let lost = self.recent.take_lost(&text, now()).filter(|_| !self.is_failing());
                self.offer_unsaved_changes();
                let (before, actions) = lost.unwrap_or_else(|| (self.model.clone(), Vec::new()));
                self.model = before;
                Rc::make_mut(&mut self.model).follow(theirs);
                actions.into_iter().for_each(|action| self.apply(action));
            }
            Err(OpenError::Damaged) => self.set_aside(text, OpenError::Damaged),
            Err(OpenError::Newer) => {
                self.status = Status::ReadOnly;
                self.notify.emit(Notice::new(NEWER_TAB));
            }
        }
        true
    }

    fn write(&mut self, text: String) {
        let is_blocked = self.status == Status::Blocked && !self.key.set_aside();
        if is_blocked || self.status == Status::ReadOnly {
            return;
        }
        let text = self.recent.stamp(&text);
        self.status = if self.key.write(text) { Status::Saved } else { Status::Unsaved };
        if self.model.is_worth_keeping() {
            request_persistent_storage();
        }
    }

    /// Offers them as a download, since another tab's save is about to replace them.
    fn offer_unsaved_changes(&mut self) {
        if self.is_failing() {
            self.status = Status::Saved;
            let text = format!(
                "Another tab has replaced your {}, and storage was too full to save this tab's changes.",
                M::NOUN
            );
            self.notify
                .emit(Notice { text: text.into(), save: Some(to_json(&*self.model).into()) });
        }
    }

    /// Moves a save that cannot be opened out of the way, and says so.
    fn set_aside(&mut self, save: String, error: OpenError) {
        let cause = match error {
            OpenError::Damaged => "is damaged and could not be opened",
            OpenError::Newer => "comes from a newer version of Parlour",
        };
        let outcome = if self.key.set_aside() {
            "It has been set aside, not deleted."
        } else {
            self.status = Status::Blocked;
            "It will be set aside, not deleted, as soon as there is room."
        };
        let text = format!("Your saved {} {cause}. {outcome}", M::NOUN);
        self.notify.emit(Notice { text: text.into(), save: Some(save.into()) });
    }
}

/// One key in `localStorage`, which other tabs may also write. A failed write leaves it as it was.
pub struct StorageKey {
    key: String,
    /// What the key held when this tab last read or wrote it.
    last_seen: Option<String>,
}

impl StorageKey {
    pub fn new(name: &str) -> Self {
        Self { key: format!("parlour.{name}"), last_seen: None }
    }

    /// What is stored, if this tab has not seen it yet.
    fn read_if_changed(&mut self) -> Option<String> {
        let stored = storage()?.get_item(&self.key).ok()?;
        if stored == self.last_seen {
            return None;
        }
        self.last_seen.clone_from(&stored);
        stored
    }

    /// Stores the text. False if storage is full or blocked.
    pub fn write(&mut self, text: String) -> bool {
        let is_written = set_item(&self.key, &text);
        if is_written {
            self.last_seen = Some(text);
        }
        is_written
    }

    /// Moves what was last read to a key of its own. False if there is no room.
    pub fn set_aside(&mut self) -> bool {
        let new_key = format!("{}.set-aside.{}", self.key, now());
        let is_moved = self.last_seen.as_ref().is_some_and(|text| set_item(&new_key, text))
            && storage().is_some_and(|storage| storage.remove_item(&self.key).is_ok());
        if is_moved {
            self.last_seen = None;
        }
        is_moved
    }
}

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok().flatten()
}

fn set_item(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}
