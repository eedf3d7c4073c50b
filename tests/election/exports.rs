//! What leaves the desk.

use parlour::election::{Method, Party, Sources, Swing, export};

use crate::support::{against, results};

#[test]
fn csv_keeps_accents_and_never_gives_a_spreadsheet_a_formula() {
    let csv = export::csv(
        &against("=Môn, Town, 3, @x, 1, L", "=Môn, Town, 1, C, 1, L\n-B, 1, G").night(),
    );
    let wanted = "\u{feff}seat,status,code,party,votes,share,change,winner,overridden,supplied_votes,incomplete
\"'=Môn, Town\",declared,'@x,'@x,3,75.0,,yes,no,3,no
\"'=Môn, Town\",declared,L,Labour Party,1,25.0,-25.0,no,no,1,no
'-B,predicted,G,Green Party,,100.0,,yes,,,
";
    assert_eq!(csv, wanted);
}

#[test]
fn a_sentence_tells_the_seats_story() {
    let night = against(
        "Gower, 6000, LD, 4000, C\nBath, 5, C, 5, L",
        "Gower, 55, C, 45, LD\nLeigh, 70, L, 30, C",
    )
    .night();
    let sentences: Vec<String> =
        night.entries(Method::AverageSwing).map(|entry| entry.sentence()).collect();
    let wanted = [
        "Declared: the Liberal Democrats gain Gower from the Conservative Party with 6,000 votes (60.0%), a majority of 2,000 over the \
         Conservative Party. The swing is 15.0 points from the Conservative Party to the Liberal Democrats.",
        "Declared: Bath is tied between the Conservative Party and the Labour Party, with 5 votes each.",
        "Predicted: the Labour Party would hold Leigh by 64.7 points, on average swing. This is not a result.",
    ];
    assert_eq!(sentences, wanted);
}

#[test]
fn nothing_made_up_leaves_without_saying_so() {
    let night = Sources::sample().first(3).night().what_if(&Swing::new(
        Party::new("C"),
        Party::new("L"),
        4.0,
    ));
    for write in [export::text, export::json, export::log, export::overrides] {
        assert!(write(&night).contains("FICTIONAL"));
    }
    assert!(export::csv(&night).lines().skip(1).all(|row| row.contains("fictional, replay")));
    let last = night.entries(Method::Forecast).last().unwrap().sentence();
    assert!(last.starts_with("Predicted, fictional, replay, what-if:"), "{last}");
}

#[test]
fn the_log_puts_one_error_above_many_small_parties() {
    let feed: String = (0..300).map(|n| format!("Seat {n}, 5, C, 4, Party{n}\n")).collect();
    let log = export::log(&results(feed + "Gower, 5, C, x, L").night());
    assert!(log.lines().nth(4).unwrap().starts_with("Results. Line 301, Gower"), "{log}");
    assert_eq!(export::log(&results("Gower, 5, C").night()), "");
}
