//! The correction form.

use super::browser::Tab;
use super::support::{against, results};
use crate::election::desk::{Event, Form, Preview};

const LEIGH: &str = "Leigh, 50, C, 40, L, 8, Ind, 7, Ind\n";

/// Fills the form in for Leigh, edits it, saves it, and gives the seat or the refusal.
fn saved(feed: &str, edit: impl FnOnce(&mut Form)) -> String {
    let mut tab = Tab::with(&[("feed.csv", feed)]);
    let mut form = Form::for_seat("leigh".into(), &tab.screen().live);
    form.add_row();
    edit(&mut form);
    match form.preview(&tab.screen().live) {
        Ok(preview) => {
            tab.send(Event::Correct(preview.change));
            assert_eq!(tab.screen().live.seats()[0].now.votes(), preview.seat.votes());
            tab.seats().concat()
        }
        Err(rejection) => rejection.to_string(),
    }
}

fn set(form: &mut Form, row: usize, party: &str, votes: &str) {
    (form.rows[row].party, form.rows[row].votes) = (party.into(), votes.into());
}

#[test]
fn adding_an_independent_keeps_the_others() {
    assert_eq!(saved(LEIGH, |it| set(it, 4, "Ind", "3")), "Leigh: C 50, L 40, Ind 8, Ind 7, Ind 3");
    assert_eq!(saved(LEIGH, |it| set(it, 3, "Ind", "9")), "Leigh: C 50, L 40, Ind 9, Ind 8");
}

#[test]
fn changing_a_rows_party_moves_its_votes() {
    assert_eq!(saved(LEIGH, |it| set(it, 1, "LD", "")), "Leigh: C 50, LD 40, Ind 8, Ind 7");
    assert_eq!(saved(LEIGH, |it| set(it, 2, "Green", "8")), "Leigh: C 50, L 40, G 8, Ind 7");
    let swap = |form: &mut Form| {
        [(0, "L"), (1, "C")].into_iter().for_each(|(row, to)| set(form, row, to, ""))
    };
    assert_eq!(saved(LEIGH, swap), "Leigh: L 50, C 40, Ind 8, Ind 7");
}

#[test]
fn a_candidate_can_be_removed() {
    assert_eq!(saved(LEIGH, |it| it.rows[0].removed = true), "Leigh: L 40, Ind 8, Ind 7");
    assert_eq!(saved(LEIGH, |it| it.rows[2].removed = true), "Leigh: C 50, L 40, Ind 7");
}

#[test]
fn candidates_keep_their_names_through_a_correction() {
    let table =
        "Constituency,Candidate,Party,Votes\nLeigh,Ann Example,Ind,8\nLeigh,Bo Sample,Ind,7\n";
    let mut tab = Tab::with(&[("feed.csv", table)]);
    let mut form = Form::for_seat("Leigh".into(), &tab.screen().live);
    form.rows[1].votes = "9".into();
    tab.send(Event::Correct(form.preview(&tab.screen().live).unwrap().change));
    let sentence = tab.screen().live_report().entries().next().unwrap().sentence();
    assert!(sentence.contains("Bo Sample (Independent) wins Leigh with 9 votes"), "{sentence}");
}

#[test]
fn a_form_overrides_only_what_it_changes() {
    let mut form = Form::for_seat("Leigh".into(), &results(LEIGH).night());
    set(&mut form, 1, "Labour Party", "1,200");
    let moved_on = results("Leigh, 55, C, 41, L, 8, Ind, 6, Ind").night();
    assert_eq!(
        form.preview(&moved_on).unwrap().change.describe(),
        "the correction “Leigh, 1200, L”"
    );
}

#[test]
fn a_bad_form_says_why() {
    for (row, party, votes, cause) in [
        (0, "Con", "50", "no new votes"),
        (1, "L", "12O", "not a number"),
        (4, "", "7", "no party"),
        (4, "Labour", "7", "Labour Party"),
        (1, "C", "", "Conservative Party"),
    ] {
        let refusal = saved(LEIGH, |form| set(form, row, party, votes));
        assert!(refusal.starts_with("Not saved") && refusal.contains(cause), "{refusal}");
    }
    let everyone = |form: &mut Form| form.rows.iter_mut().for_each(|row| row.removed = true);
    assert!(saved(LEIGH, everyone).contains("add up to 0"));
}

#[test]
fn a_small_party_that_is_new_to_the_seat_is_queried() {
    let night = results("Bath, 5, LD, 4, C, 1, MRLP\nWells, 5, C, 1, Lib").night();
    let warnings = |line| Preview::of_line(&night, line, None).unwrap().warnings.concat();
    assert!(warnings("Bath, 7, Lib").ends_with("Did you mean the Liberal Democrats?"));
    assert_eq!(warnings("Bath, 7, MRLP, 2, Green"), "");
}

#[test]
fn figures_typed_for_one_seat_are_queried_in_another() {
    let night = results("Bath, 5, LD, 4, C\nWells, 5, C, 1, LD").night();
    let mut form = Form::for_seat("Bath".into(), &night);
    form.rows[0].votes = "9".into();
    let mut warnings_in = |seat: &str| {
        form.rename(seat.into(), &night);
        form.preview(&night).unwrap().warnings.concat()
    };
    assert_eq!(warnings_in("Wells"), "These rows were first filled in for Bath.");
    assert_eq!(warnings_in("bath"), "");
}

#[test]
fn correcting_one_candidate_in_a_ward_leaves_their_colleagues_to_the_supplier() {
    let ward = |bo: u32| {
        format!(
            "Ward,Candidate,Party,Seats,Votes\nMill,Ann Example,Lab,2,90\nMill,Bo Sample,Lab,2,{bo}\nMill,Cy Specimen,Con,2,70\n"
        )
    };
    for (edit, wanted) in [
        ((|form| form.rows[0].votes = "95".into()) as fn(&mut Form), "Mill: L 95, C 70, L 60"),
        (|form| form.rows[0].removed = true, "Mill: C 70, L 60"),
    ] {
        let mut tab = Tab::with(&[("feed.csv", &ward(80))]);
        let mut form = Form::for_seat("Mill".into(), &tab.screen().live);
        edit(&mut form);
        tab.send(Event::Correct(form.preview(&tab.screen().live).unwrap().change));
        tab.supply("feed.csv", &ward(60));
        assert_eq!(tab.seats(), [wanted]);
    }
}

#[test]
fn a_tenfold_slip_is_queried_before_it_is_saved_with_or_without_last_time() {
    let feed: String = (0..6).map(|seat| format!("Seat {seat}, 15862, C, 15835, L\n")).collect();
    let warnings = |night, line| Preview::of_line(night, line, None).unwrap().warnings.concat();
    let (alone, compared) = (results(&feed).night(), against(&feed, &feed).night());
    assert!(warnings(&compared, "Seat 1, 158350, L").starts_with("The total vote is 550%"));
    assert!(warnings(&alone, "Seat 1, 158350, L").contains("158,350 votes in place of 15,835"));
    assert!(warnings(&alone, "Seat 1, 1586, C").contains("1,586 votes in place of 15,862"));
    assert!(warnings(&alone, "Gower, 158350, L, 15000, C").contains("nobody else tonight"));
    for night in [&alone, &compared] {
        assert_eq!(warnings(night, "Seat 1, 15900, L"), "");
    }
}
