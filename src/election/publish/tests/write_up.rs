//! The morning-after report, the CSV for charts, and patches that are pasted lists.

use std::rc::Rc;

use super::{THREE_DECLARED, night, report, sources};
use crate::election::publish::{Choices, PublicMap, WriteUp, own_swing, seats_in_list};
use crate::election::{Returns, Role, Sources};

/// Ann Archer loses Ash, and Birch has a new member for the same party.
const WITH_NAMES: &str = "Constituency,Party,Candidate,Votes,Electorate
Ash,Lab,Ben Baker,5200,16000\nAsh,Con,Ann Archer,4800,16000
Birch,Lab,Kit <b>Kemp</b>,6100,20000\nBirch,Con,Dan Dyer,3900,20000
Damson,Con,Gustav Gray,5001,20000\nDamson,LD,Hal Hunt,4999,20000\n";

#[test]
fn the_report_names_the_seats_and_the_people() {
    let write_up = WriteUp::new(&report(&night(WITH_NAMES)));
    let text = write_up.text();
    for wanted in [
        "SEATS THAT CHANGED HANDS\n\nLab gain Ash from Con. Ben Baker (Lab) wins with 5,200 votes",
        "WHO LOST THEIR SEAT\n\nAnn Archer (Con), Ash\n\n",
        "LAST TIME\n\nBen Baker (Lab), Ash\nKit <b>Kemp</b> (Lab), Birch\n\n",
        "THE CLOSEST RESULTS\n\nCon hold Damson, by 2 votes.\nLab gain Ash from Con, by 400 votes.",
        "THE BIGGEST SWINGS\n\nDamson: 10.0 points from Con to Lib Dem.\nAsh: 3.0 points",
        "Ash: Lab gain from Con. Ben Baker (Lab) 5,200 (52.0%, +3.0); Ann Archer (Con) 4,800 (48.0%, -3.0). Majority 400. Turnout 62.5%.",
        "STILL TO DECLARE\n\nCedar; Elm",
    ] {
        assert!(text.contains(wanted), "{wanted} is not in {text}");
    }
    assert!(write_up.html().contains("<li>Kit &lt;b&gt;Kemp&lt;/b&gt; (Lab), Birch</li>"));
}

#[test]
fn the_csv_for_charts_has_a_row_a_contest_and_no_winner_who_has_not_won() {
    let csv = report(&night("Ash, 5200, L, 4800, C\nCedar, 5500, UKIP\n")).contests_csv();
    let rows: Vec<&str> = csv.lines().collect();
    assert_eq!(rows.len(), 6);
    assert!(rows[1].starts_with("Ash,,North,declared,Labour Party,"), "{csv}");
    assert!(
        rows[1].ends_with(",gain,Conservative Party,400,4.0,3.0,Conservative Party,Labour Party,,")
    );
    assert!(rows[2].starts_with("Cedar,,South,awaited,,,,,"), "{csv}");
}

#[test]
fn a_pasted_list_is_a_patch_with_a_swing_of_its_own() {
    let whole = night(THREE_DECLARED);
    let seats = seats_in_list("ash, CEDAR\r\n\n Yew\t", &whole);
    assert_eq!(seats, ["Ash", "Cedar", "Yew"]);
    let patch = report(&Choices::default().with_list("The Woods", seats).narrow(&whole));
    assert_eq!(patch.progress(), "2 of 2 declared in The Woods");
    assert_eq!(
        own_swing(&patch).unwrap(),
        "The average swing in The Woods is 6.5 points from Con to Lab."
    );
    let with_comma = Rc::new(sources("Ash, 5, L, 4, C\n\"Ash, East\", 5, L, 4, C\n").night());
    assert_eq!(seats_in_list("ash, east", &with_comma), ["Ash, East"]);
}

#[test]
fn only_the_public_maps_that_fit_are_offered() {
    let offered = |file: &str| {
        let night = Sources::new().with(Returns::read(Role::Results, file).unwrap()).night();
        PublicMap::fitting(&night).iter().map(|map| map.title).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(offered("Blyth Valley, 5, C, 4, L"), "UK constituencies, 2010 to 2019");
    let coded =
        "ONS ID,Constituency,Party,Votes\nE14001063,Aldershot,Lab,5\nE14001063,Aldershot,Con,4\n";
    assert_eq!(offered(coded), "UK constituencies since 2024");
    assert_eq!(offered("Gower, 5, C, 4, L").matches("UK constituencies").count(), 2);
    assert_eq!(offered("Riding,Party,Votes\nAvalon,NDP,5\nAvalon,Bloc,4\n"), "");
}
