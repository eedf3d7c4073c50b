//! Running the desk's jobs in order, in its worker.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use wasm_bindgen::UnwrapThrowExt;
use yew::platform::spawn_local;
use yew::{AttrValue, Callback};

use crate::election::desk::{Event, Job};
use crate::ui::election::worker;

const WORTH_A_PROGRESS_BAR: usize = 1024 * 1024;
const RETRY_MILLIS: u32 = 3000;

/// What the desk is waiting for.
#[derive(Clone, PartialEq)]
pub enum JobStatus {
    /// A large file with this name.
    Reading(AttrValue),
    /// The worker, which could not be fetched and is being tried again.
    Retrying,
}

pub struct Jobs {
    waiting: RefCell<VecDeque<Job>>,
    is_working: Cell<bool>,
    send: Callback<Event>,
    progress: Callback<Option<JobStatus>>,
}

impl Jobs {
    pub fn new(send: Callback<Event>, progress: Callback<Option<JobStatus>>) -> Rc<Self> {
        // A failure shows once there is a job to do.
        spawn_local(async { worker::start().await.unwrap_or_default() });
        Rc::new(Self { waiting: RefCell::default(), is_working: Cell::new(false), send, progress })
    }

    pub fn push(self: &Rc<Self>, job: Job) {
        self.waiting.borrow_mut().push_back(job);
        if !self.is_working.replace(true) {
            spawn_local(self.clone().work());
        }
    }

    async fn work(self: Rc<Self>) {
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(job) = next() {
            while worker::start().await.is_err() {
                self.progress.emit(Some(JobStatus::Retrying));
                TimeoutFuture::new(RETRY_MILLIS).await;
            }
            if let Job::Read(job) = &job
                && job.copy.bytes.len() > WORTH_A_PROGRESS_BAR
            {
                self.progress.emit(Some(JobStatus::Reading(job.copy.name.clone().into())));
            }
            let outcome = job.run(async |request| worker::ask(request).await.ok()).await;
            // There is no going on without a count, so the page stops and offers a fresh start.
            self.send.emit(Event::Done(outcome.expect_throw("the count crashed")));
        }
        self.progress.emit(None);
        self.is_working.set(false);
    }
}
