//! The Web Worker that runs the Connect Four engine.

use wasm_bindgen as _;

fn main() {
    parlour::worker::run();
}
