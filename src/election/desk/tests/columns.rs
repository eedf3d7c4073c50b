//! Choosing a table's columns.

use super::browser::Tab;
use crate::election::Role;
use crate::election::desk::{Answer, Event, Slot};
use crate::election::model::ReadOptions;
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
    let saved = Tab::with(&FILES).screen().saved_desk().to_json();
    let mut tab = Tab::with(&FILES);
    count_postal_votes(&mut tab);
    tab.drop(&[("desk.json", &saved)]);
    tab.answer(Answer::Accept);
    assert_eq!(tab.seats(), ["Ash: L 50, C 40"]);
}
