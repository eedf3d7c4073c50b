//! The IndexedDB database that holds every election, as `Item`s under their keys.

use gloo::utils::window;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStoreParams, TransactionMode};
use js_sys::{Function, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::FileSystemFileHandle;

use super::file_access::object;
use crate::election::desk::{ElectionId, Item, Key};

const USUAL_NAME: &str = "parlour.election";
/// `assets/set-aside.js` names another database under this key, to set all the elections aside after a panic.
const NAME_KEY: &str = "parlour.database";
/// Version 1 had only [`OLD_FILES`].
const VERSION: u32 = 2;
pub const ELECTIONS: &str = "elections";
pub const OLD_FILES: &str = "files";

/// Storage is full or blocked.
pub struct Unavailable;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

/// One change: the store, the key, and the value or else `None` to delete it.
pub type Put = (&'static str, String, Option<JsValue>);

pub struct Database(idb::Database);

impl Database {
    pub async fn open() -> Result<Self, Unavailable> {
        let named = || window().local_storage().ok()??.get_item(NAME_KEY).ok()?;
        let mut request =
            Factory::new()?.open(&named().unwrap_or(USUAL_NAME.into()), Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            // Without its store the database refuses every transaction, which is reported.
            let _ = event
                .database()
                .map(|it| it.create_object_store(ELECTIONS, ObjectStoreParams::new()));
        });
        let mut database = request.await?;
        // It must never block a newer release in another tab.
        database.on_version_change(|event| {
            let database = event.target().and_then(|it| idb::Database::try_from(it).ok());
            database.iter().for_each(idb::Database::close);
        });
        Ok(Self(database))
    }

    pub fn has_old_files(&self) -> bool {
        self.0.store_names().iter().any(|name| name == OLD_FILES)
    }

    fn reader(&self, store: &str) -> Result<idb::ObjectStore, idb::Error> {
        self.0.transaction(&[store], TransactionMode::ReadOnly)?.object_store(store)
    }

    /// The values under these keys, as they all were at one moment.
    pub async fn get(
        &self,
        store: &str,
        keys: impl Iterator<Item = String>,
    ) -> Result<Vec<Option<JsValue>>, Unavailable> {
        let (store, mut values) = (self.reader(store)?, Vec::new());
        for key in keys {
            values.push(store.get(JsValue::from(key))?.await?);
        }
        Ok(values)
    }

    pub async fn starting_with(&self, prefix: &str) -> Result<Vec<JsValue>, Unavailable> {
        let range =
            KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?;
        Ok(self.reader(ELECTIONS)?.get_all(Some(range.into()), None)?.await?)
    }

    /// Makes all of the changes or none. The transaction starts at once, so writes keep their order.
    pub fn write(&self, puts: &[Put]) -> Result<impl Future<Output = bool> + use<>, Unavailable> {
        let stores: Vec<&str> = puts.iter().map(|(store, ..)| *store).collect();
        let transaction = self.0.transaction(&stores, TransactionMode::ReadWrite)?;
        let outcome = puts.iter().try_for_each(|(store, key, value)| {
            let (store, key) = (transaction.object_store(store)?, JsValue::from(key));
            match value {
                Some(value) => store.put(value, Some(&key)).map(drop),
                None => store.delete(key).map(drop),
            }
        });
        let mut transaction =
            if outcome.is_ok() { transaction.commit() } else { transaction.abort() }?;
        // The crate's own future ends at the first error, and the events that follow would throw.
        let ended = Promise::new(&mut |done, failed| {
            let call = |function: Function| move |_| drop(function.call0(&JsValue::NULL));
            transaction.on_complete(call(done));
            transaction.on_abort(call(failed));
        });
        Ok(async move {
            let is_saved = JsFuture::from(ended).await.is_ok();
            drop(transaction);
            is_saved
        })
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}

pub fn field(value: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(value, &name.into()).ok()
}

pub fn bytes(value: &JsValue) -> Option<Vec<u8>> {
    Some(field(value, "bytes")?.dyn_into::<Uint8Array>().ok()?.to_vec())
}

/// The value that holds an item. `handle` is the way back to a file on disk.
pub fn to_value(
    election: ElectionId,
    item: &Item,
    handle: Option<FileSystemFileHandle>,
) -> JsValue {
    let (json, bytes) = (item.to_json(election), item.bytes().map(Uint8Array::from));
    object(&[("json", json.into()), ("bytes", bytes.into()), ("handle", handle.into())]).into()
}

/// The item in a value, or else whatever text it has.
pub fn from_value(value: &JsValue) -> Result<(Key, Item), String> {
    let json = field(value, "json").and_then(|json| json.as_string()).unwrap_or_default();
    Item::read(&json, bytes(value)).ok_or(json)
}
