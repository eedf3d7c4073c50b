//! Files with one row per candidate.

use crate::support::{messages, problems, results, seats};

const HEADER: &str = "Constituency,Party,Candidate,Votes\n";
const BATH: &str = "Bath,LD,A,9\nBath,Con,B,8\n";
const LEIGH: &str = "Leigh,Lab,E,7\nLeigh,Con,F,6\n";

#[test]
fn the_abbreviation_is_preferred_and_rows_may_come_in_any_order() {
    let night = results("Results\nVotes;Party name;Party abbreviation;Constituency name\n5;Liberal;Lib;Gower\n2;Green;;Bath\n6;Labour;Lab;Gower\n13;;;Total").night();
    assert_eq!(seats(&night), ["Gower: L 6, Lib 5", "Bath: G 2"]);
    assert_eq!(problems(&night), ["results 1 warning", "results 3 warning", "results 6 warning"]);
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
    assert_eq!(problems(&night), ["results 5 warning"]);
}

#[test]
fn however_the_winners_row_is_broken_the_runner_up_is_not_crowned() {
    for row in [
        "Gower,Lab,C,",
        "Gower,,C,90",
        "Gower,Lab,C,9,000",
        "Gower,Lab,90",
        "\"Gower,Lab,C,90",
        "Gower Lab C 90",
        "Gower Liberal Democrats 28419",
        "Gower|Lab|C|90",
        "Gower,Con,C,90",
    ] {
        for gower in [format!("{row}\nGower,Con,D,8\n"), format!("Gower,Con,D,8\n{row}\n")] {
            let night = results(format!("{HEADER}{BATH}{gower}{LEIGH}")).night();
            assert_eq!(seats(&night), ["Bath: LD 9, C 8", "Leigh: L 7, C 6"], "{gower}");
            assert!(problems(&night).iter().any(|problem| problem.ends_with("error")), "{gower}");
        }
    }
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
