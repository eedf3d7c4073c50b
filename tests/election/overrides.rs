//! Overrides.

use parlour::election::Role;

use crate::support::{against, file, messages, overridden, problems, seats};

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
fn saying_what_a_seat_was_called_sends_an_override_to_the_right_seat() {
    let night = |tonight, overrides| {
        against(tonight, "Gower, 5, C, 4, L").with(file(Role::Override, overrides)).night()
    };
    let misspelt = night("Gower, 5, C, 4, L", "# was called: Gowre | Gower\nGowre, 12, L");
    assert_eq!(seats(&misspelt), ["Gower: L 12, C 5"]);
    let renamed = night("Gŵyr, 5, C, 4, L", "# was called: Gŵyr | Gower\nGower, 12, L");
    assert_eq!(seats(&renamed), ["Gŵyr: L 12, C 5"]);
}
