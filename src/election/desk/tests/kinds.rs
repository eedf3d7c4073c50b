//! By-elections, councils, party lists and top-up seats, and results that reporters phone in.

use super::browser::{Tab, saved_desk};
use crate::election::desk::{Event, Form, Setting, Slot, won_by_lot};
use crate::election::model::{CouncilEdits, ElectionKind, Membership, TypedGroup};
use crate::election::publish::{Headline, Mark, override_file, reporters_sheet, round_up};
use crate::election::{Returns, Role, Sources};

/// Fenton's three wards, with these votes for Labour and the Conservatives in each.
fn wards(votes: [(&str, &str); 3]) -> String {
    let ward = |(name, (lab, con)): (&str, (&str, &str))| {
        format!("Fenton,{name},{name} One,Lab,{lab}\nFenton,{name},{name} Two,Con,{con}\n")
    };
    let rows: String = ["Mill", "Quay", "Weir"].into_iter().zip(votes).map(ward).collect();
    format!("Council,Ward,Candidate,Party,Votes\n{rows}")
}

const LABOUR: (&str, &str) = ("200", "100");
const AWAITED: (&str, &str) = ("", "");
/// Five members, of whom three Conservatives are up.
const MEMBERS: &str = "Council,Party,Next election\nFenton,Con,2026\nFenton,Con,2026\n\
    Fenton,Con,2026\nFenton,Lab,2027\nFenton,Green,2027\n";

fn headline(tab: &Tab) -> String {
    Headline::new(tab.screen().shown.report()).title
}

#[track_caller]
fn assert_no_westminster_words(tab: &Tab) {
    let screen = tab.screen();
    let words = round_up(screen.shown.report()) + &screen.shown.report().text();
    for word in ["parliament", "House", "winning post", "forecast"] {
        assert!(!words.contains(word), "{word} in {words}");
    }
}

#[test]
fn a_by_election_leads_with_its_contest() {
    let previous = "Gower, 5000, L, 3000, C, 2000, RUK\nLeigh, 60, L, 40, C\nBath, 60, LD, 40, C\n";
    let tab = Tab::with(&[
        ("by-election.csv", "Gower, 2500, RUK, 2000, L, 500, C\n"),
        ("previous.csv", previous),
    ]);
    assert_eq!(headline(&tab), "Reform gain Gower from Lab");
    assert!(
        round_up(tab.screen().shown.report()).contains("Reform 50.0% (+30.0); Lab 40.0% (-10.0)")
    );
    assert!(tab.screen().live.predictions().is_empty());
    assert_no_westminster_words(&tab);
}

#[test]
fn a_change_of_control_is_news_as_soon_as_it_is_certain_and_a_narrow_ward_is_not() {
    let mut tab = Tab::with(&[("wards.csv", &wards([LABOUR, AWAITED, AWAITED]))]);
    assert!(round_up(tab.screen().shown.report()).contains("without the sitting members"));
    tab.drop(&[("councillors.csv", MEMBERS)]);
    assert_eq!(headline(&tab), "Fenton: Lab needs one more");

    tab.supply("wards.csv", &wards([LABOUR, LABOUR, AWAITED]));
    assert_eq!(tab.blog(), ["Lab gain Fenton from Con", "Lab win Quay", "Lab win Mill"]);
    let screen = tab.screen();
    let posts = screen.settings.timeline.posts(screen.shown.report());
    assert_eq!(
        posts.flat_map(|post| post.marks().to_vec()).collect::<Vec<_>>(),
        [Mark::ChangeOfControl]
    );
    assert_no_westminster_words(&tab);

    tab.correct("Quay, 300, C");
    assert!(tab.blog().contains(&"Retraction: control of Fenton is not settled".into()));
}

#[test]
fn typed_members_and_the_kind_go_with_a_saved_desk_and_an_override_file() {
    let results = ("wards.csv", &*wards([LABOUR, LABOUR, AWAITED]));
    let mut tab = Tab::with(&[results]);
    let group = |party: &str, sitting: &str, up: &str| TypedGroup {
        party: party.into(),
        sitting: sitting.into(),
        up: up.into(),
    };
    let rows = [group("Conservative", "3", "3"), group("Labour", "2", "0")];
    let mut edits = CouncilEdits::default();
    edits.typed.set("Fenton", Some(Membership::typed("Fenton", &rows, false).unwrap()));
    tab.send(Event::Set(Setting::Councils(edits)));
    let by_desk = Tab::with(&[("desk.json", &saved_desk(&tab.screen()))]);
    let by_override = Tab::with(&[results, ("override.csv", &override_file(&tab.screen().live))]);
    for tab in [&tab, &by_desk, &by_override] {
        assert_eq!(headline(tab), "Lab gain Fenton from Con");
    }
}

#[test]
fn lists_elect_nobody_until_the_desk_is_told_that_they_are_lists() {
    let table =
        "Constituency,Party,Votes,Seats\nVale,Lab,900,3\nVale,Green,300,3\nVale,Con,100,3\n";
    let mut tab = Tab::with(&[("vale.csv", table)]);
    assert!(tab.screen().live.needs_kind());
    assert_eq!(tab.screen().live.seats_declared(), 0);

    // Labour's third quotient is the Greens' first.
    tab.send(Event::Set(Setting::Kind(ElectionKind::Lists)));
    let sentence = |tab: &Tab| tab.screen().live_report().entries().next().unwrap().sentence();
    assert!(sentence(&tab).contains("The last seat is tied between Lab and Green."));
    tab.send(Event::Correct(won_by_lot(&tab.screen().live.seats()[0], 1).unwrap()));
    assert_eq!(tab.blog()[0], "Correction: Vale: Lab 2, Green 1");
    assert!(sentence(&tab).contains("Green took the last seat by lot"));
}

#[test]
fn average_swing_predicts_undeclared_lists_by_the_same_allocation() {
    let lists = |name, lab, con| format!("{name},Lab,{lab},3\n{name},Con,{con},3\n");
    let table = |rows: &[String]| format!("Constituency,Party,Votes,Seats\n{}", rows.concat());
    // A swing of 20 points takes Dale from 40 to 60, and so from one seat to two.
    let mut tab = Tab::with(&[
        ("results.csv", &table(&[lists("Vale", 700, 300)])),
        ("previous.csv", &table(&[lists("Vale", 500, 490), lists("Dale", 400, 600)])),
    ]);
    tab.send(Event::Set(Setting::Kind(ElectionKind::Lists)));
    assert_eq!(tab.screen().live_report().find("Dale").unwrap().outcome(), "Lab 2, Con 1");
    assert_eq!(headline(&tab), "Labour Party majority of 2 predicted");
}

#[test]
fn top_up_seats_are_declared_with_the_regions_last_constituency() {
    let constituencies = |elm: (&str, &str)| {
        format!(
            "Constituency,Region,Party,Votes\nAsh,Glens,SNP,500\nAsh,Glens,Con,300\nElm,Glens,SNP,{}\nElm,Glens,Con,{}\n",
            elm.0, elm.1
        )
    };
    let mut tab = Tab::with(&[("results.csv", &constituencies(AWAITED))]);
    let lists = "Region,Party,Votes,Seats\nGlens,SNP,800,2\nGlens,Con,500,2\nGlens,Green,300,2\n";
    tab.drop_on(Some(Slot::Lists), &[("regions.csv", lists)]);
    assert_eq!(tab.blog(), ["SNP win Ash"]);
    // With two constituencies the SNP starts on 800 ÷ 3, below the Greens.
    tab.supply("results.csv", &constituencies(("500", "300")));
    assert_eq!(tab.screen().live_report().find("Glens").unwrap().outcome(), "Con 1, Green 1");
}

#[test]
fn a_phoned_in_result_needs_only_its_numbers_and_its_reporter_is_never_published() {
    let mut tab = Tab::with(&[("wards.csv", &wards([LABOUR, LABOUR, AWAITED]))]);
    let mut form = Form::default();
    form.rename("wei".into(), &tab.screen().live);
    form.complete_name(&tab.screen().live);
    let listed = form.rows.iter().filter_map(|row| row.listed.as_ref()?.name.as_deref());
    assert_eq!(listed.collect::<Vec<_>>(), ["Weir One", "Weir Two"]);
    (form.rows[0].votes, form.rows[1].votes) = ("150".into(), "160".into());
    form.given_by = "A Stringer".into();
    tab.send(Event::Correct(form.preview(&tab.screen().live).unwrap().change));

    assert_eq!(tab.seats()[2], "Weir: C 160, L 150");
    let (screen, report) = (tab.screen(), tab.screen().live_report());
    assert!(report.find("Weir").unwrap().sentence().contains("Weir Two (Conservative Party) wins"));
    for published in [report.json(), report.csv(), report.text(), override_file(&screen.live)] {
        assert!(!published.contains("Stringer"));
    }
    assert!(saved_desk(&screen).contains("A Stringer"));
}

#[test]
fn the_reporters_sheet_is_followed_as_the_override_file() {
    let mut tab = Tab::with(&[("wards.csv", &wards([LABOUR, AWAITED, AWAITED]))]);
    let sheet = reporters_sheet(&tab.screen().live);
    assert!(!sheet.contains("Mill"));
    tab.drop(&[("reporters-override.csv", &sheet)]);
    assert_eq!(tab.seats(), ["Mill: L 200, C 100"]);
    let filled = sheet
        .replace("Quay One,Labour Party,,", "Quay One,Labour Party,90,A Stringer")
        .replace("Quay Two,Conservative Party,,", "Quay Two,Conservative Party,95,");
    tab.supply("reporters-override.csv", &filled);
    assert_eq!(tab.seats(), ["Mill: L 200, C 100", "Quay: C 95, L 90"]);
    assert_eq!(tab.screen().live.problems().count(), 0);
    assert!(!tab.screen().live_report().json().contains("Stringer"));
}

#[test]
fn a_council_that_is_all_out_is_not_won_on_the_first_of_its_wards() {
    let rows = "Council,Ward,Candidate,Party,Votes\nFenton,Mill,A,Lab,200\nFenton,Mill,B,Con,100\n";
    let mut sources = Sources::new().with(Returns::read(Role::Results, rows).unwrap());
    sources.decided.kind = Some(ElectionKind::Councils);
    let group = TypedGroup { party: "Con".into(), sitting: "60".into(), up: "60".into() };
    sources
        .decided
        .councils
        .typed
        .set("Fenton", Some(Membership::typed("Fenton", &[group], true).unwrap()));
    let night = sources.night();
    assert_eq!((night.councils()[0].size, &night.councils()[0].control), (Some(60), &None));
}

#[test]
fn first_preferences_are_shares_of_every_vote() {
    let rows = "Council,Ward,Candidate,Party,First preferences,Elected\nFenton,Mill,A,SNP,400,1\n\
        Fenton,Mill,B,SNP,300,0\nFenton,Mill,C,Lab,200,1\nFenton,Mill,D,Con,100,0\n";
    let night = Sources::new().with(Returns::read(Role::Results, rows).unwrap()).night();
    assert_eq!(night.seats()[0].now.share(400), 40.0);
}
