//! However one row of a table is damaged, no winner is changed in silence.

use parlour::election::Party;

use crate::support::{problems, results};

const BY_CANDIDATE: &str = "Ward code,Constituency,Candidate,Party,Votes,Share
E01,Ash,Ann Example,Labour,5000,0.5
E01,Ash,Bo Sample,Green,4000,0.4
E02,\"Birch, North\",Cy Model,Conservative,700,0.6
E02,\"Birch, North\",Di Instance,Labour,600,0.4
E03,Cedar,Ed Specimen,Labour,20,0.1
E03,Cedar,Flo Case,Green,180,0.9
";
const BY_PARTY: &str = "Constituency,Electorate,Con,Lab,Green
Ash,20000,0,5000,4000
\"Birch, North\",9000,700,600,0
Cedar,500,0,20,180
";
const WINNERS: [&str; 3] = ["L", "C", "G"];

/// The table with each comma, quote and line end lost in turn, and with one gained at each place.
fn damaged(table: &str) -> impl Iterator<Item = String> {
    let marks = [',', '"', '\n'];
    let places = table.find('\n').expect("a heading") + 1..table.len();
    places.map(|at| table.split_at(at)).flat_map(move |(before, after)| {
        let lost = after.strip_prefix(marks).map(|after| format!("{before}{after}"));
        marks.map(|mark| format!("{before}{mark}{after}")).into_iter().chain(lost)
    })
}

#[test]
fn a_comma_quote_or_line_end_lost_or_gained_never_changes_a_winner_in_silence() {
    let mut misread = Vec::new();
    for table in damaged(BY_CANDIDATE).chain(damaged(BY_PARTY)) {
        let night = results(&table).night();
        let winners = || night.seats().iter().map(|seat| seat.winner().map_or("", Party::code));
        let mut right = WINNERS.into_iter();
        let none_wrong = winners().all(|winner| right.any(|right| right == winner));
        let is_whole_or_logged = winners().eq(WINNERS) || !problems(&night).is_empty();
        if !(none_wrong && is_whole_or_logged) {
            misread.push(table);
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}
