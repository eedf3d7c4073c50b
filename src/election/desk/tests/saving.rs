//! Handing a night to a colleague, and opening old saves.

use std::collections::BTreeMap;

use super::browser::{Tab, saved_desk};
use crate::election::Party;
use crate::election::desk::{
    Answer, Change, Event, Form, Item, Journal, Record, RecordV2, SaveV1, SavedDesk, Setting,
    Write, won_by_lot,
};
use crate::election::model::{PartyEdit, PartyEdits};
use crate::election::publish::{Method, override_file};

const FILES: [(&str, &str); 2] = [
    ("feed.csv", "Wokin, 9, C, 9, LD\nGower, 5, C, 4, G, 1, Ind\nArfon, 7, PC, 2, Libs\n"),
    (
        "previous.csv",
        "Woking, 7, C, 3, LD\nGower, 5, L, 4, C\nArfon, 7, PC, 2, LD\nBath, 3, LD, 1, C\n",
    ),
];

/// A desk with one of every kind of record.
fn worked_desk() -> Tab {
    let mut tab = Tab::with(&FILES);
    tab.join("Wokin", "Woking");
    tab.send(Event::Correct(won_by_lot(&tab.screen().live.seats()[0], 1).unwrap()));
    let mut form = Form::for_seat("Gower".into(), &tab.screen().live);
    form.rows[2].removed = true;
    tab.send(Event::Correct(form.preview(&tab.screen().live).unwrap().change));
    tab.send(Event::Correct(Change::Confirm(tab.screen().live.seats()[1].confirmation())));
    tab.correct("\"=Ynys; \"\"Môn\"\"\", 2, PC, 1, L");
    let mut parties = PartyEdits::default();
    parties
        .set(&Party::new("Libs"), PartyEdit { same_as: Some("LD".into()), ..PartyEdit::default() });
    tab.send(Event::Set(Setting::Parties(parties)));
    tab.send(Event::Set(Setting::House(Some(5))));
    tab
}

#[test]
fn the_override_file_alone_gives_the_same_night() {
    let tab = worked_desk();
    let wanted =
        ["Wokin: LD 10, C 9", "Gower: C 5, G 4", "Arfon: PC 7, LD 2", "=Ynys; \"Môn\": PC 2, L 1"];
    assert_eq!(tab.seats(), wanted);
    let colleague =
        Tab::with(&[FILES[0], FILES[1], ("override.csv", &override_file(&tab.screen().live))]);
    assert_eq!(
        colleague.screen().shown.report().undated().text(),
        tab.screen().shown.report().undated().text()
    );
    assert_eq!(colleague.screen().live.house(), Some(5));
}

#[test]
fn a_saved_desk_gives_the_same_night_in_a_fresh_browser() {
    let mut tab = worked_desk();
    tab.send(Event::Set(Setting::Method(Method::Forecast)));
    let mut fresh = Tab::with(&[("desk.json", &saved_desk(&tab.screen()))]);
    fresh.reload();
    assert_eq!(
        fresh.screen().shown.report().undated().json(),
        tab.screen().shown.report().undated().json()
    );
}

#[test]
fn opening_a_desk_over_another_asks_first_and_can_be_undone() {
    let saved = saved_desk(&Tab::with(&FILES).screen());
    let mut tab = worked_desk();
    let before = tab.screen().shown.report().undated().json();
    tab.drop(&[("desk.json", &saved)]);
    tab.answer(Answer::Accept);
    assert_eq!(
        tab.screen().shown.report().undated().json(),
        Tab::with(&FILES).screen().shown.report().undated().json()
    );
    tab.send(Event::Undo);
    assert_eq!(tab.another().screen().shown.report().undated().json(), before);
}

#[test]
fn a_version_2_desk_and_record_still_open() {
    let tab = Tab::with(&[(
        "desk.json",
        include_str!("../../../../tests/fixtures/election-desk-v2.json"),
    )]);
    assert_eq!(tab.seats(), ["Gŵyr: L 15900, C 15862", "Leigh: L 10, C 9"]);
    let night = tab.screen().live;
    assert_eq!(
        (night.house(), night.predictions().len(), night.unmatched().count()),
        (Some(40), 1, 0)
    );

    let stored: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/election-change-v2.json"))
            .unwrap();
    let record = serde_json::from_value::<RecordV2>(stored["data"].clone()).unwrap().upgrade();
    assert_eq!(
        (record.at, record.change),
        (Some(1_576_191_600_000), Change::line("Gower, 15900, L"))
    );
}

#[test]
fn a_damaged_or_newer_desk_says_which() {
    let why = |text: &str| SavedDesk::read(text.as_bytes()).err().unwrap().to_string();
    assert!(why(r#"{"parlour_desk": 4, "records": 7}"#).contains("newer version"));
    assert!(why(r#"{"parlour_desk": 2, "records": [{"#).contains("damaged"));
}

#[test]
fn a_version_1_save_keeps_everything() {
    let save: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/election-save-v1.json"))
            .unwrap();
    let save: SaveV1 = serde_json::from_value(save["data"].clone()).unwrap();
    let journal: Journal = save.into_records().into_iter().map(RecordV2::upgrade).collect();
    let changes =
        |records: Vec<&Record>| records.iter().map(|it| it.change.clone()).collect::<Vec<_>>();
    let join = Change::Match(["Gŵyr".into(), "Gower".into()]);
    assert_eq!(
        changes(journal.in_force().collect()),
        [Change::line("Gower, 15900, L, 15800, C"), join]
    );
    assert_eq!(
        changes(journal.set_aside()),
        ["Arfon, 7, PC, 2, L", "Leigh, 9, L"].map(Change::line)
    );
    let settings = journal.settings();
    assert_eq!((settings.house, settings.method), (Some(40), Some(Method::Forecast)));
    assert_eq!(
        settings.alerts.values().flatten().next().unwrap().line,
        "Bath, 19900, LD, 18300, C"
    );
}

#[test]
fn a_line_that_version_2_stored_and_cannot_now_be_read_is_listed_and_costs_no_other() {
    let desk = include_str!("../../../../tests/fixtures/election-desk-v2.json");
    let tab = Tab::with(&[("desk.json", &desk.replace("Leigh, 10, L", "Leigh, 1O, L"))]);
    assert_eq!(tab.seats()[0], "Gŵyr: L 15900, C 15862");
    let last = tab.screen().journal.in_force().last().unwrap().change.clone();
    assert_eq!(last, Change::Unreadable("Leigh, 1O, L".into()));
}

#[test]
fn a_version_3_desk_and_store_open() {
    let from_file = Tab::with(&[(
        "desk.json",
        include_str!("../../../../tests/fixtures/election-desk-v3.json"),
    )]);
    let mut from_store = Tab::new();
    let store: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/election-store-v3.json"))
            .unwrap();
    for (stored_key, value) in store {
        let bytes = value["bytes"].as_str().map(Vec::from);
        let (key, item) = Item::read(&value["json"].to_string(), bytes).unwrap();
        assert_eq!(key.to_string(), stored_key);
        from_store.browser.store(Write::put(key.election, item));
    }
    from_store = from_store.another();
    assert_eq!(from_store.screen().replaced[0].2.name, "early.csv");
    for tab in [from_file, from_store] {
        assert_eq!(tab.seats(), ["Gower: L 15900, C 15862", "Leigh: L 10, C 9"]);
        assert_eq!(
            (tab.elections(), tab.screen().live.house()),
            (vec!["General election".into()], Some(40))
        );
    }
}
