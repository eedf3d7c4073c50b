//! One key in `localStorage`, which other tabs may also write.

use web_sys::Storage;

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
    pub fn read_if_changed(&mut self) -> Option<String> {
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
        let new_key = format!("{}.set-aside.{}", self.key, js_sys::Date::now() as u64);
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
