//! The worker's loop: work for a moment, report, and listen for a new request.

use std::time::Duration;

use gloo::net::http;
use gloo::timers::callback::Timeout;
use gloo::worker::{HandlerId, Worker, WorkerScope};
use wasm_bindgen::prelude::wasm_bindgen;

use super::protocol::{Job, Reply, Request, Task};
use super::work::Work;
use crate::connect4::Rules;
use crate::connect4::engine::{Engine, Level};

/// How long it works without listening, and so the longest that a cancelled job runs on.
const SHIFT: Duration = Duration::from_millis(15);
/// The least time between reports, so that the first rough guesses do not flicker on the page.
const REPORT_GAP: Duration = Duration::from_millis(100);
const HEARTBEAT: Duration = Duration::from_secs(1);

#[wasm_bindgen]
extern "C" {
    /// Unlike the date, this is never put back.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_millis() -> f64;
}

pub enum Message {
    Continue,
    Book(HandlerId, Option<Vec<u8>>),
}

#[derive(Default)]
pub struct Thinker {
    engine: Engine,
    errand: Option<Errand>,
    next_shift: Option<Timeout>,
    fetching_book: bool,
    book_failed: bool,
}

/// A job, and what its asker has been told.
struct Errand {
    work: Work,
    asker: HandlerId,
    began_millis: f64,
    found: Reply,
    told: Reply,
    told_at: Duration,
}

impl Errand {
    fn elapsed(&self) -> Duration {
        Duration::from_millis((now_millis() - self.began_millis) as u64)
    }

    fn work_a_shift(&mut self, engine: &mut Engine) {
        let start = self.elapsed();
        while !self.found.finished && self.elapsed() < start + SHIFT {
            self.work.advance(engine, self.elapsed(), &mut self.found);
        }
    }

    fn report(&mut self, scope: &WorkerScope<Thinker>) {
        let gap = if self.found == self.told { HEARTBEAT } else { REPORT_GAP };
        if self.found.finished || self.elapsed() >= self.told_at + gap {
            (self.told, self.told_at) = (self.found.clone(), self.elapsed());
            scope.respond(self.asker, self.found.clone());
        }
    }
}

impl Thinker {
    fn work(&mut self, scope: &WorkerScope<Self>) {
        let Some(errand) = &mut self.errand else {
            return;
        };
        // Set before the shift, so that the browser's least delay passes while it works.
        let resume = scope.callback(|()| Message::Continue);
        self.next_shift = Some(Timeout::new(0, move || resume(())));
        errand.work_a_shift(&mut self.engine);
        errand.found.book_failed = self.book_failed;
        errand.report(scope);
        if errand.found.finished {
            self.errand = None;
        }
    }

    /// Nothing waits for the book, and after a failure the next job that could use it tries again.
    fn want_book(&mut self, scope: &WorkerScope<Self>, asker: HandlerId) {
        if !self.engine.has_book() && !self.fetching_book {
            self.fetching_book = true;
            scope.send_future(async move { Message::Book(asker, fetch_book().await) });
        }
    }
}

impl Worker for Thinker {
    type Message = Message;
    type Input = Request;
    type Output = Reply;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, scope: &WorkerScope<Self>, message: Message) {
        match message {
            Message::Continue => self.work(scope),
            Message::Book(asker, bytes) => {
                self.fetching_book = false;
                self.book_failed = bytes.is_none_or(|it| self.engine.load_book(&it).is_err());
                // The job that wanted it may be over already, so this is news of its own.
                scope.respond(asker, Reply { book_failed: self.book_failed, ..Reply::default() });
            }
        }
    }

    fn received(&mut self, scope: &WorkerScope<Self>, request: Request, asker: HandlerId) {
        if request.job.as_ref().is_some_and(uses_solver) {
            self.want_book(scope, asker);
        }
        let blank = Reply { id: request.id, ..Reply::default() };
        self.errand = request.job.and_then(|job| Work::new(job, request.seed)).map(|work| Errand {
            work,
            asker,
            began_millis: now_millis(),
            found: blank.clone(),
            told: blank,
            told_at: Duration::ZERO,
        });
        self.work(scope);
    }
}

fn uses_solver(job: &Job) -> bool {
    job.game.rules() == Rules::CLASSIC
        && !matches!(job.task, Task::Choose(level) if level != Level::Best)
}

/// The book is served beside the worker.
async fn fetch_book() -> Option<Vec<u8>> {
    let response = http::Request::get("book.bin").send().await.ok()?;
    response.binary().await.ok().filter(|_| response.ok())
}
