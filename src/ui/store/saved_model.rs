//! Keeping a model and its save in step, and telling the user when that fails.

use std::rc::Rc;

use yew::Callback;

use super::model::{Model, from_json, to_json};
use super::storage_key::StorageKey;
use super::versions::OpenError;
use crate::ui::browser::request_persistent_storage;
use crate::ui::notices::Notice;

const NEWER_TAB: &str = "A newer version of Parlour is open in another tab, so this one has \
    stopped saving. Reload to catch up.";

pub struct SavedModel<M> {
    pub model: Rc<M>,
    key: StorageKey,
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
        let (model, unusable) = match key.read_if_changed() {
            None => (fresh(), None),
            Some(text) => match from_json(&text) {
                Ok(model) => (model, None),
                Err(error) => (fresh(), Some((text, error))),
            },
        };
        let mut loaded = Self { model: Rc::new(model), key, status: Status::Saved, notify };
        if let Some((text, error)) = unusable {
            loaded.set_aside(text, error);
        }
        loaded
    }

    /// Whether it is waiting for room in storage.
    pub fn is_failing(&self) -> bool {
        matches!(self.status, Status::Unsaved | Status::Blocked)
    }

    pub fn update(&mut self, action: M::Action) {
        // A sleeping tab misses events, so look again before building on what it has.
        self.follow_other_tabs();
        let before = to_json(&*self.model);
        Rc::make_mut(&mut self.model).update(action);
        let after = to_json(&*self.model);
        if after != before || self.is_failing() {
            self.write(after);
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
    pub fn follow_other_tabs(&mut self) -> bool {
        let Some(text) = self.key.read_if_changed() else {
            return false;
        };
        match from_json(&text) {
            Ok(theirs) => {
                self.offer_unsaved_changes();
                Rc::make_mut(&mut self.model).follow(theirs);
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
