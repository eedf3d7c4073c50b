//! More than one election, each with its own files and choices.

use super::browser::{COUNTING, Tab, feed};
use crate::election::desk::{Answer, Change, Event, Phase, Setting, Slot};
use crate::election::model::{PartyEdit, PartyEdits};
use crate::election::publish::Choices;
use crate::election::{Party, Seat};

const UK: (&str, &str) = ("uk.csv", "Gower, 5, C, 4, L\nBath, 2, LD, 1, C\n");

/// An election with one of everything that can be chosen.
fn canada() -> Tab {
    let mut tab = Tab::with(&[("canada.csv", &feed(20, 500)), ("previous.csv", &feed(20, 450))]);
    let mut parties = PartyEdits::default();
    parties.set(&Party::new("L"), PartyEdit { name: Some("Liberal".into()), ..Default::default() });
    let choices = Choices { source: "Elections Canada".into(), ..Choices::default() };
    for setting in [Setting::House(Some(338)), Setting::Parties(parties), Setting::Choices(choices)]
    {
        tab.send(Event::Set(setting));
    }
    tab.correct("Seat 0, 510, C");
    tab
}

fn assert_only_the_uk_is_left(tab: &Tab) {
    let (screen, fresh) = (tab.screen(), Tab::with(&[UK]).screen());
    let settings = &screen.settings;
    assert_eq!((settings.house, &*settings.choices.source), (None, ""));
    assert_eq!(screen.shown.report().undated().text(), fresh.shown.report().undated().text());
    assert_eq!(tab.blog().len(), 2);
}

#[test]
fn nothing_passes_to_the_next_election_however_that_starts() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| {
            tab.drop_on(Some(Slot::Results), &[UK]);
            tab.answer(Answer::NewElection { keep_old: false });
        },
        |tab| {
            tab.send(Event::StartElection);
            tab.drop(&[UK]);
        },
        |tab| {
            tab.send(Event::RemoveFile(Slot::Results));
            tab.reload();
            tab.drop(&[UK]);
            tab.answer(Answer::NewElection { keep_old: false });
        },
    ];
    for start in ways {
        let mut tab = canada();
        start(&mut tab);
        assert_only_the_uk_is_left(&tab);
        assert_only_the_uk_is_left(&tab.another());
        assert_eq!(tab.elections(), ["uk", "canada"]);
    }
}

#[test]
fn files_that_come_with_a_new_election_go_to_it_and_leave_the_old_one_whole() {
    let mut tab = canada();
    let (canada, before) = (tab.screen().election, tab.screen().shown.report().undated().json());
    tab.drop(&[("ge2017.csv", "Gower, 5, L, 4, C\n"), ("ge2019.csv", UK.1)]);
    tab.answer(Answer::NewElection { keep_old: false });
    assert_eq!(tab.files(), ["results ge2019.csv", "previous ge2017.csv"]);
    tab.reload();
    tab.send(Event::OpenElection(canada));
    assert_eq!(tab.screen().shown.report().undated().json(), before);
}

#[test]
fn going_back_resumes_watching_and_each_tab_keeps_its_own_election() {
    let mut tab = Tab::with(&[UK]);
    let (uk, mut other) = (tab.screen().election, tab.another());
    tab.send(Event::StartElection);
    tab.send(Event::RenameElection(" By-elections ".into()));
    tab.correct("Leigh, 9, L, 1, C");
    tab.supply(UK.0, &format!("{}Arfon, 7, PC, 1, L\n", UK.1));
    other.catch_up();
    other.reload();
    assert_eq!((tab.seats().len(), other.seats().len()), (1, 2));
    assert_eq!(other.elections(), ["By-elections", "uk"]);
    tab.send(Event::OpenElection(uk));
    tab.wait(2000);
    other.catch_up();
    assert_eq!((tab.seats().len(), other.seats().len()), (3, 3));
}

#[test]
fn an_earlier_election_becomes_the_previous_one_as_it_was_corrected() {
    let mut tab = Tab::with(&[UK]);
    let earlier = tab.screen().election;
    tab.correct("Gower, 9, L");
    tab.send(Event::StartElection);
    tab.drop(&[("next.csv", "Gower, 8, C, 6, L\n")]);
    tab.reload();
    tab.send(Event::UseAsPrevious(earlier));
    let night = tab.another().screen().live;
    assert_eq!(night.seats()[0].previous_winner().unwrap().code(), "L");
    assert_eq!((night.predictions().len(), night.problems().count()), (1, 0));
}

#[test]
fn an_election_that_was_left_empty_is_not_listed_and_a_reset_spares_the_others() {
    let mut tab = Tab::with(&[UK]);
    let uk = tab.screen().election;
    tab.send(Event::StartElection);
    tab.send(Event::Undo);
    assert_eq!((tab.elections(), tab.seats().len()), (vec!["uk".into()], 2));
    tab.send(Event::StartElection);
    tab.drop(&[("next.csv", &feed(3, 500))]);
    tab.send(Event::Reset);
    assert_eq!((tab.screen().phase, tab.elections()), (Phase::Empty, vec!["uk".into()]));
    assert_eq!(tab.another().screen().election, uk);
}

#[test]
fn a_replaced_file_survives_a_reload_for_undo_and_for_any_tab() {
    let mut tab = Tab::with(&[("feed.csv", &feed(9, 500))]);
    tab.drop_on(Some(Slot::Results), &[("early.csv", &feed(2, 500))]);
    tab.answer(Answer::Accept);
    tab.reload();
    tab.send(Event::Undo);
    assert_eq!((tab.files(), tab.seats().len()), (vec!["results feed.csv".into()], 9));
    let mut other = tab.another();
    other.send(Event::PutBack(other.screen().replaced[0].0));
    assert_eq!((other.files(), other.seats().len()), (vec!["results early.csv".into()], 2));
    assert_eq!(other.screen().replaced[0].2.name, "feed.csv");
}

#[test]
fn the_next_election_under_the_same_name_is_not_taken_for_a_running_total() {
    let mut tab = Tab::with(&[("feed.csv", &feed(9, 500))]);
    tab.supply("feed.csv", &feed(9, 900));
    assert_eq!(tab.seats()[0], "Seat 0: L 900, C 400");
    tab.supply("feed.csv", &feed(9, 300));
    assert_eq!(tab.seats()[0], "Seat 0: L 900, C 400");
    tab.send(Event::UseAnyway(Slot::Results));
    assert_eq!(tab.question(), "feed.csv looks like another election.");
}

#[test]
fn a_drop_while_storage_is_slow_overwrites_nothing() {
    let mut tab = canada();
    let (canada, seats) = (tab.screen().election, tab.seats());
    tab.browser.is_slow.set(true);
    tab.reload();
    tab.drop(&[UK]);
    assert_eq!(tab.seats().len(), 2);
    tab.browser.is_slow.set(false);
    tab.send(Event::OpenElection(canada));
    assert_eq!(tab.seats(), seats);
}

#[test]
fn a_seat_that_was_never_declared_has_no_holder_at_the_next_election() {
    let mut tab = Tab::with(&[("old.csv", COUNTING), ("previous.csv", "Leigh, 5, L, 4, C\n")]);
    let old = tab.screen().election;
    tab.send(Event::Correct(Change::Confirm(tab.screen().live.seats()[1].confirmation())));
    tab.send(Event::StartElection);
    tab.drop(&[("uk.csv", "Gower, 5, L, 4, C\nBath, 2, C, 1, LD\n")]);
    tab.send(Event::UseAsPrevious(old));
    let night = tab.screen().live;
    assert_eq!(night.seats().iter().map(Seat::is_gain).collect::<Vec<_>>(), [false, true]);
    assert_eq!((night.predictions().len(), night.problems().count()), (0, 0));
}

#[test]
fn a_held_seats_figures_and_first_preferences_give_no_later_swing_or_gain() {
    let lent = |old: &str| {
        let mut tab = Tab::with(&[("old.csv", old)]);
        tab.correct("Bath, 21, LD");
        let old = tab.screen().election;
        tab.send(Event::StartElection);
        tab.drop(&[("uk.csv", "Gower, 5, C, 4, L\n")]);
        tab.send(Event::UseAsPrevious(old));
        tab.screen().live.seats()[0].clone()
    };
    assert!(!lent("Bath, 20, LD, 10, C\nGower, 158, L\n").is_matched());
    let transfers = "Constituency,Party,First preferences,Elected\n\
        Bath,LD,20,yes\nBath,Con,10,no\nGower,Lab,50,no\nGower,Con,40,yes\n";
    assert_eq!(lent(transfers).previous_winner(), Some(&Party::new("C")));
}
