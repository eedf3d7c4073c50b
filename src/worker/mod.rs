//! The Web Worker that runs the Connect Four engine: it works for a moment, reports, and listens
//! for a new request.

pub(crate) mod protocol;

use std::time::Duration;

use gloo::net::http;
use gloo::timers::callback::Timeout;
use gloo::worker::{HandlerId, Registrable, Worker, WorkerScope};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::connect4::Rules;
use crate::connect4::engine::{Engine, Level};
pub(crate) use protocol::Json;
use protocol::{Computation, Job, Reply, Request, Task};

/// Starts answering the page.
pub fn run() {
    EngineWorker::registrar().encoding::<Json>().register();
}

/// How long it computes before checking for a new request. A cancelled job stops within this time.
const TIME_SLICE: Duration = Duration::from_millis(15);
/// The least time between reports, so that the first rough guesses do not flicker on the page.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// The most time between reports, so that the page knows that the worker is alive.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
/// A book that takes longer than this counts as failed, until it does come.
const BOOK_PATIENCE_MILLIS: f64 = 12_000.0;

#[wasm_bindgen]
extern "C" {
    /// A clock that, unlike the date, never goes backwards.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_millis() -> f64;
}

pub(crate) enum Message {
    Continue,
    Book(HandlerId, Option<Vec<u8>>),
}

#[derive(Default)]
pub(crate) struct EngineWorker {
    engine: Engine,
    running: Option<RunningJob>,
    next_slice: Option<Timeout>,
    /// When the book was asked for, until it comes or fails.
    book_asked_millis: Option<f64>,
    book_failed: bool,
}

/// A job in progress, and what the page has been sent about it.
struct RunningJob {
    computation: Computation,
    uses_book: bool,
    requester: HandlerId,
    started_millis: f64,
    progress: Reply,
    last_sent: Reply,
    last_sent_at: Duration,
}

impl RunningJob {
    fn elapsed(&self) -> Duration {
        Duration::from_millis((now_millis() - self.started_millis) as u64)
    }

    fn run_time_slice(&mut self, engine: &mut Engine) {
        let start = self.elapsed();
        while !self.progress.finished && self.elapsed() < start + TIME_SLICE {
            self.computation.advance(engine, self.elapsed(), &mut self.progress);
        }
    }

    fn report(&mut self, scope: &WorkerScope<EngineWorker>) {
        let interval =
            if self.progress == self.last_sent { HEARTBEAT_INTERVAL } else { REPORT_INTERVAL };
        if self.progress.finished || self.elapsed() >= self.last_sent_at + interval {
            (self.last_sent, self.last_sent_at) = (self.progress.clone(), self.elapsed());
            scope.respond(self.requester, self.progress.clone());
        }
    }
}

impl EngineWorker {
    fn work(&mut self, scope: &WorkerScope<Self>) {
        let Some(running) = &mut self.running else {
            return;
        };
        // Set before computing, so that the browser's minimum timer delay passes meanwhile.
        let resume = scope.callback(|()| Message::Continue);
        self.next_slice = Some(Timeout::new(0, move || resume(())));
        let waited = self.book_asked_millis.map(|asked| now_millis() - asked);
        self.book_failed |= waited.is_some_and(|it| it > BOOK_PATIENCE_MILLIS);
        running.progress.book_failed = self.book_failed;
        running.progress.awaits_book = running.uses_book && waited.is_some() && !self.book_failed;
        running.run_time_slice(&mut self.engine);
        running.report(scope);
        if running.progress.finished {
            self.running = None;
        }
    }

    /// A job starts without the book and takes it up when it comes. After a failure the next job that could use it tries again.
    fn request_book(&mut self, scope: &WorkerScope<Self>, requester: HandlerId) {
        if !self.engine.has_book() && self.book_asked_millis.is_none() {
            self.book_asked_millis = Some(now_millis());
            scope.send_future(async move { Message::Book(requester, fetch_book().await) });
        }
    }
}

impl Worker for EngineWorker {
    type Message = Message;
    type Input = Request;
    type Output = Reply;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, scope: &WorkerScope<Self>, message: Message) {
        match message {
            Message::Continue => self.work(scope),
            Message::Book(requester, bytes) => {
                self.book_asked_millis = None;
                self.book_failed = bytes.is_none_or(|it| self.engine.load_book(&it).is_err());
                // The job that wanted it may have finished already, so this gets a reply of its own.
                scope.respond(
                    requester,
                    Reply { book_failed: self.book_failed, ..Reply::default() },
                );
            }
        }
    }

    fn received(&mut self, scope: &WorkerScope<Self>, request: Request, requester: HandlerId) {
        let uses_book = request.job.as_ref().is_some_and(uses_solver);
        if uses_book {
            self.request_book(scope, requester);
        }
        let empty = Reply { id: request.id, ..Reply::default() };
        let computation = request.job.and_then(|job| Computation::new(job, request.seed));
        self.running = computation.map(|computation| RunningJob {
            computation,
            uses_book,
            requester,
            started_millis: now_millis(),
            progress: empty.clone(),
            last_sent: empty,
            last_sent_at: Duration::ZERO,
        });
        self.work(scope);
    }
}

fn uses_solver(job: &Job) -> bool {
    let is_exact = match job.task {
        Task::Choose(level) => level == Level::Best,
        Task::Prove { .. } => false,
        Task::Hint | Task::Analyse | Task::Review | Task::Score => true,
    };
    is_exact && job.game.rules() == Rules::CLASSIC
}

/// The book is served beside the worker.
async fn fetch_book() -> Option<Vec<u8>> {
    let response = http::Request::get("book.bin").send().await.ok()?;
    response.binary().await.ok().filter(|_| response.ok())
}
