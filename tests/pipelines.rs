//! The command in a pipeline whose reader of standard error has gone, as in `2>&1 >out | head -1`.

use std::io::{self, Write};
use std::process::{Command, Stdio};

/// The status and standard output.
fn run_with_stderr_closed(args: &[&str], input: &str) -> io::Result<(Option<i32>, String)> {
    let (reader, writer) = io::pipe()?;
    drop(reader);
    let mut child = Command::new(env!("CARGO_BIN_EXE_parlour"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(writer)
        .spawn()?;
    child.stdin.take().expect("it is piped").write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    Ok((output.status.code(), String::from_utf8_lossy(&output.stdout).into_owned()))
}

#[test]
fn a_strict_election_still_writes_its_results_and_fails() {
    let mut feed = tempfile::NamedTempFile::new().unwrap();
    write!(feed, "Gower, 15862, C, 15835, L\n{}", "Bath, 17O3, LD\n".repeat(5000)).unwrap();
    let args = ["election", feed.path().to_str().unwrap(), "--strict"];
    let (status, out) = run_with_stderr_closed(&args, "").unwrap();
    assert!(out.contains("Gower"), "{out}");
    assert_eq!(status, Some(1));
}

#[test]
fn solve_carries_on_past_a_bad_line_and_fails() {
    let (status, out) = run_with_stderr_closed(&["connect4", "solve"], "9\n4455\n").unwrap();
    assert!(out.starts_with("4455 18 "), "{out}");
    assert_eq!(status, Some(1));
}

#[test]
fn the_games_are_played_though_nobody_sees_their_seeds_or_prompts() {
    for (args, input, wanted) in [
        (&["fruit", "--spins", "1"][..], "", "\n1,"),
        (&["dice"], "", "pistetta."),
        (&["connect4", "play"], "7\n1\n7\n1\n7\n1\n7\n", "x wins"),
    ] {
        let (status, out) = run_with_stderr_closed(args, input).unwrap();
        assert!(out.contains(wanted), "{out}");
        assert_eq!(status, Some(0));
    }
}
