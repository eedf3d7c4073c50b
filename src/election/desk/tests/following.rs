//! A file that changes through the night.

use super::browser::{Tab, feed};
use crate::election::desk::{Answer, Event, Message, Slot, SourceError, SyncStatus};

const TWO: &str = "Gower, 5, C, 4, L\nBath, 2, LD, 1, C\n";

fn status(tab: &Tab) -> SyncStatus {
    tab.screen().files[&Slot::Results].status.clone()
}

fn table(seats: usize) -> String {
    let rows = (0..seats).map(|seat| format!("Seat {seat},Lab,5\nSeat {seat},Con,4\n"));
    rows.fold("Constituency,Party,Votes\n".into(), |table, rows| table + &rows)
}

#[test]
fn whole_new_lines_show_at_once_and_an_unended_one_waits() {
    let mut tab = Tab::with(&[("feed.csv", TWO)]);
    tab.write("feed.csv", &format!("{TWO}Arfon, 7, PC, 2, L\nLeigh, 8, C"));
    for (wait, seats, wanted) in [
        (250, 3, SyncStatus::Waiting),
        (3000, 3, SyncStatus::Waiting),
        (1000, 4, SyncStatus::Watching),
    ] {
        tab.wait(wait);
        assert_eq!((tab.seats().len(), status(&tab)), (seats, wanted));
    }
    assert_eq!(tab.spoken.iter().filter(|it| it.contains("Plaid Cymru wins Arfon")).count(), 1);
}

#[test]
fn a_supplier_who_never_ends_the_last_line_is_still_followed_within_two_seconds() {
    let mut tab = Tab::with(&[("feed.csv", TWO.trim_end())]);
    for (grown, seats) in [("Leigh, 8, C, 2, L", 3), ("Leigh, 8, C, 2, L\nArfon, 7, PC, 2, L", 4)] {
        tab.write("feed.csv", &format!("{TWO}{grown}"));
        tab.wait(1500);
        assert_eq!((tab.seats().len(), tab.screen().live.doubted().count()), (seats, 0));
    }
}

#[test]
fn an_error_page_or_half_a_file_never_replaces_the_last_good_night() {
    let whole = feed(20, 500);
    let mut tab = Tab::with(&[("feed.csv", &whole)]);
    let good = tab.seats();
    for bad in [
        "Error, 503, Service Unavailable\n",
        "<html>Bad Gateway</html>",
        "",
        &feed(4, 500),
        &feed(17, 500),
        &whole[..300],
    ] {
        tab.supply("feed.csv", bad);
        assert_eq!(
            (tab.seats(), tab.another().seats(), tab.alerts().len()),
            (good.clone(), good.clone(), 0),
            "{bad}"
        );
        let screen = tab.screen();
        let report = screen.shown.report();
        for text in [report.csv(), report.json(), report.entries().next().unwrap().sentence()] {
            assert!(text.contains("These figures are as read at t1000000: feed.csv"), "{text}");
        }
        tab.supply("feed.csv", &whole);
        assert_eq!(status(&tab), SyncStatus::Watching);
    }
}

#[test]
fn a_file_that_is_caught_being_overwritten_in_place_is_never_shown() {
    let mut tab = Tab::with(&[("feed.csv", TWO)]);
    tab.write("feed.csv", "Gower, 50, C, 4, L\nath, 2, LD, 1, C\n");
    tab.wait(750);
    assert_eq!(tab.seats(), ["Gower: C 5, L 4", "Bath: LD 2, C 1"]);
    tab.supply("feed.csv", "Gower, 50, C, 4, L\nBath, 2, LD, 1, C\n");
    assert_eq!(
        (&*tab.seats()[0], &*tab.blog()[0]),
        ("Gower: C 50, L 4", "Correction: Con win Gower")
    );
}

#[test]
fn a_held_back_version_can_be_used_anyway_and_that_undone() {
    let mut tab = Tab::with(&[("feed.csv", &feed(9, 500))]);
    tab.supply("feed.csv", &feed(2, 500));
    tab.send(Event::UseAnyway(Slot::Results));
    assert_eq!((tab.seats().len(), tab.alerts().len()), (2, 7));
    tab.send(Event::Undo);
    tab.wait(5000);
    assert_eq!((tab.seats().len(), tab.alerts().len()), (9, 0));
    tab.send(Event::UseAnyway(Slot::Results));
    assert_eq!(tab.seats().len(), 2);
}

#[test]
fn a_watched_file_can_become_the_next_election() {
    let mut tab = Tab::with(&[("feed.csv", &feed(9, 500))]);
    tab.supply("feed.csv", &feed(3, 300));
    tab.send(Event::UseAnyway(Slot::Results));
    tab.answer(Answer::NewElection { keep_old: true });
    tab.supply("feed.csv", &feed(4, 300));
    let night = tab.screen().live;
    assert_eq!((night.seats().len(), night.predictions().len()), (4, 5));
}

#[test]
fn a_table_waits_to_settle_but_is_followed_even_if_it_never_does() {
    let mut tab = Tab::with(&[("feed.csv", &table(2))]);
    tab.write("feed.csv", &(table(2) + "Seat 2,Con,4\n"));
    tab.wait(750);
    assert_eq!(tab.seats().len(), 2);
    for seats in 3..40 {
        tab.write("feed.csv", &table(seats));
        tab.wait(250);
    }
    assert!(tab.seats().len() > 25);
    tab.wait(1250);
    assert_eq!((tab.seats().len(), tab.screen().live.doubted().count()), (39, 0));
}

#[test]
fn a_table_that_is_copied_afresh_every_second_settles() {
    let mut tab = Tab::with(&[("feed.csv", &table(2))]);
    for _ in 0..4 {
        tab.write("feed.csv", "");
        tab.wait(250);
        tab.write("feed.csv", &table(294));
        tab.wait(750);
    }
    assert_eq!((tab.seats().len(), tab.screen().live.doubted().count()), (294, 0));
}

#[test]
fn withdrawn_permission_is_not_a_missing_file_and_watching_resumes() {
    let mut tab = Tab::with(&[("feed.csv", TWO)]);
    for trouble in [SourceError::Forbidden, SourceError::Missing] {
        tab.browser.disk.borrow_mut().insert("feed.csv".into(), Err(trouble.clone()));
        tab.wait(250);
        assert_eq!((status(&tab), tab.seats().len()), (SyncStatus::Lost(trouble), 2));
        tab.supply("feed.csv", TWO);
        assert_eq!(status(&tab), SyncStatus::Watching);
    }
}

#[test]
fn an_override_file_may_be_emptied_but_not_replaced_by_an_error() {
    let mut tab = Tab::with(&[("feed.csv", TWO), ("override.csv", "Gower, 9, L\n")]);
    for (text, wanted) in [("Service Unavailable\n", "Gower: L 9, C 5"), ("", "Gower: C 5, L 4")] {
        tab.supply("override.csv", text);
        assert_eq!(tab.seats()[0], wanted);
    }
}

#[test]
fn a_file_that_now_stops_inside_a_seat_is_held_back() {
    let cut_table = table(10).replace("Seat 9,Con,4\n", "");
    let cut_feed = feed(9, 500).replace("Seat 8, 500, L, 400, C", "Seat 8, 500, L, 400, P");
    for (whole, cut) in [(table(10), cut_table), (feed(10, 500), cut_feed)] {
        let mut tab = Tab::with(&[("feed.csv", &whole)]);
        let good = tab.seats();
        tab.supply("feed.csv", &cut);
        assert_eq!(tab.seats(), good);
        assert_eq!(status(&tab), SyncStatus::HeldBack("now stops in the middle of a seat.".into()));
    }
}

#[test]
fn results_with_fewer_seats_are_queried_whatever_they_are_called() {
    let mut tab = Tab::with(&[("feed.csv", &feed(40, 500))]);
    tab.drop_on(Some(Slot::Results), &[("earlier.csv", &feed(26, 500))]);
    assert_eq!(
        (tab.question().as_str(), tab.seats().len()),
        ("earlier.csv has only 26 seats.", 40)
    );
    tab.answer(Answer::Accept);
    assert_eq!(tab.seats().len(), 26);
    let longer = feed(60, 500).replace("Seat 24", "Ash").replace("Seat 25", "Elm");
    tab.drop_on(Some(Slot::Results), &[("later.csv", &longer)]);
    assert_eq!(tab.seats().len(), 60);
}

#[test]
fn a_reset_in_another_tab_names_every_file_that_went() {
    let mut tab = Tab::with(&[("feed.csv", TWO), ("previous.csv", "Gower, 3, C, 4, L\n")]);
    tab.another().send(Event::Reset);
    tab.catch_up();
    let removed = |name| Message::Notice(format!("Another tab has removed {name}."));
    assert!(tab.screen().messages == [removed("feed.csv"), removed("previous.csv")]);
}

#[test]
fn typed_figures_can_give_way_to_the_suppliers() {
    let mut tab = Tab::with(&[("feed.csv", TWO)]);
    ["Gower, 6, L", "Bath, 3, LD", "Gower, 1, G"].into_iter().for_each(|line| tab.correct(line));
    let screen = tab.screen();
    tab.send(Event::Correct(
        screen
            .journal
            .withdraw_figures(&screen.live, screen.live.contests().next().unwrap().0)
            .unwrap(),
    ));
    assert_eq!(tab.seats(), ["Gower: C 5, L 4", "Bath: LD 3, C 1"]);
}
