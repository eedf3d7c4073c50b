//! Files with one row per candidate.

use crate::support::{messages, problems, results, seats};

const HEADER: &str = "Constituency,Party,Candidate,Votes\n";
const BATH: &str = "Bath,LD,A,9\nBath,Con,B,8\n";
const LEIGH: &str = "Leigh,Lab,E,7\nLeigh,Con,F,6\n";

#[test]
fn the_abbreviation_is_preferred_and_rows_may_come_in_any_order() {
    let night = results("Results\nVotes;Party name;Party abbreviation;Constituency name\n5;Liberal;Lib;Gower\n2;Green;;Bath\n6;Labour;Lab;Gower\n13;;;Total").night();
    assert_eq!(seats(&night), ["Gower: L 6, Lib 5", "Bath: G 2"]);
    assert_eq!(problems(&night), ["results 1 warning", "results 6 warning"]);
}

#[test]
fn democracy_club_columns_and_party_names_are_known() {
    let night = results(
        "person_name,party_name,party_id,post_label,votes_cast\n\
         A,Conservative and Unionist Party,PP52,Gower,5\nB,Labour and Co-operative Party,joint,Gower,6\n\
         C,Scottish National Party (SNP),PP102,Ayr, Carrick and Cumnock,7\nD,Independent,ynmp,Bath,\n",
    )
    .night();
    assert_eq!(seats(&night), ["Gower: L 6, C 5", "Ayr, Carrick and Cumnock: SNP 7"]);
    assert_eq!((problems(&night).len(), night.house()), (0, Some(3)));
}

#[test]
fn however_the_winners_row_is_broken_the_runner_up_is_not_crowned() {
    for row in [
        "Gower,Lab,C,",
        "Gower,,,90",
        "Gower,#REF!,C,90",
        "Gower,Lab,C,9,000",
        "Gower,Lab,90",
        "\"Gower,Lab,C,90",
        "Gower Lab C 90",
        "Gower Liberal Democrats 28419",
        "Gower|Lab|C|90",
        "Gower,Con,D,90",
        "Gow\0er,Lab,C,90",
    ] {
        for gower in [format!("{row}\nGower,Con,D,8\n"), format!("Gower,Con,D,8\n{row}\n")] {
            let night = results(format!("{HEADER}{BATH}{gower}{LEIGH}")).night();
            assert_eq!(seats(&night), ["Bath: LD 9, C 8", "Leigh: L 7, C 6"], "{gower}");
            assert!(problems(&night).iter().any(|problem| problem.ends_with("error")), "{gower}");
        }
    }
}

#[test]
fn a_row_that_has_lost_its_first_cell_withholds_the_seats_on_either_side() {
    let night = results(format!("{HEADER}{BATH}Lab,C,90\nGower,Con,D,8\n{LEIGH}")).night();
    assert_eq!(seats(&night), ["Leigh: L 7, C 6"]);
}

#[test]
fn a_row_with_no_seat_withholds_only_a_neighbour_that_lacks_its_party() {
    let night = results(format!("{HEADER}{LEIGH},Lab,C,90\nGower,Con,D,8\n{BATH}")).night();
    assert_eq!(seats(&night), ["Leigh: L 7, C 6", "Bath: LD 9, C 8"]);
    assert_eq!(problems(&night), ["results 4 error", "results 5 error"]);
}

#[test]
fn a_thousands_comma_is_caught_even_where_an_empty_last_column_hides_it() {
    let night =
        results("Constituency,Party,Votes,Notes\nGower,C,17,803,\nGower,L,400,\nBath,LD,9,")
            .night();
    assert_eq!(seats(&night), ["Bath: LD 9"]);
    assert!(messages(&night).contains("the comma in \"17,803\""), "{}", messages(&night));
}

#[test]
fn two_small_figures_side_by_side_are_not_taken_for_one() {
    for table in [
        "Constituency,Party,Votes,Previous,\nAyr,Ind,250,120,",
        "Constituency;Party;Votes;Previous\nAyr;Ind;250;120;",
        "Constituency,Party,Votes,Previous\nAyr, Carrick,Ind,250,120",
    ] {
        assert_eq!(results(table).night().seats()[0].votes(), 250, "{table}");
    }
}

#[test]
fn a_row_for_the_turnout_does_not_win_the_seat() {
    let night = results(format!("{HEADER}{BATH}Bath,Turnout,,17\n")).night();
    assert_eq!(seats(&night), ["Bath: LD 9, C 8"]);
    assert_eq!(problems(&night), ["results 4 warning"]);
}

#[test]
fn these_tables_all_mean_the_same() {
    for table in [
        "Gower,Con,4\nConstituency,Party,Votes\nGower,Lab,17803",
        "Name,Constituency,Party,Votes\n\"Ann\nExample\",Gower,Lab,１７８０３\nBo,Gower,Con,4",
        "ONS ID,Constituency,Party,Votes\nsee note,Gower,Lab,17803\nW1,Gower,Con,4\nW2,Arfon,PC,",
        "Constituency|Party|Votes\nGower|Lab|17803\nGower|Con|4",
        "Constituency, Party, Votes\nGower, Lab, 17,803\n \"Gower\" , \"Con\", 4",
        "#,Constituency,Party,Votes\n#1,Gower,Lab,17803\n#2,Gower,Con,4\n# checked",
        "Constituency,Party,Votes %,Votes\nGower,Lab,99,17803\nGower,Con,1,4",
        "Constituency,Party,Votes,,\nGower,Lab,17803,,recount?\nGower,Con,4,,",
        "Constituency,Party,Votes\nGower,Lab,17803\n,Con,4\n,,\nBath,LD,\n,Con,",
        "id,Constituency,Party,Votes\n1,Gower,Lab,17803\n2,Gower,Con,4",
        "Constituency,Party,Votes\nGower,Lab,17803\nGower,Con,4\nGower total,,17807\nSource: the Library, 2019",
        "Constituency,Party,Votes\nGower,Lab,17803\nConstituency,Party,Votes\nGower,Con,4",
        "Constituency,Candidate,Party,Votes\nGower,A,Lab,17803\nGower,Blank,Con,4\nGower,Over Votes,,9",
        "Region,Constituency,Party,Votes\nWales,Gower,Lab,17803\n#N/A,Gower,Con,4",
        "Constituency,Party,Votes,Stage\nGower,Lab,17803,final\nGower,Con,4,??\nGower,Lab,9,preliminary",
        "Constituency,Note,Party,Votes\nGower,\"One, two, 3, four\n\nfive, 6, seven\",Lab,17803\nGower,5\" nail,Con,4",
        "Constituency,Party,Votes,Electorate,Seats\nGower,Lab,17803,lots,?\nGower,Con,4,\u{7},-1",
    ] {
        let night = results(table).night();
        assert_eq!(seats(&night), ["Gower: L 17803, C 4"], "{table}");
        assert!(!problems(&night).concat().contains("error"), "{}", messages(&night));
    }
}

#[test]
fn two_stray_quotes_do_not_swallow_the_rows_between_them() {
    let night = results(format!("{HEADER}Gower,Lab,\"C,9\n{BATH}Arfon,PC,D\",7\n{LEIGH}")).night();
    assert_eq!(seats(&night), ["Bath: LD 9, C 8", "Arfon: PC 7", "Leigh: L 7, C 6"]);
    assert_eq!(problems(&night), ["results 2 error"]);
}

#[test]
fn stray_quotes_on_neighbouring_rows_do_not_make_them_one() {
    let night = results(format!("{HEADER}Gower,Lab,\"C,9\nArfon,PC,D\",7\n")).night();
    assert_eq!(seats(&night), ["Arfon: PC 7"]);
}

#[test]
fn a_row_that_differs_from_its_neighbours_only_by_a_slip_withholds_them() {
    for table in [
        "ONS ID,Ward,Party,Votes\nE1,Ash,Lab,5\nE1,Ash,G,1\nE7,Ash,Con,9",
        "Ward,Party,Votes\nGower,Lab,5\nGower,G,1\nGowre,Con,9",
        "ONS ID,Ward,Party,Votes\nE1,Ash,Lab,5\nE1,Ash,G,1\nE1,Elm,Con,9",
    ] {
        let night = results(table).night();
        assert_eq!(seats(&night), [""; 0], "{table}");
        assert_eq!(problems(&night), ["results 2 error", "results 4 error"], "{table}");
    }
}

#[test]
fn two_rows_run_together_withhold_both_seats() {
    let night = results(format!("{HEADER}{BATH}Gower,Con,A,1\nGower,Lab,B,5Leigh,G,C,90\n{LEIGH}"));
    assert_eq!(seats(&night.night()), ["Bath: LD 9, C 8"]);
}

#[test]
fn seats_that_share_a_name_are_told_apart_or_withheld() {
    let by_region = "State,PC No,Constituency,Party,Votes\nNorth,1,Rampur,A,5\nSouth,1,Rampur,B,4\nSouth,2,Kota,A,3";
    let wanted = ["Rampur (North): A 5", "Rampur (South): B 4", "Kota: A 3"];
    assert_eq!(seats(&results(by_region).night()), wanted);
    let by_code = "Ward code,Ward,Party,Votes\nE1,Abbey,Lab,5\nE2,Abbey,Lab,4";
    assert_eq!(seats(&results(by_code).night()), ["Abbey (E1): L 5", "Abbey (E2): L 4"]);
    let numbered = "State,District,Party,Votes\nAL,1,REP,5\nAK,1,REP,4";
    assert_eq!(
        seats(&results(numbered).night()),
        ["District 1 (AL): REP 5", "District 1 (AK): REP 4"]
    );

    let night = results(format!("{HEADER}{LEIGH}{BATH}Leigh,Lab,G,3\nLeigh,Con,H,2\n")).night();
    assert_eq!(seats(&night), ["Bath: LD 9, C 8"]);
    assert!(messages(&night).contains("may be two seats"), "{}", messages(&night));
}

#[test]
fn a_broken_later_stage_leaves_the_earlier_one_standing_and_flagged() {
    let table = "Riding,Type of results,Party,Votes\nAsh,preliminary,A,5\nAsh,validated,A,6O\n";
    let night = results(table).night();
    assert_eq!(seats(&night), ["Ash: A 5"]);
    assert_eq!(night.seats()[0].broken_resend(), Some(3));
}

#[test]
fn the_files_mark_settles_a_tie() {
    let night = results("Ward,Party,Votes,Elected\nMill,Lab,5,no\nMill,Con,5,yes").night();
    assert_eq!(night.seats()[0].winner().map(|party| party.code()), Some("C"));
}
