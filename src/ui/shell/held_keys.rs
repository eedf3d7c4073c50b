//! Making a held Enter key press a button once.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{HtmlTextAreaElement, KeyboardEvent};
use yew::TargetCast;

/// A browser clicks the focused button, or submits its form, at every repeat of Enter. Space needs
/// no such care, since it clicks when it is released.
pub fn ignore_held_enter() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, |event| {
        let is_held_enter =
            event.dyn_ref().is_some_and(|key: &KeyboardEvent| key.repeat() && key.key() == "Enter");
        if is_held_enter && event.target_dyn_into::<HtmlTextAreaElement>().is_none() {
            event.prevent_default();
            event.stop_propagation();
        }
    })
}
