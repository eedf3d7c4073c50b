//! What belongs to this tab alone, kept through a reload in `sessionStorage`.

use std::cell::RefCell;

use gloo::utils::window;
use web_sys::Storage;

use crate::election::desk::TabMemory;

/// It ends in the version of what it holds.
const KEY: &str = "parlour.election.tab.2";

/// The memory as it was last written.
#[derive(Default)]
pub struct Tab(RefCell<TabMemory>);

fn storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

impl Tab {
    pub fn recall(&self) -> Option<TabMemory> {
        let memory: TabMemory = serde_json::from_str(&storage()?.get_item(KEY).ok()??).ok()?;
        self.0.replace(memory.clone());
        Some(memory)
    }

    pub fn remember(&self, memory: TabMemory) {
        if *self.0.borrow() != memory {
            let text = serde_json::to_string(&memory).unwrap_or_default();
            // Failing loses only practice and the list for Undo, never a correction.
            let _ = storage().map(|storage| storage.set_item(KEY, &text));
            self.0.replace(memory);
        }
    }
}
