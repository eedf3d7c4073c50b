//! Letting the browser paint before slow work begins.

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;
use yew::platform::spawn_local;
use yew::prelude::*;

/// Waits until what the page now holds has been painted. In a hidden tab, that is when it is shown.
pub async fn painted() {
    // The first call comes just before the paint, and the second in the frame after it.
    for _ in 0..2 {
        let frame = Promise::new(&mut |begun, _| drop(window().request_animation_frame(&begun)));
        let _ = JsFuture::from(frame).await;
    }
}

/// The value as it was until its latest change has been painted.
#[hook]
pub fn use_deferred<T: Copy + PartialEq + 'static>(value: T) -> T {
    let deferred = use_state_eq(|| value);
    let setter = deferred.setter();
    use_effect_with(value, move |&value| {
        spawn_local(async move {
            painted().await;
            setter.set(value);
        });
    });
    *deferred
}
