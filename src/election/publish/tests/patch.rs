use std::rc::Rc;

use super::{THREE_DECLARED, night, report};
use crate::election::publish::seat_bar::Score;
use crate::election::publish::{
    Choices, Entry, Headline, HexMap, Method, PartyTable, Patch, Report, Timeline, round_up,
};
use crate::election::{Night, Party, Returns, Role, Sources, Swing};

fn region(name: &str, night: &Rc<Night>) -> Rc<Night> {
    Choices { patch: Patch::Region(name.into()), ..Choices::default() }.narrow(night)
}

fn names(night: &Night) -> Vec<&str> {
    Entry::all(night).map(Entry::name).collect()
}

#[test]
fn the_headline_table_blog_and_exports_follow_a_region() {
    let (south, timeline) = (region("South", &night(THREE_DECLARED)), Timeline::default());
    let report = &report(&south);
    assert_eq!(
        Headline::new(report).title,
        "South: Conservative Party predicted to win 2 of 3 seats"
    );
    assert_eq!(report.progress(), "1 of 3 declared in the South");
    let votes: Vec<_> =
        PartyTable::new(report, 2).rows.iter().map(|it| it.standing.votes()).collect();
    assert_eq!(votes[..2], [4500, 5500]);
    let posts: Vec<_> = timeline.posts(report).collect();
    assert_eq!(posts.len(), 1);
    assert!(!posts[0].to_text(report, None).contains("first seat"));
    for export in [report.csv(), report.json(), report.text(), round_up(report)] {
        assert!(export.contains("Cedar") && !export.contains("Birch"), "{export}");
        assert!(export.contains("This covers the South only."), "{export}");
    }
}

#[test]
fn a_patch_calls_each_seat_as_the_whole_night_does() {
    let whole = night(THREE_DECLARED);
    let south = region("South", &whole);
    for method in [Method::AverageSwing, Method::Forecast] {
        let [part, all] = [&south, &whole].map(|night| Report::new(night.clone(), method));
        for seat in ["Damson", "Elm"] {
            let sentence = |report: &Report| report.find(seat).unwrap().sentence();
            assert_eq!(sentence(&part), sentence(&all));
        }
        assert_eq!(part.projections().iter().map(|it| it.total).sum::<usize>(), 3);
    }
}

#[test]
fn a_finished_region_stays_declared_in_a_what_if_about_the_rest() {
    let swing = Swing::new(Party::new("L"), Party::new("C"), 20.0);
    let north = region("North", &Rc::new(night(THREE_DECLARED).what_if(&swing)));
    assert_eq!(report(&north).progress(), "2 of 2 declared in the North");
    assert_eq!(Headline::new(&report(&north)).title, "North: 2 of 2 seats for the Labour Party");
}

#[test]
fn stars_make_a_patch_until_the_last_is_taken_away() {
    let whole = night(THREE_DECLARED);
    let seat = |name| Entry::find(&whole, name).unwrap();
    let starred = Choices { patch: Patch::Starred, ..Choices::default() }
        .with_star(seat("Elm"), true)
        .with_star(seat("ash"), true);
    assert_eq!(names(&starred.narrow(&whole)), ["Ash", "Elm"]);
    assert_eq!(
        starred.with_star(seat("Elm"), false).with_star(seat("Ash"), false),
        Choices::default()
    );
    assert_eq!(names(&region("Atlantis", &whole)).len(), 5);
}

#[test]
fn a_hex_map_lends_its_regions_to_a_feed() {
    let regions = |ash: &str, birch: &str| {
        let json = format!(
            r#"{{"layout":"odd-r","hexes":{{"Ash":{{"q":0,"r":0,"a":{ash}}},"Birch":{{"q":1,"r":0,"region":{birch}}}}}}}"#
        );
        let feed = Rc::new(Returns::read(Role::Results, THREE_DECLARED).unwrap());
        let night =
            Sources::new().with(HexMap::read(json.as_bytes()).unwrap().lend_regions(&feed)).night();
        report(&Rc::new(night)).regions().iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(regions(r#""WA""#, r#""E12000007""#), ["London", "Wales"]);
    assert_eq!(regions(r#""WA""#, r#""OR""#), ["OR", "WA"]);
    assert_eq!(regions("12.5", r#""Fens""#), ["Fens"]);
}

#[test]
fn a_party_with_a_fifth_of_the_vote_is_never_among_the_others() {
    let night = night("A, 50, C, 40, RUK, 1, G\nB, 50, L, 1, UKIP\nD, 30, LD, 1, SNP\nE, 27, PC\n");
    let labels: Vec<_> =
        Score::all(&report(&night), 1).into_iter().map(|score| score.label).collect();
    assert!(labels.contains(&"Reform".into()) && !labels.contains(&"Green".into()), "{labels:?}");
}
