//! The Web Worker that runs the Connect Four engine.

/// Starts answering the page.
pub fn run() {}
