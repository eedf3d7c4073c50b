//! Two tabs, reloads and practice.

use super::browser::{Tab, feed};
use crate::election::desk::{
    Event, Message, Phase, Practice, Setting, Slot, SourceError, SyncStatus,
};

const FEED: [(&str, &str); 1] = [("feed.csv", "Gower, 5, C, 4, L\nBath, 2, LD, 1, C\n")];

#[test]
fn corrections_saved_in_two_tabs_at_the_same_instant_are_all_kept() {
    let mut a = Tab::with(&[("feed.csv", &feed(1, 500))]);
    let mut b = a.another();
    for number in 0..90 {
        a.write("feed.csv", &feed(number + 2, 500));
        a.wait(250);
        a.correct(&format!("First {number}, 9, L, 1, C"));
        b.correct(&format!("Second {number}, 9, L, 1, C"));
    }
    for tab in [&mut a, &mut b] {
        tab.catch_up();
        assert_eq!(tab.seats().len(), 91 + 2 * 90);
    }
}

#[test]
fn undo_takes_back_this_tabs_own_change_and_says_which() {
    let mut a = Tab::with(&FEED);
    let mut b = a.another();
    a.correct("Gower, 9, L");
    b.correct("Bath, 7, C");
    a.catch_up();
    a.reload();
    assert_eq!(a.screen().undoable.undo.unwrap(), "the correction “Gower, 9, L”");
    a.send(Event::Undo);
    a.send(Event::Undo);
    assert!(a.spoken.contains(&"Undone: the correction “Gower, 9, L”.".into()));
    a.correct("Gower, 6, C");
    b.catch_up();
    assert_eq!(b.seats(), ["Gower: C 6, L 4", "Bath: C 7, LD 2"]);
}

#[test]
fn any_tab_can_remove_a_correction_and_it_can_be_put_back() {
    let mut a = Tab::with(&FEED);
    a.correct("Gower, 9, L");
    let mut b = a.another();
    let screen = b.screen();
    b.send(Event::Remove(
        screen.journal.about_seat(&screen.live, screen.live.contests().next().unwrap().0)[0].id,
    ));
    a.catch_up();
    assert_eq!((&*a.seats()[0], a.screen().undoable.undo), ("Gower: C 5, L 4", None));
    a.send(Event::Correct(a.screen().journal.set_aside()[0].change.clone()));
    assert_eq!((&*a.seats()[0], a.screen().journal.set_aside().len()), ("Gower: L 9, C 5", 0));
}

#[test]
fn a_later_correction_wins_even_if_the_clock_has_gone_back() {
    let mut tab = Tab::with(&FEED);
    tab.correct("Gower, 9, L");
    tab.browser.now.set(5);
    tab.correct("Gower, 8, L");
    tab.reload();
    assert_eq!(tab.seats()[0], "Gower: L 8, C 5");
}

#[test]
fn a_tab_stops_watching_a_file_that_another_has_removed() {
    let mut a = Tab::with(&FEED);
    a.another().send(Event::RemoveFile(Slot::Results));
    a.catch_up();
    a.supply("feed.csv", &feed(3, 500));
    assert_eq!(a.screen().messages, [Message::Notice("Another tab has removed feed.csv.".into())]);
    assert_eq!(a.screen().phase, Phase::Empty);
}

#[test]
fn practice_never_touches_the_real_night() {
    let mut tab = Tab::with(&FEED);
    tab.correct("Gower, 9, L");
    let stored = tab.browser.stored.borrow().clone();
    tab.send(Event::Practise(Some(Practice::Sample)));
    tab.send(Event::Set(Setting::House(Some(12))));
    tab.correct("Bath, 77777, C");
    tab.reload();
    assert!(tab.seats().iter().any(|seat| seat.starts_with("Bath: C 77777")));
    assert_eq!((tab.screen().live.house(), tab.another().screen().practice), (Some(12), None));
    tab.send(Event::Undo);
    tab.send(Event::Practise(None));
    assert_eq!(*tab.browser.stored.borrow(), stored);
    assert_eq!((tab.screen().live.house(), &*tab.seats()[0]), (None, "Gower: L 9, C 5"));
}

#[test]
fn the_real_night_is_followed_during_practice() {
    let mut tab = Tab::with(&FEED);
    tab.send(Event::Practise(Some(Practice::Sample)));
    tab.supply("feed.csv", "Bath, 2, LD, 1, C\nLeigh, 3, L, 1, C\n");
    assert_eq!(tab.alerts(), [""; 0]);
    tab.send(Event::Practise(None));
    assert_eq!((tab.alerts(), &*tab.blog()[0]), (vec!["Vanished Gower".into()], "Lab win Leigh"));
}

#[test]
fn a_reset_empties_storage() {
    let mut tab = Tab::with(&FEED);
    tab.correct("Gower, 9, L");
    tab.send(Event::Reset);
    tab.wait(2000);
    assert_eq!(
        (tab.another().screen().phase, tab.browser.stored.borrow().len()),
        (Phase::Empty, 0)
    );
}

#[test]
fn a_huge_night_is_counted_whole() {
    let tab = Tab::with(&[("feed.csv", &feed(15_000, 500))]);
    assert_eq!(tab.screen().live.standings()[0].seats(), 15_000);
}

#[test]
fn a_second_tab_knows_whether_the_first_is_still_watching() {
    let mut first = Tab::with(&FEED);
    let mut second = first.another();
    let mut status_after_a_while = |first: &mut Tab| {
        for _ in 0..5 {
            first.wait(1000);
            second.send(Event::Tick);
            first.catch_up();
            second.catch_up();
        }
        second.screen().files[&Slot::Results].status.clone()
    };
    assert_eq!(status_after_a_while(&mut first), SyncStatus::OtherTab(None));
    first.browser.disk.borrow_mut().insert("feed.csv".into(), Err(SourceError::Missing));
    assert_eq!(status_after_a_while(&mut first).failure().unwrap(), "cannot be found.");
    first.reload();
    assert_eq!(status_after_a_while(&mut first), SyncStatus::SavedCopy);
}
