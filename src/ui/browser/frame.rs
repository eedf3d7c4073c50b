//! Letting the browser paint before slow work begins.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;
use yew::platform::spawn_local;
use yew::prelude::*;

thread_local! {
    /// They share one wait, since a click may leave a dozen.
    static WAITING: RefCell<Vec<Callback<()>>> = const { RefCell::new(Vec::new()) };
}

/// Calls `then` once the page has been painted. In a hidden tab, that is when it is next shown.
pub fn after_paint(then: Callback<()>) {
    let is_first = WAITING.with_borrow_mut(|waiting| {
        waiting.push(then);
        waiting.len() == 1
    });
    if is_first {
        spawn_local(async {
            // The first frame is the one to be painted, so the work belongs in the second.
            next_frame().await;
            next_frame().await;
            WAITING.take().iter().for_each(|then| then.emit(()));
        });
    }
}

async fn next_frame() {
    let frame = Promise::new(&mut |begun, _| drop(window().request_animation_frame(&begun)));
    let _ = JsFuture::from(frame).await;
}

/// The value as it was until its latest change has been painted.
#[hook]
pub fn use_deferred<T: Copy + PartialEq + 'static>(value: T) -> T {
    let deferred = use_state_eq(|| value);
    let setter = deferred.setter();
    use_effect_with(value, move |&value| after_paint(Callback::from(move |()| setter.set(value))));
    *deferred
}
