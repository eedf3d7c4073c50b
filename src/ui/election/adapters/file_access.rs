//! Getting files from the browser: dropped, picked, or read again through a handle.

use gloo::utils::window;
use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, DomException, File, FileSystemFileHandle};

use crate::election::desk::SourceError;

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
