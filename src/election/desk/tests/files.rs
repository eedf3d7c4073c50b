//! Files go where they belong.

use super::browser::{Tab, feed, saved_desk};
use crate::election::desk::file::guess_slots;
use crate::election::desk::{Answer, Event, Message, Practice, Slot};
use crate::election::publish::override_file;

#[test]
fn a_files_slot_is_guessed_only_when_its_name_leaves_no_doubt() {
    use Slot::{Override, Previous, Results};
    let (nothing, loaded) = (&[][..], &[(Results, "ge2019.csv")][..]);
    for (dropped, loaded, wanted) in [
        (
            &["Overrides.csv", "feed.csv", "previous.csv"][..],
            nothing,
            &[Override, Results, Previous][..],
        ),
        (&["ge2017.csv", "ge2019.csv"], nothing, &[Previous, Results]),
        (&["ge2019 (1).csv"], loaded, &[Results]),
        (&["ge2017.csv"], loaded, &[Previous]),
        (&["a.csv", "b.csv"], nothing, &[]),
        (&["a2019.csv", "b2019.csv"], nothing, &[]),
        (&["feed-2130.csv", "feed-2145.csv"], nothing, &[]),
        (&["feed-2130.csv"], loaded, &[]),
        (&["other.csv"], loaded, &[]),
    ] {
        assert_eq!(guess_slots(dropped, loaded).unwrap_or_default(), wanted, "{dropped:?}");
    }
}

#[test]
fn another_election_is_noticed_and_the_old_one_can_become_the_previous() {
    let mut tab = Tab::with(&[("ge2017.csv", &feed(20, 500)), ("override.csv", "Seat 1, 7, G\n")]);
    tab.correct("Seat 0, 501, C");
    let old_night = tab.seats();
    tab.drop(&[("ge2019.csv", &feed(5, 300))]);
    assert_eq!(
        (&*tab.question(), tab.seats()),
        ("ge2019.csv looks like another election.", old_night.clone())
    );

    tab.answer(Answer::NewElection { keep_old: true });
    let screen = tab.screen();
    assert_eq!(tab.files(), ["results ge2019.csv", "previous ge2017.csv"]);
    // Seat 0 was corrected to a Conservative win last time, and the rest were Labour's.
    assert!(
        screen
            .live
            .seats()
            .iter()
            .all(|seat| seat.is_gain() == (seat.name() != "Seat 0") && !seat.is_overridden())
    );
    assert!(tab.blog().iter().all(|title| !title.starts_with("Correction")));
    assert_eq!(
        (tab.alerts().len(), screen.live.predictions().len(), screen.journal.set_aside().len()),
        (0, 15, 0)
    );

    tab.send(Event::Undo);
    assert_eq!((tab.seats(), tab.another().seats()), (old_night.clone(), old_night));
    assert_eq!(tab.files(), ["results ge2017.csv", "override override.csv"]);
    tab.supply("ge2017.csv", &feed(21, 500));
    assert_eq!(tab.seats().len(), 21);
    tab.send(Event::Redo);
    assert_eq!((tab.seats().len(), tab.screen().live.predictions().len()), (5, 15));
}

#[test]
fn a_second_download_updates_the_first_without_a_question() {
    let mut tab = Tab::with(&[("ge2019.csv", &feed(5, 500))]);
    tab.drop(&[("ge2019 (1).csv", &feed(8, 550))]);
    assert_eq!((tab.question(), tab.seats().len()), (String::new(), 8));
    tab.supply("ge2019.csv", &feed(6, 500));
    assert_eq!(tab.seats().len(), 8);
}

#[test]
fn a_file_that_is_left_out_changes_nothing() {
    let mut tab = Tab::with(&[("feed.csv", &feed(9, 500))]);
    tab.drop_on(Some(Slot::Results), &[("other.csv", &feed(9, 300))]);
    tab.answer(Answer::LeaveOut);
    tab.supply("feed.csv", &feed(10, 500));
    assert_eq!((tab.files(), tab.seats().len()), (vec!["results feed.csv".into()], 10));
}

#[test]
fn removing_a_file_can_be_undone() {
    let mut tab = Tab::with(&[("feed.csv", &feed(3, 500))]);
    tab.send(Event::RemoveFile(Slot::Results));
    assert_eq!(tab.screen().messages, [Message::Undoable("removing feed.csv".into())]);
    tab.send(Event::Undo);
    assert_eq!((tab.another().seats().len(), tab.screen().messages), (3, vec![]));
}

#[test]
fn the_same_file_in_two_roles_is_queried() {
    let mut tab = Tab::with(&[("ge2017.csv", &feed(3, 500))]);
    tab.drop_on(Some(Slot::Previous), &[("ge2017.csv", &feed(3, 500))]);
    assert_eq!(tab.question(), "ge2017.csv is already the results file.");
    tab.answer(Answer::Move);
    assert_eq!(tab.files(), ["previous ge2017.csv"]);
}

#[test]
fn unclear_names_are_asked_about_in_turn() {
    let mut tab = Tab::with(&[("a.csv", &feed(1, 500)), ("b.csv", &feed(2, 300))]);
    tab.answer(Answer::UseAs(Slot::Results));
    assert_eq!(tab.question(), "Which file is b.csv?");
    tab.answer(Answer::UseAs(Slot::Previous));
    assert_eq!(tab.files(), ["results a.csv", "previous b.csv"]);
}

#[test]
fn nothing_exported_from_practice_is_accepted_as_real() {
    let mut tab = Tab::new();
    tab.send(Event::Practise(Some(Practice::Sample)));
    let screen = tab.screen();
    for (name, text) in [
        ("override.csv", override_file(&screen.live)),
        ("election.csv", screen.shown.report().csv()),
        ("desk.json", saved_desk(&screen)),
    ] {
        tab.drop(&[(name, &text)]);
        let messages = tab.screen().messages;
        assert!(
            matches!(&messages[..], [Message::Refusal(why)] if why.contains("FICTIONAL")),
            "{messages:?}"
        );
        assert_eq!(tab.files().len(), 0);
    }
}

#[test]
fn undo_never_throws_away_a_file_that_came_after_a_removal() {
    let mut tab = Tab::with(&[("a.csv", &feed(3, 500))]);
    tab.send(Event::RemoveFile(Slot::Results));
    tab.drop(&[("b.csv", &feed(2, 300))]);
    tab.answer(Answer::Accept);
    assert_eq!(tab.screen().undoable.undo.unwrap(), "loading b.csv");
}
