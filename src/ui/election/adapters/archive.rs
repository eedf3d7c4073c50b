//! Saved copies of the files. They are too big for `localStorage`, so they live in IndexedDB.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Date, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{FileSystemFileHandle, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::file_access::record;
use crate::election::desk::{FileCopy, Slot};
use crate::election::model::Selection;

const USUAL_DATABASE: &str = "parlour.election";
/// `assets/set-aside.js` names another database under this key, to set all the copies aside after a panic.
const DATABASE_KEY: &str = "parlour.database";
const STORE: &str = "files";
/// The version of each record.
const VERSION: f64 = 1.0;

/// A request that has had no answer for this long has hung.
const LONGEST_WAIT_MILLIS: u32 = 10_000;

/// Storage is full or blocked.
pub struct Unavailable;

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Self {
        Self
    }
}

pub enum Found {
    Nothing,
    Copy(FileCopy),
    Damaged,
    Newer,
}

pub async fn load(slot: Slot) -> Result<Found, Unavailable> {
    let stored = get(slot.key()).await?;
    let field = |name: &str| Reflect::get(&stored, &name.into()).ok();
    let copy = || {
        let bytes = field("bytes")?.dyn_into::<Uint8Array>().ok()?.to_vec();
        let text = |name| field(name)?.as_string();
        Some(FileCopy {
            cut_short: field("cutShort").is_some_and(|flag| flag.is_truthy()),
            selection: Selection {
                sheet: text("sheet"),
                only: text("only")
                    .and_then(|only| serde_json::from_str(&only).ok())
                    .unwrap_or_default(),
            },
            address: text("address"),
            ..FileCopy::new(text("name")?, bytes, field("readAt")?.as_f64()? as u64)
        })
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
    copy: &FileCopy,
    handle: Option<&FileSystemFileHandle>,
) -> Result<(), Unavailable> {
    let copy = record(&[
        ("version", VERSION.into()),
        ("name", copy.name.as_str().into()),
        ("readAt", (copy.read_at as f64).into()),
        ("bytes", Uint8Array::from(&*copy.bytes).into()),
        ("cutShort", copy.cut_short.into()),
        ("sheet", copy.selection.sheet.as_deref().into()),
        ("only", serde_json::to_string(&copy.selection.only).ok().into()),
        ("address", copy.address.as_deref().into()),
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
    let create = Closure::once_into_js(move || {
        opening
            .result()
            .and_then(|database| {
                database.unchecked_into::<IdbDatabase>().create_object_store(STORE)
            })
            .is_ok()
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    let database: IdbDatabase = outcome(&request).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, mode);
    // It closes once the transaction is over, and so never blocks a newer version in another tab.
    database.close();
    Ok(transaction?.object_store(STORE)?)
}

async fn outcome(request: &IdbRequest) -> Result<JsValue, Unavailable> {
    let mut deadline = None;
    let answered = Promise::new(&mut |done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
        deadline =
            Some(Timeout::new(LONGEST_WAIT_MILLIS, move || drop(failed.call0(&JsValue::NULL))));
    });
    JsFuture::from(answered).await?;
    Ok(request.result()?)
}
