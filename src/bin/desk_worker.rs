//! The Web Worker that reads the election desk's files and counts its nights.

fn main() {
    parlour::desk_worker::run();
}
