//! Whatever two tabs and a supplier do, in any order, the desk keeps its promises.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::browser::{Tab, saved_desk};
use super::expected::Expected;
use super::truth::{csv_winners, screen_winners};
use crate::election::desk::journal::RecordId;
use crate::election::desk::{Change, Event, Practice, Setting};
use crate::election::publish::{Method, override_file};

/// Two names for each of four seats. The previous election uses the first.
const NAMES: [&str; 8] =
    ["Ash", "Ash Vale", "Birch", "Birche", "Cedar", "Cedar North", "Elm", "Ulmus"];
const PREVIOUS: &str = "Ash, 5, L, 4, C\nBirch, 5, C, 4, L\nCedar, 5, LD, 4, C\nElm, 5, L, 4, LD\n";

#[derive(Clone, Debug)]
enum Deed {
    Supply(usize, u8, u8),
    SupplyBroken(usize),
    Outage,
    Correct(usize, u8),
    Join(usize, usize),
    Remove(usize),
    Undo,
    Redo,
    Forecast(bool),
    Practise,
    Reload,
    CatchUp,
}

fn deed() -> impl Strategy<Value = Deed> {
    let name = || 0..NAMES.len();
    prop_oneof![
        3 => (name(), 1..9u8, 1..9u8).prop_map(|(name, l, c)| Deed::Supply(name, l, c)),
        1 => name().prop_map(Deed::SupplyBroken),
        3 => (name(), 1..12u8).prop_map(|(name, votes)| Deed::Correct(name, votes)),
        2 => (name(), name()).prop_map(|(one, other)| Deed::Join(one, other)),
        1 => any::<usize>().prop_map(Deed::Remove),
        1 => any::<bool>().prop_map(Deed::Forecast),
        6 => prop::sample::select(vec![Deed::Outage, Deed::Undo, Deed::Redo, Deed::Practise, Deed::Reload, Deed::CatchUp]),
    ]
}

fn perform(
    deed: Deed,
    who: usize,
    tabs: &mut [Tab; 2],
    feed: &mut String,
    expected: &mut Expected,
) {
    let tab = &mut tabs[who];
    match deed {
        Deed::Supply(name, l, c) => *feed += &format!("{}, {l}, L, {c}, C\n", NAMES[name]),
        Deed::SupplyBroken(name) => *feed += &format!("{}, 1O, L, 3, C\n", NAMES[name]),
        Deed::Outage => tabs[0].supply("feed.csv", "Error, 503, Service Unavailable\n"),
        Deed::Correct(name, votes) => {
            expected.add(who, tab, Change::line(format!("{}, {votes}, L", NAMES[name])))
        }
        Deed::Join(one, other) => {
            expected.add(who, tab, Change::Join([NAMES[one].into(), NAMES[other].into()]))
        }
        Deed::Remove(choice) => {
            let listed: Vec<RecordId> = tab.screen().journal.in_force().map(|it| it.id).collect();
            if let Some(&id) = listed.get(choice % listed.len().max(1)) {
                tab.send(Event::Remove(id));
                *expected.removals.entry(id).or_default() += 1;
                expected.step(who, id, false);
            }
        }
        Deed::Undo => {
            tab.catch_up();
            tab.send(Event::Undo);
            expected.undo(who);
        }
        Deed::Redo => {
            tab.send(Event::Redo);
            expected.redo(who);
        }
        Deed::Forecast(on) => tab.send(Event::Set(Setting::Method(if on {
            Method::Forecast
        } else {
            Method::AverageSwing
        }))),
        Deed::Practise => {
            tab.send(Event::Practise(Some(Practice::Sample)));
            tab.correct("Ash, 999, L");
            tab.send(Event::Practise(None));
        }
        Deed::Reload => {
            tab.reload();
            expected.undone[who].clear();
            if who == 0 {
                tab.drop(&[("feed.csv", feed)]);
            }
        }
        Deed::CatchUp => tab.catch_up(),
    }
    tabs[0].write("feed.csv", feed);
    tabs[0].wait(1250);
}

/// Each name's seat, as the lowest number among the names joined to it.
fn seat_numbers(in_force: &[(RecordId, Change)]) -> BTreeMap<&'static str, usize> {
    let mut numbers: BTreeMap<&str, usize> = NAMES.into_iter().zip(0..).collect();
    for (_, change) in in_force {
        if let Change::Join([one, other]) = change {
            let pair = [numbers[one.as_str()], numbers[other.as_str()]];
            numbers
                .values_mut()
                .filter(|it| pair.contains(it))
                .for_each(|it| *it = pair[0].min(pair[1]));
        }
    }
    numbers
}

fn check(tab: &Tab, feed: &str, expected: &Expected) {
    let (screen, in_force) = (tab.screen(), expected.in_force());
    let (report, numbers) = (screen.shown.report(), seat_numbers(&in_force));
    let kept: Vec<_> = screen.journal.in_force().map(|it| (it.id, it.change.clone())).collect();
    assert_eq!(kept, in_force, "a correction was lost, or came back");

    let listed: Vec<usize> =
        report.entries().filter_map(|it| numbers.get(it.name()).copied()).collect();
    assert_eq!(listed.len(), listed.iter().collect::<BTreeSet<_>>().len(), "a seat counts twice");
    assert!(report.find("Error").is_none());
    let mut last_corrections = BTreeMap::new();
    for (_, change) in &in_force {
        if let Change::Correct(correction) = change {
            let votes: u32 = correction.to_string().split(", ").nth(1).unwrap().parse().unwrap();
            last_corrections.insert(numbers[&*correction.seat], (&*correction.seat, votes));
        }
    }
    for (name, votes) in last_corrections.into_values() {
        let mut candidates = screen.live.seat(name).unwrap().candidates();
        assert!(candidates.any(|it| it.party().code() == "L" && it.votes() == votes), "{name}");
    }

    let winners = csv_winners(&report.csv());
    assert_eq!(winners, screen_winners(report));
    let json: serde_json::Value = serde_json::from_str(&report.json()).unwrap();
    for (row, exported) in report.projections().iter().zip(json["totals"].as_array().unwrap()) {
        let won_in_json =
            json["seats"].as_array().unwrap().iter().filter(|it| it["winner"] == row.party.code());
        assert_eq!(
            (won_in_json.count(), exported["total"].as_u64()),
            (row.declared, Some(row.total as u64))
        );
        let won_in_csv = winners.iter().filter(|(_, code)| code == row.party.code()).count();
        let predicted_while_held = (report.entries().filter(|it| it.seat().is_some()))
            .filter(|it| it.prediction().and_then(|it| it.winner()) == Some(&row.party));
        assert!(
            report.method == Method::Forecast
                || won_in_csv + predicted_while_held.count() == row.total
        );
    }
    assert_eq!(
        report.projections().iter().map(|row| row.total).sum::<usize>(),
        winners.len()
            + report
                .entries()
                .filter(|it| it.seat().is_some() && it.prediction().is_some())
                .count()
    );

    let overrides = override_file(&screen.live);
    let colleague =
        Tab::with(&[("feed.csv", feed), ("previous.csv", PREVIOUS), ("override.csv", &overrides)]);
    assert_eq!(colleague.seats(), tab.seats());
    assert_eq!(
        Tab::with(&[("desk.json", &saved_desk(&screen))]).screen().shown.report().undated().csv(),
        report.undated().csv()
    );
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(650), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_seat_counts_twice_no_correction_is_lost_and_exports_agree(deeds in prop::collection::vec((deed(), 0..2usize), 1..40)) {
        let mut feed = String::from("Oak, 5, L, 4, C\n");
        let first = Tab::with(&[("feed.csv", &feed), ("previous.csv", PREVIOUS)]);
        let second = first.another();
        let (mut tabs, mut expected) = ([first, second], Expected::default());
        for (deed, who) in deeds {
            perform(deed, who, &mut tabs, &mut feed, &mut expected);
        }
        for tab in &mut tabs {
            tab.catch_up();
            check(tab, &feed, &expected);
        }
    }
}
