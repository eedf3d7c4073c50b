use std::rc::Rc;

use super::{LAST_TIME, THREE_DECLARED, big_screen, credited, has_line, lines, night, report};
use crate::election::publish::{
    Area, Choices, Colouring, Entry, Following, Framing, Freshness, HexMap, Method, PartyTable,
    Patch, Picture, Report, SeatBar, Tiling, Timeline, WriteUp, graphics, markup, round_up,
};
use crate::election::{Night, Returns, Role, Sources};

const SOURCE: &str = "The Ash Gazette";

fn read_at_ten_past_three(following: Following) -> Freshness {
    Freshness { read_at: 1_576_206_600_000, time: "03:10, 13 December 2019".into(), following }
}

fn four_graphics(report: &Report, source: &str) -> [Picture; 4] {
    [
        graphics::seat_bar(report, &credited(source)),
        graphics::map(report, &credited(source), None, Colouring::Winner),
        graphics::party_table(report, &credited(source)),
        graphics::seat_card(report, report.entries().next().unwrap(), &credited(source)),
    ]
}

fn card(report: &Report, seat: &str) -> Picture {
    graphics::seat_card(report, report.find(seat).unwrap(), &credited(SOURCE))
}

#[test]
fn each_graphic_has_its_title_source_time_basis_and_alt_text() {
    let night = night(THREE_DECLARED);
    let freshness = read_at_ten_past_three(Following::Followed);
    let report = &Report::new(night, Method::Forecast).dated(Some(freshness.clone()));
    for (number, picture) in four_graphics(report, SOURCE).iter().enumerate() {
        let words = lines(picture).join(" ");
        let basis = if number == 3 { "Declared." } else { "3 seats declared, 2 forecast." };
        for wanted in
            [&picture.title, "Source: The Ash Gazette", "As at 03:10, 13 December 2019", basis]
        {
            assert!(words.contains(wanted), "{wanted} is not in {words}");
        }
        assert!(picture.alt_text.contains(basis) && picture.alt_text.contains("Lab"));
    }
}

#[test]
fn everything_gives_the_time_of_its_figures_and_says_when_they_are_not_followed() {
    let (night, timeline) = (night(THREE_DECLARED), Timeline::default());
    for following in [Following::Followed, Following::Stopped] {
        let freshness = read_at_ten_past_three(following);
        let report = &report(&night).dated(Some(freshness.clone()));
        let post = timeline.posts(report).next().unwrap();
        let pictures = four_graphics(report, SOURCE).into_iter();
        let copied = [
            big_screen(report, &timeline),
            markup::print_sheet(report, SOURCE).into_string(),
            WriteUp::new(report).text(),
            round_up(report),
            report.entries().next().unwrap().sentence(),
            post.to_text(report, None),
        ];
        let exports = [report.text(), report.json(), report.csv()];
        for text in pictures.map(|it| lines(&it).join(" ")).chain(copied).chain(exports) {
            let times = ["03:10, 13 December 2019", "2019-12-13T03:10:00Z"];
            assert!(times.iter().any(|time| text.contains(time)), "{text}");
            let is_stopped = freshness.following == Following::Stopped;
            assert_eq!(text.to_lowercase().contains("no longer followed"), is_stopped, "{text}");
        }
    }
}

#[test]
fn nothing_made_up_or_predicted_passes_for_a_result() {
    let made_up = night(&format!("# FICTIONAL\n{THREE_DECLARED}"));
    assert!(big_screen(&report(&made_up), &Timeline::default()).contains("FICTIONAL"));
    for picture in &four_graphics(&report(&made_up), SOURCE) {
        assert!(has_line(picture, "FICTIONAL"));
        assert!(picture.alt_text.to_lowercase().contains("fictional"));
    }
    let card = card(&report(&made_up), "Elm");
    assert_eq!(card.title, "Predicted: Con hold Elm");
    assert!(has_line(&card, "This is not a result."));
}

#[test]
fn what_users_write_stays_text() {
    let night = night("Ash </text><b>&amp;, 9, <i>P, 4, L\n");
    let source = "<b>Us\u{1}& them</b>";
    for svg in four_graphics(&report(&night), source).map(|picture| picture.svg) {
        let mut tags = svg.split('<').skip(1).map(|rest| rest.split([' ', '>']).next().unwrap());
        let ours = ["svg", "title", "desc", "rect", "path", "text"];
        assert!(tags.all(|tag| ours.contains(&tag.trim_start_matches('/'))), "{svg}");
        assert!(svg.contains("&lt;b&gt;Us &amp; them&lt;/b&gt;") && !svg.contains('\u{1}'));
    }
}

#[test]
fn a_very_long_name_is_wrapped_or_cut_but_kept_whole_in_the_alt_text() {
    let name = "Wide Marsh ".repeat(15) + "End";
    let night = night(&format!("{name}, 9, L, 4, C\n"));
    let card = card(&report(&night), &name);
    assert!(lines(&card).iter().all(|line| line.matches("Wide").count() <= 5));
    assert!(card.alt_text.contains(&name));
}

#[test]
fn the_map_is_coloured_by_winner_gains_or_swing() {
    let night = night(THREE_DECLARED);
    let report = &report(&night);
    let hexes = |colouring: Colouring| -> Vec<(String, u8, usize)> {
        let layers = colouring.layers(report, &Tiling::new(report, None), false).into_iter();
        let mut hexes: Vec<_> = layers
            .map(|(it, path)| (it.colour.to_string(), it.strength, path.matches('M').count()))
            .collect();
        hexes.sort();
        hexes
    };
    let [blue, grey, red] = ["#1f6fc5", "#6b6f76", "#d1263a"]
        .map(|it| move |strength, seats| (it.to_string(), strength, seats));
    assert_eq!(hexes(Colouring::Winner), [blue(22, 2), red(100, 3)]);
    assert_eq!(hexes(Colouring::Gains), [grey(16, 3), red(100, 2)]);
    assert_eq!(hexes(Colouring::Swing), [grey(16, 2), red(25, 1), red(48, 1), red(100, 1)]);
}

#[test]
fn a_hex_map_places_seats_by_name_and_counts_those_it_lacks() {
    let json = br#"{"layout":"odd-r","hexes":{"1":{"n":"ASH","q":0,"r":0},"Birch":{"q":0,"r":1},"Oak":{"q":1,"r":0}}}"#;
    let (night, map) = (night(THREE_DECLARED), HexMap::read(json).unwrap());
    let tiling = Tiling::new(&report(&night), Some(&map));
    let report = report(&night);
    let seat = |area: Area| area.name(&report);
    let tiles: Vec<_> =
        tiling.tiles.iter().map(|tile| (tile.centre, tile.area.and_then(seat))).collect();
    assert_eq!(tiles, [((0, 0), Some("Ash")), ((50, -87), Some("Birch")), ((100, 0), None)]);
    assert_eq!(tiling.missing, 3);
    let mismatch = "Not on the hex map, by code or by name: 3 seats (Cedar; Damson; Elm).";
    assert_eq!(tiling.mismatch.as_deref(), Some(mismatch));
}

/// Where each seat of a table lies along a row of hexagons, each given as its key and its name.
fn placed(table: &str, hexes: &[(&str, &str)]) -> (Vec<Option<i32>>, String) {
    let hex = |(q, (key, name))| format!(r#""{key}":{{"n":"{name}","q":{q},"r":0}}"#);
    let hexes: Vec<String> = hexes.iter().copied().enumerate().map(hex).collect();
    let json = format!(r#"{{"layout":"odd-r","hexes":{{{}}}}}"#, hexes.join(","));
    let night = Sources::new().with(Returns::read(Role::Results, table).unwrap()).night();
    let report = Report::new(night, Method::AverageSwing);
    let tiling = Tiling::new(&report, Some(&HexMap::read(json.as_bytes()).unwrap()));
    let column = |entry: Entry| {
        let tile = tiling.tiles.iter().find(|tile| tile.area == Some(Area::Seat(entry.place())));
        Some(tile.filter(|_| tiling.is_map)?.centre.0 / 100)
    };
    (report.entries().map(column).collect(), tiling.mismatch.clone().unwrap_or_default())
}

#[test]
fn a_hex_map_matches_by_code_and_then_by_a_name_that_is_not_shared() {
    let table = "ons_id,constituency,party,votes\nE2,Ash,Lab,5\nE1,Park,Lab,5\nE8,Oak,Lab,5\nE9,Abbey,Lab,5\n";
    let hexes = [("E1", "Ash"), ("E2", "Park"), ("E3", "Oak"), ("E4", "Abbey"), ("E5", "Abbey")];
    let (columns, mismatch) = placed(table, &hexes);
    assert_eq!(columns, [Some(1), Some(0), Some(2), None]);
    assert!(mismatch.contains("1 seat (Abbey). A name that is shared"), "{mismatch}");

    let renumbered = "ons_id,constituency,party,votes\n1,Park,Lab,5\n2,Ash,Lab,5\n3,Elm,Lab,5\n";
    let (columns, _) = placed(renumbered, &[("1", "Ash"), ("2", "Park"), ("3", "Elm Vale")]);
    assert_eq!(columns, [Some(1), Some(0), Some(2)]);

    let (columns, mismatch) = placed(table, &[("X", "Leeds"), ("Y", "York")]);
    assert_eq!(columns, [None; 4]);
    assert!(mismatch.starts_with("No seat matches") && mismatch.ends_with("Leeds; York."));
}

#[test]
fn a_right_to_left_name_is_isolated_from_the_figures_beside_it() {
    let report = &report(&night(
        "Constituency,Candidate,Party,Votes\nתל אביב,דנה לוי,Lab,52\nתל אביב,Al,Con,48\n",
    ));
    let sentence = report.entries().next().unwrap().sentence();
    let wanted =
        "\u{2068}דנה לוי\u{2069} (Labour Party) wins \u{2068}תל אביב\u{2069} with 52 votes";
    assert!(sentence.contains(wanted), "{sentence}");
    let pictures = four_graphics(report, "Us\u{202e}").map(|picture| picture.svg);
    for text in pictures.into_iter().chain([report.text(), round_up(report)]) {
        assert!(!text.contains('\u{202e}'), "{text}");
        assert_eq!(text.matches("תל").count(), text.matches("\u{2068}תל").count(), "{text}");
    }
}

#[test]
fn a_party_with_few_seats_and_many_votes_has_a_row() {
    // The Greens have the fewest seats, and far more votes than Plaid Cymru.
    let feed = "A, 9000, C, 8000, L, 90, G\nB, 9000, C, 8000, L\nD, 9000, C\nE, 9, PC, 1, UKIP\n\
                F, 9, PC, 1, SNP\nHove, 90, G, 2, LD\nYork, 1, L, 0, C\n";
    let report = Report::new(
        Sources::new().with(Returns::read(Role::Results, feed).unwrap()).night(),
        Method::AverageSwing,
    );
    let table = PartyTable::new(&report, 2);
    let codes: Vec<&str> = table.rows.iter().map(|row| row.standing.party().code()).collect();
    assert_eq!((codes, table.others.len()), (vec!["C", "PC", "L", "G"], 3));
}

#[test]
fn the_big_screen_has_the_headline_and_the_latest_results() {
    let (night, timeline): (Rc<Night>, _) = (night(THREE_DECLARED), Timeline::default());
    let screen = big_screen(&report(&night), &timeline);
    for wanted in
        ["Labour Party majority of 1 predicted", "Lab gain Cedar from Con", "3 for a majority"]
    {
        assert!(screen.contains(wanted), "{wanted}");
    }
}

#[test]
fn a_small_map_names_its_seats_and_a_regions_gains_are_listed() {
    let choices = Choices { patch: Patch::Region("North".into()), ..Choices::default() };
    let north = choices.narrow(&night(THREE_DECLARED));
    let picture = graphics::map(&report(&north), &credited(SOURCE), None, Colouring::Gains);
    for wanted in ["Ash", "Birch", "Lab gain Ash from Con."] {
        assert!(has_line(&picture, wanted), "{wanted}");
    }
    assert!(picture.alt_text.contains("Lab gain Ash from Con. This covers the North only."));
}

#[test]
fn the_seat_bar_labels_its_figures_and_ends_with_the_net_change() {
    let early = graphics::seat_bar(&report(&night(THREE_DECLARED)), &credited(SOURCE));
    assert!(lines(&early).windows(2).any(|pair| pair == ["2 predicted", "declared"]));
    let all = format!("{THREE_DECLARED}Damson, 6000, C, 4000, LD\nElm, 7000, C, 3000, L\n");
    let last = graphics::seat_bar(&report(&night(&all)), &credited(SOURCE));
    assert!(last.alt_text.contains("Lab 3 declared, net +2; Con 2 declared, net -2."));
}

#[test]
fn a_house_of_unknown_size_has_no_winning_post() {
    let night =
        Rc::new(Sources::new().with(Returns::read(Role::Results, LAST_TIME).unwrap()).night());
    assert_eq!(SeatBar::new(&report(&night)).winning_post, None);
    assert_eq!(report(&night).progress(), "5 seats declared");
}

#[test]
fn fringe_parties_have_rows_on_the_page_but_not_in_the_graphic() {
    let night = night("Ash, 5000, C, 4000, L, 20, G, 10, UKIP\n");
    assert!(PartyTable::new(&report(&night), 10).others.is_empty());
    let picture = graphics::party_table(&report(&night), &credited(SOURCE));
    assert!(has_line(&picture, "Others") && !picture.alt_text.contains("UKIP"));
}

#[test]
fn a_phones_graphic_keeps_its_figures_and_can_be_read_at_360_pixels() {
    let report = &report(&night(THREE_DECLARED));
    let framing =
        &Framing { title: "Our <own> title".into(), is_for_phone: true, ..credited(SOURCE) };
    let card = graphics::seat_card(report, report.find("Ash").unwrap(), framing);
    assert!(has_line(&card, "5,200") && has_line(&card, "Labour Party"));
    for picture in
        [graphics::seat_bar(report, framing), graphics::party_table(report, framing), card]
    {
        assert!(
            has_line(&picture, "Our <own> title") && has_line(&picture, "Source: The Ash Gazette")
        );
        let sizes = picture.svg.split("font-size=\"").skip(1);
        let sizes = sizes.map(|rest| rest.split('"').next().unwrap().parse::<f64>().unwrap());
        assert!(sizes.fold(f64::MAX, f64::min) * 360.0 / picture.width >= 10.0);
    }
}
