//! Asking the browser not to clear the site's storage when the disk is full or the site is unused.

use std::cell::Cell;

use gloo::utils::window;

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Asks once a visit. Firefox passes the question to the user, so call this only when there is
/// something worth keeping. Nothing changes if the answer is no.
pub fn request_persistent_storage() {
    let storage = window().navigator().storage();
    // A page served over plain HTTP has no storage manager at all.
    if !HAS_ASKED.replace(true) && !storage.is_undefined() {
        let _ = storage.persist();
    }
}
