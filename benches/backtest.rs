//! The backtest benchmark.

fn main() {}
