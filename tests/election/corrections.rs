//! Overrides, from a file or typed.

use parlour::election::{Role, export};

use crate::support::{against, file, messages, overridden, problems, results, seats};

#[test]
fn the_suppliers_figure_stays_visible() {
    let night = overridden("Gower, 5, C, 4, L", "Gower, 12, L, 1, G").night();
    let found: Vec<_> = night.seats()[0]
        .candidates()
        .map(|one| (one.votes(), one.is_overridden(), one.supplied_votes()))
        .collect();
    assert_eq!(found, [(12, true, Some(4)), (5, false, Some(5)), (1, true, None)]);
}

#[test]
fn independents_are_replaced_together() {
    let night =
        overridden("Leigh, 10, L, 8, Ind, 7, Ind", "Leigh, 11, Ind, 2, Ind, 1, Ind").night();
    assert_eq!(seats(&night), ["Leigh: Ind 11, L 10, Ind 2, Ind 1"]);
}

#[test]
fn nobody_voting_is_judged_after_overrides() {
    assert_eq!(problems(&overridden("Leigh, 0, C, 0, L", "Leigh, 5, L").night()), [""; 0]);
    let emptied = overridden("Leigh, 5, L", "Leigh, 0, L").night();
    assert_eq!((emptied.seats().len(), problems(&emptied)), (0, vec!["override 1 error".into()]));
}

#[test]
fn an_incomplete_seat_is_given_its_likely_cause() {
    assert!(
        messages(&overridden("Bath, 1, L\nGower, 5, C", "Gowre, 12, L").night())
            .contains("misspelling of Gower")
    );
    assert!(
        messages(&overridden("Gower, 5, C, x, L", "Gower, 12, L").night())
            .contains("line 1, was dropped")
    );
}

#[test]
fn same_seat_as_sends_an_override_to_the_right_seat() {
    let misspelt = against("Gower, 5, C, 4, L", "Gower, 5, C, 4, L")
        .with(file(Role::Override, "Gowre, 12, L"));
    assert_eq!(seats(&misspelt.same_seat("Gowre", "Gower").night()), ["Gower: L 12, C 5"]);
    let renamed =
        against("Gŵyr, 5, C, 4, L", "Gower, 5, C, 4, L").with(file(Role::Override, "Gower, 12, L"));
    assert_eq!(seats(&renamed.same_seat("Gŵyr", "Gower").night()), ["Gŵyr: L 12, C 5"]);
}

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
    assert_eq!(seats(&overridden(feed, &export::overrides(&night)).night()), seats(&night));
}
