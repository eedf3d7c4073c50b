//! Files dragged over the page and dropped on it.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::file_access;
use super::sources::Sources;
use crate::election::desk::Slot;

/// Listens on the whole window, since a drop that misses would replace the page with the file.
pub fn listen(sources: &Rc<Sources>, onhover: &Callback<bool>) -> [EventListener; 4] {
    ["dragenter", "dragover", "dragleave", "drop"].map(|kind| {
        let (sources, onhover) = (sources.clone(), onhover.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let event: &DragEvent = event.unchecked_ref();
            let transfer = event.data_transfer();
            let Some(transfer) = transfer.filter(|it| it.types().includes(&"Files".into(), 0))
            else {
                return;
            };
            event.prevent_default();
            if kind == "drop" {
                let (sources, slot) = (sources.clone(), slot_under(event));
                let files = file_access::dropped(&transfer);
                spawn_local(async move { sources.offer(files.await, slot).await });
            }
            onhover
                .emit(kind != "drop" && (kind != "dragleave" || event.related_target().is_some()));
        })
    })
}

fn slot_under(event: &DragEvent) -> Option<Slot> {
    let target = event.target_dyn_into::<Element>()?.closest("[data-slot]").ok()??;
    let key = target.get_attribute("data-slot")?;
    Slot::ALL.into_iter().find(|slot| slot.key() == key)
}
