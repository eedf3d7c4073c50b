//! The page's connection to the desk's worker, which reads files and counts nights.

use std::rc::Rc;

use futures::lock::Mutex;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

use crate::desk_worker::bytes_of;
use crate::election::Refusal;
use crate::election::desk::{Reply, Request};
use crate::election::reading::workbook::is_workbook;
use crate::ui::browser::worker_url;

/// For fetching the worker, and again for each request.
const TIME_LIMIT_MILLIS: u32 = 120_000;

thread_local! {
    /// The lock lets one request through at a time.
    static RUNNING: Rc<Mutex<Option<Connection>>> = Rc::default();
}

/// Why a request has no reply. The next one starts a new worker.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum WorkerError {
    #[error("The desk could not fetch the program that reads its files. Check your connection.")]
    NotLoaded,
    #[error("The desk ran out of time or memory.")]
    Crashed,
}

/// Starts the worker, unless it is running.
pub async fn start() -> Result<(), WorkerError> {
    let running = RUNNING.with(Rc::clone);
    let mut running = running.lock().await;
    if running.is_none() {
        *running = Some(Connection::open().await.ok_or(WorkerError::NotLoaded)?);
    }
    Ok(())
}

pub async fn ask(request: Request) -> Result<Reply, WorkerError> {
    start().await?;
    let running = RUNNING.with(Rc::clone);
    let mut running = running.lock().await;
    let connection = running.take().ok_or(WorkerError::Crashed)?;
    let reply = connection.ask(request).await.ok_or(WorkerError::Crashed)?;
    *running = Some(connection);
    Ok(reply)
}

struct Connection(Worker);

impl Connection {
    async fn open() -> Option<Self> {
        let worker = Self(Worker::new(&worker_url("desk_worker", "desk_worker_loader.js")).ok()?);
        worker.next_message().await?;
        Some(worker)
    }

    async fn ask(&self, request: Request) -> Option<Reply> {
        let request = rkyv::to_bytes::<rkyv::rancor::Failure>(&request).ok()?;
        self.0.post_message(&Uint8Array::from(request.as_slice())).ok()?;
        rkyv::from_bytes::<Reply, rkyv::rancor::Failure>(&bytes_of(&self.next_message().await?))
            .ok()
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

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// A file's bytes or a workbook's cells, or else a sentence or two on why there are none.
type Unpacked = Result<Rc<[u8]>, String>;

/// Remembers the last workbook, since a watched file is looked at several times a second.
#[derive(Clone, Default)]
pub struct Unpacker {
    last: Option<(Rc<[u8]>, Unpacked)>,
}

impl Unpacker {
    /// A workbook's cells, or any other file as it is.
    pub async fn unpack(&mut self, file: Rc<[u8]>) -> Unpacked {
        if !is_workbook(&file) {
            return Ok(file);
        }
        if let Some((_, unpacked)) = self.last.as_ref().filter(|(last, _)| *last == file) {
            return unpacked.clone();
        }
        let unpacked = match ask(Request::Unpack(file.to_vec())).await {
            Ok(Reply::Unpacked(cells)) => cells.map(Rc::from),
            Err(why @ WorkerError::NotLoaded) => return Err(why.to_string()),
            _ => Err(Refusal::Workbook.to_string()),
        };
        self.last = Some((file, unpacked.clone()));
        unpacked
    }
}
