//! Messages to and from this site's other tabs.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};
use yew::Callback;

use crate::election::desk::TabMessage;

/// It ends in the version of what it carries.
const NAME: &str = "parlour.election.3";

pub struct Channel {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl Channel {
    pub fn open(onmessage: Callback<TabMessage>) -> Option<Self> {
        let channel = BroadcastChannel::new(NAME).ok()?;
        let listener = EventListener::new(&channel, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            if let Some(message) = text.and_then(|text| serde_json::from_str(&text).ok()) {
                onmessage.emit(message);
            }
        });
        Some(Self { channel, _listener: listener })
    }

    pub fn tell(&self, message: &TabMessage) {
        let _ =
            self.channel.post_message(&serde_json::to_string(message).unwrap_or_default().into());
    }
}
