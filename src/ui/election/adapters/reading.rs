//! Running the desk's reading jobs in order, without holding up the page.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use yew::platform::spawn_local;
use yew::{AttrValue, Callback};

use crate::election::desk::{Event, ReadJob};

/// The longest that reading goes on before the page gets a turn. An ordinary night needs less.
const SLICE_MILLIS: f64 = 40.0;
const WORTH_A_PROGRESS_BAR: usize = 1024 * 1024;

#[derive(Clone, PartialEq)]
pub struct Progress {
    pub name: AttrValue,
    pub percent: u8,
}

pub struct ReadQueue {
    /// The first is being read.
    jobs: RefCell<VecDeque<Box<ReadJob>>>,
    send: Callback<Event>,
    progress: Callback<Option<Progress>>,
}

impl ReadQueue {
    pub fn new(send: Callback<Event>, progress: Callback<Option<Progress>>) -> Rc<Self> {
        Rc::new(Self { jobs: RefCell::default(), send, progress })
    }

    pub fn push(self: &Rc<Self>, job: Box<ReadJob>) {
        self.jobs.borrow_mut().push_back(job);
        if self.jobs.borrow().len() == 1 {
            spawn_local(self.clone().work());
        }
    }

    async fn work(self: Rc<Self>) {
        let Some(job) = self.jobs.borrow().front().cloned() else { return };
        let mut slice_began = Date::now();
        let pause = async |done: f64| {
            if Date::now() - slice_began > SLICE_MILLIS {
                let progress =
                    Progress { name: job.copy.name.clone().into(), percent: (100.0 * done) as u8 };
                self.progress
                    .emit((job.copy.bytes.len() > WORTH_A_PROGRESS_BAR).then_some(progress));
                TimeoutFuture::new(0).await;
                slice_began = Date::now();
            }
        };
        let outcome = job.run(pause).await;
        self.progress.emit(None);
        self.send.emit(Event::Read(job, outcome));
        self.jobs.borrow_mut().pop_front();
        if !self.jobs.borrow().is_empty() {
            spawn_local(self.work());
        }
    }
}
