//! The small files of `election-cases.json`, each of which stands for a kind of fault.

use std::collections::BTreeMap;

use parlour::election::{Party, Role, Sources};
use serde::Deserialize;

use crate::support::{figures, file, messages, problems};

const JARGON: [&str; 12] = [
    "parse", "parsed", "parser", "parsing", "token", "tokens", "field", "fields", "integer",
    "integers", "index", "utf",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    results: String,
    r#override: Option<String>,
    previous: Option<String>,
    encoding: Option<String>,
    seats: Option<BTreeMap<String, String>>,
    winners: Option<BTreeMap<String, Option<String>>>,
    #[serde(default)]
    problems: Vec<String>,
    #[serde(default)]
    mention: Vec<String>,
}

fn encode(text: &str, encoding: Option<&str>) -> Vec<u8> {
    match encoding {
        None => text.into(),
        Some("utf-8-sig") => format!("\u{feff}{text}").into(),
        Some("utf-16") => {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        Some("cp1252") => text.chars().map(|c| u8::try_from(c).expect("Latin-1")).collect(),
        Some(other) => panic!("no such encoding: {other}"),
    }
}

#[test]
fn every_case_gives_its_seats_and_problems() {
    let cases: BTreeMap<String, Case> =
        serde_json::from_str(include_str!("../fixtures/election-cases.json")).unwrap();
    assert!(cases.len() > 40);
    for (name, case) in cases {
        let files = [
            (Role::Results, Some(case.results)),
            (Role::Override, case.r#override),
            (Role::Previous, case.previous),
        ];
        let files = files
            .into_iter()
            .filter_map(|(role, text)| Some(file(role, encode(&text?, case.encoding.as_deref()))));
        let night = files.fold(Sources::new(), Sources::with).night();

        if let Some(wanted) = case.seats {
            let found = night.seats().iter().map(|seat| (seat.name().into(), figures(seat)));
            assert_eq!(BTreeMap::from_iter(found), wanted, "{name}");
        }
        for (seat, winner) in case.winners.unwrap_or_default() {
            assert_eq!(
                night.seat(&seat).unwrap().winner().map(Party::code),
                winner.as_deref(),
                "{name}"
            );
        }
        assert_eq!(problems(&night), case.problems, "{name}");
        let said = messages(&night).to_lowercase();
        assert!(
            case.mention.iter().all(|word| said.contains(&word.to_lowercase())),
            "{name}: {said}"
        );
        assert!(
            !said.split(|c: char| !c.is_alphabetic()).any(|word| JARGON.contains(&word)),
            "{name}: {said}"
        );
    }
}
