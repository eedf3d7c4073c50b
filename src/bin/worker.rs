//! The Web Worker that runs the Connect Four engine.

fn main() {
    parlour::worker::run();
}
