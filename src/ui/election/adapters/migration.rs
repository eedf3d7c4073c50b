//! Moving what versions 1 and 2 stored into the database of elections. Nothing old is deleted until
//! the new has been saved.

use gloo::utils::window;
use js_sys::{Date, Object};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use yew::Callback;

use super::database::{Database, ELECTIONS, OLD_FILES, Put, Unavailable, bytes, field, to_value};
use crate::election::desk::{ElectionId, FileCopy, Item, RecordV2, SaveV1, Slot, first_election};
use crate::election::model::Selection;
use crate::ui::notices::Notice;
use crate::ui::store::{FirstSave, Model, Save};

/// Version 2 kept each record in `localStorage`, under a key that starts with this.
const RECORD_PREFIX: &str = "parlour.election.change.";
/// It changed these to tell other tabs of a new file.
const STAMP_PREFIX: &str = "parlour.election.stamp.";

/// The notice for something stored that cannot be used.
pub fn unreadable(text: String) -> Notice {
    const UNREADABLE: &str = "One of the election desk's saved changes is damaged, or comes from a newer \
        version of Parlour. It is not in use, and has not been deleted.";
    Notice { text: UNREADABLE.into(), save: Some(text.into()) }
}

/// The key `parlour.election`, which held everything in version 1. Version 2 holds the records made
/// from that, until they have been moved.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct UpgradedSave {
    pub(super) records: Vec<RecordV2>,
}

impl FirstSave for SaveV1 {}

impl Save for UpgradedSave {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    fn upgrade(previous: SaveV1) -> Self {
        Self { records: previous.into_records() }
    }
}

impl Model for UpgradedSave {
    /// The records have been stored.
    type Action = ();
    type Save = Self;

    const NAME: &'static str = "election";
    const NOUN: &'static str = "election desk";

    fn update(&mut self, (): ()) {
        self.records.clear();
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn restore(save: Self) -> Option<Self> {
        Some(save)
    }
}

pub struct Migration {
    /// Those of [`UpgradedSave`], and the way to say that they have been moved.
    pub records: Vec<RecordV2>,
    pub onmoved: Callback<()>,
}

/// The files of versions 1 and 2.
#[derive(Default)]
struct OldFiles {
    copies: Vec<(Slot, FileCopy)>,
    handles: Vec<(Slot, JsValue)>,
    /// What takes them out of the old store.
    removals: Vec<Put>,
}

impl Migration {
    /// Gives whatever could not be moved, so that it can be used all the same.
    pub async fn run(self, database: Option<&Database>, notify: &Callback<Notice>) -> Vec<Item> {
        let (keys, kept) = old_records(notify);
        let files = match database.filter(|it| it.has_old_files()) {
            Some(database) => old_files(database, notify).await.unwrap_or_default(),
            None => OldFiles::default(),
        };
        let items = first_election([&*self.records, &kept].concat(), files.copies.clone());
        if items.is_empty() && files.removals.is_empty() {
            return items;
        }
        if !matches!(save(database, &items, files).await, Ok(true)) {
            return items;
        }
        if let Some(storage) = local_storage() {
            keys.iter().for_each(|key| drop(storage.remove_item(key)));
        }
        if !self.records.is_empty() {
            self.onmoved.emit(());
        }
        Vec::new()
    }
}

/// Whatever has been stored under the same key since an earlier attempt is newer, and stays.
async fn save(
    database: Option<&Database>,
    items: &[Item],
    files: OldFiles,
) -> Result<bool, Unavailable> {
    let database = database.ok_or(Unavailable)?;
    let key = |item: &Item| item.key(ElectionId::FIRST).to_string();
    let stored = database.get(ELECTIONS, items.iter().map(key)).await?;
    let mut puts = files.removals;
    for (item, _) in items.iter().zip(stored).filter(|(_, stored)| stored.is_none()) {
        let handle = files
            .handles
            .iter()
            .find(|(of, _)| matches!(item, Item::File { slot, .. } if slot == of));
        let handle = handle.and_then(|(_, handle)| handle.clone().dyn_into().ok());
        puts.push((ELECTIONS, key(item), Some(to_value(ElectionId::FIRST, item, handle))));
    }
    Ok(puts.is_empty() || database.write(&puts)?.await)
}

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

/// The keys that are done with once these records have been moved. One that cannot be read stays.
fn old_records(notify: &Callback<Notice>) -> (Vec<String>, Vec<RecordV2>) {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
        data: RecordV2,
    }
    let (mut keys, mut records) = (Vec::new(), Vec::new());
    let Some(storage) = local_storage() else { return (keys, records) };
    for key in Object::keys(&storage).into_iter().filter_map(|key| key.as_string()) {
        if key.starts_with(RECORD_PREFIX) {
            let text = storage.get_item(&key).ok().flatten().unwrap_or_default();
            match serde_json::from_str(&text) {
                Ok(Versioned { version: 2, data }) => {
                    records.push(data);
                    keys.push(key);
                }
                _ => notify.emit(unreadable(text)),
            }
        } else if key.starts_with(STAMP_PREFIX) {
            keys.push(key);
        }
    }
    (keys, records)
}

async fn old_files(
    database: &Database,
    notify: &Callback<Notice>,
) -> Result<OldFiles, Unavailable> {
    let mut files = OldFiles::default();
    for slot in Slot::ALL {
        let keys = [slot.key().to_owned(), format!("{}.handle", slot.key())];
        let values = database.get(OLD_FILES, keys.iter().cloned()).await?;
        let [Some(value), handle] = &values[..] else { continue };
        files.removals.extend(keys.map(|key| (OLD_FILES, key, None)));
        files.handles.extend(handle.clone().map(|handle| (slot, handle)));
        match old_copy(value) {
            Some(copy) => files.copies.push((slot, copy)),
            None => {
                let aside = format!("{}.set-aside.{}", slot.key(), Date::now() as u64);
                files.removals.push((OLD_FILES, aside, Some(value.clone())));
                let is_newer = field(value, "version").and_then(|it| it.as_f64()) > Some(1.0);
                let cause = if is_newer {
                    "comes from a newer version of Parlour"
                } else {
                    "is damaged and could not be opened"
                };
                notify.emit(Notice::new(format!(
                    "The saved copy of your election's {} file {cause}. It has been set \
                     aside, not deleted. Drop the file again.",
                    slot.key()
                )));
            }
        }
    }
    Ok(files)
}

fn old_copy(value: &JsValue) -> Option<FileCopy> {
    let text = |name| field(value, name)?.as_string();
    let number = |name| field(value, name)?.as_f64();
    (number("version")? == 1.0).then_some(FileCopy {
        cut_short: field(value, "cutShort").is_some_and(|flag| flag.is_truthy()),
        selection: Selection { sheet: text("sheet"), ..Selection::default() },
        address: text("address"),
        ..FileCopy::new(text("name")?, bytes(value)?, number("readAt")? as u64)
    })
}
