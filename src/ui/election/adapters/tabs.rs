//! This tab among the others: the messages between them, and what it alone keeps through a reload.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::window;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent, Storage};
use yew::Callback;

use crate::election::desk::{TabMemory, TabMemoryV2, TabMessage};

// Each ends in the version of what it holds.
const CHANNEL: &str = "parlour.election.3";
const MEMORY: &str = "parlour.election.tab.3";
const OLD_MEMORY: &str = "parlour.election.tab.2";

pub struct Channel {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl Channel {
    pub fn open(onmessage: Callback<TabMessage>) -> Option<Self> {
        let channel = BroadcastChannel::new(CHANNEL).ok()?;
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

/// The tab's memory as it was last written to `sessionStorage`.
#[derive(Default)]
pub struct Memory(RefCell<TabMemory>);

fn storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&storage()?.get_item(key).ok()??).ok()
}

impl Memory {
    pub fn recall() -> TabMemory {
        read(MEMORY).or_else(|| read(OLD_MEMORY).map(TabMemoryV2::upgrade)).unwrap_or_default()
    }

    pub fn remember(&self, memory: TabMemory) {
        if *self.0.borrow() != memory {
            let text = serde_json::to_string(&memory).unwrap_or_default();
            // Failing loses only practice and the list for Undo, never a correction.
            let _ = storage().map(|storage| storage.set_item(MEMORY, &text));
            self.0.replace(memory);
        }
    }
}
