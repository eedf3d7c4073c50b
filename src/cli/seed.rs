//! Seeds that the user left to chance.

use std::io::{self, Write};

use anyhow::Context;

/// Chooses a seed, and shows it on standard error so that the run can be repeated.
pub(super) fn choose(label: &str) -> anyhow::Result<u64> {
    let seed = getrandom::u32().context("the system gave no random seed")?;
    writeln!(io::stderr(), "{label}: {seed}")?;
    Ok(seed.into())
}
