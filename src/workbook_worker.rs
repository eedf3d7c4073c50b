//! The Web Worker that unpacks workbooks, so that the page neither downloads `calamine` nor waits
//! for it.
//!
//! It posts `null` when it is ready. It is then sent a workbook's bytes, and answers with the
//! unpacked bytes, or else with a sentence that says why it could not.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::election::reading::unpack;

/// Starts answering the page.
pub fn run() {
    let onmessage = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        post(&match unpack(&Uint8Array::new(&event.data()).to_vec()) {
            Ok(cells) => Uint8Array::from(cells.to_bytes().as_slice()).into(),
            Err(why) => why.to_string().into(),
        });
    });
    scope().set_onmessage(Some(onmessage.into_js_value().unchecked_ref()));
    post(&JsValue::NULL);
}

fn post(message: &JsValue) {
    scope().post_message(message).expect_throw("a message is plain data");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
