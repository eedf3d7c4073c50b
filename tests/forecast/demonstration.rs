//! The fictional night.

use parlour::election::Sources;

use crate::elections::{Election, YEARS, sources};

// The desk's own tests check that these are its demonstration's figures.
pub const RESULTS: &str = include_str!("../fixtures/demonstration-results.csv");
pub const PREVIOUS: &str = include_str!("../fixtures/demonstration-previous.csv");

/// The demonstration night, with the election before it.
pub fn fictional_night() -> Sources {
    sources(RESULTS, PREVIOUS)
}

#[test]
fn reads_cleanly_as_a_whole_house_of_matching_seats() {
    let night = fictional_night().night();
    assert_eq!(night.seats().len(), 650);
    assert_eq!(night.problems().count(), 0);
    assert!(night.seats().iter().all(|seat| seat.is_matched() && seat.winner().is_some()));
    assert!(night.seats().iter().all(|seat| (25_000..70_000).contains(&seat.votes())));
}

#[test]
fn a_majority_is_won_but_only_late_in_the_night() {
    let has_majority = |declared| {
        let night = fictional_night().first(declared).night();
        night.standings().iter().any(|party| party.seats() >= night.overall_majority().unwrap())
    };
    assert!(!has_majority(600));
    assert!(has_majority(650));
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn no_name_is_a_real_seats() {
    let night = fictional_night().night();
    for seat in Election::real(YEARS[0]).seats {
        assert!(night.seat(&seat.name).is_none(), "{}", seat.name);
    }
}
