//! Following an address, on hosts as they really behave.

use super::browser::{Tab, saved_desk};
use crate::election::desk::{Event, Slot, SyncStatus};

/// A published sheet, which has no last line end.
fn sheet(title: &str, rows: &str) -> String {
    format!("{title}\nConstituency,Party,Votes\nBath,LD,900\nBath,Con,400\n{rows}")
}

fn gower(labour: u32) -> String {
    sheet("Results", &format!("Gower,Con,15862\nGower,Lab,{labour}"))
}

fn following(text: &str) -> Tab {
    let mut tab = Tab::new();
    tab.follow("sheet.csv", text);
    tab
}

/// Serves `text` at a usual look, and again at the one that confirms it.
fn serve_twice(tab: &mut Tab, text: &str) {
    tab.serve("sheet.csv", 10, text);
    tab.serve("sheet.csv", 2, text);
}

fn status(tab: &Tab) -> SyncStatus {
    tab.screen().files[&Slot::Results].status.clone()
}

#[test]
fn a_last_cell_that_is_mended_to_fewer_digits_is_used_once_it_comes_twice() {
    let mut tab = following(&gower(158_355));
    tab.serve("sheet.csv", 10, &gower(15_835));
    assert_eq!(tab.seats()[1], "Gower: L 158355, C 15862");
    tab.serve("sheet.csv", 2, &gower(15_835));
    assert_eq!(tab.seats()[1], "Gower: C 15862, L 15835");
    assert_eq!((status(&tab), tab.screen().live.doubted().count()), (SyncStatus::Watching, 0));
}

#[test]
fn a_file_that_ends_its_lines_is_never_replaced_by_its_own_beginning() {
    let mut tab = following(&(gower(15_835) + "\n"));
    (0..3).for_each(|_| serve_twice(&mut tab, &gower(158)));
    assert_eq!(tab.seats()[1], "Gower: C 15862, L 15835");
    assert_eq!(status(&tab), SyncStatus::HeldBack("now stops in the middle of a seat.".into()));
}

#[test]
fn a_host_that_alternates_between_two_versions_never_takes_the_night_backwards() {
    for old in [gower(158_355), sheet("Results", "Leigh,Lab,5\nLeigh,Con,4")] {
        let new = if old.contains("Leigh") {
            format!("{old}\nGower,Con,15862\nGower,Lab,15835")
        } else {
            gower(15_835)
        };
        let mut tab = following(&old);
        serve_twice(&mut tab, &new);
        let (seats, blog) = (tab.seats(), tab.blog());
        assert_eq!(seats.last().unwrap(), "Gower: C 15862, L 15835");
        for _ in 0..60 {
            for text in [&old, &new] {
                serve_twice(&mut tab, text);
                assert_eq!((&tab.seats(), &tab.blog(), tab.alerts().len()), (&seats, &blog, 0));
            }
        }
        assert_eq!(status(&tab), SyncStatus::Watching);
        serve_twice(&mut tab, &old);
        for text in [&new, &old].into_iter().cycle().take(200) {
            tab.serve("sheet.csv", 10, text);
            assert_eq!(tab.seats(), seats);
        }
    }
}

#[test]
fn an_edit_that_is_really_taken_back_is_used_at_a_click_or_after_five_minutes() {
    for is_clicked in [true, false] {
        let mut tab = following(&gower(15_835));
        serve_twice(&mut tab, &gower(16_835));
        serve_twice(&mut tab, &gower(15_835));
        assert!(status(&tab).failure().unwrap().contains("earlier version"));
        if is_clicked {
            tab.send(Event::UseAnyway(Slot::Results));
        } else {
            (0..29).for_each(|_| tab.serve("sheet.csv", 10, &gower(15_835)));
            assert_eq!(tab.seats()[1], "Gower: L 16835, C 15862");
            tab.serve("sheet.csv", 10, &gower(15_835));
        }
        assert_eq!(
            (&*tab.seats()[1], status(&tab)),
            ("Gower: C 15862, L 15835", SyncStatus::Watching)
        );
    }
}

#[test]
fn a_fresh_time_stamp_in_every_answer_leaves_no_seat_in_doubt() {
    for end in ["", "\n"] {
        let stamped =
            |second: u32, rows: &str| sheet(&format!("Updated 23:10:{second:02}"), rows) + end;
        let mut tab = following(&stamped(0, "Leigh,Lab,5\nLeigh,Con,4"));
        for second in 1..9 {
            let text =
                stamped(second, "Leigh,Lab,5\nLeigh,Con,4\nGower,Con,15862\nGower,Lab,15835");
            tab.serve("sheet.csv", if second % 2 == 1 { 10 } else { 2 }, &text);
            assert_eq!(tab.screen().live.doubted().count(), 0);
            assert_eq!(tab.seats().len(), if second == 1 { 2 } else { 3 });
        }
        assert_eq!(tab.seats()[2], "Gower: C 15862, L 15835");
    }
}

#[test]
fn a_saved_desk_does_not_hold_the_address() {
    let saved = saved_desk(&following(&gower(15_835)).screen());
    assert!(saved.contains("15835") && !saved.contains("secret"), "{saved}");
}
