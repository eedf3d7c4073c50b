//! The Web Worker that runs the Connect Four engine.

pub(crate) mod computation;
mod encoding;
mod engine_worker;
pub(crate) mod protocol;

use gloo::worker::Registrable;

pub(crate) use encoding::Json;
pub(crate) use engine_worker::EngineWorker;

/// Starts answering the page.
pub fn run() {
    EngineWorker::registrar().encoding::<Json>().register();
}
