//! Choosing a table's election and columns.

use super::browser::{Tab, saved_desk};
use crate::election::Role;
use crate::election::desk::{Answer, Event, Slot};
use crate::election::model::{ReadOptions, Selection};
use crate::election::reading::TablePreview;

const TONIGHT: &str = "Constituency,Party,Votes,Postal\nAsh,Lab,50,1\nAsh,Con,40,9\n";
const LAST_TIME: &str = "Constituency,Party,Votes,Postal\nAsh,Lab,70,2\nAsh,Con,30,8\n";
const FILES: [(&str, &str); 2] = [("results.csv", TONIGHT), ("previous.csv", LAST_TIME)];

fn count_postal_votes(tab: &mut Tab) {
    let table = TablePreview::new(Role::Results, TONIGHT.as_bytes(), &ReadOptions::default());
    let columns = Some((table.unwrap().layout, "seat=1,party=2,votes=4".parse().unwrap()));
    tab.send(Event::ChooseColumns { slot: Slot::Results, columns, selection: Default::default() });
}

#[test]
fn a_choice_reaches_every_file_of_that_layout_in_every_tab() {
    let mut tab = Tab::with(&FILES);
    let mut other = tab.another();
    count_postal_votes(&mut tab);
    other.catch_up();
    for tab in [tab, other] {
        assert_eq!(tab.seats(), ["Ash: C 9, L 1"]);
        assert_eq!(tab.screen().live.seats()[0].previous_winner().unwrap().code(), "C");
    }
}

#[test]
fn a_saved_desk_is_not_read_by_this_browsers_choices() {
    let saved = saved_desk(&Tab::with(&FILES).screen());
    let mut tab = Tab::with(&FILES);
    count_postal_votes(&mut tab);
    tab.drop(&[("desk.json", &saved)]);
    tab.answer(Answer::Accept);
    assert_eq!(tab.seats(), ["Ash: L 50, C 40"]);
}

fn choose_year(tab: &mut Tab, year: &str) {
    let only = vec![format!("Year={year}").parse().unwrap()];
    let selection = Selection { only, ..Selection::default() };
    tab.send(Event::ChooseColumns { slot: Slot::Results, columns: None, selection });
}

fn choose_columns(tab: &mut Tab, table: &str, columns: &str) {
    let table = TablePreview::new(Role::Results, table.as_bytes(), &ReadOptions::default());
    let columns = Some((table.unwrap().layout, columns.parse().unwrap()));
    tab.send(Event::ChooseColumns { slot: Slot::Results, columns, selection: Default::default() });
}

#[test]
fn a_watched_file_that_gains_a_second_election_is_asked_about_once() {
    let mut table = "Year,Constituency,Con,Lab\n2024,Ash,3,6\n".to_owned();
    let mut tab = Tab::with(&[("results.csv", &table)]);
    for row in ["2019,Ash,5,4\n", "2024,Elm,7,1\n"] {
        table += row;
        tab.supply("results.csv", &table);
        assert_eq!(tab.seats(), ["Ash: L 6, C 3"]);
    }
    choose_year(&mut tab, "2024");
    assert_eq!(tab.seats(), ["Ash: L 6, C 3", "Elm: C 7, L 1"]);
    tab.supply("results.csv", &(table + "2024,Oak,2,1\n"));
    assert!(tab.seats().len() == 3 && tab.screen().question.is_none());
    tab.reload();
    assert!(tab.seats().len() == 3 && tab.screen().question.is_none());
}

#[test]
fn a_column_that_starts_to_win_is_asked_about_while_other_seats_go_on() {
    let mut table = "Constituency,Con,Lab,Yorks\nAsh,3,6,1\n".to_owned();
    let mut tab = Tab::with(&[("results.csv", &table)]);
    assert!(tab.screen().question.is_none());
    table += "Elm,3,6,9\nOak,5,4,\n";
    tab.supply("results.csv", &table);
    assert!(tab.seats().len() == 2 && tab.screen().question.is_some());
    choose_columns(&mut tab, &table, "party-votes=4");
    assert_eq!(tab.seats()[1], "Elm: Yorks 9, L 6, C 3");
    assert!(tab.screen().question.is_none());
}

#[test]
fn a_saved_desk_has_no_unused_column_and_still_reads_the_next_version() {
    let table = "Lieu,Liste,Total,Source\nAsh,AAA,50,Ann's phone\nAsh,BBB,40,\n";
    let mut tab = Tab::with(&[("results.csv", table)]);
    choose_columns(&mut tab, table, "seat=1,party=2,votes=3");
    let saved = saved_desk(&tab.screen());
    assert!(!saved.contains("phone") && !saved.to_lowercase().contains("source"), "{saved}");
    let mut other = Tab::new();
    other.drop(&[("desk.json", &saved)]);
    assert_eq!(other.seats(), ["Ash: AAA 50, BBB 40"]);
    other.drop(&[("results.csv", &format!("{table}Elm,AAA,1,\nElm,BBB,2,\n"))]);
    assert_eq!(other.seats().len(), 2);
}
