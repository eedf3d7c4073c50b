//! `parlour election`.

use std::fs;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::assert_near;

const FEED: &str = "Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD\nLeigh, 9, C, x, L\n";

fn folder() -> TempDir {
    let folder = tempdir().expect("a temporary folder");
    for (name, text) in [
        ("feed", FEED),
        ("before", "Cardiff West, 1, L\nGower, 2, C, 1, G\n"),
        ("book", "PK\x03\x04"),
    ] {
        fs::write(folder.path().join(name), text).expect("a file is written");
    }
    folder
}

fn run(folder: &TempDir, args: &str) -> Assert {
    cargo_bin_cmd!("parlour").current_dir(folder).arg("election").args(args.split(' ')).assert()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn results_and_errors_go_to_separate_places() {
    let folder = folder();
    let plain = run(&folder, "feed").success();
    assert!(
        text(&plain.get_output().stdout)
            .contains("Labour Party 17,803 49.7% Conservative Party 11,014 30.8%")
    );
    assert!(text(&plain.get_output().stderr).contains("Line 2, Leigh"));
    run(&folder, "feed --errors log").success().stderr("");
    assert_eq!(fs::read(folder.path().join("log")).unwrap(), plain.get_output().stderr);
}

#[test]
fn json_has_the_documented_shape() {
    let report = |args| {
        serde_json::from_slice::<Value>(&run(&folder(), args).success().get_output().stdout)
            .unwrap()
    };
    assert_eq!(report("feed --format json")["forecast"], Value::Null);
    let report = report("feed --format json --previous before");
    let seat = &report["seats"][0];
    assert_eq!(
        (&seat["winner"], &seat["majority"], &seat["incomplete"]),
        (&json!("L"), &json!(6789), &json!(false))
    );
    let share = 100.0 * 11014.0 / 35809.0;
    let second = &seat["candidates"][1];
    assert_near(second["share"].as_f64().unwrap(), share);
    assert_near(report["swing"]["C"].as_f64().unwrap(), share);
    assert_eq!(
        (&second["party"], &second["change"], &second["overridden"]),
        (&json!("Conservative Party"), &Value::Null, &json!(false))
    );
    assert_eq!(
        (&report["predicted"][0]["name"], &report["predicted"][0]["winner"]),
        (&json!("Gower"), &json!("C"))
    );
    assert_eq!(report["forecast"]["seats"][0]["name"], "Gower");
    assert!(report["forecast"]["parties"][0]["high"].is_u64());
    assert_eq!(
        (&report["problems"][0]["file"], &report["problems"][0]["line"]),
        (&json!("results"), &json!(2))
    );
}

#[test]
fn the_status_tells_a_script_what_happened() {
    let folder = folder();
    for (args, status) in [
        ("before --strict", 0),
        ("feed --strict", 1),
        ("missing", 1),
        ("feed --previous book", 1),
        ("feed --errors feed", 1),
        ("feed --format xml", 2),
    ] {
        run(&folder, args).code(status);
    }
    assert_eq!(fs::read_to_string(folder.path().join("feed")).unwrap(), FEED);
}

#[test]
fn strict_still_fails_when_the_reader_leaves_early() {
    let folder = folder();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.current_dir(folder.path()).args(["election", "feed", "--strict"]).stdout(writer);
    assert_eq!(command.output().unwrap().status.code(), Some(1));
}

#[test]
fn a_saved_desk_brings_its_files_corrections_and_method() {
    let folder = folder();
    fs::write(folder.path().join("desk"), include_str!("../fixtures/election-desk-v2.json"))
        .unwrap();
    let output = |args| text(&run(&folder, args).success().get_output().stdout);
    let alone = output("--desk desk");
    assert!(
        alone.contains("Gŵyr: Labour Party hold, majority 38")
            && alone.contains("Ynys Môn (forecast)"),
        "{alone}"
    );
    assert!(output("--desk desk --method swing").contains("Ynys Môn (predicted)"));
    assert!(output("feed --desk desk").contains("Cardiff West"));
    run(&folder, "feed --desk feed").code(1);
}

#[test]
fn the_suppliers_log_names_their_file_and_no_other() {
    let folder = folder();
    run(&folder, "feed --previous before --supplier-log theirs").success();
    let log = fs::read_to_string(folder.path().join("theirs")).unwrap();
    assert!(log.starts_with("Problems in feed, as at 2") && log.contains("Line 2, Leigh"), "{log}");
}

#[test]
fn the_suppliers_log_has_no_path_and_never_takes_the_place_of_the_full_log() {
    let folder = folder();
    fs::create_dir(folder.path().join("private")).unwrap();
    run(&folder, "private/../feed --supplier-log theirs").success();
    assert!(!fs::read_to_string(folder.path().join("theirs")).unwrap().contains("private"));
    run(&folder, "feed --errors log --supplier-log private/../log").code(1);
    assert!(!folder.path().join("log").exists());
}
