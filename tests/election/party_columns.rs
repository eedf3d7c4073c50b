//! Tables with a row for each seat and a column for each party.

use crate::support::{messages, problems, results, seats};

#[test]
fn statistics_are_not_parties() {
    for table in [
        "Constituency,Con,Lab,Yrks\nGower,400,500,30",
        "Constituency,Year,Electorate,Con,Lab,LD,Yrks,Total,Majority\nGower,2019,9000,400,500,0,30,930,100",
        "Constituency,Con votes,Con %,Lab votes,Lab %,Yrks votes,Yrks %\nGower,400,43,500,54,30,3",
        "Constituency,Con,Lab,Yrks,Con,Lab\nGower,400,500,30,43.0,53.8\nBath,,,,0.5,0.5\nLeigh,-,-,-,0.5,",
        "Constituency,Party,Votes,Con,Lab,Yrks,Con 2017\nGower,Lab,930,400,500,30,999",
        "Results\nConstituency;Con;Lab;Yrks\nGower;400;500;30\nTotal;400;500;30\nSource: the Library.",
    ] {
        let night = results(table).night();
        assert_eq!(seats(&night), ["Gower: L 500, C 400, Yrks 30"], "{table}");
        assert!(!problems(&night).concat().contains("error"), "{}", messages(&night));
    }
}

#[test]
fn a_column_that_may_not_be_a_party_is_counted_with_a_warning_and_wins_nothing() {
    let night = results("Constituency,Con,Lab,Households\nGower,4,5,90\nBath,4,5,1").night();
    assert_eq!(problems(&night), ["results 1 warning", "results 2 error"]);
    assert_eq!(seats(&night), ["Bath: L 5, C 4, Households 1"]);
    assert!(messages(&night).contains("\"Households\" is read as a party's votes"));
}

#[test]
fn the_winner_and_the_runner_up_are_taken_out_of_the_others() {
    let heading = "Constituency,First party,Second party,Majority,Con,UUP (as UCUNF),Other";
    for (row, wanted) in [
        ("Ash,Ind,UCUNF,300,100,200,650", "Ash: Ind 500, UUP 200, C 100, Others 150"),
        ("Ash,Con,Ind,4,500,200,650", "Ash: C 500, Ind 496, UUP 200, Others 154"),
        ("Ash,Spk,Ind,300,0,200,900", "Ash: Spk 0, UUP 200, Others 900"),
    ] {
        let night = results(format!("{heading}\n{row}")).night();
        assert_eq!(seats(&night), [wanted]);
        assert_eq!(night.seats()[0].winner().map(|party| party.code()), wanted.split(' ').nth(1));
    }
}

#[test]
fn valid_votes_make_up_the_others_or_check_them() {
    let night = results("Constituency,Valid votes,Con,Lab\nGower,100,40,50").night();
    assert_eq!(seats(&night), ["Gower: L 50, C 40, Others 10"]);
    let night = results("Constituency,Valid votes,Con,Lab\nGower,100,400,50").night();
    assert!(messages(&night).contains("add up to 450, but the valid votes are given as 100"));
}

#[test]
fn a_bad_row_costs_only_its_own_seat() {
    for row in ["Leigh,1,4O,5", "Leigh,1,17,803,5", "Leigh,1,4", "Leigh,2,4,5", ",1,4,5"] {
        let table = format!("Ward,Seats,Con,Lab\nAsh,1,1,2\n{row}\nElm,1,4,3");
        let night = results(table).night();
        assert_eq!(seats(&night), ["Ash: L 2, C 1", "Elm: C 4, L 3"], "{row}");
        assert_eq!(problems(&night), ["results 3 error"], "{row}");
    }
}
