//! Small pieces of glue to the browser that every panel may use.

pub mod sound;

use std::cell::Cell;

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    HtmlAnchorElement, HtmlElement, MediaQueryList, ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::prelude::*;

/// Whether the user has asked for results without animation.
pub fn reduced_motion() -> bool {
    thread_local! {
        // Kept, since it is asked at every move and follows the setting by itself.
        static QUERY: Option<MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

/// A seed from the system's randomness, or failing that from the clock. It has nine digits at
/// most, so that it can be read out or typed.
pub fn new_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now()) % 1_000_000_000
}

/// Moves the keyboard's focus to the element with this id, if it is there.
pub fn focus(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Scrolls as little as it takes to show the element with this id.
pub fn bring_into_view(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// The address of one of a worker's files. They are in a folder named for their contents, so
/// that a page can only ever meet the worker that it was built with.
pub fn worker_url(worker: &str, file: &str) -> String {
    let folder = document()
        .get_element_by_id(&format!("{worker}-folder"))
        .and_then(|meta| meta.get_attribute("content"));
    format!("./{}/{file}", folder.unwrap_or_default())
}

/// How many past announcements stay in the region.
const KEPT: u32 = 4;

/// Has a screen reader say this, once.
pub fn announce(text: &str) {
    let document = document();
    let (Some(region), Ok(line)) =
        (document.get_element_by_id("live"), document.create_element("p"))
    else {
        return;
    };
    // A new node each time, or the same result twice running would be heard only once.
    line.set_text_content(Some(text));
    let _ = region.append_child(&line);
    if region.child_element_count() > KEPT
        && let Some(oldest) = region.first_element_child()
    {
        oldest.remove();
    }
}

/// A callback that never changes, and calls the one given at the latest render.
#[hook]
pub fn use_latest<In: 'static, Out: 'static>(callback: Callback<In, Out>) -> Callback<In, Out> {
    let latest = use_mut_ref(|| callback.clone());
    *latest.borrow_mut() = callback;
    use_callback((), move |input, ()| {
        let callback = latest.borrow().clone();
        callback.emit(input)
    })
}

/// While `due` is `Some((id, millis))`, calls `ondue` once after that long. Any change to `due`
/// starts the wait again, and `None` cancels it.
#[hook]
pub fn use_timeout(due: Option<(u64, u32)>, ondue: Callback<()>) {
    let ondue = use_latest(ondue);
    use_effect_with(due, move |due| {
        let timeout = due.map(|(_, millis)| Timeout::new(millis, move || ondue.emit(())));
        move || drop(timeout)
    });
}

/// Long enough for any browser to have started reading a download.
const DOWNLOAD_GRACE_MILLIS: u32 = 60_000;

/// Saves the text or the bytes as a file.
pub fn download(name: &str, media_type: &str, contents: impl AsRef<[u8]>) {
    let url = ObjectUrl::from(Blob::new_with_options(contents.as_ref(), Some(media_type)));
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

/// Offers a link through the device's share sheet. False if it has none, or nothing was sent.
pub async fn share(url: &str) -> bool {
    let (navigator, data) = (window().navigator(), web_sys::ShareData::new());
    data.set_url(url);
    js_sys::Reflect::has(&navigator, &"share".into()).unwrap_or(false)
        && JsFuture::from(navigator.share_with_data(&data)).await.is_ok()
}

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Asks the browser not to clear the site's storage when the disk is full or the site is unused.
///
/// It asks once a visit. Firefox passes the question to the user, so call this only when there is
/// something worth keeping. Nothing changes if the answer is no.
pub fn request_persistent_storage() {
    let storage = window().navigator().storage();
    // A page served over plain HTTP has no storage manager at all.
    if !HAS_ASKED.replace(true) && !storage.is_undefined() {
        let _ = storage.persist();
    }
}

/// The time, in milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}
