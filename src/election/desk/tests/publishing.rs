//! What leads, the patch and the live blog, through reloads and other tabs.

use std::rc::Rc;

use super::browser::{Tab, feed};
use crate::election::desk::{Event, Practice, Setting, Slot};
use crate::election::publish::{Choices, Method, Patch};
use crate::election::{Party, Swing};

const NIGHT: [(&str, &str); 2] = [
    ("results.csv", "Gower, 60, L, 40, C\n"),
    ("previous.csv", "Gower, 55, C, 45, L\nBath, 60, LD, 40, C\nLeigh, 70, L, 30, C\n"),
];

fn method(tab: &Tab) -> Method {
    tab.screen().shown.report().method
}

#[test]
fn the_forecast_leads_except_in_the_sample_or_by_choice() {
    let mut tab = Tab::with(&NIGHT);
    assert_eq!(method(&tab), Method::Forecast);
    tab.send(Event::Practise(Some(Practice::Sample)));
    assert_eq!(method(&tab), Method::AverageSwing);
    tab.send(Event::Practise(None));
    tab.send(Event::Set(Setting::Method(Method::AverageSwing)));
    tab.reload();
    assert_eq!(method(&tab), Method::AverageSwing);
}

#[test]
fn the_demonstration_starts_at_its_first_declaration_with_regions() {
    let mut tab = Tab::new();
    tab.send(Event::Practise(Some(Practice::Demonstration)));
    let shown = tab.screen().shown;
    assert_eq!(shown.report().progress(), "1 of 650 declared");
    assert!(shown.report().regions().len() > 1);
}

#[test]
fn a_patch_outlasts_new_results_and_a_reload() {
    let mut tab = Tab::with(&NIGHT);
    let choices =
        Choices { patch: Patch::Starred, stars: ["Bath".into()].into(), ..Choices::default() };
    tab.send(Event::Set(Setting::Choices(choices)));
    assert!(tab.blog().is_empty());
    tab.supply("results.csv", "Gower, 60, L, 40, C\nBath, 58, LD, 42, C\nLeigh, 69, L, 31, C\n");
    tab.reload();
    assert_eq!(tab.blog(), ["Lib Dem hold Bath"]);
    assert_eq!(tab.screen().live.seats().len(), 3);
}

#[test]
fn a_correction_is_posted_once_however_many_tabs_see_it() {
    let mut tab = Tab::with(&NIGHT);
    let mut other = tab.another();
    other.correct("Gower, 61, C");
    tab.catch_up();
    other.catch_up();
    tab.reload();
    for tab in [&tab, &other] {
        assert_eq!(tab.blog(), ["Correction: Con hold Gower", "Lab gain Gower from Con"]);
    }
}

#[test]
fn a_late_result_adds_no_more_to_storage_than_an_early_one() {
    let mut tab = Tab::with(&[("feed.csv", &feed(10, 500))]);
    let mut cost_of = |seats| {
        tab.write("feed.csv", &feed(seats - 1, 500));
        tab.wait(250);
        let before = tab.browser.written.get();
        tab.write("feed.csv", &feed(seats, 500));
        tab.wait(250);
        assert_eq!(tab.blog().len(), seats);
        tab.browser.written.get() - before
    };
    let (early, late) = (cost_of(12), cost_of(640));
    assert!(late < early + early / 10, "{early} bytes, then {late}");
}

#[test]
fn readers_get_the_real_night_whatever_is_on_show_and_keep_it_if_its_file_is_removed() {
    let mut tab = Tab::with(&NIGHT);
    let real = tab.screen().live;
    let swing = Swing::new(Party::new("C"), Party::new("L"), 9.0);
    for event in [
        Event::Replay(Some(0)),
        Event::WhatIf(Some(swing)),
        Event::Practise(Some(Practice::Sample)),
    ] {
        tab.send(event);
        assert!(Rc::ptr_eq(&tab.to_publish().unwrap().site().night, &real.0));
    }
    tab.send(Event::Practise(None));
    tab.send(Event::RemoveFile(Slot::Results));
    assert!(tab.to_publish().is_none());
}
