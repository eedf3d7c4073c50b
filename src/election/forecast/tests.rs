//! The questions that the page puts to a forecast.

use crate::election::model::{Party, Returns, Role};
use crate::election::results::{Forecast, Place, Sources, Total};

/// A feed of `count` seats that all voted the same way.
fn alike(name: &str, count: usize, votes: &str) -> String {
    (0..count).map(|number| format!("{name} no{number}, {votes}\n")).collect()
}

fn forecast(results: &str, previous: &str, house: usize) -> Forecast {
    let read = |role, text| Returns::read(role, text).unwrap();
    let sources = Sources::new().with(read(Role::Results, results));
    sources.with(read(Role::Previous, previous)).house(house).night().forecast().unwrap().clone()
}

fn total<'a>(forecast: &'a Forecast, code: &str) -> &'a Total {
    forecast.totals().iter().find(|total| total.party().code() == code).unwrap()
}

fn parties(codes: &[&str]) -> Vec<Party> {
    codes.iter().map(|code| Party::new(code)).collect()
}

/// Ten seats: C has won four and L three, SF two, and the last is too close to call.
fn one_to_go() -> Forecast {
    let declared = alike("Shire", 4, "70, C, 30, L")
        + &alike("City", 3, "30, C, 70, L")
        + &alike("Glen", 2, "70, SF, 30, DUP");
    forecast(&declared, &format!("{declared}Marginal, 501, C, 499, L"), 10)
}

#[test]
fn chances_follow_the_last_seat() {
    let forecast = one_to_go();
    let chance = forecast.calls()[0].chance();
    assert!((0.5..0.9).contains(&chance));
    // Losing it leaves the two level, and five of ten is no majority.
    assert_eq!(total(&forecast, "C").chance_of_largest(), chance);
    assert_eq!(total(&forecast, "L").chance_of_largest(), 0.0);
    assert_eq!(total(&forecast, "C").chance_of_majority(), 0.0);
    // Five of the eight who sit is one.
    assert_eq!(forecast.chance_of_majority(&parties(&["C"]), &parties(&["SF"])), chance);
    assert_eq!(forecast.chance_of_majority(&parties(&["L", "SF"]), &[]), 1.0 - chance);
    assert_eq!(forecast.chance_of_majority(&parties(&["L", "SF"]), &parties(&["SF"])), 0.0);
    assert_eq!(forecast.chance_of_majority(&[], &parties(&["C", "L", "SF"])), 0.0);
}

#[test]
fn a_groups_range_is_not_the_sum_of_its_members_ranges() {
    let forecast = one_to_go();
    assert_eq!(forecast.range_of(&parties(&["C"])), 4..=5);
    assert_eq!(forecast.range_of(&parties(&["L"])), 3..=4);
    assert_eq!(forecast.range_of(&parties(&["C", "L"])), 8..=8);
}

#[test]
fn nothing_is_certain_until_the_declared_seats_settle_it() {
    let previous = alike("Shire", 9, "90, C, 10, L");
    let chances = [4, 5].map(|declared| {
        let forecast = forecast(&alike("Shire", declared, "90, C, 10, L"), &previous, 9);
        let group = forecast.chance_of_majority(&parties(&["C"]), &[]);
        let total = total(&forecast, "C");
        [total.chance_of_majority(), total.chance_of_largest(), group]
    });
    assert_eq!(chances, [[0.99; 3], [1.0; 3]]);
}

#[test]
fn independents_are_not_a_party_that_could_govern() {
    let night = alike("Isle", 3, "60, Ind, 40, C") + "Shire, 60, C, 40, L";
    let forecast = forecast(&night, &night, 4);
    assert_eq!(total(&forecast, "Ind").chance_of_majority(), 0.0);
    assert_eq!(total(&forecast, "C").chance_of_largest(), 1.0);
}

#[test]
fn some_of_the_seats_have_totals_of_their_own() {
    let part = one_to_go().within(&[0, 7, 9].map(Place));
    let range = |code| total(&part, code).low()..=total(&part, code).high();
    assert_eq!([range("C"), range("L"), range("SF")], [1..=2, 0..=1, 1..=1]);
    assert_eq!(part.call_at(Place(2)).unwrap().seat(), "Marginal");
    assert_eq!(part.totals().iter().map(Total::seats).sum::<usize>(), 3);
}

#[test]
fn expected_shares_agree_with_the_call_even_where_average_swing_does_not() {
    let previous = alike("Town", 9, "70, C, 30, L") + "Chair, 80, Spk, 20, Ind";
    let forecast = forecast("Town no0, 70, Spk, 30, Ind", &previous, 10);
    for call in forecast.calls() {
        let shares = call.shares();
        assert_eq!((shares[0].0.code(), call.winner().code()), ("C", "C"));
        assert!(shares.is_sorted_by(|one, next| one.1 >= next.1 && next.1 >= 0.0));
        assert!((shares.iter().map(|(_, share)| share).sum::<f64>() - 100.0).abs() < 1e-9);
    }
}
