//! The election benchmark.

fn main() {}
