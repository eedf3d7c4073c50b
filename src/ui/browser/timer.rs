//! Doing something a little later.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::latest::use_latest;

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
