//! Callbacks for listeners and timers, which outlive the render that set them up.

use yew::prelude::*;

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
