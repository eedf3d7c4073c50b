//! Scores the election forecast beside average swing: `cargo bench --bench backtest --features tools`.
//!
//! The real elections are read from `$PARLOUR_DATA`, and left out if that is not set.

#[path = "../../tests/forecast/elections.rs"]
mod elections;
#[path = "../../tests/forecast/judge.rs"]
mod judge;
#[path = "../../tests/forecast/landslides.rs"]
mod landslides;
#[path = "../../tests/forecast/real_nights.rs"]
mod real_nights;
mod tuning;

use elections::{Election, YEARS};
use judge::{Replay, Verdict};
use landslides::LANDSLIDES;
use real_nights::{NIGHTS, RealNight};

fn main() {
    let has_data = std::env::var_os("PARLOUR_DATA").is_some();
    let mut earlier = vec![Election::fictional()];
    if has_data {
        let row = |night: RealNight| {
            (format!("{} after {}", night.name, night.previous), night.verdict())
        };
        table("Real nights", NIGHTS.map(row));
        table("Backwards", NIGHTS.map(RealNight::backwards).map(row));
        let nominated = NIGHTS.map(RealNight::with_nominations);
        table("With candidates", nominated.map(row));
        table("The same, backwards", nominated.map(RealNight::backwards).map(row));
        earlier.extend(YEARS.map(Election::real));
    } else {
        println!("Skipping the real elections: PARLOUR_DATA is not set.\n");
    }
    let rows = LANDSLIDES.iter().map(|landslide| {
        let verdicts = earlier.iter().zip(100..).map(|(previous, seed)| {
            Replay::of(&landslide.after(previous, seed).following(previous)).verdict()
        });
        (landslide.name.to_owned(), Verdict::mean(&verdicts.collect::<Vec<_>>()))
    });
    table("Simulated landslides", rows);
    if has_data {
        let names = || NIGHTS.iter().map(|night| night.name.to_owned());
        table("Left out of the tuning", names().zip(tuning::each_left_out(&NIGHTS)));
        let nominated = NIGHTS.map(RealNight::with_nominations);
        table("The same, candidates", names().zip(tuning::each_left_out(&nominated)));
    }
}

fn table(title: &str, rows: impl IntoIterator<Item = (String, Verdict)>) {
    println!("{title:<24}{:>16}{:>16}", "average swing", "forecast");
    println!("{:<24}  called   error  called   error  claimed  in range", "");
    let mut verdicts = Vec::new();
    for (name, verdict) in rows {
        print_row(&name, &verdict);
        verdicts.push(verdict);
    }
    print_row("all", &Verdict::mean(&verdicts));
    println!();
}

fn print_row(name: &str, Verdict { swing, forecast, held, claimed }: &Verdict) {
    println!(
        "{name:<24}{:>7.1}%{:>8.1}{:>7.1}%{:>8.1}{claimed:>8.1}%{held:>9.1}%",
        swing.called, swing.error, forecast.called, forecast.error,
    );
}
