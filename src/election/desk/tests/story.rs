//! What the desk says of a night, real or not.

use super::browser::{Tab, feed};
use super::support::{against, results};
use crate::election::desk::{Event, Practice};
use crate::election::publish::{Entry, Headline, Method, Report, override_file};
use crate::election::{Night, Party, Sources, Swing};

#[test]
fn a_sentence_tells_the_seats_story() {
    let night = against(
        "Gower, 6000, LD, 4000, C\nBath, 5, C, 5, L",
        "Gower, 55, C, 45, LD\nLeigh, 70, L, 30, C",
    )
    .house(3)
    .night();
    let sentences: Vec<String> = Entry::all(&night).map(|entry| entry.sentence()).collect();
    let wanted = [
        "Declared: the Liberal Democrats gain Gower from the Conservative Party with 6,000 votes (60.0%), a majority of 2,000 over the \
         Conservative Party. The swing is 15.0 points from the Conservative Party to the Liberal Democrats.",
        "Declared: Bath is tied between the Conservative Party and the Labour Party, with 5 votes each.",
        "Predicted: the Labour Party would hold Leigh by 64.7 points, on average swing. This is not a result.",
    ];
    assert_eq!(sentences, wanted);
}

#[test]
fn nothing_made_up_leaves_without_saying_so() {
    let mut tab = Tab::new();
    tab.send(Event::Practise(Some(Practice::Sample)));
    tab.send(Event::Replay(Some(3)));
    tab.send(Event::WhatIf(Some(Swing::new(Party::new("C"), Party::new("L"), 4.0))));
    let night = tab.screen().shown.night;
    let report = Report::new(night.0.clone(), Method::AverageSwing);
    for text in [report.text(), report.json(), report.log(&[]), override_file(&night)] {
        assert!(text.contains("FICTIONAL"));
    }
    assert!(report.csv().lines().skip(1).all(|row| row.contains("fictional, replay")));
    let last = Report::new(night.0, Method::Forecast).entries().last().unwrap().sentence();
    assert!(last.starts_with("Predicted, fictional, replay, what-if:"), "{last}");
}

#[test]
fn what_if_moves_the_undeclared_seats_and_at_the_end_all_of_them() {
    let to_labour = Swing::new(Party::new("C"), Party::new("L"), 15.0);
    let shares = |night: &Night| {
        let shares = night.predictions()[0].shares();
        shares.map(|(party, percent)| format!("{} {percent:.3}", party.code())).collect::<Vec<_>>()
    };
    let early =
        against("A, 45, L, 55, C", "A, 40, L, 60, C\nB, 40, L, 60, C").night().what_if(&to_labour);
    assert_eq!(early.seats().len(), 1);
    assert_eq!(shares(&early), ["L 55.000", "C 45.000"]);
    let late = against("A, 45, L, 55, C", "A, 40, L, 60, C").night().what_if(&to_labour);
    assert_eq!(super::support::seats(&late), ["A: L 55, C 45"]);
}

#[test]
fn the_headline_claims_no_more_than_is_known() {
    let headline = |sources: Sources, house| {
        Headline::new(&Report::new(sources.house(house).night(), Method::AverageSwing)).title
    };
    let feed = "A, 2, L, 1, C\nB, 2, L, 1, C\nD, 1, L, 2, C";
    assert_eq!(headline(results(""), 3), "Waiting for the first result");
    assert_eq!(headline(results(feed), 3), "Labour Party majority of 1");
    assert_eq!(headline(results(feed), 650), "Labour Party ahead on 2");
    assert_eq!(
        headline(results(format!("{feed}\nE, 2, G, 1, L")), 4),
        "Hung parliament: Labour Party 1 short"
    );
    assert_eq!(headline(against("A, 2, L, 1, C", feed), 3), "Labour Party majority of 1 predicted");
}

#[test]
fn a_supplier_who_changes_every_figure_takes_no_post_away() {
    let mut tab = Tab::with(&[("feed.csv", &feed(12, 500))]);
    tab.supply("feed.csv", &feed(12, 600));
    assert_eq!(tab.blog().len(), 24);
}
