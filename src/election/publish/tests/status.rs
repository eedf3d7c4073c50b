//! Nothing names, counts or paints a winner who has not won.

use std::rc::Rc;

use super::blog::{blog, followed};
use super::{
    LAST_TIME, THREE_DECLARED, big_screen, credited, has_line, lines, night, report, sources,
};
use crate::election::model::{Details, Pending};
use crate::election::publish::seat_bar::Score;
use crate::election::publish::shade::Fill;
use crate::election::publish::{
    Area, Choices, Coalition, Colouring, FileLabel, Headline, Method, Patch, Report, SeatBar,
    Tiling, Timeline, WriteUp, graphics, round_up, supplier_log, why_methods_differ,
};
use crate::election::{Night, Party, Returns, Role, Sources};

/// The results, with `change` made to each of the named seats.
fn with_details(results: &str, seats: &[&str], change: fn(&mut Details)) -> Sources {
    let mut file = Returns::read(Role::Results, results).unwrap();
    for seat in file.seats.iter_mut().filter(|seat| seats.contains(&seat.name.written())) {
        change(&mut Rc::make_mut(seat).details);
    }
    Sources::new().with(file)
}

fn still_counting(results: &str, seats: &[&str]) -> Sources {
    with_details(results, seats, |it| {
        it.pending = Some(Pending::Parts { reporting: 2, total: 140 })
    })
}

fn with_previous(sources: Sources) -> Rc<Night> {
    Rc::new(sources.with(Returns::read(Role::Previous, LAST_TIME).unwrap()).night())
}

fn title(night: impl Into<Rc<Night>>) -> String {
    Headline::new(&Report::new(night, Method::AverageSwing)).title
}

/// Birch is declared, the Greens lead in Ash, and Cedar's last line is cut short after UKIP.
const ONE_OF_EACH: &str = "Birch, 6100, L, 3900, C\nAsh, 60, G, 40, C\nCedar, 5500, UKIP\n";

#[test]
fn no_words_give_a_seat_to_a_party_that_only_leads_or_whose_figures_are_held() {
    let alone = Rc::new(still_counting(ONE_OF_EACH, &["Ash"]).night());
    for night in [alone, with_previous(still_counting(ONE_OF_EACH, &["Ash"]))] {
        let (report, timeline) = (&report(&night), followed(std::slice::from_ref(&night)));
        assert!(report.progress().ends_with("declared, 1 leading, 1 held for checking"));
        let cards = report.entries().map(|entry| graphics::seat_card(report, entry, &credited("")));
        let others = [
            graphics::seat_bar(report, &credited("")),
            graphics::party_table(report, &credited("")),
            graphics::map(report, &credited(""), None, Colouring::Gains),
        ];
        let mut texts: Vec<String> = cards.chain(others).map(|picture| picture.svg).collect();
        texts.extend(
            report.entries().flat_map(|it| [it.sentence(), it.title(), it.qualified_outcome()]),
        );
        texts.extend([
            round_up(report),
            report.text(),
            big_screen(report, &timeline),
            WriteUp::new(report).text(),
        ]);
        for text in &texts {
            for claim in [
                "Green win",
                "Green gain",
                "Party win",
                "Party gain",
                "UKIP win",
                "UKIP gain",
                "Tie in",
                "is tied",
            ] {
                let text = text.replace("Labour Party win", "");
                assert!(!text.contains(claim), "{claim} is in {text}");
            }
        }
        assert_eq!(blog(&night, &timeline).len(), 1);
        let csv = report.csv();
        let winners = csv
            .lines()
            .filter(|row| row.split(',').nth(7) == Some("yes") && !row.contains("predicted"));
        assert_eq!(winners.map(|row| &row[..16]).collect::<Vec<_>>(), ["Birch,declared,L"]);
        assert!(csv.contains("Ash,leading,G,") && csv.contains("Cedar,held,UKIP,"));
    }
}

#[test]
fn a_leading_or_held_seat_says_what_it_is() {
    let report = &report(&with_previous(still_counting(ONE_OF_EACH, &["Ash"])));
    let [ash, cedar] = ["Ash", "Cedar"].map(|seat| report.find(seat).unwrap());
    assert_eq!([ash.title(), cedar.title()], ["Green leading in Ash", "Cedar: held for checking"]);
    let wanted = "Leading: the Green Party is ahead in Ash with 60 votes (60.0%), 20 more than the \
                  Conservative Party. This is not a result (2 of 140 reporting).";
    assert!(ash.sentence().starts_with(wanted), "{}", ash.sentence());
    assert!(cedar.sentence().starts_with("Held: the figures for Cedar are being checked."));
    assert!(!lines(&graphics::seat_card(report, cedar, &credited(""))).concat().contains("5,500"));
}

#[test]
fn each_status_has_a_shape_of_its_own_and_leads_have_their_own_count() {
    let report = &report(&with_previous(still_counting(ONE_OF_EACH, &["Ash"])));
    let fills: Vec<Fill> = report
        .entries()
        .map(|entry| Colouring::Winner.shade(report, Some(Area::Seat(entry.place()))).fill)
        .collect();
    assert_eq!(fills, [Fill::Solid, Fill::Leading, Fill::Held, Fill::Hollow, Fill::Hollow]);
    let layers = Colouring::Winner.layers(report, &Tiling::new(report, None), false);
    assert_eq!(layers.iter().map(|(_, path)| path.matches('M').count()).sum::<usize>(), 5 + 2);

    let bar = SeatBar::new(report);
    let length = |fill| {
        bar.stretches.iter().filter(|it| it.shade.fill == fill).map(|it| it.length).sum::<f64>()
    };
    let fifths = [Fill::Solid, Fill::Leading, Fill::Held, Fill::Hollow]
        .map(|it| (500.0 * length(it)).round());
    assert_eq!(fifths, [100.0, 100.0, 100.0, 200.0]);
    assert!(Score::all(report, 4).iter().any(|it| it.to_string() == "Green 0 won, 1 leading"));
    let picture = graphics::seat_bar(report, &credited(""));
    assert!(
        ["Declared", "Leading", "Held for checking", "Predicted"]
            .iter()
            .all(|it| has_line(&picture, it))
    );
}

#[test]
fn a_doubt_that_does_not_hold_a_seat_still_shows_on_the_map_and_its_card() {
    let report = &report(&night("Ash, 5200, L, 4800, C\nAsh, 52OO, L\n"));
    let ash = report.entries().next().unwrap();
    assert_eq!(Colouring::Winner.shade(report, Some(Area::Seat(ash.place()))).fill, Fill::Doubted);
    let [_, shades] = Colouring::Winner.key(report, &Tiling::new(report, None));
    assert!(shades.iter().any(|(_, meaning)| meaning == "Declared, in doubt"));
    assert!(has_line(
        &graphics::seat_card(report, ash, &credited("")),
        "In doubt: Lab gain Ash from Con"
    ));
}

#[test]
fn a_running_count_has_no_majority() {
    let all = still_counting(THREE_DECLARED, &["Ash", "Birch", "Cedar"]);
    let wanted = "Labour Party leading in 3 seats, with none declared";
    assert_eq!(
        [title(all.clone().house(3).night()), title(with_previous(all.clone()))],
        [wanted; 2]
    );
    let some = still_counting(THREE_DECLARED, &["Ash", "Birch"]).house(3);
    assert_eq!(title(some.night()), "Labour Party ahead: 1 won, 2 leading");
    assert_eq!(title(all.house(3).complete().night()), "Labour Party majority of 3");
}

#[test]
fn no_majority_is_spoken_of_without_a_known_house() {
    let night = Rc::new(still_counting(THREE_DECLARED, &[]).night());
    let report = &report(&night);
    assert!(Coalition::new(report, &[Party::new("L")], &[]).majority.is_none());
    let screen = big_screen(report, &Timeline::default());
    for text in [graphics::seat_bar(report, &credited("")).svg, screen, round_up(report)] {
        assert!(!text.contains("majority"), "{text}");
    }
}

#[test]
fn a_full_house_gives_the_result_whatever_last_time_had() {
    let report = &Report::new(sources(THREE_DECLARED).house(3).night(), Method::Forecast);
    let headline = Headline::new(report);
    assert_eq!((headline.title.as_str(), headline.method), ("Labour Party majority of 3", None));
    assert_eq!(Tiling::new(report, None).tiles.len(), 3);
}

#[test]
fn a_result_that_becomes_held_is_retracted_and_leaves_the_big_screen() {
    let states =
        [night(THREE_DECLARED), night(&THREE_DECLARED.replace("5500, L, 4500, C", "5500, L"))];
    let screen = big_screen(&report(&states[1]), &followed(&states));
    assert!(screen.contains("Retraction: no result in Cedar") && !screen.contains("gain Cedar"));
}

#[test]
fn a_count_with_transfers_speaks_of_first_preferences() {
    let table = "Constituency,Candidate,Party,Votes,Elected\nAsh,Ann,Con,45,no\nAsh,Ben,Lab,35,yes\nAsh,Cat,Green,20,no\n";
    let night = with_previous(with_details(table, &["Ash"], |it| it.has_transfers = true));
    let report = &report(&night);
    let ash = report.entries().next().unwrap();
    let post = blog(&night, &Timeline::default()).remove(0);
    assert_eq!(post.body(), "Ben (Lab) wins with 35 first preferences (35.0%).");
    let text = report.text().split("\n\n").take(2).collect();
    for text in [ash.sentence(), graphics::seat_card(report, ash, &credited("")).svg, text] {
        let text = text.to_lowercase();
        assert!(text.contains("first preferences") && !text.contains("majority"), "{text}");
        assert!(!text.replace("average swing", "").contains("swing"), "{text}");
    }
    assert!(report.json().contains(r#""majority": null"#));
}

#[test]
fn a_sentence_says_when_the_supplier_has_another_winner() {
    let sentence = |line: &str| {
        let night =
            sources(THREE_DECLARED).with(Returns::read(Role::Override, line).unwrap()).night();
        Report::new(night, Method::AverageSwing).entries().next().unwrap().sentence()
    };
    let note = "The supplier's figures put the Labour Party ahead, and have been overridden.";
    assert!(sentence("Ash, 5300, C").ends_with(note) && !sentence("Ash, 4900, C").contains(note));
}

#[test]
fn the_suppliers_log_names_their_file_and_not_its_path() {
    for name in ["/home/ann/secret story/feed.csv", r"C:\Users\ann\feed.csv"] {
        let file = FileLabel { role: Role::Results, name: name.into(), time: None };
        assert!(supplier_log(&night(""), &[file]).starts_with("Problems in feed.csv\n"));
    }
}

/// The calls are counted here from the seats, as a reader of the map would count them.
#[test]
fn no_leader_is_named_against_the_calls() {
    let mut disputed = 0;
    let read = |role, text: &str| Returns::read(role, text).unwrap();
    let sources = Sources::new()
        .with(read(
            Role::Results,
            include_str!("../../../../tests/fixtures/demonstration-results.csv"),
        ))
        .with(read(
            Role::Previous,
            include_str!("../../../../tests/fixtures/demonstration-previous.csv"),
        ));
    let whole = Rc::new(sources.first(12).night());
    let names: Vec<String> = report(&whole).entries().map(|entry| entry.name().into()).collect();
    for stars in names.chunks(7) {
        let choices = Choices {
            patch: Patch::Starred,
            stars: stars.iter().cloned().collect(),
            ..Choices::default()
        };
        let report = &Report::new(choices.narrow(&whole), Method::Forecast);
        let calls =
            |party: &Party| report.entries().filter(|it| it.winner() == Some(party)).count();
        let Headline { title, standfirst, .. } = Headline::new(report);
        let [first, rest @ ..] = report.projections() else { panic!("no parties") };
        if title.contains("forecast to win") {
            assert!(rest.iter().all(|it| calls(&it.party) < calls(&first.party)), "{title}");
        } else if title.contains("Too close") {
            disputed += 1;
            let figure =
                format!("favourite makes it {} {} and", first.party.label(), calls(&first.party));
            assert!(standfirst.contains(&figure) && report.csv().contains(&figure), "{standfirst}");
        }
    }
    assert!(disputed > 0);
    let why = why_methods_differ(&Report::new(whole.clone(), Method::Forecast)).unwrap();
    assert!(
        why.starts_with("Average swing gives") && why_methods_differ(&report(&whole)).is_none()
    );
}
