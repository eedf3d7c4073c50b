//! Results that read well and look wrong.

use super::browser::{COUNTING, Tab, feed};
use super::support::{against, data, file, overridden, results};
use crate::election::desk::{Change, Event};
use crate::election::publish::supplier_log;
use crate::election::{Night, Role};

const BEFORE: (&str, &str) = ("previous.csv", "Sunderland Central, 25056, L, 15059, C, 705, G\n");
const CUT: &str = "Sunderland Central, 15372, C, 1212, G\n";

fn doubts(night: &Night) -> Vec<String> {
    night
        .doubted()
        .flat_map(|seat| seat.doubts().iter().map(|it| format!("{}: {}", seat.name(), it.key())))
        .collect()
}

#[test]
fn a_line_cut_short_is_held_and_marked_wherever_it_goes() {
    let screen = Tab::with(&[("feed.csv", CUT), BEFORE]).screen();
    let report = screen.shown.report();
    let sentence = report.entries().next().unwrap().sentence();
    assert!(sentence.starts_with("Held"), "{sentence}");
    for text in [
        sentence,
        report.csv(),
        report.json(),
        report.text(),
        report.log(&[]),
        supplier_log(&report.night, &[]),
    ] {
        assert!(
            text.contains("no figure for the Labour Party, which won here last time"),
            "{text}"
        );
    }
    assert!(!screen.live.seats()[0].is_evidence());
}

#[test]
fn a_confirmation_lasts_until_the_figures_change() {
    let mut tab = Tab::with(&[("feed.csv", CUT), BEFORE]);
    tab.send(Event::Correct(Change::Confirm(tab.screen().live.seats()[0].confirmation())));
    tab.reload();
    assert_eq!(doubts(&tab.screen().live), [""; 0]);
    tab.correct("Sunderland Central, 1213, G");
    assert_eq!(doubts(&tab.screen().live), ["Sunderland Central: holder absent"]);
}

#[test]
fn a_total_is_judged_against_tonights_usual_change_once_five_seats_are_matched() {
    let night = |seats| {
        against(
            &format!("{}Odd, 50, L, 40, C", feed(seats, 200)),
            &(feed(9, 800) + "Odd, 800, L, 400, C"),
        )
    };
    assert_eq!(doubts(&night(3).night()), [""; 0]);
    assert_eq!(doubts(&night(4).night()), ["Odd: unusual total"]);
}

#[test]
fn a_watched_files_unfinished_last_line_is_doubted_until_it_is_finished() {
    let mut tab = Tab::with(&[("feed.csv", "Gower, 5, C\n")]);
    tab.supply("feed.csv", "Gower, 5, C\nLeigh, 8, C");
    assert_eq!(doubts(&tab.another().screen().live), ["Leigh: unfinished"]);
    tab.supply("feed.csv", "Gower, 5, C\nLeigh, 8, C\n");
    assert_eq!(doubts(&tab.screen().live), [""; 0]);
    assert_eq!(doubts(&results("Gower, 5, C\nLeigh, 8, C").night()), [""; 0]);
}

#[test]
fn figures_older_than_a_broken_line_are_doubted_until_all_are_corrected() {
    let feed = "Leigh, 8, C, 7, L\nLeigh, 8, C, 9O, L\n";
    assert_eq!(doubts(&overridden(feed, "Leigh, 90, L").night()), ["Leigh: broken line 2"]);
    assert_eq!(doubts(&overridden(feed, "Leigh, 90, L, 8, C").night()), [""; 0]);
}

#[test]
fn overrides_are_doubted_for_a_like_name_or_a_tie_of_their_own_making() {
    let feed = "Woking Central, 8, C, 7, L\nCardiff East, 5, L, 1, C";
    let night =
        overridden(feed, "Woking, 8, C, 7, L\nCardiff West, 5, L, 1, C\nCardiff East, 5, C")
            .night();
    assert_eq!(doubts(&night), ["Cardiff East: tied by override", "Woking: like wokingcentral"]);
}

#[test]
fn a_party_that_stands_aside_for_the_speaker_is_not_missing() {
    let night = against("Chorley, 26831, Spk, 9439, Ind", "Chorley, 30745, L, 23233, C").night();
    assert_eq!(doubts(&night), [""; 0]);
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn nearly_every_real_line_that_crowns_the_wrong_party_when_cut_is_doubted() {
    let whole = results(data("ge2019.csv")).night();
    let text = String::from_utf8(data("ge2019.csv")).unwrap();
    let before = results("").with(file(Role::Previous, data("ge2017.csv")));
    let (mut wrong, mut caught) = (0, 0);
    // Each night has every twentieth line cut, after the same number of pairs.
    for (offset, pairs) in (0..20).flat_map(|offset| (1..5).map(move |pairs| (offset, pairs))) {
        let cut = |(place, line): (usize, &str)| {
            let cells: Vec<&str> = line.split(", ").collect();
            let name = cells.iter().position(|cell| cell.parse::<u32>().is_ok()).unwrap();
            let kept = if place % 20 == offset { name + 2 * pairs } else { cells.len() };
            cells[..kept.min(cells.len())].join(", ") + "\n"
        };
        let feed: String = text.lines().enumerate().map(cut).collect();
        let night = before.clone().with(file(Role::Results, feed)).night();
        for (seat, _) in
            night.seats().iter().zip(whole.seats()).filter(|(a, b)| a.winner() != b.winner())
        {
            (wrong, caught) = (wrong + 1, caught + usize::from(!seat.doubts().is_empty()));
        }
    }
    assert!(wrong > 300 && 100 * caught > 99 * wrong, "{caught} of {wrong}");
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn real_nights_raise_at_most_two_false_doubts() {
    for (now, before) in [("2015", "2010"), ("2017", "2015"), ("2019", "2017")] {
        let previous = file(Role::Previous, data(&format!("ge{before}.csv")));
        let night = results(data(&format!("ge{now}.csv"))).with(previous).night();
        assert!(night.doubted().count() <= 2, "{now}: {:?}", doubts(&night));
    }
}

#[test]
fn a_servers_error_after_good_lines_is_doubted_but_an_unopposed_seat_is_not() {
    let feed = "Ash, 5, Tree, 4, L\nBirch, 7, Tree\nElm, 9, C\nError, 503, Service Unavailable\n";
    assert_eq!(doubts(&results(feed).night()), ["Error: unlike a result"]);
}

#[test]
fn saying_that_the_counts_are_complete_declares_no_later_part_count() {
    let mut tab = Tab::with(&[("feed.csv", COUNTING)]);
    let statuses = |tab: &Tab| -> Vec<_> {
        tab.screen().live.seats().iter().map(|seat| seat.status().as_str()).collect()
    };
    tab.send(Event::Complete);
    tab.supply("feed.csv", &format!("{COUNTING}Leigh,Lab,6,1/90\nLeigh,Con,5,1/90\n"));
    assert_eq!(statuses(&tab), ["declared", "declared", "leading"]);
    tab.send(Event::Undo);
    assert_eq!(statuses(&tab), ["leading"; 3]);
}

#[test]
fn the_figures_of_a_vanished_lead_are_not_offered_as_a_result() {
    let leigh = "Leigh,Lab,6,1/90\nLeigh,Con,5,1/90\n";
    let mut tab = Tab::with(&[("feed.csv", &format!("{COUNTING}{leigh}"))]);
    tab.supply("feed.csv", COUNTING);
    assert_eq!(tab.alerts(), ["Vanished Leigh"]);
    assert!(tab.screen().settings.alerts.values().flatten().all(|alert| alert.is_misleading));
}

#[test]
fn correcting_the_one_figure_that_a_cut_line_has_left_does_not_declare_it() {
    let mut tab = Tab::with(&[("feed.csv", "Bath, 20, LD, 10, C\nGower, 158, C\n")]);
    tab.correct("Gower, 1583, C");
    assert_eq!(tab.screen().live.seats()[1].status().as_str(), "held");
    tab.correct("Gower, 1600, L");
    assert_eq!(tab.screen().live.seats()[1].status().as_str(), "declared");
}
