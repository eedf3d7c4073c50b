//! Change, swing and predictions, on figures small enough to work by hand.

use parlour::election::{Night, Party, Role};

use crate::support::{against, assert_near, file, problems};

fn swing(night: &Night, code: &str) -> Option<f64> {
    night.average_swing(&Party::new(code))
}

fn shares(night: &Night) -> Vec<(&str, f64)> {
    night.predictions()[0]
        .shares()
        .map(|(party, share)| (party.code(), (share * 100.0).round() / 100.0))
        .collect()
}

#[test]
fn change_is_empty_for_a_new_party_and_for_independents_unless_there_was_one_both_times() {
    let night = against(
        "A, 50, L, 30, G, 20, Ind\nB, 50, L, 30, Ind, 20, Ind",
        "A, 75, L, 25, Ind\nB, 75, L, 25, Ind",
    )
    .night();
    let changes =
        |seat: usize| night.seats()[seat].candidates().map(|one| one.change()).collect::<Vec<_>>();
    assert_eq!(changes(0), [Some(-25.0), None, Some(-5.0)]);
    assert_eq!(changes(1), [Some(-25.0), None, None]);
}

#[test]
fn average_swing_is_a_plain_mean_that_counts_an_absence_as_nothing() {
    let night = against(
        "A, 60, L, 30, C, 10, Ind\nB, 800, L, 200, G\nNew, 1, SNP",
        "A, 50, L, 40, C, 10, Spk\nB, 50, L, 50, C",
    )
    .night();
    let swings = ["L", "C", "G", "Ind", "Spk", "SNP"].map(|code| swing(&night, code));
    assert_eq!(swings, [Some(20.0), Some(-30.0), Some(20.0), None, None, None]);
    assert_eq!(night.unmatched().count(), 1);
}

#[test]
fn a_prediction_is_floored_and_rescaled() {
    // L +20 and C -20, so 40, 10 and 50 become 60, 0 and 50 out of 110.
    let night = against("A, 70, L, 30, C", "A, 50, L, 50, C\nB, 40, L, 10, C, 50, PC").night();
    assert_eq!(shares(&night), [("L", 54.55), ("PC", 45.45), ("C", 0.0)]);
    let wiped_out = against("A, 1, L", "A, 1, C\nB, 1, C").night();
    assert_eq!(shares(&wiped_out), [("C", 100.0)]);
}

#[test]
fn an_incomplete_seat_moves_no_prediction() {
    let night = against("A, 55, L, 45, C", "A, 50, L, 50, C\nB, 60, C, 40, L")
        .with(file(Role::Override, "B, 9, L"))
        .night();
    assert!(night.seats()[1].is_incomplete());
    assert_eq!(swing(&night, "L"), Some(5.0));
}

#[test]
fn the_party_table_counts_gains_and_losses_and_a_tie_for_nobody() {
    let night = against(
        "A, 60, L, 40, C\nB, 50, L, 50, C\nD, 30, L, 70, C",
        "A, 45, L, 55, C\nB, 40, L, 60, C\nD, 40, L, 60, C",
    )
    .night();
    let rows: Vec<_> = night
        .standings()
        .iter()
        .map(|row| {
            (row.party().code(), row.seats(), row.gains(), row.losses(), row.net(), row.votes())
        })
        .collect();
    assert_eq!(rows, [("C", 1, 0, 1, -1, 160), ("L", 1, 1, 0, 1, 140)]);
    assert_near(night.standings()[1].change().unwrap(), 5.0);
    let swing = night.seats()[0].swing().unwrap();
    assert_eq!((swing.from().code(), swing.to().code(), swing.points()), ("C", "L", 15.0));
}

#[test]
fn a_renamed_seat_counts_once_and_has_a_swing_when_it_is_matched() {
    let sources =
        against("Durham North, 6, L, 4, C", "Dudley, 1, C\nNorth Durham, 5, L, 5, C").house(2);
    let night = sources.clone().night();
    assert_eq!(night.standings().iter().map(|row| row.seats() + row.predicted()).sum::<usize>(), 2);
    assert!(night.notes()[1].contains("leave out 1 predicted seat"));

    let matched = sources
        .with(crate::support::file(
            parlour::election::Role::Override,
            "# was called: Durham North | North Durham",
        ))
        .night();
    assert_eq!(
        (matched.predictions().len(), matched.notes().len(), swing(&matched, "L")),
        (1, 0, Some(10.0))
    );
}

#[test]
fn a_replay_is_the_night_as_the_first_lines_gave_it() {
    let before = "A, 5, L, 5, C\nB, 4, L, 6, C";
    let replay = against("A, 7, L, 3, C\nB, 1, L, 9, C", before).first(1).night();
    assert_eq!(replay.seats().len(), 1);
    assert_eq!(shares(&replay), [("L", 60.0), ("C", 40.0)]);
}

#[test]
fn a_previous_seat_with_no_votes_is_an_error_and_is_not_predicted() {
    let night = against("", "A, 0, L, 0, C").night();
    assert_eq!((night.predictions().len(), problems(&night)), (0, vec!["previous 1 error".into()]));
}

#[test]
fn a_seat_with_a_wholly_new_name_takes_the_place_of_the_one_most_like_it() {
    let night = against("Newtown, 61, L, 39, C", "Ash, 9, C, 1, L\nOldham, 60, L, 40, C").night();
    let totals =
        night.standings().iter().map(|it| (it.party().code(), it.seats() + it.predicted()));
    assert_eq!(totals.collect::<Vec<_>>(), [("L", 1), ("C", 1)]);
    assert!(night.notes()[0].contains("come to 3, but the House has 2, so no majority"));
}
