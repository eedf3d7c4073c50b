//! The Web Worker that reads the election desk's files and counts its nights.
//!
//! It posts `null` when it is ready, and then answers each request in turn. It remembers nothing,
//! so one that has crashed can simply be replaced.

use js_sys::Uint8Array;
use rkyv::rancor::Failure;
use rkyv::util::AlignedVec;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::election::desk::Request;

/// Starts answering the page.
pub fn run() {
    let onmessage = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let request = rkyv::from_bytes::<Request, Failure>(&bytes_of(&event.data()));
        let reply = request.and_then(|request| rkyv::to_bytes::<Failure>(&request.answer()));
        post(&Uint8Array::from(reply.expect_throw("the page is of this release").as_slice()));
    });
    scope().set_onmessage(Some(onmessage.into_js_value().unchecked_ref()));
    post(&JsValue::NULL);
}

/// A message's bytes, aligned as `rkyv` needs.
pub(crate) fn bytes_of(message: &JsValue) -> AlignedVec {
    let mut bytes = AlignedVec::new();
    bytes.extend_from_slice(&message.unchecked_ref::<Uint8Array>().to_vec());
    bytes
}

fn post(message: &JsValue) {
    scope().post_message(message).expect_throw("a message is plain data");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
