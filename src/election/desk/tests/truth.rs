//! The screen, the sentences and the exports agree, and say what they are.

use std::collections::BTreeMap;

use super::browser::Tab;
use super::support::{against, data, file, results};
use crate::election::desk::{Event, Practice, Setting};
use crate::election::publish::{Entry, FileLabel, Headline, Method, Report, supplier_log};
use crate::election::{Party, Role, Swing};

/// Each seat's winners in a CSV export, as the `csv` crate reads it.
pub fn csv_winners(csv: &str) -> Vec<(String, String)> {
    let rows =
        csv::Reader::from_reader(csv.as_bytes()).into_deserialize::<BTreeMap<String, String>>();
    let winners = rows.map(Result::unwrap).filter(|row| row["winner"] == "yes");
    winners.map(|row| (row["seat"].clone(), row["code"].clone())).collect()
}

pub fn screen_winners(report: &Report) -> Vec<(String, String)> {
    report
        .entries()
        .filter(|it| it.is_in_house())
        .filter_map(|it| Some((it.name().into(), it.winner()?.code().into())))
        .collect()
}

#[test]
fn the_exports_follow_the_method_on_screen_and_name_it() {
    let mut tab = Tab::new();
    tab.send(Event::Practise(Some(Practice::Demonstration)));
    tab.send(Event::Replay(Some(100)));
    let calls = [(Method::AverageSwing, "by average swing"), (Method::Forecast, "550 forecast")]
        .map(|(method, words)| {
            tab.send(Event::Set(Setting::Method(method)));
            let screen = tab.screen();
            let report = screen.shown.report();
            assert_eq!(csv_winners(&report.csv()), screen_winners(report));
            assert!(report.text().lines().next().unwrap().contains(words));
            assert!(report.csv().contains(&format!("{}, fictional, replay", method.word())));
            screen_winners(report)
        });
    assert_ne!(calls[0], calls[1]);
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn a_forecast_seats_bars_lead_with_its_call() {
    let previous = file(Role::Previous, data("ge2017.csv"));
    let night = results(data("ge2019.csv")).with(previous).first(100).night();
    let report = Report::new(night, Method::Forecast);
    for entry in report.entries().skip(100) {
        let shares = entry.expected_shares();
        assert_eq!(Some(shares[0].0), entry.winner());
        assert!(shares.iter().all(|(_, share)| *share <= shares[0].1), "{}", entry.name());
    }
}

#[test]
fn a_what_if_on_a_finished_night_has_figures_and_says_that_they_are_not_results() {
    let swing = Swing::new(Party::new("C"), Party::new("L"), 15.0);
    let night = against("A, 450, L, 550, C", "A, 400, L, 600, C").night().what_if(&swing);
    let labour = &night.standings()[0];
    assert_eq!(
        (labour.party().code(), labour.seats(), labour.gains(), labour.votes()),
        ("L", 1, 1, 550)
    );
    let report = Report::new(night, Method::Forecast);
    let sentence = report.entries().next().unwrap().sentence();
    assert!(sentence.starts_with("What-if: the Labour Party would gain A"), "{sentence}");
    for text in [sentence, report.csv(), report.json(), report.text()] {
        assert!(
            text.contains("What if the swing were 15.0 points from the Conservative"),
            "{text}"
        );
    }
    assert!(!report.csv().contains("declared"));
}

#[test]
fn there_is_no_swing_to_or_from_the_speaker() {
    let night =
        against("A, 60, C, 40, L\nB, 70, Spk, 30, G", "A, 70, Spk, 30, G\nB, 60, L, 40, C").night();
    assert!(night.seats().iter().all(|seat| seat.swing().is_none()));
}

#[test]
fn a_seat_with_a_broken_line_does_not_look_merely_undeclared() {
    let feed = "Gower, 5, C\nLeigh, 9O, L\n";
    for night in [results(feed).night(), against(feed, "Leigh, 1, L").night()] {
        let entry = Entry::find(&night, "leigh").unwrap();
        assert_eq!(entry.broken_line(), Some(2));
        assert!(entry.sentence().contains("A result has come on line 2, but has an error"));
    }
}

#[test]
fn the_suppliers_log_has_only_their_problems_in_line_order() {
    let small: String = (0..100).map(|n| format!("Seat {n}, 5, C, 4, Party{n}\n")).collect();
    let feed =
        format!("Gower, 5, C\nGower, 6, C\nLeigh, 9O, L\nArfon, 0, PC\nBath, 1O, LD\n{small}");
    let night = against(&feed, "Ours, y, C\nMine, 1, C")
        .with(file(Role::Override, "Typo, z, C\nSeat 1, 6, C"))
        .night();
    let label =
        FileLabel { role: Role::Results, name: "feed.csv".into(), time: Some("23:10".into()) };
    let log = supplier_log(&night, &[label]);
    let entries: Vec<&str> =
        log.split("\n\n").map(|entry| entry.split([':', '(']).next().unwrap()).collect();
    let wanted = [
        "Problems in feed.csv, as at 23",
        "Line 2, Gower",
        "Line 3, Leigh",
        "Line 4, Arfon",
        "Line 5, Bath",
        "100 unknown party codes ",
    ];
    assert_eq!(entries, wanted);
}

#[test]
fn a_renamed_party_is_followed_in_swing_and_predictions() {
    let night = against("A, 60, L, 40, RUK", "A, 70, L, 30, BRX\nB, 55, L, 45, BRX").night();
    assert_eq!(night.average_swing(&Party::new("RUK")), Some(10.0));
    assert_eq!(night.predictions()[0].winner(), Some(&Party::new("RUK")));
}

#[test]
fn contests_with_several_seats_count_each_and_are_not_predicted() {
    let table = |ward| {
        let rows = [("A", "Lab", 900), ("B", "Lab", 800), ("C", "Green", 700), ("D", "Lab", 300)];
        rows.map(|(name, party, votes)| format!("{ward},{name} Example,{party},3,{votes}\n"))
            .concat()
    };
    let headings = "Constituency,Candidate,Party,Seats,Votes\n";
    let night = against(
        &format!("{headings}{}", table("Mill")),
        &format!("{headings}{}{}", table("Mill"), table("Quay")),
    )
    .night();
    let labour = &night.standings()[0];
    assert_eq!(
        (labour.seats(), labour.share(), night.house(), night.predictions().len()),
        (2, 56.25, Some(6), 0)
    );
    assert!(night.notes()[0].starts_with("Predictions leave out 3 seats"));
}

#[test]
fn a_table_that_may_be_only_part_of_the_night_gives_no_majority() {
    let table = || results("Constituency,Party,Votes\nGower,Lab,5\nLeigh,Lab,5\nBath,Lab,5\n");
    let headline = |night| Headline::new(&Report::new(night, Method::AverageSwing)).title;
    assert_eq!(headline(table().night()), "Labour Party ahead on 3");
    assert!(table().night().notes()[0].contains("Set the size of the House"));
    assert_eq!(headline(table().house(3).night()), "Labour Party majority of 3");
}
