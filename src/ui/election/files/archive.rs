//! Saved copies of the files. They are too big for `localStorage`, so they live in IndexedDB.

use gloo::utils::window;
use js_sys::{Date, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{FileSystemFileHandle, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::shelf::Slot;
use super::source::record;

const USUAL_DATABASE: &str = "parlour.election";
/// `assets/boot.js` names another database under this key, to set all the copies aside after a panic.
const DATABASE_KEY: &str = "parlour.database";
const STORE: &str = "files";
/// The version of each record.
const VERSION: f64 = 1.0;

pub struct Copy {
    pub name: String,
    pub read_at: f64,
    pub bytes: Vec<u8>,
}

/// Storage is full or blocked.
pub struct Unavailable;

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Self {
        Self
    }
}

pub enum Found {
    Nothing,
    Copy(Copy),
    Damaged,
    Newer,
}

pub async fn load(slot: Slot) -> Result<Found, Unavailable> {
    let stored = get(slot.key()).await?;
    let field = |name: &str| Reflect::get(&stored, &name.into()).ok();
    let copy = || {
        let bytes = field("bytes")?.dyn_into::<Uint8Array>().ok()?.to_vec();
        Some(Copy { name: field("name")?.as_string()?, read_at: field("readAt")?.as_f64()?, bytes })
    };
    Ok(match field("version").and_then(|version| version.as_f64()) {
        _ if stored.is_undefined() => Found::Nothing,
        Some(VERSION) => copy().map_or(Found::Damaged, Found::Copy),
        Some(version) if version > VERSION => Found::Newer,
        _ => Found::Damaged,
    })
}

pub async fn save(
    slot: Slot,
    name: &str,
    read_at: f64,
    bytes: &[u8],
    handle: Option<&FileSystemFileHandle>,
) -> Result<(), Unavailable> {
    let copy = record(&[
        ("version", VERSION.into()),
        ("name", name.into()),
        ("readAt", read_at.into()),
        ("bytes", Uint8Array::from(bytes).into()),
    ]);
    write(&[(slot.key(), Some(&copy)), (&handle_key(slot), handle.map(AsRef::as_ref))]).await
}

pub async fn remove(slot: Slot) -> Result<(), Unavailable> {
    write(&[(slot.key(), None), (&handle_key(slot), None)]).await
}

/// Moves a record that cannot be used to a key of its own.
pub async fn set_aside(slot: Slot) -> Result<(), Unavailable> {
    let aside = format!("{}.set-aside.{}", slot.key(), Date::now() as u64);
    write(&[(&aside, Some(&get(slot.key()).await?)), (slot.key(), None)]).await
}

/// Whatever is kept in place of the file's handle.
pub async fn handle(slot: Slot) -> Option<JsValue> {
    get(&handle_key(slot)).await.ok()
}

fn handle_key(slot: Slot) -> String {
    format!("{}.handle", slot.key())
}

async fn get(key: &str) -> Result<JsValue, Unavailable> {
    outcome(&open(IdbTransactionMode::Readonly).await?.get(&key.into())?).await
}

/// Puts or deletes under each key, all or nothing.
async fn write(changes: &[(&str, Option<&JsValue>)]) -> Result<(), Unavailable> {
    let store = open(IdbTransactionMode::Readwrite).await?;
    for &(key, value) in changes {
        value.map_or_else(
            || store.delete(&key.into()),
            |value| store.put_with_key(value, &key.into()),
        )?;
    }
    let transaction = store.transaction();
    // A full disk shows only when the transaction ends.
    let ended = Promise::new(&mut |done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    });
    JsFuture::from(ended).await?;
    Ok(())
}

fn database() -> String {
    let named = || window().local_storage().ok()??.get_item(DATABASE_KEY).ok()?;
    named().unwrap_or_else(|| USUAL_DATABASE.into())
}

async fn open(mode: IdbTransactionMode) -> Result<IdbObjectStore, Unavailable> {
    let request = window().indexed_db()?.ok_or(Unavailable)?.open_with_u32(&database(), 1)?;
    let opening = request.clone();
    let create = Closure::once(move || {
        opening
            .result()
            .and_then(|database| {
                database.unchecked_into::<IdbDatabase>().create_object_store(STORE)
            })
            .is_ok()
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database: IdbDatabase = outcome(&request).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, mode);
    // It closes once the transaction is over, and so never blocks a newer version in another tab.
    database.close();
    Ok(transaction?.object_store(STORE)?)
}

async fn outcome(request: &IdbRequest) -> Result<JsValue, Unavailable> {
    let answered = Promise::new(&mut |done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
    });
    JsFuture::from(answered).await?;
    Ok(request.result()?)
}
