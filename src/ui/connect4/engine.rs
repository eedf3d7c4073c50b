//! The page's connection to the engine's worker.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::net::http;
use gloo::timers::callback::Timeout;
use gloo::worker::{Spawnable, WorkerBridge};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::ui::browser::{new_seed, worker_url};
use crate::worker::protocol::{Job, Reply, Request};
use crate::worker::{EngineWorker, Json};

/// A worker replies every second while it has a job. Silence is the only sign that it failed to
/// load or has crashed.
const TIMEOUT_MILLIS: u32 = 6_000;
const LOADER: &str = "worker_loader.js";

/// What, if anything, is wrong with the engine.
pub struct EngineStatus {
    /// The host has moved on to another release, and this tab's engine is in no cache either.
    /// Only reloading the page helps.
    pub outdated: bool,
    /// It has a job, and has stopped replying.
    pub silent: bool,
    pub book_failed: bool,
    /// Starts a new worker.
    pub restart: Callback<()>,
}

type Shared = Rc<RefCell<Connection>>;

#[derive(Default)]
struct Connection {
    /// Started with the first job.
    worker: Option<WorkerBridge<EngineWorker>>,
    job: Option<Job>,
    /// Whether the job has had its last reply.
    is_answered: bool,
    request_id: u32,
    watchdog: Option<Timeout>,
    outdated: bool,
    silent: bool,
    book_failed: bool,
    onreply: Callback<(Job, Reply)>,
    redraw: Callback<()>,
}

/// Keeps the worker on `job`. A change of job cancels the last one, whose replies are then dropped.
#[hook]
pub fn use_engine(job: Option<Job>, onreply: Callback<(Job, Reply)>) -> EngineStatus {
    let shared: Shared = use_mut_ref(Connection::default);
    let redraw = use_force_update();
    shared.borrow_mut().onreply = onreply;
    shared.borrow_mut().redraw = Callback::from(move |()| redraw.force_update());
    let has_job = job.is_some();

    // This runs after every render. The panel may have dropped an answer between two of them, as
    // by an undo and a redo, and then it wants the same job again.
    use_effect({
        let shared = shared.clone();
        move || {
            let Connection { is_answered, .. } = *shared.borrow();
            if is_answered || shared.borrow().job != job {
                shared.borrow_mut().job = job;
                send(&shared);
            }
        }
    });

    let restart = Callback::from({
        let shared = shared.clone();
        move |()| {
            shared.borrow_mut().worker = None;
            send(&shared);
            update_status(&shared, |connection| connection.silent = false);
        }
    });
    let Connection { outdated, silent, book_failed, .. } = *shared.borrow();
    EngineStatus { outdated, silent: silent && has_job, book_failed, restart }
}

fn send(shared: &Shared) {
    let mut connection = shared.borrow_mut();
    let job = connection.job.clone();
    if job.is_some() && connection.worker.is_none() {
        connection.worker = Some(spawn(Rc::downgrade(shared)));
        spawn_local(check_for_outdated_engine(shared.clone()));
    }
    connection.is_answered = false;
    connection.request_id = connection.request_id.wrapping_add(1);
    connection.watchdog = job.is_some().then(|| watchdog(Rc::downgrade(shared)));
    if let Some(worker) = &connection.worker {
        worker.send(Request { id: connection.request_id, seed: new_seed() as u32, job });
    }
}

fn spawn(connection: Weak<RefCell<Connection>>) -> WorkerBridge<EngineWorker> {
    EngineWorker::spawner()
        .encoding::<Json>()
        .callback(move |reply| {
            if let Some(shared) = connection.upgrade() {
                receive(&shared, reply);
            }
        })
        .spawn_with_loader(&worker_url("engine", LOADER))
}

/// A worker does not say why it failed to load, so this asks for its loader too.
async fn check_for_outdated_engine(shared: Shared) {
    let Ok(response) = http::Request::get(&worker_url("engine", LOADER)).send().await else {
        return;
    };
    // Some hosts answer for a missing file with the page itself.
    let is_page = response.headers().get("Content-Type").is_some_and(|it| it.contains("html"));
    if matches!(response.status(), 403 | 404 | 410) || (response.ok() && is_page) {
        update_status(&shared, |connection| connection.outdated = true);
    }
}

fn receive(shared: &Shared, reply: Reply) {
    let mut connection = shared.borrow_mut();
    connection.book_failed = reply.book_failed;
    connection.silent = false;
    connection.outdated = false;
    let job = connection.job.clone().filter(|_| reply.id == connection.request_id);
    if job.is_some() {
        connection.is_answered = reply.finished;
        connection.watchdog = (!reply.finished).then(|| watchdog(Rc::downgrade(shared)));
    }
    // Either callback may draw the panel at once, which borrows the connection again.
    let (onreply, redraw) = (connection.onreply.clone(), connection.redraw.clone());
    drop(connection);
    match job {
        Some(job) => onreply.emit((job, reply)),
        None => redraw.emit(()),
    }
}

fn watchdog(connection: Weak<RefCell<Connection>>) -> Timeout {
    Timeout::new(TIMEOUT_MILLIS, move || {
        if let Some(shared) = connection.upgrade() {
            update_status(&shared, |connection| connection.silent = true);
        }
    })
}

fn update_status(shared: &Shared, change: impl FnOnce(&mut Connection)) {
    change(&mut shared.borrow_mut());
    let redraw = shared.borrow().redraw.clone();
    redraw.emit(());
}
