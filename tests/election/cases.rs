//! The small files of `fixtures/election-*cases.json`, each of which stands for a kind of fault.
//! They go through the command, so that flags and doubts are covered too.

use std::collections::BTreeMap;

use assert_cmd::cargo::cargo_bin_cmd;
use serde::Deserialize;
use serde_json::{Value, json};

const JARGON: [&str; 12] = [
    "parse", "parsed", "parser", "parsing", "token", "tokens", "field", "fields", "integer",
    "integers", "index", "utf",
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Case {
    results: Option<String>,
    r#override: Option<String>,
    previous: Option<String>,
    lists: Option<String>,
    members: Option<String>,
    /// A fixture to use as the results.
    file: Option<String>,
    encoding: Option<String>,
    flags: Vec<String>,
    refused: bool,
    /// Lines that must have a problem of some kind.
    flagged: Option<Vec<String>>,
    mention: Vec<String>,
    never_mention: Vec<String>,
    prints: Vec<String>,
    never_prints: Vec<String>,
    /// Seats that have this winner or none.
    right_or_unsaid: BTreeMap<String, String>,
    /// The fewest people who are elected.
    at_least: u64,
    /// Some parties' seats, which are null for none.
    some_totals: BTreeMap<String, Value>,
    /// Anything else must be just as [`observe`] finds it.
    #[serde(flatten)]
    wanted: BTreeMap<String, Value>,
}

fn encode(text: &str, encoding: Option<&str>) -> Vec<u8> {
    match encoding {
        None => text.into(),
        Some("utf-8-sig") => format!("\u{feff}{text}").into(),
        Some("utf-16") => {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        Some("cp1252") => encoding_rs::WINDOWS_1252.encode(text).0.into(),
        Some("cp1250") => encoding_rs::WINDOWS_1250.encode(text).0.into(),
        Some(other) => panic!("no such encoding: {other}"),
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().expect("a list").iter()
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// The command's JSON, in the terms that the cases use.
pub fn observe(report: &Value) -> Value {
    let seats = || list(&report["seats"]);
    let by_seat = |describe: &dyn Fn(&Value) -> Value| -> Value {
        seats().map(|seat| (text(&seat["name"]), describe(seat))).collect()
    };
    let rounded =
        |value: &Value| json!(value.as_f64().map(|number| (number * 10.0).round() / 10.0));
    let figures = |one: &Value| format!("{} {}", text(&one["code"]), one["votes"]);
    let change = |one: &Value| (text(&one["code"]), rounded(&one["change"]));
    let mut totals: BTreeMap<String, usize> = BTreeMap::new();
    for code in seats().flat_map(|seat| list(&seat["elected"])) {
        *totals.entry(text(code)).or_default() += 1;
    }
    let doubted = seats().filter(|seat| list(&seat["doubts"]).next().is_some());
    let place = |problem: &Value| format!("{} {}", text(&problem["file"]), problem["line"]);
    let problems = || list(&report["problems"]);
    json!({
        "seats": by_seat(&|seat| list(&seat["candidates"]).map(figures).collect::<Vec<_>>().join(", ").into()),
        "winners": by_seat(&|seat| seat["winner"].clone()),
        "names": by_seat(&|seat| list(&seat["candidates"]).map(|one| one["name"].clone()).collect()),
        "regions": by_seat(&|seat| seat["region"].clone()),
        "turnouts": by_seat(&|seat| rounded(&seat["turnout"])),
        "changes": by_seat(&|seat| list(&seat["candidates"]).map(change).collect()),
        "statuses": by_seat(&|seat| seat["status"].clone()),
        "forecast": report["forecast"]["seats"].as_array().into_iter().flatten().map(|seat| (text(&seat["name"]), seat["winner"].clone())).collect::<serde_json::Map<_, _>>(),
        "control": report["councils"].as_array().into_iter().flatten().map(|council| (text(&council["name"]), council["control"].clone())).collect::<serde_json::Map<_, _>>(),
        "totals": totals,
        "doubted": doubted.map(|seat| text(&seat["name"])).collect::<Vec<_>>(),
        "problems": problems().map(|one| format!("{} {}", place(one), text(&one["severity"]))).collect::<Vec<_>>(),
        "errors": problems().filter(|one| one["severity"] == "error").map(place).collect::<Vec<_>>(),
    })
}

/// Runs a case, and gives every message that it led to.
fn run(name: &str, case: &mut Case) -> String {
    let folder = tempfile::tempdir().expect("a folder");
    let mut command = cargo_bin_cmd!("parlour");
    command.args(["election", "--format", "json"]).args(&case.flags);
    command.args(case.file.iter().map(|name| format!("tests/fixtures/{name}")));
    let files = [
        ("", &case.results),
        ("--override", &case.r#override),
        ("--previous", &case.previous),
        ("--lists", &case.lists),
        ("--members", &case.members),
    ];
    for (flag, contents) in files {
        let (Some(contents), path) = (contents, folder.path().join(format!("file{flag}"))) else {
            continue;
        };
        std::fs::write(&path, encode(contents, case.encoding.as_deref())).expect("room");
        command.args((!flag.is_empty()).then_some(flag)).arg(path);
    }
    let output = command.output().expect("the command runs");
    // To name no winner at all is right too, unless some are called for.
    case.refused |=
        !case.right_or_unsaid.is_empty() && case.at_least == 0 && !output.status.success();
    assert_eq!(output.status.code(), Some(case.refused.into()), "{name}");
    if case.refused {
        return String::from_utf8_lossy(&output.stderr).into();
    }
    let report: Value = serde_json::from_slice(&output.stdout).expect("JSON");
    let found = observe(&report);
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(case.prints.iter().all(|words| printed.contains(words)), "{name}");
    assert!(!case.never_prints.iter().any(|words| printed.contains(words)), "{name}");
    for (seat, code) in &case.right_or_unsaid {
        assert!(found["winners"][seat].as_str().is_none_or(|it| it == code), "{name}: {seat}");
    }
    let totals = found["totals"].as_object().expect("totals").values();
    assert!(totals.filter_map(Value::as_u64).sum::<u64>() >= case.at_least, "{name}");
    assert!(case.some_totals.iter().all(|(code, seats)| found["totals"][code] == *seats), "{name}");
    if !case.wanted.contains_key("errors")
        && case.flagged.is_none()
        && case.right_or_unsaid.is_empty()
    {
        case.wanted.entry("problems".into()).or_insert(json!([]));
    }
    for (key, wanted) in &case.wanted {
        assert_eq!(found[key], *wanted, "{name}: {key}");
    }
    for place in case.flagged.iter().flatten() {
        let mut problems = list(&found["problems"]).map(text);
        assert!(problems.any(|problem| problem.starts_with(&format!("{place} "))), "{name}");
    }
    list(&report["problems"]).map(|problem| text(&problem["message"]) + "\n").collect()
}

fn check(cases: &str) {
    let cases: BTreeMap<String, Case> = serde_json::from_str(cases).expect("cases");
    assert!(!cases.is_empty());
    for (name, mut case) in cases {
        let said = run(&name, &mut case).to_lowercase();
        let mentions = |word: &String| said.contains(&word.to_lowercase());
        assert!(case.mention.iter().all(mentions), "{name}: {said}");
        assert!(!case.never_mention.iter().any(mentions), "{name}: {said}");
        let mut words = said.split(|c: char| !c.is_alphabetic());
        assert!(!words.any(|word| JARGON.contains(&word)), "{name}: {said}");
    }
}

#[test]
fn every_case_of_a_feed_holds() {
    check(include_str!("../fixtures/election-cases.json"));
}

#[test]
fn every_case_from_published_files_holds() {
    check(include_str!("../fixtures/election-table-cases.json"));
}

#[test]
fn every_case_of_who_has_won_holds() {
    check(include_str!("../fixtures/election-winner-cases.json"));
}

#[test]
fn every_case_in_other_publishers_layouts_holds() {
    check(include_str!("../fixtures/election-publisher-cases.json"));
}

#[test]
fn every_case_of_another_kind_of_election_holds() {
    check(include_str!("../fixtures/election-kind-cases.json"));
}
