//! Lots, mended lines, and the supplier moving beneath an override.

use super::browser::Tab;
use super::support::{messages, results};
use crate::election::desk::{Change, Event, Listed, Preview, won_by_lot};
use crate::election::publish::override_file;

#[test]
fn a_tie_is_settled_by_one_more_vote() {
    let night = results("Leigh, 50, C, 50, Ind, 3, Ind").night();
    let lot = |place| won_by_lot(&night.seats()[0], place).map(|it| it.describe());
    let wanted =
        [Some("the lot “Leigh, 51, C”"), Some("the lot “Leigh, 51, Ind, 3, Ind”"), None, None];
    assert_eq!([0, 1, 2, 3].map(lot), wanted.map(|it| it.map(String::from)));
}

#[test]
fn a_lot_gives_way_to_the_suppliers_own_verdict_here_and_in_the_override_file() {
    let mut tab = Tab::with(&[("feed.csv", "Leigh, 50, C, 50, L\n")]);
    tab.send(Event::Correct(won_by_lot(&tab.screen().live.seats()[0], 1).unwrap()));
    assert_eq!(tab.seats(), ["Leigh: L 51, C 50"]);
    let overrides = override_file(&tab.screen().live);
    let mut colleague =
        Tab::with(&[("feed.csv", "Leigh, 50, C, 50, L\n"), ("override.csv", &overrides)]);
    assert_eq!(colleague.seats(), tab.seats());
    for desk in [&mut tab, &mut colleague] {
        desk.supply("feed.csv", "Leigh, 51, C, 50, L\n");
        assert_eq!(desk.seats(), ["Leigh: C 51, L 50"]);
    }
    let screen = tab.screen();
    let listed = Listed::new(screen.journal.in_force().next().unwrap(), &screen.live);
    assert_eq!(listed.note, Some("Lot, no longer tied"));
}

#[test]
fn an_override_that_zeroes_a_seat_is_an_error_and_not_a_vanishing() {
    let mut tab = Tab::with(&[("feed.csv", "Leigh, 5, L\nBath, 2, LD\n"), ("override.csv", "")]);
    tab.write("feed.csv", "Leigh, 5, L\nBath, 2, LD\nArfon, 1, PC\n");
    tab.supply("override.csv", "Leigh, 0, L\n");
    assert_eq!((tab.alerts().len(), tab.screen().live.open_errors().count()), (0, 1));
}

#[test]
fn the_supplier_moving_beneath_an_override_is_flagged_while_it_is_true() {
    let mut tab = Tab::with(&[("feed.csv", "Gower, 5, C, 4, L\n")]);
    tab.correct("Gower, 9, L");
    for (feed, alerts) in [
        ("Gower, 6, C, 4, L\n", ""),
        ("Gower, 6, C, 7, L\n", "ChangedBeneath Gower"),
        ("Gower, 6, C, 9, L\n", "CaughtUp Gower"),
    ] {
        tab.supply("feed.csv", feed);
        assert_eq!(tab.alerts().concat(), alerts);
    }
    tab.send(Event::Undo);
    assert_eq!(tab.alerts().len(), 0);
}

#[test]
fn a_mended_line_is_no_longer_said_to_be_left_out() {
    let mut tab = Tab::with(&[("feed.csv", "Gower, 5, C\nLeigh, 9, C, 17O3, L\n")]);
    let state = |tab: &Tab| {
        let night = tab.screen().live;
        (night.open_errors().count(), messages(&night).contains("left out"))
    };
    assert_eq!(state(&tab), (1, true));
    tab.correct("Leigh, 9, C, 1703, L");
    assert_eq!(state(&tab), (0, false));
    tab.send(Event::Undo);
    assert_eq!(state(&tab), (1, true));
    tab.supply("feed.csv", "Gower, 5, C\nLeigh, 9, C, 17O3, L\nLeigh, 9, C, 1704, L\n");
    assert_eq!(state(&tab), (0, false));
}

#[test]
fn mending_a_bad_row_of_a_table_starts_from_the_whole_seat() {
    let night = results("Constituency,Party,Votes\nGower,Lab,9O\nGower,Con,8\nBath,LD,1\n").night();
    assert_eq!(
        Preview::line_to_mend(&night, night.problems().next().unwrap()),
        "Gower, 8, C, 9O, Lab"
    );
}

#[test]
fn a_line_whose_name_was_garbled_is_mended_too_and_stays_so_for_a_colleague() {
    for broken in ["Leigh, x, 9, C, 8, L, 7", "9, C, 8, L", "Lei#gh, 9O, C"] {
        let feed = format!("Gower, 5, C\n{broken}\n");
        let mut tab = Tab::with(&[("feed.csv", &feed)]);
        assert_eq!(tab.screen().live.open_errors().count(), 1, "{broken}");
        tab.send(Event::Correct(Change::line("Leigh East, 9, C, 8, L").mending(broken)));
        let colleague =
            Tab::with(&[("feed.csv", &feed), ("override.csv", &override_file(&tab.screen().live))]);
        for screen in [tab.screen(), colleague.screen()] {
            assert_eq!(
                (screen.live.open_errors().count(), screen.live_report().entries().count()),
                (0, 2)
            );
        }
    }
}

#[test]
fn two_lines_run_together_stay_an_error_until_both_seats_have_figures() {
    let feed = "Foyle, 26881, SDLP, 9771, SFLeigh, 19301, L, 21266, C\nGower, 5, C\n";
    let mut tab = Tab::with(&[("feed.csv", feed)]);
    tab.correct("Foyle, 26881, SDLP, 9771, SF");
    let message = tab.screen().live.open_errors().next().unwrap().to_string();
    assert!(message.ends_with("Leigh is left out until it is corrected."), "{message}");
    tab.correct("Leigh, 19301, L, 21266, C");
    assert_eq!(tab.screen().live.open_errors().count(), 0);
}
