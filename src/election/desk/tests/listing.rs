//! Finding seats, and placing them on a map.

use super::support::{against, data, file, results};
use crate::election::publish::{Entry, Filter, HexMap, Method, Query, Report, Sort, Tiling};
use crate::election::{Night, Party, Role};

fn night() -> Night {
    let now = "Ynys Môn, 51, L, 49, C\nBath, 10, L, 90, C\nLeigh, 70, L, 30, C";
    let before =
        "Ynys Mon, 40, L, 60, C\nBath, 20, L, 80, C\nLeigh, 65, L, 35, C\nArfon, 90, PC, 10, C";
    against(now, before).with(file(Role::Override, "Leigh, 70, L")).night()
}

#[test]
fn each_filter_keeps_its_own_seats() {
    let night = night();
    let found = |text, filter, winner: Option<&str>| {
        let query = Query::new(text, filter, winner.map(Party::new));
        Entry::all(&night)
            .filter(|&entry| query.matches(entry))
            .map(|entry| entry.name())
            .collect::<Vec<_>>()
    };
    assert_eq!(found("MON ynys", Filter::All, None), ["Ynys Môn"]);
    assert_eq!(found("", Filter::Gains, None), ["Ynys Môn"]);
    assert_eq!(found("", Filter::Marginals, None), ["Ynys Môn"]);
    assert_eq!(found("", Filter::Overridden, None), ["Leigh"]);
    assert_eq!(found("", Filter::Undeclared, None), ["Arfon"]);
    assert_eq!(found("", Filter::All, Some("L")), ["Ynys Môn", "Leigh"]);
}

#[test]
fn undeclared_seats_come_last_in_every_order() {
    let report = Report::new(night(), Method::AverageSwing);
    let in_file = Sort::Declaration.places(&report, false);
    let order = |sort: Sort, reversed| -> Vec<usize> {
        let places = sort.places(&report, reversed).into_iter();
        places.map(|place| in_file.binary_search(&place).unwrap()).collect()
    };
    assert_eq!(order(Sort::Declaration, true), [2, 1, 0, 3]);
    assert_eq!(order(Sort::Name, false), [1, 2, 0, 3]);
    assert_eq!(order(Sort::Winner, false), [1, 0, 2, 3]);
    assert_eq!(order(Sort::Majority, false), [0, 2, 1, 3]);
    assert_eq!(order(Sort::Swing, true), [0, 1, 2, 3]);
}

#[test]
fn what_is_not_a_hex_map_is_refused() {
    for bad in [
        "",
        "[]",
        r#"{"layout":"odd-r","hexes":{}}"#,
        r#"{"layout":"odd-r","hexes":{"a":{"q":1e300,"r":0}}}"#,
    ] {
        assert!(HexMap::read(bad.as_bytes()).is_err(), "{bad}");
    }
}

#[test]
fn search_finds_candidates_and_regions() {
    let table = "Constituency,Region,Candidate,Party,Votes\nGower,Wales,Ann Example,Lab,5\nBath,South West,Bo Sample,LD,4\n";
    let night = results(table).night();
    for (text, seat) in [("ann exam", "Gower"), ("west", "Bath"), ("wales gow", "Gower")] {
        let (query, entries) = (Query::new(text, Filter::All, None), Entry::all(&night));
        assert_eq!(
            entries.filter(|&it| query.matches(it)).map(|it| it.name()).collect::<Vec<_>>(),
            [seat]
        );
    }
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn a_real_hex_map_places_every_seat() {
    let map = HexMap::read(&data("constituencies-2010.hexjson")).unwrap();
    let night = results(data("ge2019.csv")).night();
    let tiling = Tiling::new(&Report::new(night, Method::AverageSwing), Some(&map));
    assert_eq!((tiling.is_map, tiling.missing), (true, 0));
}
