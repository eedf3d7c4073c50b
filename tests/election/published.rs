//! Publishers' own files, against their published totals.

use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use crate::cases::observe;

const UK_2019: &[(&str, usize)] = &[("C", 365), ("L", 202), ("SNP", 48), ("LD", 11), ("Spk", 1)];

fn published(name: &str) -> PathBuf {
    let folder = PathBuf::from(std::env::var_os("PARLOUR_DATA").expect("PARLOUR_DATA is set"));
    folder.join("published").join(name)
}

/// Checks that a file reads with no errors, and gives these contests and seats.
fn check(name: &str, flags: &[&str], contests: usize, totals: &[(&str, usize)]) -> Value {
    let mut command = cargo_bin_cmd!("parlour");
    command.args(["election", "--format", "json"]).args(flags);
    let run = command.arg(published(name)).assert().success();
    let found = observe(&serde_json::from_slice(&run.get_output().stdout).expect("JSON"));
    assert_eq!(found["errors"], json!([]), "{name}");
    assert_eq!(found["seats"].as_object().map(|seats| seats.len()), Some(contests), "{name}");
    for (code, seats) in totals {
        assert_eq!(found["totals"][code], *seats, "{name}: {code}");
    }
    found
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn the_commons_librarys_general_elections() {
    check("HoC-GE2019-by-candidate.xlsx", &[], 650, UK_2019);
    check("HoC-GE2019-by-constituency.xlsx", &[], 650, UK_2019);
    check("GE2019-no-headings.csv", &["--columns", "id=1,seat=3,party=9,votes=19"], 650, UK_2019);
    let totals = [("C", 306), ("L", 258), ("LD", 57), ("Spk", 1), ("Ind", 1)];
    check("HoC-GE2010-by-constituency.csv", &[], 650, &totals);
    let totals = [("C", 317), ("L", 262), ("SNP", 35), ("LD", 12), ("Spk", 1), ("Ind", 1)];
    check("HoC-GE2017-by-constituency.csv", &[], 650, &totals);
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn english_local_elections_with_seventeen_wards_in_doubt() {
    let totals = [("RUK", 680), ("LD", 370), ("C", 320), ("L", 98), ("G", 79)];
    let found = check("HoC-local-elections-2025.xlsx", &["--all-out"], 1401, &totals);
    assert_eq!(found["doubted"].as_array().map(Vec::len), Some(17));
    let councils = found["control"].as_object().expect("councils");
    let controlled_by = |code| councils.values().filter(|it| **it == json!(code)).count();
    assert_eq!(["RUK", "LD", "none"].map(controlled_by), [10, 3, 10]);
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn canada_and_india() {
    let totals = [("Liberal", 184), ("C", 99), ("Bloc Québécois", 10)];
    check("canada-2015-election-night.txt", &["--complete"], 338, &totals);
    let totals = [("Bharatiya Janata Party", 282), ("Indian National Congress", 44)];
    check("india-2014.csv", &[], 543, &totals);
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn councils_with_namesakes_and_with_transfers() {
    let totals = [("L", 1158), ("LD", 522), ("C", 516), ("G", 181)];
    let members = published("councillors-2023.csv");
    let flags = ["--members", members.to_str().expect("a plain path")];
    let found = check("HoC-local-elections-2024.xlsx", &flags, 1903, &totals);
    let control = ["Oldham", "Milton Keynes", "Dorset", "Harlow"].map(|it| &found["control"][it]);
    assert_eq!(control, ["none", "L", "LD", "C"]);
    let totals = [("SNP", 453), ("L", 282), ("C", 214), ("LD", 87)];
    check("scottish-councils-2022.csv", &[], 355, &totals);
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn a_first_round_and_a_house_with_fusion_lines() {
    let with_status = |found: &Value, status: &str| {
        found["statuses"].as_object().expect("seats").values().filter(|it| *it == status).count()
    };
    let france = check("france-2024-first-round.csv", &[], 577, &[("RN", 37), ("UG", 32)]);
    assert_eq!((with_status(&france, "declared"), with_status(&france, "leading")), (76, 501));
    // The Republicans won 222, some only with their candidates' votes on a second line.
    let house = check("us-house-2022.csv", &[], 435, &[("DEMOCRAT", 213)]);
    assert_eq!(house["totals"]["REPUBLICAN"], 222 - with_status(&house, "held"));
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn the_senedds_party_lists() {
    let flags = ["--kind", "lists", "--columns", "party=ballot_label,votes=list_votes"];
    let totals = [("PC", 43), ("RUK", 34), ("L", 9), ("C", 7), ("G", 2), ("LD", 1)];
    check("senedd-2026.csv", &flags, 16, &totals);
}
