//! The live night's records in `localStorage`, one to a key.
//!
//! `localStorage` has no lock, so two tabs that change one key lose each other's work. Writing or
//! deleting a whole key is atomic, and no two tabs write the same one.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use gloo::utils::window;
use js_sys::Object;
use serde::{Deserialize, Serialize};
use web_sys::Storage;
use yew::Callback;

use crate::election::desk::{Record, RecordId};
use crate::ui::browser::request_persistent_storage;
use crate::ui::notices::Notice;

const PREFIX: &str = "parlour.election.change.";
const VERSION: u32 = 2;
const UNREADABLE: &str = "One of the election desk's saved changes is damaged, or comes from a newer \
    version of Parlour. It is not in use, and has not been deleted.";

#[derive(Serialize, Deserialize)]
struct Versioned {
    version: u32,
    data: Record,
}

pub struct Records {
    /// What each key held when it was first read, which never changes. `None` if it was unreadable.
    read: RefCell<BTreeMap<String, Option<Record>>>,
    /// Those that storage has refused so far.
    unsaved: RefCell<BTreeMap<RecordId, Record>>,
    notify: Callback<Notice>,
}

pub(super) fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn key(id: RecordId) -> String {
    format!("{PREFIX}{id}")
}

impl Records {
    pub fn new(notify: Callback<Notice>) -> Self {
        Self { read: RefCell::default(), unsaved: RefCell::default(), notify }
    }

    pub fn is_failing(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    pub fn store(&self, record: Record) {
        let stored = Versioned { version: VERSION, data: record };
        let (text, record) = (serde_json::to_string(&stored).unwrap_or_default(), stored.data);
        if record.change.is_correction() {
            request_persistent_storage();
        }
        if storage().is_none_or(|storage| storage.set_item(&key(record.id), &text).is_err()) {
            self.unsaved.borrow_mut().insert(record.id, record);
        }
    }

    pub fn delete(&self, id: RecordId) {
        self.unsaved.borrow_mut().remove(&id);
        // This fails only where storage is blocked, and then the key was never written.
        let _ = storage().map(|storage| storage.remove_item(&key(id)));
    }

    pub fn retry(&self) {
        self.unsaved.take().into_values().for_each(|record| self.store(record));
    }

    /// Every stored record, and this tab's unsaved ones.
    pub fn load(&self) -> Vec<Record> {
        let mut records: Vec<Record> = self.unsaved.borrow().values().cloned().collect();
        let Some(storage) = storage() else { return records };
        let keys = Object::keys(&storage).into_iter().filter_map(|key| key.as_string());
        let keys: BTreeSet<String> = keys.filter(|key| key.starts_with(PREFIX)).collect();
        self.read.borrow_mut().retain(|key, _| keys.contains(key));
        for key in keys {
            if !self.read.borrow().contains_key(&key) {
                let Ok(Some(text)) = storage.get_item(&key) else { continue };
                let record = self.read_record(text);
                self.read.borrow_mut().insert(key.clone(), record);
            }
            records.extend(self.read.borrow()[&key].clone());
        }
        records
    }

    fn read_record(&self, text: String) -> Option<Record> {
        let stored =
            serde_json::from_str::<Versioned>(&text).ok().filter(|it| it.version == VERSION);
        if stored.is_none() {
            self.notify.emit(Notice { text: UNREADABLE.into(), save: Some(text.into()) });
        }
        stored.map(|stored| stored.data)
    }
}
