//! One key in `localStorage`, and what to tell the user when it lets them down.

use web_sys::Storage;
use yew::Callback;

use super::envelope::Fault;
use crate::ui::notices::Notice;

const NOT_SAVING: &str = "Parlour is not saving: this browser's storage is full or blocked. \
    Everything still works, but what you do now will be gone after a reload.";

pub struct Slot {
    key: String,
    noun: &'static str,
    notify: Callback<Notice>,
    /// What the key held when this tab last read or wrote it.
    seen: Option<String>,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Saving,
    /// The last write failed, and the user knows. Each action tries again.
    Failing,
    /// The key holds something that must not be overwritten.
    Closed,
}

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok().flatten()
}

fn put(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

impl Slot {
    pub fn new(name: &str, noun: &'static str, notify: Callback<Notice>) -> Self {
        Self { key: format!("parlour.{name}"), noun, notify, seen: None, state: State::Saving }
    }

    /// What is stored, if this tab has not seen it yet.
    pub fn changed(&mut self) -> Option<String> {
        let stored = storage()?.get_item(&self.key).ok()?;
        if stored == self.seen {
            return None;
        }
        self.seen.clone_from(&stored);
        stored
    }

    /// Stores the text if it `is_news`, or if the last attempt failed.
    pub fn write(&mut self, is_news: bool, text: String) {
        if self.state == State::Closed || (self.state == State::Saving && !is_news) {
            return;
        }
        if put(&self.key, &text) {
            self.seen = Some(text);
            self.state = State::Saving;
        } else if self.state == State::Saving {
            self.state = State::Failing;
            self.notify.emit(Notice::new(NOT_SAVING));
        }
    }

    /// Whether this tab has changes that are not in storage.
    pub fn is_behind(&self) -> bool {
        self.state == State::Failing
    }

    /// Offers those changes as a download, since another tab's save is about to replace them.
    pub fn rescue(&mut self, unsaved: String) {
        self.state = State::Saving;
        let text = format!(
            "Another tab has replaced your {}, and storage was too full to save this tab's changes.",
            self.noun
        );
        self.notify.emit(Notice { text: text.into(), rescued: Some(unsaved.into()) });
    }

    /// Moves a save that cannot be opened to a key of its own, and says so.
    pub fn set_aside(&mut self, text: &str, fault: Fault) {
        let aside = format!("{}.set-aside.{}", self.key, js_sys::Date::now() as u64);
        let moved = put(&aside, text)
            && storage().is_some_and(|storage| storage.remove_item(&self.key).is_ok());
        let outcome = if moved {
            self.seen = None;
            "It has been set aside, not deleted."
        } else {
            self.state = State::Closed;
            "There is no room to set it aside, so it is untouched and this panel is not saving."
        };
        let cause = match fault {
            Fault::Damaged => "is damaged and could not be opened",
            Fault::Newer => "comes from a newer version of Parlour",
        };
        self.notify.emit(Notice {
            text: format!("Your saved {} {cause}. {outcome}", self.noun).into(),
            rescued: Some(text.to_owned().into()),
        });
    }

    /// Deals with a save that another tab wrote and this one cannot open.
    pub fn give_way(&mut self, text: &str, fault: Fault) {
        match fault {
            Fault::Damaged => self.set_aside(text, fault),
            Fault::Newer => {
                self.state = State::Closed;
                self.notify.emit(Notice::new(
                    "A newer version of Parlour is open in another tab, so this one has stopped \
                     saving. Reload to catch up.",
                ));
            }
        }
    }
}
