//! Running the desk's jobs in order, in its worker.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use wasm_bindgen::UnwrapThrowExt;
use yew::platform::spawn_local;
use yew::{AttrValue, Callback};

use crate::election::Sources;
use crate::election::desk::{Event, FileToRead, Job, Practice, Reply, Request};
use crate::election::model::ReadOptions;
use crate::election::publish::Timeline;
use crate::ui::election::parts::time_and_date;
use crate::ui::election::worker;

const WORTH_A_PROGRESS_BAR: usize = 1024 * 1024;
const RETRY_MILLIS: u32 = 3000;
/// By then the desk has been drawn.
const WARM_UP_AFTER_MILLIS: u32 = 300;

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
    has_worked: Cell<bool>,
    send: Callback<Event>,
    progress: Callback<Option<JobStatus>>,
}

impl Jobs {
    pub fn new(send: Callback<Event>, progress: Callback<Option<JobStatus>>) -> Rc<Self> {
        let (waiting, is_working, has_worked) = Default::default();
        let jobs = Rc::new(Self { waiting, is_working, has_worked, send, progress });
        let idle = jobs.clone();
        // A failure shows once there is a job to do.
        spawn_local(async move { idle.warm_up().await.unwrap_or_default() });
        jobs
    }

    /// Reads and counts half of the demonstration while an empty desk waits for its first file,
    /// since a browser makes code fast only once it has run. It gives way to the first real job.
    async fn warm_up(&self) -> Option<()> {
        TimeoutFuture::new(WARM_UP_AFTER_MILLIS).await;
        let ask = async |request| match self.has_worked.get() {
            true => None,
            false => worker::ask(request).await.ok(),
        };
        let Reply::Practice(files) = ask(Request::Practice(Practice::Demonstration)).await? else {
            return None;
        };
        let mut sources = Sources::new().first(files.first()?.len() / 2);
        for file in files {
            let (role, bytes) = (file.role, file.to_feed().into_bytes());
            let file = FileToRead { role, bytes, options: ReadOptions::default() };
            let Reply::Read(file) = ask(Request::Read(file)).await? else { return None };
            sources = sources.with(file.ok()?);
        }
        let Reply::Counted(night) = ask(Request::Count(sources.into())).await? else { return None };
        Timeline::default().news(&night, &night, 0);
        time_and_date(0);
        Some(())
    }

    pub fn push(self: &Rc<Self>, job: Job) {
        self.has_worked.set(true);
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
