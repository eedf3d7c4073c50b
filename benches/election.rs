//! How the election desk scales: ten times the seats should cost at most fifteen times as much.
//!
//! Each size runs in a process of its own, whose growth in peak memory is then its own too.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use parlour::election::{Method, Report, Returns, Role, Sources};

const SEATS: usize = 650;
const MOST_GROWTH: f64 = 15.0;
const RUNS: usize = 9;

const RESULTS: &str = include_str!("../tests/fixtures/demonstration-results.csv");
const PREVIOUS: &str = include_str!("../tests/fixtures/demonstration-previous.csv");

fn main() -> Result<()> {
    if let Ok(copies) = std::env::var("PARLOUR_BENCH_COPIES") {
        return measure(copies.parse()?);
    }
    println!(
        "Reading both files, the results, the forecast and the JSON export, with half the seats declared"
    );
    println!("{:>8} {:>10} {:>8} {:>10} {:>8}", "seats", "ms", "growth", "peak KB", "growth");
    let mut smaller: Option<[f64; 2]> = None;
    for copies in [1, 10, 100] {
        let [millis, kilobytes] = in_child(copies)?;
        let growth =
            smaller.map_or([1.0; 2], |[time, memory]| [millis / time, kilobytes / memory.max(1.0)]);
        let verdict = if growth.iter().all(|&growth| growth <= MOST_GROWTH) {
            ""
        } else {
            "  over the target"
        };
        println!(
            "{:>8} {millis:>10.1} {:>8.1} {kilobytes:>10} {:>8.1}{verdict}",
            copies * SEATS,
            growth[0],
            growth[1]
        );
        smaller = Some([millis, kilobytes]);
    }
    println!("\nThe command's --publish: the whole site, and then one more result");
    println!("{:>8} {:>10} {:>10}", "seats", "first, ms", "next, ms");
    for copies in [1, 10] {
        let [first, next] = publish(copies)?;
        println!("{:>8} {first:>10.0} {next:>10.0}", copies * SEATS);
    }
    Ok(())
}

/// Milliseconds for a whole run of the command, into an empty folder and then into the same again.
fn publish(copies: usize) -> Result<[f64; 2]> {
    let (folder, results) = (tempfile::tempdir()?, repeated(RESULTS, SEATS, copies));
    std::fs::write(folder.path().join("previous"), repeated(PREVIOUS, SEATS, copies))?;
    let run = |results: &str| {
        std::fs::write(folder.path().join("results"), results)?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command.args(["election", "results", "--previous", "previous", "--publish", "site"]);
        let start = Instant::now();
        ensure!(command.current_dir(&folder).output()?.status.success(), "it was not published");
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    };
    let (all_but_one, _) = results.trim_end().rsplit_once('\n').context("several seats")?;
    Ok([run(all_but_one)?, run(&results)?])
}

fn in_child(copies: usize) -> Result<[f64; 2]> {
    let output = Command::new(std::env::current_exe()?)
        .env("PARLOUR_BENCH_COPIES", copies.to_string())
        .output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report = String::from_utf8(output.stdout)?;
    let (millis, kilobytes) = report.trim().split_once(' ').context("two figures")?;
    Ok([millis.parse()?, kilobytes.parse()?])
}

/// Prints the best time in milliseconds, and the growth in peak memory in kilobytes.
fn measure(copies: usize) -> Result<()> {
    let (results, previous) =
        (repeated(RESULTS, SEATS / 2, copies), repeated(PREVIOUS, SEATS, copies));
    let before = peak_kilobytes();
    let (mut best, mut memory) = (f64::MAX, None);
    for _ in 0..RUNS {
        let start = Instant::now();
        let night = Sources::new()
            .with(Returns::read(Role::Results, &results)?)
            .with(Returns::read(Role::Previous, &previous)?)
            .night();
        ensure!(
            night.seats().len() + night.predictions().len() == copies * SEATS,
            "seats were lost"
        );
        black_box(Report::new(night, Method::AverageSwing).json());
        best = best.min(start.elapsed().as_secs_f64() * 1000.0);
        memory.get_or_insert_with(|| peak_kilobytes() - before);
    }
    println!("{best} {}", memory.unwrap_or(0));
    Ok(())
}

/// The first `lines` of a feed, over and over under new names.
fn repeated(feed: &str, lines: usize, copies: usize) -> String {
    (0..copies)
        .flat_map(|copy| feed.lines().take(lines).map(move |line| format!("Copy{copy}of {line}\n")))
        .collect()
}

/// Only Linux tells a process this. Elsewhere the memory column is 0.
fn peak_kilobytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.and_then(|peak| peak.trim_end_matches("kB").trim().parse().ok()).unwrap_or(0)
}
