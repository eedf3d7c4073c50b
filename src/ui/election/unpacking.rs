//! Having a workbook unpacked by its worker, which is fetched when the first one arrives.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

use crate::election::Refusal;
use crate::election::reading::workbook::is_workbook;
use crate::ui::browser::worker_url;

/// For fetching the worker, and again for the unpacking.
const TIME_LIMIT_MILLIS: u32 = 60_000;
const NO_READER: &str = "The desk could not fetch its workbook reader, which it needs the first time. \
    Check your connection and reload the page, or save the sheet as a CSV file.";

/// A file's text, or a sentence or two on why there is none.
type Outcome = Result<Rc<[u8]>, String>;

/// Remembers the last workbook, since a watched file is looked at several times a second.
#[derive(Clone, Default)]
pub struct Unpacker {
    last: Option<(Rc<[u8]>, Outcome)>,
}

impl Unpacker {
    /// A workbook as text, or any other file as it is.
    pub async fn unpack(&mut self, file: Rc<[u8]>) -> Outcome {
        if !is_workbook(&file) {
            return Ok(file);
        }
        if let Some((_, outcome)) = self.last.as_ref().filter(|(last, _)| *last == file) {
            return outcome.clone();
        }
        let worker = WorkbookWorker::start().await.ok_or(NO_READER)?;
        let outcome = worker.unpack(&file).await;
        self.last = Some((file, outcome.clone()));
        outcome
    }
}

/// It lasts for one workbook, so that its memory is given back.
struct WorkbookWorker(Worker);

impl WorkbookWorker {
    async fn start() -> Option<Self> {
        let worker = Self(Worker::new(&worker_url("workbook", "workbook_loader.js")).ok()?);
        worker.next_message().await?;
        Some(worker)
    }

    async fn unpack(&self, workbook: &[u8]) -> Outcome {
        let sent = self.0.post_message(&Uint8Array::from(workbook));
        let answer = if sent.is_ok() { self.next_message().await } else { None };
        match answer.map(JsValue::dyn_into::<Uint8Array>) {
            Some(Ok(text)) => Ok(text.to_vec().into()),
            Some(Err(why)) => Err(why.as_string().unwrap_or_default()),
            None => Err(Refusal::Workbook.to_string()),
        }
    }

    /// `None` if the worker fails to load, crashes or takes too long.
    async fn next_message(&self) -> Option<JsValue> {
        let mut waits = None;
        let message = Promise::new(&mut |resolve, reject| {
            let onmessage = EventListener::once(&self.0, "message", move |event| {
                let _ =
                    resolve.call1(&JsValue::NULL, &event.unchecked_ref::<MessageEvent>().data());
            });
            let fail = move || drop(reject.call0(&JsValue::NULL));
            let time_limit = Timeout::new(TIME_LIMIT_MILLIS, fail.clone());
            // Left alone, the worker's crash would count as the page's own.
            let options = EventListenerOptions::enable_prevent_default();
            let onerror =
                EventListener::once_with_options(&self.0, "error", options, move |event| {
                    event.prevent_default();
                    fail();
                });
            waits = Some((onmessage, onerror, time_limit));
        });
        JsFuture::from(message).await.ok()
    }
}

impl Drop for WorkbookWorker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
