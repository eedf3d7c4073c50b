//! The page's end of the line to the engine's worker.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use gloo::worker::{Spawnable, WorkerBridge};
use yew::prelude::*;

use crate::ui::browser::{engine_url, new_seed};
use crate::worker::Thinker;
use crate::worker::protocol::{Job, Json, Reply, Request};

/// A worker speaks every second while it has a job. Silence is the only sign that it failed to
/// load or has crashed.
const PATIENCE_MILLIS: u32 = 6_000;

/// How the engine is faring.
pub struct Health {
    pub silent: bool,
    pub book_failed: bool,
    /// Starts a new worker.
    pub restart: Callback<()>,
}

type Shared = Rc<RefCell<Line>>;

#[derive(Default)]
struct Line {
    /// Started with the first job.
    worker: Option<WorkerBridge<Thinker>>,
    job: Option<Job>,
    id: u32,
    watchdog: Option<Timeout>,
    silent: bool,
    book_failed: bool,
    onreply: Callback<(Job, Reply)>,
    redraw: Callback<()>,
}

/// Keeps the worker on `job`. A change of job cancels the last one, whose replies are then dropped.
#[hook]
pub fn use_engine(job: Option<Job>, onreply: Callback<(Job, Reply)>) -> Health {
    let line: Shared = use_mut_ref(Line::default);
    let redraw = use_force_update();
    line.borrow_mut().onreply = onreply;
    line.borrow_mut().redraw = Callback::from(move |()| redraw.force_update());
    let (silent, book_failed) = (line.borrow().silent && job.is_some(), line.borrow().book_failed);

    let shared = line.clone();
    use_effect_with(job, move |job| {
        shared.borrow_mut().job.clone_from(job);
        send(&shared);
    });

    let restart = Callback::from(move |()| {
        line.borrow_mut().worker = None;
        send(&line);
        set_silent(&line, false);
    });
    Health { silent, book_failed, restart }
}

fn send(shared: &Shared) {
    let mut line = shared.borrow_mut();
    if line.job.is_some() && line.worker.is_none() {
        line.worker = Some(spawn(Rc::downgrade(shared)));
    }
    line.id = line.id.wrapping_add(1);
    line.watchdog = line.job.is_some().then(|| watchdog(Rc::downgrade(shared)));
    if let Some(worker) = &line.worker {
        worker.send(Request { id: line.id, seed: new_seed() as u32, job: line.job.clone() });
    }
}

fn spawn(line: Weak<RefCell<Line>>) -> WorkerBridge<Thinker> {
    Thinker::spawner()
        .encoding::<Json>()
        .callback(move |reply| {
            if let Some(line) = line.upgrade() {
                hear(&line, reply);
            }
        })
        .spawn_with_loader(&engine_url("worker_loader.js"))
}

fn hear(shared: &Shared, reply: Reply) {
    let mut line = shared.borrow_mut();
    line.book_failed = reply.book_failed;
    let Some(job) = line.job.clone().filter(|_| reply.id == line.id) else {
        drop(line);
        return set_silent(shared, false);
    };
    line.watchdog = (!reply.finished).then(|| watchdog(Rc::downgrade(shared)));
    line.silent = false;
    let onreply = line.onreply.clone();
    drop(line);
    onreply.emit((job, reply));
}

fn watchdog(line: Weak<RefCell<Line>>) -> Timeout {
    Timeout::new(PATIENCE_MILLIS, move || {
        if let Some(line) = line.upgrade() {
            set_silent(&line, true);
        }
    })
}

fn set_silent(line: &Shared, silent: bool) {
    line.borrow_mut().silent = silent;
    let redraw = line.borrow().redraw.clone();
    redraw.emit(());
}
