//! Scores the election forecast beside average swing: `cargo bench --bench backtest`.
//!
//! The real elections are read from `$PARLOUR_DATA/elections`, and left out if that is not set.

#[path = "../tests/forecast/elections.rs"]
mod elections;
#[path = "../tests/forecast/judge.rs"]
mod judge;
#[path = "../tests/forecast/landslides.rs"]
mod landslides;

use elections::{Election, YEARS};
use judge::{Verdict, mismatched_nights, real_nights, replay, shuffled_nights};
use landslides::LANDSLIDES;

/// Each random night is played once with each of these.
const SEEDS: std::ops::Range<u64> = 100..104;

fn main() {
    let mut earlier = vec![Election::fictional()];
    if std::env::var_os("PARLOUR_DATA").is_some() {
        let row = |(previous, year)| (format!("{year} after {previous}"), replay(previous, year));
        table("Real nights", real_nights().map(row));
        table("Backwards and skipping", mismatched_nights().map(row));
        let shuffles: Vec<_> = SEEDS.flat_map(shuffled_nights).collect();
        table("Shuffled", [("real nights".to_owned(), Verdict::mean(&shuffles))].into_iter());
        earlier.extend(YEARS.map(Election::real));
    } else {
        println!("Skipping the real elections: PARLOUR_DATA is not set.\n");
    }
    let rows = LANDSLIDES.iter().map(|landslide| {
        let mut verdicts = Vec::new();
        for previous in &earlier {
            verdicts.extend(
                SEEDS.map(|seed| Verdict::on(&landslide.after(previous, seed).following(previous))),
            );
        }
        (landslide.name.to_owned(), Verdict::mean(&verdicts))
    });
    table("Simulated landslides", rows);
}

fn table(title: &str, rows: impl Iterator<Item = (String, Verdict)>) {
    println!("{title:<24}{:>16}{:>16}", "average swing", "forecast");
    println!("{:<24}  called   error  called   error  claimed  in range", "");
    let verdicts: Vec<_> =
        rows.inspect(|(name, verdict)| print_row(name, verdict)).map(|row| row.1).collect();
    if verdicts.len() > 1 {
        print_row("all", &Verdict::mean(&verdicts));
    }
    println!();
}

fn print_row(name: &str, Verdict { swing, forecast, held, claimed }: &Verdict) {
    println!(
        "{name:<24}{:>7.1}%{:>8.1}{:>7.1}%{:>8.1}{claimed:>8.1}%{held:>9.1}%",
        swing.called, swing.error, forecast.called, forecast.error,
    );
}
