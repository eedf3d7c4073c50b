use super::{THREE_DECLARED, night, report};
use crate::election::Party;
use crate::election::publish::seat_bar::Score;
use crate::election::publish::{Battle, Coalition, Headline, Method, Report};
use crate::figures::decimal;

fn listed(battles: &[Battle]) -> Vec<String> {
    let line = |it: &Battle| {
        format!(
            "{} {} {} {:?}",
            it.entry.name(),
            it.rival.code(),
            decimal(it.swing_needed),
            it.fate
        )
    };
    battles.iter().map(line).collect()
}

fn parties(codes: &str) -> Vec<Party> {
    codes.split_whitespace().map(Party::new).collect()
}

#[test]
fn targets_and_defences_go_by_the_swing_needed() {
    let night = night("Ash, 5200, L, 4800, C\nCedar, 4900, L, 5100, C\n");
    assert_eq!(
        listed(&Battle::targets(&report(&night), &Party::new("L"))),
        ["Ash C 1.0 Won", "Cedar C 5.0 Lost", "Elm C 30.0 ToCome"]
    );
    assert_eq!(
        listed(&Battle::defences(&report(&night), &Party::new("C"))),
        ["Ash L 1.0 Lost", "Cedar L 5.0 Won", "Damson LD 10.0 ToCome", "Elm L 30.0 ToCome"]
    );
}

#[test]
fn a_party_is_told_how_many_more_seats_it_needs() {
    let need = |feed, code| Coalition::new(&report(&night(feed)), &parties(code), &[]).need();
    let one = "Ash, 5200, L, 4800, C\n";
    assert_eq!(need(one, "L"), "Needs 2 more seats for a majority, of the 4 still to declare.");
    assert_eq!(need(THREE_DECLARED, "L"), "Has reached the 3 needed for a majority.");
    assert_eq!(
        need(THREE_DECLARED, "C"),
        "Cannot reach a majority: 3 seats short, with 2 still to declare."
    );
}

#[test]
fn members_who_do_not_sit_lower_the_majority_and_join_no_coalition() {
    let night =
        night("Ash, 9, L, 1, C\nBirch, 9, SF, 1, L\nCedar, 9, SF, 1, C\nDamson, 9, LD, 1, C\n");
    let report = &Report::new(night, Method::Forecast);
    let with_all = Coalition::new(report, &parties("L LD"), &[]);
    assert_eq!((with_all.declared, with_all.majority.unwrap().expected), (2, 3));
    assert!(with_all.majority.unwrap().chance.unwrap() < 1.0);
    let without = Coalition::new(report, &parties("L LD SF"), &parties("SF"));
    let majority = without.majority.unwrap();
    assert_eq!((without.declared, majority.expected, majority.chance), (2, 2, Some(1.0)));
}

#[test]
fn a_figure_that_says_nothing_is_dropped() {
    let night =
        night(&format!("{THREE_DECLARED}Damson, 6000, C, 4000, LD\nElm, 7000, C, 3000, L\n"));
    let report = &Report::new(night, Method::Forecast);
    let scores: Vec<_> = Score::all(report, 2).iter().map(ToString::to_string).collect();
    assert_eq!(scores[..2], ["Lab 3 declared, net +2", "Con 2 declared, net -2"]);
    assert!(Headline::new(report).standfirst.is_empty());
}

#[test]
fn parliament_is_not_hung_while_a_tie_could_give_the_majority() {
    let night = night(
        "Ash, 6, L, 4, C\nBirch, 6, L, 4, C\nCedar, 5, L, 5, C\nDamson, 6, LD, 4, C\nElm, 6, C, 4, L\n",
    );
    assert_eq!(Headline::new(&report(&night)).title, "Labour Party ahead on 2");
}
