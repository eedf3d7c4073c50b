//! Overrides typed at the desk.

use super::support::{file, overridden, results, seats};
use crate::election::Role;
use crate::election::desk::override_file;

#[test]
fn a_form_overrides_only_what_it_changes() {
    let night = results("Ayr, Carrick, 5, C, 4, L, 2, Ind, 1, Ind").night();
    let correct = |rows: &[(&str, &str)]| {
        night
            .correct_figures("Ayr, Carrick", rows)
            .map(|line| line.to_string())
            .map_err(|why| why.to_string())
    };
    assert_eq!(
        correct(&[("Con", "5"), ("Labour Party", "1,200"), ("G", "")]).unwrap(),
        "\"Ayr, Carrick\", 1200, L"
    );
    for (rows, cause) in [
        (&[("C", "5")][..], "no new votes"),
        (&[("L", "12O")], "not a number"),
        (&[("", "7")], "no party"),
        (&[("Ind", "9"), ("Ind", "")], "which is meant"),
        (&[("C", "0"), ("L", "0"), ("Ind", "0"), ("Ind", "0")], "add up to 0"),
    ] {
        assert!(correct(rows).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_tie_is_settled_by_one_more_vote() {
    let night = results("Leigh, 50, C, 50, Ind, 3, Ind").night();
    let lots: Vec<_> = (0..4)
        .map(|place| night.seats()[0].won_by_lot(place).map(|line| line.to_string()))
        .collect();
    assert_eq!(
        lots,
        [Some("Leigh, 51, C".into()), Some("Leigh, 51, Ind, 3, Ind".into()), None, None]
    );
}

#[test]
fn the_saved_override_file_gives_the_same_night() {
    let feed = "Gower, 5, C, 4, L";
    let night = overridden(feed, "Gower, 7, L, 1, G\n=Ynys; \"Môn\", 2, PC, 1, L")
        .with(file(Role::Corrections, "Gower, 9, L"))
        .night();
    assert_eq!(seats(&night), ["Gower: L 9, C 5, G 1", "=Ynys; \"Môn\": PC 2, L 1"]);
    assert_eq!(seats(&overridden(feed, &override_file(&night)).night()), seats(&night));
}

#[test]
fn mending_a_bad_row_of_a_table_starts_from_the_whole_seat() {
    let night = results("Constituency,Party,Votes\nGower,Lab,9O\nGower,Con,8\n").night();
    assert_eq!(night.draft(night.problems().next().unwrap()), "Gower, 8, C, 9O, Lab");
}
