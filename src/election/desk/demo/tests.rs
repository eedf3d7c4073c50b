use std::collections::BTreeSet;

use super::{demonstration, demonstration_tables};
use crate::election::model::{Returns, Role, SeatVotes};

fn read(text: &str) -> Returns {
    Returns::read(Role::Results, text).unwrap()
}

#[test]
fn the_tables_hold_the_feeds_figures_with_regions_and_turnouts() {
    let (feeds, (results, previous)) = (demonstration(), demonstration_tables());
    for (feed, table) in [(feeds.results(), results), (feeds.previous(), previous)] {
        let (feed, table) = (read(feed), read(&table));
        assert!(table.problems().is_empty());
        assert_eq!(table.seats.len(), 650);
        for (line, rows) in feed.seats.iter().zip(&table.seats) {
            let figures = |seat: &SeatVotes| -> Vec<_> {
                seat.votes().iter().map(|vote| (vote.party.clone(), vote.count)).collect()
            };
            assert_eq!((&line.name, figures(line)), (&rows.name, figures(rows)));
            assert!(rows.details.region.is_some());
            assert!((45.0..85.0).contains(&rows.turnout().unwrap()));
        }
    }
}

#[test]
fn every_candidate_has_a_name_of_their_own_and_stands_again() {
    let candidates = |table: &str| -> Vec<_> {
        let of_seat = |seat: &SeatVotes| -> Vec<_> {
            let name = seat.name.written().to_owned();
            seat.votes().iter().map(|vote| (vote.name.clone().unwrap(), name.clone())).collect()
        };
        read(table).seats.iter().flat_map(|seat| of_seat(seat)).collect()
    };
    let (results, previous) = demonstration_tables();
    let tonight = candidates(&results);
    assert_eq!(tonight.iter().map(|(name, _)| name).collect::<BTreeSet<_>>().len(), tonight.len());
    assert!(BTreeSet::from_iter(candidates(&previous)).is_subset(&BTreeSet::from_iter(tonight)));
}
