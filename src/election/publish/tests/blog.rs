use super::{THREE_DECLARED, night, report, sources};
use crate::election::publish::{Post, Timeline};
use crate::election::{Night, Returns, Role, Sources};

fn marks(post: &Post) -> Vec<String> {
    post.marks.iter().map(ToString::to_string).collect()
}

/// The record of a feed that was read in these states, a second apart.
fn recorded(feeds: &[&str]) -> Timeline {
    let (mut timeline, mut earlier) = (Timeline::default(), night(""));
    for (second, feed) in (1..).zip(feeds) {
        timeline.record(&night(feed), &earlier, second * 1000);
        earlier = night(feed);
    }
    timeline
}

#[test]
fn a_post_names_who_won_and_who_lost_their_seat() {
    let table = "constituency_name,party_abbreviation,firstname,surname,votes,electorate\n\
         Ash,Lab,Ben,Baker,5200,16000\nAsh,Con,Ann,Archer,4800,16000\n";
    assert_eq!(
        report(&night(table)).blog(&recorded(&[table]))[0].to_text(Some("23:14")),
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
    let marked: Vec<_> = report(&night).blog(&timeline).iter().rev().map(marks).collect();
    assert_eq!(marked[0], ["Gain", "Majority under 500", "First Lab seat"]);
    assert_eq!(marked[1], [""; 0]);
    assert_eq!(marked[2], ["Lab majority reached", "Gain", "Biggest swing so far"]);
}

#[test]
fn a_doubted_result_says_so_and_sets_no_record() {
    let feeds = ["Ash, 5200, L, 4800, C\n", "Ash, 5200, L, 4800, C\nCedar, 5500, L, 9, G\n"];
    let (night, timeline) = (night(feeds[1]), recorded(&feeds));
    let post = &report(&night).blog(&timeline)[0];
    assert_eq!(marks(post), ["Gain"]);
    assert!(post.to_text(None).contains("In doubt: There is no figure for the Conservative Party"));
}

#[test]
fn posts_go_by_arrival_and_not_by_the_order_of_the_file() {
    let timeline = recorded(&["Cedar, 5500, L, 4500, C\n", THREE_DECLARED]);
    let night = night(THREE_DECLARED);
    let posts = report(&night).blog(&timeline);
    let order: Vec<_> = posts.iter().map(|post| (post.entry.name(), post.at)).collect();
    assert_eq!(order, [("Birch", Some(2000)), ("Ash", Some(2000)), ("Cedar", Some(1000))]);
    assert!(marks(&posts[2]).contains(&"First Lab seat".into()));
}

#[test]
fn a_correction_says_what_it_changed_and_no_post_keeps_the_wrong_winner() {
    let wrong = THREE_DECLARED.replace("5200, L", "4700, L");
    let (night, timeline) = (night(THREE_DECLARED), recorded(&[&wrong, THREE_DECLARED]));
    let posts = report(&night).blog(&timeline);
    assert_eq!(posts[0].title(), "Correction: Lab gain Ash from Con");
    let change =
        "The result is a Lab majority of 400, not a Con majority of 100 as reported earlier.";
    assert!(posts[0].body().starts_with(change));
    assert_eq!((posts[3].title().as_str(), posts[3].at), ("Lab gain Ash from Con", None));
    assert!(posts[3].body().ends_with("These figures include a later correction."));
}

#[test]
fn the_record_survives_a_save_and_starts_again_for_another_election() {
    let saved = serde_json::to_string(&recorded(&[THREE_DECLARED])).unwrap();
    let mut timeline: Timeline = serde_json::from_str(&saved).unwrap();
    assert!(!timeline.record(&night(THREE_DECLARED), &night(""), 9000));
    let another = night("Ash, 7000, C, 3000, L\nBirch, 6000, C, 4000, L\n");
    assert!(timeline.record(&another, &night(""), 9000));
    let titles: Vec<_> = report(&another).blog(&timeline).iter().map(Post::title).collect();
    assert_eq!(titles, ["Con gain Birch from Lab", "Con hold Ash"]);
}

#[test]
fn what_is_copied_from_a_replay_says_so() {
    let (night, timeline) = (sources(THREE_DECLARED).first(1).night(), recorded(&[THREE_DECLARED]));
    let posts = report(&night).blog(&timeline);
    assert_eq!(posts.len(), 1);
    assert!(posts[0].to_text(None).starts_with("[Replay] Lab gain Ash"));
    assert!(report(&night).round_up().starts_with("[Replay] "));
}

#[test]
fn a_round_up_gives_the_scores_the_gains_and_the_records() {
    assert_eq!(
        report(&night(THREE_DECLARED)).round_up(),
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
    assert!(!timeline.record(&night(&older), &night(&older), 9000));
}

#[test]
fn a_sitting_member_loses_only_the_seat_that_their_party_held() {
    let night = night(
        "constituency_name,party_abbreviation,firstname,surname,sitting_mp,votes\n\
         Ash,Lab,Ben,Baker,No,5200\nAsh,Con,Kit,Kemp,Yes,4000\nAsh,LD,Lee,Lamb,Yes,800\n",
    );
    let defeats = "over Kit Kemp (Con), who loses the seat. \
                   Lee Lamb (Lib Dem), a sitting member, is defeated.";
    assert!(report(&night).blog(&Timeline::default())[0].body().contains(defeats));
}

#[test]
fn a_finished_file_has_no_firsts_and_a_correction_can_bring_the_majority() {
    let night = night(THREE_DECLARED);
    let loaded = recorded(&[THREE_DECLARED]);
    assert_eq!(marks(&report(&night).blog(&loaded)[0]), ["Gain"]);
    let corrected = recorded(&[&THREE_DECLARED.replace("5200, L", "4700, L"), THREE_DECLARED]);
    assert_eq!(marks(&report(&night).blog(&corrected)[0]), ["Lab majority reached", "Correction"]);
}

/// A feed of `seats` seats that all vote alike.
fn alike(seats: usize, votes: &str) -> String {
    (1..=seats).map(|number| format!("Seat {number}, {votes}\n")).collect()
}

fn landslide(seats: usize) -> Night {
    let read = |role, text: String| Returns::read(role, &text).unwrap();
    let results = read(Role::Results, alike(seats, "6000, L, 4000, C"));
    Sources::new().with(results).with(read(Role::Previous, alike(15, "6000, C, 4000, L"))).night()
}

#[test]
fn no_seat_in_a_large_batch_is_said_to_bring_the_majority() {
    let majorities = |growth: [usize; 2]| {
        let (mut timeline, [first, second]) = (Timeline::default(), growth.map(landslide));
        timeline.record(&first, &landslide(0), 1000);
        timeline.record(&second, &first, 2000);
        let posts = report(&second).blog(&timeline);
        posts.iter().flat_map(marks).filter(|mark| mark == "Lab majority reached").count()
    };
    assert_eq!((majorities([7, 9]), majorities([2, 15])), (1, 0));
}

#[test]
fn a_round_up_names_a_long_list_of_gains() {
    let gains =
        "Lab gain 7 seats from Con: Seat 1; Seat 2; Seat 3; Seat 4; Seat 5; Seat 6; Seat 7.";
    assert!(report(&landslide(7)).round_up().contains(gains));
}

#[test]
fn a_post_gives_no_swing_of_nothing_or_from_a_party_that_did_not_stand() {
    let night = night("Damson, 6000, LD, 4000, G\nBirch, 6001, L, 4000, C\n");
    let bodies: Vec<_> = report(&night).blog(&Timeline::default()).iter().map(Post::body).collect();
    assert!(bodies[0].ends_with("Swing: under 0.1 points."));
    assert!(!bodies[1].contains("Swing"), "{}", bodies[1]);
}
