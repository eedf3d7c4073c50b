use std::rc::Rc;

use super::{LAST_TIME, THREE_DECLARED, night, report, sources};
use crate::election::publish::{
    Choices, Colouring, Following, Freshness, HexMap, Method, Patch, Picture, Report, Shape,
    Timeline,
};
use crate::election::{Night, Returns, Role, Sources};

const SOURCE: &str = "The Ash Gazette";

fn read_at_ten_past_three(following: Following) -> Freshness {
    Freshness { read_at: 1_576_206_600_000, time: "03:10, 13 December 2019".into(), following }
}

fn graphics(report: Report, source: &str) -> [Picture; 4] {
    [
        report.seat_bar_graphic(source),
        report.map_graphic(source, None, Colouring::Winner),
        report.party_table_graphic(source),
        report.entry(0).unwrap().card_graphic(source),
    ]
}

fn lines(picture: &Picture) -> Vec<&str> {
    let texts = picture.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.as_str()),
        Shape::Path { .. } => None,
    });
    texts.collect()
}

#[test]
fn each_graphic_has_its_title_source_time_basis_and_alt_text() {
    let night = night(THREE_DECLARED);
    let freshness = read_at_ten_past_three(Following::Followed);
    let report = Report { freshness: Some(&freshness), ..Report::new(&night, Method::Forecast) };
    for (number, picture) in graphics(report, SOURCE).iter().enumerate() {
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
        let report = Report { freshness: Some(&freshness), ..report(&night) };
        let posts = report.blog(&timeline);
        let pictures =
            graphics(report, SOURCE).into_iter().chain([report.big_screen(&posts, None)]);
        let copied =
            [report.round_up(), report.entry(0).unwrap().sentence(), posts[0].to_text(None)];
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
    let made_up = sources(&format!("# FICTIONAL\n{THREE_DECLARED}")).night();
    let screen = report(&made_up).big_screen(&[], None);
    for picture in graphics(report(&made_up), SOURCE).iter().chain([&screen]) {
        assert!(lines(picture).contains(&"FICTIONAL"));
        assert!(picture.alt_text.to_lowercase().contains("fictional"));
    }
    let card = report(&made_up).find("Elm").unwrap().card_graphic(SOURCE);
    assert_eq!(card.title, "Predicted: Con hold Elm");
    assert!(lines(&card).contains(&"This is not a result."));
}

#[test]
fn what_users_write_stays_text() {
    let night = night("Ash </text><b>&amp;, 9, <i>P, 4, L\n");
    let source = "<b>Us\u{1}& them</b>";
    for svg in graphics(report(&night), source).map(|picture| picture.svg()) {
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
    let card = report(&night).entry(0).unwrap().card_graphic(SOURCE);
    assert!(lines(&card).iter().all(|line| line.matches("Wide").count() <= 5));
    assert!(card.alt_text.contains(&name));
}

#[test]
fn the_map_is_coloured_by_winner_gains_or_swing() {
    let night = night(THREE_DECLARED);
    let report = report(&night);
    let hexes = |colouring: Colouring| -> Vec<(String, u8, usize)> {
        let layers = colouring.layers(report, &report.tiling(None)).into_iter();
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
    let tiling = report(&night).tiling(Some(&map));
    let tiles: Vec<_> = tiling.tiles.iter().map(|tile| (tile.centre, tile.place)).collect();
    assert_eq!(tiles, [((0, 0), Some(0)), ((50, -87), Some(1)), ((100, 0), None)]);
    assert_eq!(tiling.missing, 3);
}

#[test]
fn the_big_screen_has_the_headline_and_the_latest_results() {
    let (night, timeline): (Rc<Night>, _) = (night(THREE_DECLARED), Timeline::default());
    let screen = report(&night).big_screen(&report(&night).blog(&timeline), None);
    assert_eq!((screen.width, screen.height), (1920.0, 1080.0));
    for wanted in
        ["Labour Party majority of 1 predicted", "Lab gain Cedar from Con", "3 for a majority"]
    {
        assert!(lines(&screen).contains(&wanted), "{wanted}");
    }
}

#[test]
fn a_small_map_names_its_seats_and_a_regions_gains_are_listed() {
    let choices = Choices { patch: Patch::Region("North".into()), ..Choices::default() };
    let north = choices.narrow(&night(THREE_DECLARED));
    let picture = report(&north).map_graphic(SOURCE, None, Colouring::Gains);
    for wanted in ["Ash", "Birch", "Lab gain Ash from Con."] {
        assert!(lines(&picture).contains(&wanted), "{wanted}");
    }
    assert!(picture.alt_text.contains("Lab gain Ash from Con. This covers the North only."));
}

#[test]
fn the_seat_bar_labels_its_figures_and_ends_with_the_net_change() {
    let early = report(&night(THREE_DECLARED)).seat_bar_graphic(SOURCE);
    assert!(lines(&early).windows(2).any(|pair| pair == ["2 predicted", "declared"]));
    let all = format!("{THREE_DECLARED}Damson, 6000, C, 4000, LD\nElm, 7000, C, 3000, L\n");
    let last = report(&night(&all)).seat_bar_graphic(SOURCE);
    assert!(last.alt_text.contains("Lab 3 declared, net +2; Con 2 declared, net -2."));
}

#[test]
fn a_house_of_unknown_size_has_no_winning_post() {
    let night = Sources::new().with(Returns::read(Role::Results, LAST_TIME).unwrap()).night();
    assert_eq!(report(&night).seat_bar().winning_post, None);
    assert_eq!(report(&night).progress(), "5 seats declared");
}

#[test]
fn fringe_parties_have_rows_on_the_page_but_not_in_the_graphic() {
    let night = night("Ash, 5000, C, 4000, L, 20, G, 10, UKIP\n");
    assert!(report(&night).party_table(10).others.is_empty());
    let picture = report(&night).party_table_graphic(SOURCE);
    assert!(lines(&picture).contains(&"Others") && !picture.alt_text.contains("UKIP"));
}
