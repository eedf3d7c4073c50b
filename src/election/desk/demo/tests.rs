use std::collections::BTreeSet;

use super::demonstration;
use crate::election::model::{Returns, Role, SeatVotes};

/// The forecast's tests and the benchmarks read these.
const FEEDS: [&str; 2] = [
    include_str!("../../../../tests/fixtures/demonstration-results.csv"),
    include_str!("../../../../tests/fixtures/demonstration-previous.csv"),
];

#[test]
fn it_has_the_figures_of_the_fixtures_with_regions_and_turnouts() {
    for (feed, table) in FEEDS.into_iter().zip(<[Returns; 2]>::from(demonstration())) {
        let feed = Returns::read(Role::Results, feed).unwrap();
        assert_eq!((feed.len(), table.len()), (650, 650));
        for (line, rows) in feed.seats.iter().zip(&table.seats) {
            assert!(line.name == rows.name && line.same_figures(rows), "{}", line.name);
            assert!(rows.details.region.is_some());
            assert!((45.0..85.0).contains(&rows.turnout().unwrap()));
        }
    }
}

#[test]
fn every_candidate_has_a_name_of_their_own_and_stands_again() {
    let candidates = |table: &Returns| -> Vec<_> {
        let of_seat = |seat: &SeatVotes| -> Vec<_> {
            let name = seat.name.written().to_owned();
            seat.votes().iter().map(|vote| (vote.name.clone().unwrap(), name.clone())).collect()
        };
        table.seats.iter().flat_map(|seat| of_seat(seat)).collect()
    };
    let (results, previous) = demonstration();
    let tonight = candidates(&results);
    assert_eq!(tonight.iter().map(|(name, _)| name).collect::<BTreeSet<_>>().len(), tonight.len());
    assert!(BTreeSet::from_iter(candidates(&previous)).is_subset(&BTreeSet::from_iter(tonight)));
}
