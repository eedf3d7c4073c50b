//! Seeds that the user left to chance.

use anyhow::Context;

use super::console::print_to_stderr;

/// Chooses a seed, and shows it on standard error so that the run can be repeated.
pub(super) fn choose(label: &str) -> anyhow::Result<u64> {
    let seed = getrandom::u32().context("the system gave no random seed")?;
    print_to_stderr(&format!("{label}: {seed}\n"))?;
    Ok(seed.into())
}
