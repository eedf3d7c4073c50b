//! Questions about the page and its surroundings.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MediaQueryList, ScrollIntoViewOptions, ScrollLogicalPosition};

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
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64) % 1_000_000_000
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
