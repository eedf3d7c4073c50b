//! The levels benchmark.

fn main() {}
