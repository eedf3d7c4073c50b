//! Getting files from the browser, dropped, picked or through a handle, and reading them once or
//! over and over.

use std::rc::{Rc, Weak};

use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::{Array, Date, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, DomException, File, FileSystemFileHandle};
use yew::Callback;
use yew::platform::spawn_local;

use crate::election::Refusal;
use crate::election::desk::{SavedDesk, SourceError};
use crate::ui::election::address_access::OpenAddress;
use crate::ui::election::worker::Unpacker;

// Only Chromium has these so far, and web-sys keeps them behind a flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = showOpenFilePicker)]
    fn show_open_file_picker(options: &Object) -> Result<Promise, JsValue>;

    type Extended;

    #[wasm_bindgen(catch, method, js_name = getAsFileSystemHandle)]
    fn get_as_file_system_handle(item: &Extended) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, method, js_name = requestPermission)]
    fn request_permission(handle: &Extended) -> Result<Promise, JsValue>;
}

/// A file that the journalist has handed over.
#[derive(Clone)]
pub struct Handed {
    pub file: File,
    /// The way to read it again after it changes, where the browser gives one.
    pub handle: Option<FileSystemFileHandle>,
}

impl Handed {
    pub(super) async fn through(handle: JsValue) -> Option<Self> {
        let handle = as_handle(handle)?;
        Some(Self { file: current(&handle).await.ok()?, handle: Some(handle) })
    }
}

/// An object with these properties.
pub(super) fn object(properties: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (key, value) in properties {
        // A fresh object accepts any property.
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object
}

async fn settled(promise: Result<Promise, JsValue>) -> Option<JsValue> {
    JsFuture::from(promise.ok()?).await.ok()
}

fn as_handle(value: JsValue) -> Option<FileSystemFileHandle> {
    value.dyn_into().ok()
}

/// The files of a drop. They must be taken during the event, which is why this is not `async`.
pub(super) fn dropped(transfer: &DataTransfer) -> impl Future<Output = Vec<Handed>> + use<> {
    let items = transfer.items();
    let mut taken = Vec::new();
    for item in (0..items.length()).filter_map(|place| items.get(place)) {
        if let Ok(Some(file)) = item.get_as_file() {
            let handle = if window().is_secure_context() {
                item.unchecked_ref::<Extended>().get_as_file_system_handle()
            } else {
                Err(JsValue::NULL)
            };
            taken.push((file, handle));
        }
    }
    async move {
        let mut files = Vec::new();
        for (file, handle) in taken {
            files.push(Handed { file, handle: settled(handle).await.and_then(as_handle) });
        }
        files
    }
}

/// Opens the picker that gives handles. `None` if there is no such picker; empty if it is cancelled.
pub(super) async fn picked(several: bool) -> Option<Vec<Handed>> {
    let choice =
        JsFuture::from(show_open_file_picker(&object(&[("multiple", several.into())])).ok()?).await;
    let handles = match choice {
        Ok(handles) => Array::from(&handles),
        Err(error) => {
            return (Reflect::get(&error, &"name".into()).ok()? == "AbortError").then(Vec::new);
        }
    };
    let mut files = Vec::new();
    for handle in handles {
        files.extend(Handed::through(handle).await);
    }
    Some(files)
}

/// Asks permission to read a handle kept from an earlier visit.
pub(super) async fn reopened(handle: JsValue) -> Option<Handed> {
    settled(as_handle(handle.clone())?.unchecked_ref::<Extended>().request_permission()).await;
    Handed::through(handle).await
}

/// The file as it is now.
pub(super) async fn current(handle: &FileSystemFileHandle) -> Result<File, SourceError> {
    JsFuture::from(handle.get_file()).await.map(File::unchecked_from_js).map_err(
        |error| match error.dyn_ref().map(DomException::name).as_deref() {
            Some("NotAllowedError" | "SecurityError") => SourceError::Forbidden,
            _ => SourceError::Missing,
        },
    )
}

/// The file's bytes, unless it has changed or gone since it was opened.
pub(super) async fn bytes(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&settled(Ok(file.array_buffer())).await?).to_vec())
}

const POLL_MILLIS: u32 = 250;
/// A file whose size and time stamp are unchanged may still differ, so it is read again anyway, at
/// no more than this many bytes a millisecond.
const REREAD_RATE: f64 = 4000.0;
/// A file that cannot be opened has probably just changed again, so it gets this many tries.
const MOST_TRIES: u32 = 8;
const UNREADABLE: &str =
    "It could not be opened. Check that it is a file rather than a folder, and try again.";

/// The bytes of a file that has just been handed over, or why there are none.
pub async fn read_whole(Handed { file, handle }: &Handed) -> Result<Rc<[u8]>, String> {
    let size = file.size() as u64;
    if !file.name().ends_with(".json") || size > SavedDesk::LARGEST_FILE {
        Refusal::check_size(size).map_err(|refusal| refusal.to_string())?;
    }
    let mut file = file.clone();
    for _ in 0..MOST_TRIES {
        if let Some(bytes) = bytes(&file).await {
            return Ok(bytes.into());
        }
        let Some(handle) = handle else { break };
        file = current(handle).await.unwrap_or(file);
    }
    Err(UNREADABLE.into())
}

/// Keeps a source being looked at, until it is dropped.
pub struct Poller {
    _alive: Rc<()>,
}

/// The last read of the file.
struct Read {
    size_and_date: (f64, f64),
    at: f64,
    bytes: Rc<[u8]>,
}

impl Poller {
    /// A poller, and the way for its task to tell when it has been dropped.
    fn new() -> (Self, Weak<()>) {
        let alive = Rc::new(());
        let wanted = Rc::downgrade(&alive);
        (Self { _alive: alive }, wanted)
    }

    /// Looks at an address as often as is polite, and tells `onwait` the time of each next look.
    pub fn of_address(
        mut address: OpenAddress,
        at_once: bool,
        onlook: Callback<Result<Rc<[u8]>, SourceError>>,
        onwait: Callback<u64>,
    ) -> Self {
        let (poller, wanted) = Self::new();
        spawn_local(async move {
            let mut wait = if at_once { 0 } else { address.wait_millis() };
            loop {
                onwait.emit(Date::now() as u64 + u64::from(wait));
                TimeoutFuture::new(wait).await;
                if wanted.strong_count() == 0 {
                    return;
                }
                let seen = address.look().await;
                if wanted.strong_count() == 0 {
                    return;
                }
                onlook.emit(seen);
                wait = address.wait_millis();
            }
        });
        poller
    }

    /// Looks at a file several times a second.
    pub fn of_file(
        handle: FileSystemFileHandle,
        mut unpacker: Unpacker,
        onlook: Callback<Result<Rc<[u8]>, SourceError>>,
    ) -> Self {
        let (poller, wanted) = Self::new();
        spawn_local(async move {
            let mut last = None;
            loop {
                TimeoutFuture::new(POLL_MILLIS).await;
                if wanted.strong_count() == 0 {
                    return;
                }
                onlook.emit(match look(&handle, &mut last).await {
                    Ok(file) => unpacker.unpack(file).await.map_err(SourceError::Other),
                    failure => failure,
                });
            }
        });
        poller
    }
}

async fn look(
    handle: &FileSystemFileHandle,
    last: &mut Option<Read>,
) -> Result<Rc<[u8]>, SourceError> {
    let file: File = current(handle).await?;
    let size_and_date = (file.size(), file.last_modified());
    let is_fresh = |read: &&Read| {
        read.size_and_date == size_and_date && Date::now() - read.at < file.size() / REREAD_RATE
    };
    if let Some(read) = last.as_ref().filter(is_fresh) {
        return Ok(read.bytes.clone());
    }
    let bytes = read_whole(&Handed { file, handle: Some(handle.clone()) })
        .await
        .map_err(SourceError::Other)?;
    *last = Some(Read { size_and_date, at: Date::now(), bytes: bytes.clone() });
    Ok(bytes)
}
