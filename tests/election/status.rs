//! Whether a contest is declared, leading or held, and how large the House is.

use parlour::election::{Night, Party, Role, Seat};

use crate::support::{against, data, file, overridden, results};

const FIVE_SEATS: &str = "Gower, 20000, L, 18000, C, 2000, LD\nArfon, 13500, PC, 10500, L, 4100, C\n\
    Woking, 25000, C, 17000, LD, 9100, L\nHarlow, 27500, C, 13400, L, 2300, LD\n\
    Bath, 28400, LD, 16100, C, 6500, L\n";

fn statuses(night: &Night) -> Vec<&str> {
    night.seats().iter().map(|seat| seat.status().as_str()).collect()
}

fn seats_won(night: &Night) -> usize {
    night.standings().iter().map(|row| row.seats()).sum()
}

/// Five ordinary results and then `leigh`, which Labour won last time by 21,000 to 17,000.
fn with_leigh(leigh: &str) -> Night {
    let before = format!("{FIVE_SEATS}Leigh, 21000, L, 17000, C, 2000, LD\n");
    against(&format!("{FIVE_SEATS}{leigh}\n"), &before).night()
}

#[test]
fn a_held_seat_keeps_its_figures_and_is_in_no_total() {
    let night = with_leigh("Leigh, 17500, C, 2100, LD");
    let leigh = night.seat("Leigh").unwrap();
    assert_eq!((leigh.status().as_str(), leigh.votes()), ("held", 19_600));
    assert_eq!((leigh.winner(), leigh.leader()), (None, Some(&Party::new("C"))));
    assert!(!leigh.is_gain() && leigh.swing().is_none());
    assert_eq!(seats_won(&night), 5);
    // The other five are as they were last time, so any swing would have come from Leigh.
    assert_eq!(night.average_swing(&Party::new("C")), Some(0.0));
    assert_eq!(night.predictions()[0].winner(), Some(&Party::new("L")));
    assert_eq!(night.forecast().unwrap().calls()[0].seat(), "Leigh");
}

#[test]
fn a_doubt_that_is_smaller_than_the_majority_holds_nothing() {
    let night = with_leigh("Leigh, 24000, L, 2000, C, 1000, LD");
    assert_eq!(night.seat("Leigh").and_then(Seat::winner), Some(&Party::new("L")));
}

#[test]
fn a_last_line_with_one_candidate_is_held_unless_others_are_unopposed_too() {
    let status = |feed: &str| statuses(&results(feed).night()).join(" ");
    assert_eq!(status("Gower, 5, C, 4, L\nLeigh, 9, C\n"), "declared held");
    assert_eq!(status("Leigh, 9, C\nGower, 5, C, 4, L\n"), "declared declared");
    assert_eq!(
        status("Bath, 7, LD\nGower, 5, C, 4, L\nLeigh, 9, C\n"),
        "declared declared declared"
    );
    assert_eq!(status("Error, 503, Service Unavailable\n"), "held");
}

#[test]
fn a_seat_is_held_if_one_of_the_others_may_have_won_it() {
    let table = "Constituency,Con,Lab,Others\nGower,400,500,450\nFoyle,300,0,40000\n";
    assert_eq!(statuses(&results(table).night()), ["declared", "held"]);
}

#[test]
fn a_seat_sent_again_under_a_like_name_is_held() {
    let feed = "Woking, 500, C, 400, L\nGower, 500, C, 400, L\nWoking Central, 500, C, 400, L\n";
    assert_eq!(statuses(&results(feed).night()), ["declared", "declared", "held"]);
}

#[test]
fn an_override_alone_declares_a_seat_only_if_it_looks_like_a_whole_result() {
    let status =
        |line| statuses(&overridden("Aldershot, 5, C, 4, L\n", line).night())[1].to_owned();
    assert_eq!(status("Gower, 500, C, 900, L"), "declared");
    assert_eq!(status("Gower, 500, C"), "held");
    assert_eq!(status("Aldershott, 500, C, 900, L"), "held");
}

#[test]
fn a_preliminary_count_leads_until_it_is_called_or_the_counts_are_complete() {
    let table = |labour: u32| {
        format!(
            "Constituency,Stage,Party,Votes\nAsh,preliminary,Lab,{labour}\nAsh,preliminary,Con,25\n"
        )
    };
    let night = results(table(35)).night();
    assert_eq!((statuses(&night), seats_won(&night)), (vec!["leading"], 0));
    assert_eq!(night.standings()[0].leads(), 1);
    assert_eq!(statuses(&results(table(35)).complete().night()), ["declared"]);

    let call = "# confirmed: Ash | L 35 C 25 | called for L\n";
    assert_eq!(statuses(&overridden(&table(900), call).night()), ["declared"]);
    assert_eq!(statuses(&overridden(&table(20), call).night()), ["leading"]);
}

#[test]
fn the_house_has_a_size_only_where_something_gives_it() {
    let (ash, elm) = ("Ash,Lab,5\nAsh,Con,4\n", "Elm,Lab,\nElm,Con,\n");
    let table = |rows: &[&str]| format!("Constituency,Party,Votes\n{}", rows.concat());
    assert_eq!(results(FIVE_SEATS).night().house(), None);
    assert_eq!(results(FIVE_SEATS).night().overall_majority(), None);
    assert_eq!(results(table(&[ash])).night().house(), None);
    assert_eq!(results(table(&[ash, elm])).night().house(), Some(2));
    assert_eq!(against(&table(&[ash, elm]), FIVE_SEATS).night().house(), Some(5));
    assert_eq!(against(&table(&[ash, elm]), FIVE_SEATS).house(9).night().house(), Some(9));
    assert_eq!(against(FIVE_SEATS, "Gower, 5, C, 4, L\n").night().house(), None);
}

#[test]
fn a_full_house_lists_its_predictions_and_counts_none() {
    let (now, before) =
        ("Ash, 5, L, 4, C\nElm North, 3, L, 6, C\n", "Ash, 5, L, 4, C\nOak, 3, L, 6, C\n");
    let night = against(now, before).house(2).night();
    assert_eq!((night.predictions().len(), night.forecast().unwrap().calls().len()), (1, 0));
    assert!(night.standings().iter().all(|row| row.predicted() == 0));
}

#[test]
fn the_forecast_elects_only_those_whom_the_table_lists() {
    let before = "Ash, 500, L, 400, C\nElm, 400, L, 550, C, 50, LD\n";
    for (elm, winner) in [("Elm,Lab,\nElm,LD,\n", "L"), ("Elm,Green,\n", "G")] {
        let now = format!("Constituency,Party,Votes\nAsh,Lab,500\nAsh,Con,400\n{elm}");
        let night = against(&now, before).night();
        assert_eq!(night.forecast().unwrap().calls()[0].winner().code(), winner);
    }
}

/// Each way of cutting a line after a pair, or of dropping a count's last digit.
fn damaged(seat: &Seat, line: &str) -> Vec<String> {
    let cells: Vec<&str> = line.split(", ").collect();
    let counts = (cells.len() - 2 * seat.candidates().len()..cells.len()).step_by(2);
    let cuts = counts.clone().skip(1).map(|end| cells[..end].join(", "));
    let slips = counts.filter(|&place| cells[place].len() > 1).map(|place| {
        let mut cells = cells.clone();
        cells[place] = &cells[place][..cells[place].len() - 1];
        cells.join(", ")
    });
    cuts.chain(slips).collect()
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn real_nights_hold_no_right_result_and_nearly_every_wrong_one() {
    /// So few lines are damaged at once that the night's usual total stays put.
    const ONE_LINE_IN: usize = 5;
    for [then, year] in [[2010, 2015], [2015, 2017], [2017, 2019]] {
        let previous = std::rc::Rc::new(file(Role::Previous, data(&format!("ge{then}.csv"))));
        let night = |lines: &[&str]| results(lines.join("\n")).with(previous.clone()).night();
        let feed = String::from_utf8(data(&format!("ge{year}.csv"))).unwrap();
        let lines: Vec<&str> = feed.lines().collect();
        for declared in [1, 2, 3, 4, 5, 10, 30, 100, 300, 650] {
            let so_far = night(&lines[..declared]);
            assert_eq!(statuses(&so_far), vec!["declared"; declared], "{year}");
        }

        let truth = night(&lines);
        let changes_winner = |seat: &Seat, line: &str| {
            results(line).night().seats().first().is_some_and(|it| it.leader() != seat.winner())
        };
        let wrong_lines: Vec<Vec<String>> = (truth.seats().iter().zip(&lines))
            .map(|(seat, line)| {
                damaged(seat, line).into_iter().filter(|it| changes_winner(seat, it)).collect()
            })
            .collect();
        let (mut wrong, mut held) = (0, 0);
        for way in 0..wrong_lines.iter().map(Vec::len).max().unwrap() {
            for first in 0..ONE_LINE_IN {
                let places = (first..lines.len()).step_by(ONE_LINE_IN);
                let places: Vec<usize> = places.filter(|&it| way < wrong_lines[it].len()).collect();
                if places.is_empty() {
                    continue;
                }
                let mut sent = lines.clone();
                places.iter().for_each(|&place| sent[place] = &wrong_lines[place][way]);
                let night = night(&sent);
                wrong += places.len();
                held += places
                    .iter()
                    .filter(|&&it| night.seats()[it].status().as_str() == "held")
                    .count();
            }
        }
        println!("{year}: {held} of {wrong} wrong winners are held");
        assert!(wrong > 650 && 100 * held >= 95 * wrong, "{year}: {held} of {wrong}");
    }
}
