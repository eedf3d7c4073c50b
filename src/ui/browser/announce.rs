//! The page's one live region.

use gloo::utils::document;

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
