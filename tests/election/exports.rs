//! What leaves the desk.

use parlour::election::{Method, Report, Sources};

use crate::support::{against, results};

fn report(sources: Sources) -> Report {
    Report::new(sources.night(), Method::AverageSwing)
}

#[test]
fn csv_keeps_accents_and_never_gives_a_spreadsheet_a_formula() {
    let csv = report(against("=Môn, Town, 3, @x, 1, L", "=Môn, Town, 1, C, 1, L\n-B, 1, G")).csv();
    let wanted = "\u{feff}seat,status,code,party,votes,share,change,winner,overridden,supplied_votes,incomplete
\"'=Môn, Town\",declared,'@x,'@x,3,75.0,,yes,no,3,no
\"'=Môn, Town\",declared,L,Labour Party,1,25.0,-25.0,no,no,1,no
'-B,predicted,G,Green Party,,100.0,,yes,,,
";
    assert_eq!(csv, wanted);
}

#[test]
fn the_log_puts_one_error_above_many_small_parties() {
    let feed: String = (0..300).map(|n| format!("Seat {n}, 5, C, 4, Party{n}\n")).collect();
    let log = report(results(feed + "Gower, 5, C, x, L")).log(&[]);
    assert!(log.lines().nth(4).unwrap().starts_with("Results. Line 301, Gower"), "{log}");
    assert_eq!(report(results("Gower, 5, C")).log(&[]), "");
}

#[test]
fn no_cell_is_a_formula_in_a_spreadsheet_that_splits_on_semicolons() {
    let csv = report(results("\"Gower;=1+1\", 3, \"X;=2\", 1, L")).csv();
    assert!(csv.contains("\"Gower;") && !csv.contains(";="), "{csv}");
}
