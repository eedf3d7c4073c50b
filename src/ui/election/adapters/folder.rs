//! A folder that the journalist has chosen, through the File System Access API.

use futures::future::{join_all, try_join_all};
use js_sys::{AsyncIterator, Object, Promise, Reflect, global};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, File, FileSystemDirectoryHandle, FileSystemFileHandle, FileSystemGetFileOptions,
    FileSystemWritableFileStream,
};

use super::database::field;
use super::file_access::object;
use crate::election::publish::site::{Folder, SiteFile};

// Only Chromium has these so far, and web-sys keeps them behind a flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = showDirectoryPicker)]
    fn show_directory_picker(options: &Object) -> Result<Promise, JsValue>;

    type Extended;

    #[wasm_bindgen(catch, method, js_name = requestPermission)]
    fn request_permission(handle: &Extended, options: &Object) -> Result<Promise, JsValue>;
}

#[derive(Clone, PartialEq)]
pub struct ChosenFolder(pub FileSystemDirectoryHandle);

fn to_write() -> Object {
    object(&[("mode", "readwrite".into())])
}

async fn outcome<T: JsCast>(promise: Promise) -> Result<T, JsValue> {
    Ok(JsFuture::from(promise).await?.unchecked_into())
}

fn in_words(error: JsValue) -> String {
    match error.dyn_ref().map(DomException::name).as_deref() {
        Some("NotAllowedError" | "SecurityError") => {
            "The browser has withdrawn its permission.".into()
        }
        Some("NotFoundError") => "The folder cannot be found.".into(),
        Some("QuotaExceededError") => "The disk is full.".into(),
        _ => field(&error, "message").and_then(|it| it.as_string()).unwrap_or_default(),
    }
}

impl ChosenFolder {
    pub fn can_be_chosen() -> bool {
        Reflect::has(&global(), &"showDirectoryPicker".into()).unwrap_or(false)
    }

    /// `None` if the journalist cancels.
    pub async fn choose() -> Option<Self> {
        Some(Self(outcome(show_directory_picker(&to_write()).ok()?).await.ok()?))
    }

    /// Asks permission again, as is needed after a reload. A refusal shows at the next write.
    pub async fn reopen(&self) {
        if let Ok(answer) = self.0.unchecked_ref::<Extended>().request_permission(&to_write()) {
            let _ = JsFuture::from(answer).await;
        }
    }

    async fn head(&self, name: &str) -> Result<String, JsValue> {
        let handle: FileSystemFileHandle = match outcome(self.0.get_file_handle(name)).await {
            Err(error) if field(&error, "name").is_some_and(|it| it == "NotFoundError") => {
                return Ok(String::new());
            }
            handle => handle?,
        };
        let file: File = outcome(handle.get_file()).await?;
        let head = file.slice_with_i32_and_i32(0, Self::HEAD as i32)?.text();
        Ok(JsFuture::from(head).await?.as_string().unwrap_or_default())
    }

    /// Writes a file's new text beside it. Closing the stream puts that in its place.
    async fn stage(&self, file: &SiteFile) -> Result<FileSystemWritableFileStream, JsValue> {
        let options = FileSystemGetFileOptions::new();
        options.set_create(true);
        let handle: FileSystemFileHandle =
            outcome(self.0.get_file_handle_with_options(&file.name, &options)).await?;
        let stream: FileSystemWritableFileStream = outcome(handle.create_writable()).await?;
        JsFuture::from(stream.write_with_str(&file.text)?).await?;
        Ok(stream)
    }
}

impl Folder for ChosenFolder {
    async fn names(&self) -> Result<Vec<String>, String> {
        let (keys, mut names): (AsyncIterator, _) = (self.0.keys(), Vec::new());
        loop {
            let next: JsValue = outcome(keys.next().map_err(in_words)?).await.map_err(in_words)?;
            let Some(name) = field(&next, "value").and_then(|it| it.as_string()) else {
                return Ok(names);
            };
            names.push(name);
        }
    }

    async fn heads(&self, names: &[&str]) -> Result<Vec<String>, String> {
        try_join_all(names.iter().map(|name| self.head(name))).await.map_err(in_words)
    }

    async fn write(&self, files: &[SiteFile]) -> Result<(), String> {
        let staged = join_all(files.iter().map(|file| self.stage(file))).await;
        if let Some(error) = staged.iter().find_map(|it| it.as_ref().err()) {
            join_all(staged.iter().flatten().map(|stream| JsFuture::from(stream.abort()))).await;
            // A new file has been created, and left empty.
            for file in files {
                if self.head(&file.name).await.is_ok_and(|head| head.is_empty()) {
                    let _ = self.remove(&file.name).await;
                }
            }
            return Err(in_words(error.clone()));
        }
        // Closing is slow, so only the last two wait their turn: the front page, and the word of it.
        let streams: Vec<_> = staged.into_iter().flatten().collect();
        let (first, last) = streams.split_at(streams.len().saturating_sub(2));
        for group in [first].into_iter().chain(last.chunks(1)) {
            try_join_all(group.iter().map(|it| JsFuture::from(it.close())))
                .await
                .map_err(in_words)?;
        }
        Ok(())
    }

    async fn remove(&self, name: &str) -> Result<(), String> {
        JsFuture::from(self.0.remove_entry(name)).await.map(drop).map_err(in_words)
    }
}
