//! A seat counts once, however it is spelt.

use super::browser::Tab;
use super::support::{against, file};
use crate::election::Role;
use crate::election::desk::{
    Event, Form, join, likely_match, loose_seats, warning_against_joining,
};

const BEFORE: (&str, &str) = ("previous.csv", "Woking, 7, C, 3, LD\nGower, 5, L, 4, C\n");

/// Each loose seat with its likely match.
fn offered(tab: &Tab) -> Vec<String> {
    let night = tab.screen().live;
    loose_seats(&night).map(|it| format!("{} {:?}", it.name(), likely_match(&night, it))).collect()
}

#[test]
fn a_phoned_seat_can_be_joined_to_the_suppliers_name_for_it_and_parted_again() {
    let mut tab = Tab::with(&[("feed.csv", ""), BEFORE]);
    tab.correct("Woking, 8, C, 2, LD");
    tab.supply("feed.csv", "Woking Central, 9, C, 2, LD, 1, G\n");
    assert!(tab.screen().live.is_overfull());
    assert_eq!(offered(&tab), ["Woking Central Some(\"Woking\")"]);
    tab.join("Woking Central", "Woking");
    assert_eq!(tab.seats(), ["Woking Central: C 8, LD 2, G 1"]);
    let screen = tab.screen();
    assert_eq!(
        (
            screen.live.size(),
            screen.live.notes().len(),
            screen
                .settings
                .timeline
                .posts(screen.shown.report())
                .filter(|post| post.stands)
                .count()
        ),
        (2, 0, 1)
    );
    tab.send(Event::Remove(screen.journal.in_force().last().unwrap().id));
    assert_eq!(tab.seats().len(), 2);
}

#[test]
fn a_matched_seat_that_is_respelt_again_keeps_its_latest_name_and_figures() {
    let mut tab = Tab::with(&[("feed.csv", "Wokin, 8, C, 2, LD\n"), BEFORE]);
    tab.join("Wokin", "Woking");
    tab.correct("Wokin, 3, LD");
    tab.supply("feed.csv", "Wokin, 8, C, 2, LD\nWoking Central, 9, C, 2, LD\n");
    assert_eq!(offered(&tab), ["Woking Central Some(\"Wokin\")"]);
    tab.join("Woking Central", "Wokin");
    assert_eq!(
        (tab.seats(), tab.screen().live.size()),
        (vec!["Woking Central: C 9, LD 3".into()], 2)
    );
}

#[test]
fn a_seat_that_is_renamed_in_place_has_not_vanished_once_it_is_joined() {
    let mut tab = Tab::with(&[("feed.csv", "Gower, 5, L\nWoking, 8, C\n"), BEFORE]);
    tab.supply("feed.csv", "Gower, 5, L\nWoking Central, 8, C\n");
    assert_eq!(tab.alerts(), ["Vanished Woking"]);
    tab.join("Woking Central", "Woking");
    assert_eq!(tab.alerts().len(), 0);
}

#[test]
fn two_names_can_be_joined_without_a_previous_election() {
    let mut tab = Tab::with(&[("feed.csv", "Gŵyr, 5, L, 4, C\n")]);
    tab.correct("Gower, 6, C");
    tab.join("Gower", "Gŵyr");
    assert_eq!(tab.seats(), ["Gŵyr: C 6, L 5"]);
    let night = tab.screen().live;
    assert_eq!(join(&night, "Gower", "gwyr").unwrap_err(), "These are already one seat.");
    assert!(join(&night, "Gower", "Bath").unwrap_err().contains("called Bath"));
}

#[test]
fn only_a_likely_match_is_suggested() {
    let before =
        "Dudley, 1, C\nNorth Durham, 5, L\nCardiff East, 3, L\nBury North, 1, C\nBury South, 1, C";
    let night = against("Durham North, 6, L\nCardiff West, 1, L\nBury, 1, C", before).night();
    let likely: Vec<_> = night.seats().iter().map(|seat| likely_match(&night, seat)).collect();
    assert_eq!(likely, [Some("North Durham"), None, None]);
}

#[test]
fn a_code_matches_a_renamed_seat_and_an_override_may_use_either_name() {
    let table =
        |name| format!("ONS ID,Constituency,Party,Votes\nW1,{name},Lab,5\nW1,{name},Con,4\n");
    let mut tab =
        Tab::with(&[("feed.csv", &table("Gower and Swansea")), ("previous.csv", &table("Gower"))]);
    tab.correct("Gower, 9, C");
    assert_eq!(
        (tab.seats(), tab.screen().live.size()),
        (vec!["Gower and Swansea: C 9, L 5".into()], 1)
    );
}

#[test]
fn a_match_with_last_time_never_merges_two_of_the_suppliers_seats() {
    let split = against("North, 5, L\nSouth, 4, C", "Old, 1, L");
    let night = split
        .with(file(Role::Override, "# was called: South | Old\n# was called: North | Old"))
        .night();
    assert_eq!(
        night.seats().iter().map(|seat| seat.is_matched()).collect::<Vec<_>>(),
        [true, false]
    );
    let night = against("New, 5, L\nOld, 4, C", "Old, 1, L")
        .with(file(Role::Override, "# was called: New | Old"))
        .night();
    assert_eq!(night.seats().len(), 2);
}

#[test]
fn a_correction_still_applies_once_a_namesake_has_declared() {
    let first = "State,Constituency,Party,Votes\nNorthland,Rampur,Lab,5\nNorthland,Rampur,Con,4\n";
    let both = format!("{first}Southland,Rampur,Lab,3\nSouthland,Rampur,Con,2\n");
    let mut tab = Tab::with(&[("feed.csv", first), ("previous.csv", &both)]);
    let mut form = Form::for_seat("Rampur".into(), &tab.screen().live);
    form.rows[1].votes = "9".into();
    tab.send(Event::Correct(form.preview(&tab.screen().live).unwrap().change));
    assert_eq!(tab.seats(), ["Rampur: C 9, L 5"]);
    tab.supply("feed.csv", &both);
    assert_eq!(tab.seats(), ["Rampur (Northland): C 9, L 5", "Rampur (Southland): L 3, C 2"]);
}

#[test]
fn joining_what_look_like_two_seats_is_queried() {
    let tonight = "Ash, 5, C, 4, L\nAsh Vale, 5, C, 4, L\nOak, 7, L, 1, C\n";
    let tab =
        Tab::with(&[("feed.csv", tonight), ("previous.csv", "Ash, 6, C, 1, L\nElm, 3, L, 2, C\n")]);
    let warning =
        |one, other| warning_against_joining(&tab.screen().live, one, other).unwrap_or_default();
    assert!(warning("Ash", "Elm").contains("were two seats last time"));
    assert!(warning("Ash", "Oak").contains("have different results"));
    assert_eq!([warning("Ash Vale", "Ash"), warning("Oak", "Elm")], ["", ""]);
}
