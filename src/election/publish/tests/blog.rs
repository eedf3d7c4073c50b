use std::rc::Rc;

use super::{THREE_DECLARED, night, report, sources};
use crate::election::model::{PartyEdit, PartyEdits};
use crate::election::publish::{Post, Timeline, round_up};
use crate::election::results::{Directive, LineMark};
use crate::election::{Night, Party, Returns, Role, Sources};

fn marks(post: &Post) -> Vec<String> {
    post.marks().iter().map(ToString::to_string).collect()
}

/// The record of a night that was counted in these states, a second apart.
pub fn followed(nights: &[Rc<Night>]) -> Timeline {
    let (mut timeline, mut earlier) = (Timeline::default(), night(""));
    for (second, night) in (1..).zip(nights) {
        record(&mut timeline, night, &earlier, second * 1000);
        earlier = night.clone();
    }
    timeline
}

fn recorded(feeds: &[&str]) -> Timeline {
    followed(&feeds.iter().map(|feed| night(feed)).collect::<Vec<_>>())
}

/// Adds any news by way of its stored form, and says whether there was any.
fn record(timeline: &mut Timeline, night: &Night, earlier: &Night, now: u64) -> bool {
    let stored = timeline.news(night, earlier, now).map(|it| serde_json::to_string(&it).unwrap());
    stored.map(|it| timeline.add(&serde_json::from_str(&it).unwrap())).is_some()
}

pub fn blog(night: &Rc<Night>, timeline: &Timeline) -> Vec<Post> {
    timeline.posts(&report(night)).collect()
}

fn titles(night: &Rc<Night>, timeline: &Timeline) -> Vec<String> {
    blog(night, timeline).iter().map(|post| post.title().into()).collect()
}

#[test]
fn a_post_names_who_won_and_who_lost_their_seat() {
    let table = "constituency_name,party_abbreviation,firstname,surname,votes,electorate\n\
         Ash,Lab,Ben,Baker,5200,16000\nAsh,Con,Ann,Archer,4800,16000\n";
    assert_eq!(
        blog(&night(table), &recorded(&[table]))[0].to_text(&report(&night(table)), Some("23:14")),
        "23:14 Lab gain Ash from Con\n\
         Ben Baker (Lab) wins with 5,200 votes (52.0%), a majority of 400 over Ann Archer (Con), \
         who loses the seat. \
         Swing: 3.0 points from Con to Lab. Turnout: 62.5%. \
         It is the Labour Party's first seat of the night."
    );
}

#[test]
fn news_is_marked_once_when_it_happens() {
    let ends = THREE_DECLARED.match_indices('\n');
    let growing: Vec<&str> = ends.map(|(end, _)| &THREE_DECLARED[..=end]).collect();
    let (night, timeline) = (night(THREE_DECLARED), recorded(&growing));
    let marked: Vec<_> = blog(&night, &timeline).iter().rev().map(marks).collect();
    assert_eq!(marked[0], ["Gain", "Majority under 500", "First Lab seat"]);
    assert_eq!(marked[1], [""; 0]);
    assert_eq!(marked[2], ["Lab majority reached", "Gain", "Biggest swing so far"]);
}

#[test]
fn a_doubted_result_says_so_and_sets_no_record() {
    let feeds = ["Ash, 5200, L, 4800, C\n", "Ash, 5200, L, 4800, C\nCedar, 5500, L, 9, G\n"];
    let (night, timeline) = (night(feeds[1]), recorded(&feeds));
    let post = &blog(&night, &timeline)[0];
    assert_eq!(marks(post), ["Gain", "In doubt"]);
    assert!(
        post.to_text(&report(&night), None)
            .contains("In doubt: There is no figure for the Conservative Party")
    );
}

#[test]
fn posts_go_by_arrival_and_not_by_the_order_of_the_file() {
    let timeline = recorded(&["Cedar, 5500, L, 4500, C\n", THREE_DECLARED]);
    let night = night(THREE_DECLARED);
    let posts = blog(&night, &timeline);
    let order: Vec<_> = posts.iter().map(|post| (post.seat(), post.at())).collect();
    assert_eq!(order, [("Birch", Some(2000)), ("Ash", Some(2000)), ("Cedar", Some(1000))]);
    assert!(marks(&posts[2]).contains(&"First Lab seat".into()));
}

#[test]
fn a_correction_says_what_it_changed_and_leaves_the_earlier_post_as_it_was() {
    let wrong = THREE_DECLARED.replace("5200, L", "4700, L");
    let (night, timeline) = (night(THREE_DECLARED), recorded(&[&wrong, THREE_DECLARED]));
    let posts = blog(&night, &timeline);
    assert_eq!(posts[0].title(), "Correction: Lab gain Ash from Con");
    let change =
        "The result is a Lab majority of 400, not a Con majority of 100 as reported earlier.";
    assert!(posts[0].body().starts_with(change));
    assert_eq!((posts[3].title(), posts[3].at(), posts[3].stands), ("Con hold Ash", None, false));
    assert!(posts[3].body().starts_with("Con win with 4,800 votes (50.5%), a majority of 100"));
    assert!(posts[3].to_text(&report(&night), None).ends_with("A later entry replaces this one."));
}

#[test]
fn the_record_survives_a_save_and_starts_again_for_another_election() {
    let saved = serde_json::to_string(&followed(&[landslide(12)])).unwrap();
    let mut timeline: Timeline = serde_json::from_str(&saved).unwrap();
    assert!(!record(&mut timeline, &landslide(12), &night(""), 9000));
    let another = night("Ash, 7000, C, 3000, L\nBirch, 6000, C, 4000, L\n");
    assert_eq!(timeline.begin_again(&landslide(12)), None);
    timeline.add(&timeline.begin_again(&another).unwrap());
    assert_eq!(titles(&another, &timeline), ["Con gain Birch from Lab", "Con hold Ash"]);
}

fn corrected(feed: &str, overrides: &str) -> Rc<Night> {
    Rc::new(sources(feed).with(Returns::read(Role::Override, overrides).unwrap()).night())
}

#[test]
fn no_post_changes_whatever_happens_later() {
    let states = [
        night("Ash, 5200, L, 4800, C\n"),
        night(THREE_DECLARED),
        corrected(THREE_DECLARED, "Ash, 5300, C"),
        corrected(THREE_DECLARED, "Ash, 5400, C"),
        night("Ash, 5200, L, 4800, C\nBirch, 6100, L, 3900, C\n"),
        Rc::new(sources(THREE_DECLARED).house(3).night()),
    ];
    let mut so_far = Vec::new();
    for length in 1..=states.len() {
        let posts = blog(&states[length - 1], &followed(&states[..length]));
        let words =
            |it: &Post| format!("{:?}", (it.number, it.at(), it.title(), it.body(), it.marks()));
        let now: Vec<String> = posts.iter().rev().map(words).collect();
        assert!(now.len() > so_far.len() && now.starts_with(&so_far), "{now:#?}");
        so_far = now;
    }
}

#[test]
fn a_result_that_is_withdrawn_is_retracted_and_can_be_declared_again() {
    let states = [
        night(THREE_DECLARED),
        night("Ash, 5200, L, 4800, C\nBirch, 6100, L, 3900, C\n"),
        night(THREE_DECLARED),
    ];
    let posts = blog(&states[1], &followed(&states[..2]));
    assert_eq!((posts[0].title(), posts[1].stands), ("Retraction: no result in Cedar", false));
    assert!(
        posts[0]
            .body()
            .starts_with("The result reported earlier, a Lab majority of 1,000, is withdrawn.")
    );
    assert_eq!(
        titles(&states[2], &followed(&states))[..2],
        ["Lab gain Cedar from Con", posts[0].title()]
    );
}

#[test]
fn a_lot_is_called_a_lot() {
    let tie = "Ash, 5000, L, 5000, C\n";
    let mark = Directive::NextLine(LineMark::Lot);
    let states = [night(tie), corrected(tie, &format!("{mark}\nAsh, 5001, L\n"))];
    let posts = blog(&states[1], &followed(&states));
    assert_eq!(
        [posts[1].title(), posts[0].title()],
        ["Tie in Ash", "Lab gain Ash from Con by lot"]
    );
    assert!(posts[0].body().starts_with("Lab win by lot, after a tie on 5,000 votes with Con."));
    assert!(
        marks(&posts[0]).contains(&"Decided by lot".into())
            && !marks(&posts[0]).contains(&"Correction".into())
    );
    assert!(
        report(&states[1]).entries().next().unwrap().sentence().contains("by lot, after a tie")
    );
}

#[test]
fn a_party_that_is_respelt_or_counted_as_another_is_no_correction() {
    let feed = |party: &str| format!("Ash, 5200, {party}, 4800, C\nBirch, 6100, L, 3900, C\n");
    let mut edits = PartyEdits::default();
    edits
        .set(&Party::new("Libs"), PartyEdit { same_as: Some("LD".into()), ..PartyEdit::default() });
    let merged = corrected(&feed("Libs"), &Directive::Parties(edits).to_string());
    let states = [night(&feed("Libs")), night(&feed("LIBS")), merged];
    assert_eq!(
        titles(&states[2], &followed(&states)),
        ["Lab hold Birch", "Libs gain Ash from Con"]
    );
}

#[test]
fn two_tabs_that_see_one_change_make_one_post() {
    let (before, after) = (night("Ash, 5200, L, 4800, C\n"), night(THREE_DECLARED));
    let mut timeline = followed(std::slice::from_ref(&before));
    let bulletins = [2000, 2040].map(|now| timeline.news(&after, &before, now).unwrap());
    bulletins.iter().for_each(|bulletin| timeline.add(bulletin));
    assert_eq!(blog(&after, &timeline).len(), 3);
}

#[test]
fn a_previous_file_that_follows_the_results_is_taken_to_have_come_with_them() {
    let alone =
        Rc::new(Sources::new().with(Returns::read(Role::Results, THREE_DECLARED).unwrap()).night());
    let mut timeline = Timeline::default();
    record(&mut timeline, &alone, &Sources::new().night(), 1000);
    assert_eq!(titles(&alone, &timeline)[0], "Lab win Cedar");
    record(&mut timeline, &night(THREE_DECLARED), &alone, 2000);
    assert_eq!(
        titles(&night(THREE_DECLARED), &timeline),
        ["Lab gain Cedar from Con", "Lab hold Birch", "Lab gain Ash from Con"]
    );
}

#[test]
fn version_2s_timeline_opens_whole() {
    let stored = r#"[{"seat":"Ash","at":1000,"figures":{"winner":"C","majority":100,"votes":9500}},
        {"seat":"Birch","at":2000,"figures":{"winner":"L","majority":2200,"votes":10000}},
        {"seat":"Cedar","at":3000,"figures":{"winner":"L","majority":1000,"votes":10000}},
        {"seat":"Ash","at":4000,"figures":{"winner":"L","majority":400,"votes":10000},"is_correction":true}]"#;
    let (mut timeline, now): (Timeline, _) =
        (serde_json::from_str(stored).unwrap(), night(THREE_DECLARED));
    assert!(
        record(&mut timeline, &now, &night(""), 9000) && !record(&mut timeline, &now, &now, 9500)
    );
    let posts = blog(&now, &timeline);
    let entries: Vec<_> =
        posts.iter().rev().map(|post| (post.at().unwrap(), post.title())).collect();
    let wanted = [
        (1000, "Con hold Ash"),
        (2000, "Lab hold Birch"),
        (3000, "Lab gain Cedar from Con"),
        (4000, "Correction: Lab gain Ash from Con"),
    ];
    assert_eq!(entries, wanted);
    assert_eq!(marks(&posts[0]), ["Lab majority reached", "Correction"]);
}

#[test]
fn what_is_copied_from_a_replay_says_so() {
    let (night, timeline) =
        (Rc::new(sources(THREE_DECLARED).first(1).night()), recorded(&[THREE_DECLARED]));
    let posts = blog(&night, &timeline);
    assert_eq!(posts.len(), 1);
    assert!(posts[0].to_text(&report(&night), None).starts_with("[Replay] Lab gain Ash"));
    assert!(round_up(&report(&night)).starts_with("[Replay] "));
}

#[test]
fn a_round_up_gives_the_scores_the_gains_and_the_records() {
    assert_eq!(
        round_up(&report(&night(THREE_DECLARED))),
        "Labour Party majority of 1 predicted\n\n\
         3 of 5 declared.\n\n\
         So far: Lab 3 seats (+2) on 56.0% of the vote; Con 0 seats (-2) on 44.0% of the vote.\n\n\
         Lab gain Ash and Cedar from Con.\n\n\
         Biggest swing between parties: Cedar, 10.0 points from Con to Lab. Closest result: Ash, by 400 votes.\n\n\
         Predictions are by average swing."
    );
}

#[test]
fn a_tab_that_has_an_older_file_records_no_correction() {
    let older = THREE_DECLARED.replace("5200, L", "4700, L");
    let mut timeline = recorded(&[&older, THREE_DECLARED]);
    assert!(!record(&mut timeline, &night(&older), &night(&older), 9000));
}

#[test]
fn a_sitting_member_loses_only_the_seat_that_their_party_held() {
    let night = night(
        "constituency_name,party_abbreviation,firstname,surname,sitting_mp,votes\n\
         Ash,Lab,Ben,Baker,No,5200\nAsh,Con,Kit,Kemp,Yes,4000\nAsh,LD,Lee,Lamb,Yes,800\n",
    );
    let defeats = "over Kit Kemp (Con), who loses the seat. \
                   Lee Lamb (Lib Dem), a sitting member, is defeated.";
    assert!(blog(&night, &Timeline::default())[0].body().contains(defeats));
}

#[test]
fn a_finished_file_has_no_firsts_and_a_correction_can_bring_the_majority() {
    let night = night(THREE_DECLARED);
    let loaded = recorded(&[THREE_DECLARED]);
    assert_eq!(marks(&blog(&night, &loaded)[0]), ["Gain"]);
    let corrected = recorded(&[&THREE_DECLARED.replace("5200, L", "4700, L"), THREE_DECLARED]);
    assert_eq!(marks(&blog(&night, &corrected)[0]), ["Lab majority reached", "Correction"]);
}

/// A feed of `seats` seats that all vote alike.
fn alike(seats: usize, votes: &str) -> String {
    (1..=seats).map(|number| format!("Seat {number}, {votes}\n")).collect()
}

fn landslide(seats: usize) -> Rc<Night> {
    let read = |role, text: String| Returns::read(role, &text).unwrap();
    let results = read(Role::Results, alike(seats, "6000, L, 4000, C"));
    Sources::new()
        .with(results)
        .with(read(Role::Previous, alike(15, "6000, C, 4000, L")))
        .night()
        .into()
}

#[test]
fn no_seat_in_a_large_batch_is_said_to_bring_the_majority() {
    let majorities = |growth: [usize; 2]| {
        let (mut timeline, [first, second]) = (Timeline::default(), growth.map(landslide));
        record(&mut timeline, &first, &landslide(0), 1000);
        record(&mut timeline, &second, &first, 2000);
        let posts = blog(&second, &timeline);
        posts.iter().flat_map(marks).filter(|mark| mark == "Lab majority reached").count()
    };
    assert_eq!((majorities([7, 9]), majorities([2, 15])), (1, 0));
}

#[test]
fn a_round_up_names_a_long_list_of_gains() {
    let gains =
        "Lab gain 7 seats from Con: Seat 1; Seat 2; Seat 3; Seat 4; Seat 5; Seat 6; Seat 7.";
    assert!(round_up(&report(&landslide(7))).contains(gains));
}

#[test]
fn a_post_gives_no_swing_of_nothing_or_from_a_party_that_did_not_stand() {
    let night = night("Damson, 6000, LD, 4000, G\nBirch, 6001, L, 4000, C\n");
    let posts = blog(&night, &Timeline::default());
    let bodies: Vec<_> = posts.iter().map(Post::body).collect();
    assert!(bodies[0].ends_with("Swing: under 0.1 points."));
    assert!(!bodies[1].contains("Swing"), "{}", bodies[1]);
}
