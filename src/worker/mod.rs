//! The Web Worker that runs the Connect Four engine.

pub(crate) mod protocol;
mod thinker;
mod work;

use gloo::worker::Registrable;

pub(crate) use thinker::Thinker;

/// Starts answering the page.
pub fn run() {
    Thinker::registrar().encoding::<protocol::Json>().register();
}
