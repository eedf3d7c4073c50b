//! Running the desk's jobs in order, without holding up the page.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use yew::platform::spawn_local;
use yew::{AttrValue, Callback};

use crate::election::desk::{Event, Job};

/// The longest that a job goes on before the page gets a turn. An ordinary night needs less.
const SLICE_MILLIS: f64 = 40.0;
const WORTH_A_PROGRESS_BAR: usize = 1024 * 1024;

#[derive(Clone, PartialEq)]
pub struct Progress {
    pub name: AttrValue,
    pub percent: u8,
}

pub struct Jobs {
    waiting: RefCell<VecDeque<Job>>,
    is_working: Cell<bool>,
    send: Callback<Event>,
    progress: Callback<Option<Progress>>,
}

impl Jobs {
    pub fn new(send: Callback<Event>, progress: Callback<Option<Progress>>) -> Rc<Self> {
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
            let name = match &job {
                Job::Read(job) if job.copy.bytes.len() > WORTH_A_PROGRESS_BAR => {
                    Some(AttrValue::from(job.copy.name.clone()))
                }
                _ => None,
            };
            let mut slice_began = Date::now();
            let pause = async |done: Option<f64>| {
                if Date::now() - slice_began > SLICE_MILLIS {
                    let progress =
                        |(name, done)| Progress { name, percent: (100.0_f64 * done) as u8 };
                    self.progress.emit(name.clone().zip(done).map(progress));
                    TimeoutFuture::new(0).await;
                    slice_began = Date::now();
                }
            };
            let outcome = job.run(pause).await;
            self.progress.emit(None);
            self.send.emit(Event::Done(Box::new(outcome)));
        }
        self.is_working.set(false);
    }
}
