//! What holds for any file.

use parlour::election::{Method, Report, Returns, Role, Sources};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use crate::scraps::{any_file, scrappy_line};
use crate::support::{results, seats};

/// Each seat's parties and their votes.
fn election() -> impl Strategy<Value = Vec<Vec<(&'static str, u32)>>> {
    let seat =
        (subsequence(&["C", "L", "LD", "Ind", "Ind", "Yrks"][..], 2..=6), vec(1..90_000_u32, 6));
    vec(seat.prop_map(|(parties, votes)| parties.into_iter().zip(votes).collect()), 2..8)
}

fn feed(election: &[Vec<(&str, u32)>]) -> Vec<String> {
    let line = |(seat, votes): (usize, &Vec<(&str, u32)>)| {
        votes.iter().fold(format!("Town, Ward {seat}"), |line, (party, count)| {
            format!("{line}, {count}, {party}")
        })
    };
    election.iter().enumerate().map(line).collect()
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(650), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_bytes_give_results_or_a_message(files in [any_file(), any_file(), any_file()]) {
        let read = [Role::Results, Role::Override, Role::Previous].into_iter().zip(files).flat_map(|(role, bytes)| Returns::read(role, bytes));
        let night = std::rc::Rc::new(read.fold(Sources::new(), Sources::with).night());
        let report = Report::new(night.clone(), Method::AverageSwing);
        prop_assert!(serde_json::from_str::<serde_json::Value>(&report.json()).is_ok());
        prop_assert!(!(report.text() + &report.csv() + &report.log(&[])).contains('\0'));
        let declared = night.seats().iter().map(|seat| seat.candidates().map(|one| one.share()).sum::<f64>());
        let predicted = night.predictions().iter().map(|seat| seat.shares().map(|(_, share)| share).sum());
        prop_assert!(declared.chain(predicted).all(|sum| (sum - 100.0).abs() < 1e-6));
    }

    #[test]
    fn every_line_is_used_skipped_as_blank_or_logged(lines in vec((select(&["name", "name", "", "# note"][..]), scrappy_line()), 1..10)) {
        let text = |number: usize, (kind, rest): &(&str, String)| match *kind {
            "name" => format!("Seat{number}x{rest}"),
            other => other.to_owned(),
        };
        let feed: Vec<String> = lines.iter().enumerate().map(|(number, line)| text(number, line)).collect();
        let night = results(format!("Gower, 5, C, 4, L\n{}", feed.join("\n"))).night();
        for (number, line) in feed.iter().enumerate() {
            let used = night.seats().iter().any(|seat| seat.name().starts_with(&format!("Seat{number}x")));
            let logged = night.problems().any(|problem| problem.line() == number + 2 && !problem.is_unknown_party());
            prop_assert_eq!(usize::from(used) + usize::from(logged), usize::from(line.starts_with("Seat")), "{}", line);
        }
    }

    #[test]
    fn one_bad_line_changes_no_other_seat(election in election(), junk in scrappy_line(), place in 0..8_usize) {
        let mut lines = feed(&election);
        let wanted = seats(&results(lines.join("\n")).night());
        prop_assert_eq!(wanted.len(), election.len());
        lines.insert(place.min(lines.len()), junk);
        let mut found = seats(&results(lines.join("\n")).night());
        found.retain(|seat| seat.starts_with("Town"));
        prop_assert_eq!(found, wanted);
    }

    #[test]
    fn a_table_gives_the_same_seats_as_a_feed(election in election()) {
        let rows = election.iter().enumerate().flat_map(|(seat, votes)| votes.iter().map(move |(party, count)| format!("\"Town, Ward {seat}\",{party},{count}\n")));
        let table: String = ["Constituency,Party,Votes\n".into()].into_iter().chain(rows).collect();
        prop_assert_eq!(seats(&results(table).night()), seats(&results(feed(&election).join("\n")).night()));
    }
}
