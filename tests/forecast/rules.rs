//! What the forecast does in particular situations.

use parlour::election::{Forecast, Returns, Role, Sources};

use crate::demonstration::{PREVIOUS, RESULTS, fictional_night};
use crate::elections::sources;

fn forecast_of(sources: Sources) -> Forecast {
    sources.night().forecast().expect("there is a previous election").clone()
}

/// The party's lowest, expected and highest totals.
fn total(forecast: &Forecast, code: &str) -> [usize; 3] {
    let total = forecast.totals().iter().find(|total| total.party().code() == code);
    total.map_or([0; 3], |total| [total.low(), total.seats(), total.high()])
}

fn call<'a>(forecast: &'a Forecast, seat: &str) -> (&'a str, f64) {
    let call =
        forecast.calls().iter().find(|call| call.seat() == seat).expect("the seat is called");
    (call.winner().code(), call.chance())
}

/// A feed of `count` seats that all voted the same way.
fn alike(name: &str, count: usize, votes: &str) -> String {
    (0..count).map(|number| format!("{name} no{number}, {votes}\n")).collect()
}

#[test]
fn ranges_start_wide_and_close_on_the_result() {
    let widths = [0, 10, 100, 500, 650].map(|declared| {
        let [low, _, high] = total(&forecast_of(fictional_night().first(declared)), "L");
        high - low
    });
    assert!(widths[0] > 200 && widths[1] > 80, "{widths:?}");
    assert!(widths.is_sorted_by(|earlier, later| earlier > later), "{widths:?}");
    assert_eq!(widths[4], 0);
}

#[test]
fn the_same_files_give_the_same_forecast() {
    let [one, other] = [(); 2].map(|()| forecast_of(fictional_night().first(40)));
    assert_eq!(format!("{one:?}"), format!("{other:?}"));
}

#[test]
fn no_party_is_treated_differently_for_its_name() {
    let rename = |feed: &str| feed.replace(", SNP", ", Thistle").replace(", C", ", Oak");
    let usual = forecast_of(sources(RESULTS, PREVIOUS).first(40));
    let renamed = forecast_of(sources(&rename(RESULTS), &rename(PREVIOUS)).first(40));
    assert_eq!(total(&usual, "C"), total(&renamed, "Oak"));
    assert_eq!(total(&usual, "SNP"), total(&renamed, "Thistle"));
}

#[test]
fn seats_move_like_the_seats_that_they_resemble() {
    // The Conservatives hold up against Labour but collapse against the SNP, so no one swing fits.
    let previous =
        alike("Town", 30, "520, C, 480, L") + &alike("Glen", 30, "500, C, 300, SNP, 200, L");
    let results =
        alike("Town", 20, "560, C, 440, L") + &alike("Glen", 20, "300, C, 400, SNP, 300, L");
    let forecast = forecast_of(sources(&results, &previous));
    assert_eq!(call(&forecast, "Town no25").0, "C");
    assert_eq!(call(&forecast, "Glen no25").0, "SNP");
}

#[test]
fn a_party_from_nowhere_can_win_undeclared_seats() {
    let previous = alike("Town", 40, "550, C, 450, L");
    let results = alike("Town", 20, "250, C, 300, L, 450, RUK");
    let forecast = forecast_of(sources(&results, &previous));
    assert_eq!(call(&forecast, "Town no30").0, "RUK");
    assert!(total(&forecast, "RUK")[1] >= 38);
}

#[test]
fn a_region_stays_in_doubt_until_some_of_it_declares() {
    let previous =
        alike("Town", 100, "550, C, 450, L") + &alike("Glen", 50, "450, L, 400, SNP, 150, C");
    let forecast = forecast_of(sources(&alike("Town", 90, "550, C, 450, L"), &previous));
    let [low, _, high] = total(&forecast, "SNP");
    assert!(low < 5 && high > 30, "{low} to {high}");
}

#[test]
fn an_independent_who_won_well_is_expected_to_win_again() {
    let previous = "Town, 550, C, 450, L\nIsle, 600, Ind, 100, Ind, 300, C";
    assert_eq!(call(&forecast_of(sources("Town, 540, C, 460, L", previous)), "Isle").0, "Ind");
}

#[test]
fn a_speaker_is_returned_only_until_another_is() {
    let previous = alike("Town", 9, "700, C, 300, L") + "Chair, 800, Spk, 200, Ind";
    let sitting = forecast_of(sources("Town no0, 700, C, 300, L", &previous));
    assert_eq!(call(&sitting, "Chair").0, "Spk");
    let replaced = forecast_of(sources("Town no0, 700, Spk, 300, Ind", &previous));
    assert_eq!(call(&replaced, "Chair").0, "C");
    assert_eq!(total(&replaced, "Spk"), [1, 1, 1]);
}

#[test]
fn an_incomplete_seat_is_held_and_teaches_nothing() {
    let previous = alike("Town", 20, "550, C, 450, L");
    let phoned_in = Returns::read(Role::Override, "Town no10, 900, L").unwrap();
    let forecast =
        forecast_of(sources(&alike("Town", 1, "600, C, 400, L"), &previous).with(phoned_in));
    assert_eq!(forecast.calls().len(), 19);
    assert!(
        forecast.calls().iter().all(|call| call.winner().code() == "C" && call.chance() > 0.85)
    );
}

#[test]
fn a_house_with_more_seats_and_parties_than_are_modelled_is_called_in_full() {
    let seat = |number| format!("Town no{number}, 800, Local{number}, 200, C\n");
    let previous: String = (0..3000).map(seat).collect();
    let forecast = forecast_of(sources(&seat(0), &previous));
    assert_eq!(forecast.calls().len(), 2999);
    assert_eq!(call(&forecast, "Town no1500").0, "Local1500");
}

/// A table of `count` seats in one region, where C gets `share` percent and L the rest.
fn region(name: &str, count: usize, share: u32) -> String {
    let rows = |seat| {
        format!(
            "{name} no{seat},{name},C,{}\n{name} no{seat},{name},L,{}\n",
            10 * share,
            1000 - 10 * share
        )
    };
    (0..count).map(rows).collect()
}

#[test]
fn seats_move_with_their_region() {
    let table =
        |regions: [String; 2]| format!("Constituency,Region,Party,Votes\n{}", regions.concat());
    let previous = table([region("North", 20, 51), region("South", 20, 51)]);
    let results = table([region("North", 10, 42), region("South", 10, 60)]);
    let forecast = forecast_of(sources(&results, &previous));
    assert_eq!(call(&forecast, "North no15").0, "L");
    assert_eq!(call(&forecast, "South no15").0, "C");
}

#[test]
fn a_doubted_seat_is_counted_but_teaches_nothing() {
    // The last line was cut short, so that last time's winner seems not to be standing.
    let previous = alike("Town", 20, "550, C, 400, L, 50, G");
    let results = "Town no0, 560, C, 390, L, 50, G\nTown no1, 900, L, 50, G\n";
    let forecast = forecast_of(sources(results, &previous));
    assert_eq!(total(&forecast, "L")[0], 1);
    assert!(
        forecast.calls().iter().all(|call| call.winner().code() == "C" && call.chance() > 0.85)
    );
}

#[test]
fn one_uncontested_seat_is_not_a_national_swing() {
    let previous = alike("Town", 20, "490, C, 510, L") + "Safe, 650, C, 350, L";
    let results = alike("Town", 3, "490, C, 510, L") + "Safe, 900, C\n";
    let forecast = forecast_of(sources(&results, &previous));
    assert_eq!(call(&forecast, "Town no10").0, "L");
}

#[test]
fn a_newcomer_inherits_the_votes_of_a_party_that_has_left() {
    let rows = |seats: std::ops::Range<usize>, figures: [(&str, &str); 2]| -> String {
        let seat = |seat| figures.map(|(party, votes)| format!("Town no{seat},{party},{votes}\n"));
        seats.flat_map(seat).collect()
    };
    let table = |rows: &[String]| format!("Constituency,Party,Votes\n{}", rows.concat());
    let previous = table(&[rows(0..20, [("LD", "620"), ("C", "380")])]);
    let results = table(&[
        rows(0..5, [("LD", "620"), ("C", "380")]),
        rows(5..10, [("G", "610"), ("C", "390")]),
        rows(10..15, [("LD", ""), ("C", "")]),
        rows(15..20, [("G", ""), ("C", "")]),
    ]);
    let forecast = forecast_of(sources(&results, &previous));
    assert_eq!([call(&forecast, "Town no12").0, call(&forecast, "Town no17").0], ["LD", "G"]);
}
