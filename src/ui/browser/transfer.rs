//! Getting text out of the page: downloads and the clipboard.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlAnchorElement;

/// Long enough for any browser to have started reading a download.
const DOWNLOAD_GRACE_MILLIS: u32 = 60_000;

/// Saves the text as a file.
pub fn download(name: &str, media_type: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    download_url(name, &url);
    Timeout::new(DOWNLOAD_GRACE_MILLIS, move || drop(url)).forget();
}

/// Saves whatever a `blob:` or `data:` address holds.
pub fn download_url(name: &str, url: &str) {
    if let Ok(anchor) = document().create_element("a") {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(url);
        anchor.set_download(name);
        anchor.click();
    }
}

/// Puts the text on the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // A page served over plain HTTP has no clipboard at all.
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
