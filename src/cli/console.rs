//! The standard streams, for commands that may be one part of a pipeline.

use std::io::{self, BufRead, Read, Write};

use anyhow::Context;

/// Far more than any game's moves, or the longest dice seed in any script's digits.
const MAX_LINE_BYTES: usize = 64 * 1024;

#[derive(Debug, thiserror::Error)]
pub(super) enum ReadError {
    #[error("the line is too long; the limit is {} KB", MAX_LINE_BYTES / 1024)]
    TooLong,
    #[error("cannot read standard input")]
    Io(#[from] io::Error),
}

/// The next line of standard input, or `None` at its end. An endless line is refused before it
/// can fill the memory.
pub(super) fn read_line() -> Result<Option<String>, ReadError> {
    let mut line = Vec::new();
    match io::stdin().lock().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? {
        0 => Ok(None),
        MAX_LINE_BYTES.. => Err(ReadError::TooLong),
        _ => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
    }
}

/// Prints results, for a command whose status must not depend on whether they are all read.
/// Returns false once the reader has stopped reading.
pub(super) fn print(text: &str) -> io::Result<bool> {
    write_unless_closed(io::stdout(), text)
}

/// Prints a log, a prompt or a refusal. If nobody is reading those any more, the command carries
/// on, because its results may be going somewhere else.
pub(super) fn print_to_stderr(text: &str) -> io::Result<()> {
    write_unless_closed(io::stderr(), text).map(drop)
}

fn write_unless_closed(mut stream: impl Write, text: &str) -> io::Result<bool> {
    match stream.write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

/// Chooses a seed, and shows it on standard error so that the run can be repeated.
pub(super) fn choose_seed(label: &str) -> anyhow::Result<u64> {
    let seed = getrandom::u32().context("the system gave no random seed")?;
    print_to_stderr(&format!("{label}: {seed}\n"))?;
    Ok(seed.into())
}
