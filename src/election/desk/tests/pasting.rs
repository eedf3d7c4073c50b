//! Pasting adds.

use super::browser::{Tab, feed};
use crate::election::desk::{Event, Message, Slot};

const TWO: &str = "Gower, 5, C, 4, L\nBath, 2, LD, 1, C\n";
const TABLE: &str =
    "Constituency\tParty\tVotes\nGower\tCon\t5\nGower\tLab\t4\nBath\tLD\t2\nBath\tCon\t1\n";

#[test]
fn a_second_pasted_override_keeps_the_first_and_any_file() {
    for files in [&[("feed.csv", TWO)][..], &[("feed.csv", TWO), ("override.csv", "Bath, 7, G\n")]]
    {
        let mut tab = Tab::with(files);
        tab.paste(Slot::Override, "Gower, 9, L\nBath, 7, G\n");
        tab.paste(Slot::Override, "Bath, 8, C\n");
        assert_eq!(tab.another().seats(), ["Gower: L 9, C 5", "Bath: C 8, G 7, LD 2"]);
        tab.send(Event::Undo);
        assert_eq!(tab.seats(), ["Gower: L 9, C 5", "Bath: G 7, LD 2, C 1"]);
    }
}

#[test]
fn one_pasted_result_joins_those_that_were_pasted_before() {
    for first in [TWO, TABLE] {
        for second in
            ["Leigh, 8, L, 3, C\n", "Constituency\tParty\tVotes\nLeigh\tLab\t8\nLeigh\tCon\t3\n"]
        {
            let mut tab = Tab::new();
            tab.paste(Slot::Results, first);
            tab.paste(Slot::Results, second);
            assert_eq!(tab.question(), "");
            assert_eq!(tab.seats(), ["Gower: C 5, L 4", "Bath: LD 2, C 1", "Leigh: L 8, C 3"]);
        }
    }
}

#[test]
fn a_result_pasted_beside_a_watched_file_leaves_it_watched() {
    let mut tab = Tab::with(&[("feed.csv", TWO)]);
    tab.paste(Slot::Results, "Gower, 5, C, 4, L\nLeigh, 8, L, 3, C\nArfon, 7O, PC\n");
    let screen = tab.screen();
    assert!(matches!(&screen.messages[0], Message::Refusal(why) if why.contains("Arfon")));
    assert_eq!(screen.undoable.undo.unwrap(), "pasting 1 correction");
    tab.supply("feed.csv", "Gower, 6, C, 4, L\nBath, 2, LD, 1, C\n");
    assert_eq!(tab.seats(), ["Gower: C 6, L 4", "Bath: LD 2, C 1", "Leigh: L 8, C 3"]);
}

#[test]
fn a_second_paste_may_be_another_election() {
    let mut tab = Tab::new();
    tab.paste(Slot::Results, &feed(5, 500));
    tab.paste(Slot::Results, &feed(5, 300));
    assert!(tab.question().contains("another election"));
}

#[test]
fn most_of_another_election_is_not_pasted_over_tonights_file_unasked() {
    let mut tab = Tab::with(&[("feed.csv", &feed(9, 500))]);
    tab.paste(Slot::Results, &feed(8, 300));
    assert!(tab.question().contains("another election"));
}

#[test]
fn a_paste_takes_no_seat_from_the_previous_file() {
    let mut tab = Tab::with(&[("feed.csv", "Gower, 6, L, 5, C\n"), ("previous.csv", TWO)]);
    tab.paste(Slot::Previous, "Leigh, 8, L, 3, C\n");
    assert_eq!(tab.files(), ["results feed.csv", "previous previous.csv"]);
    assert!(matches!(&tab.screen().messages[0], Message::Refusal(why) if why.contains("remove")));
}
