//! The map.

use super::drawing::{Align, Area, Drawing, Picture, Style};
use super::frame::{Frame, Framing};
use crate::election::model::ElectionKind;
use crate::election::publish::basis::Method;
use crate::election::publish::headline::gains;
use crate::election::publish::map::{Colouring, HexMap, Tiling};
use crate::election::publish::report::Report;
use crate::election::publish::seat_bar::Score;
use crate::election::publish::shade::Shade;
use crate::election::publish::words::joined;
use crate::figures::counted;

const TALLEST: f64 = 860.0;
/// A small region's hexagons are not blown up beyond this.
const LARGEST_SCALE: f64 = 1.4;
/// At this scale and above, a hexagon has room for its seat's name.
const NAMED_SCALE: f64 = 0.7;
/// The size of that name's type, and the width that it may take, before scaling.
const NAME_SIZE: f64 = 11.0;
const NAME_ROOM: f64 = 76.0;
const MOST_NAME_LINES: usize = 4;
const MOST_DESCRIBED: usize = 6;

pub(crate) fn map(
    report: &Report,
    framing: &Framing,
    map: Option<&HexMap>,
    colouring: Colouring,
) -> Picture {
    let tiling = Tiling::new(report, map);
    let (subject, colours) = match colouring {
        Colouring::Gains if tiling.is_of_councils => {
            ("Councils changing hands", "who now controls it")
        }
        _ if tiling.is_of_councils => {
            ("Who controls each council", "who has more than half of its seats")
        }
        Colouring::Winner if report.night.kind() == ElectionKind::Lists => {
            ("The largest party in each contest", "the list with most votes")
        }
        Colouring::Winner if report.counts().leading > 0 => {
            ("Seats won and leading", "who has won it or is ahead")
        }
        Colouring::Winner => ("Seats by winner", "its winner"),
        Colouring::Gains => ("Seats changing hands", "the party that gains it"),
        Colouring::Swing => (
            "The swing in each seat",
            "the swing between its winner and whoever lost the seat or came second",
        ),
    };
    let meaning = format!("Each hexagon is one {}, coloured by {colours}.", tiling.noun(report));
    let title = report.titled(subject);
    let subtitle = format!("{}. {meaning}", report.progress());
    let mut frame = Frame::new(report, framing, title, &subtitle);
    for items in colouring.key(report, &tiling) {
        frame.key(&items);
    }
    frame.top += 12.0;

    let height = f64::from(tiling.bounds.height) * scale(&tiling, frame.below(TALLEST));
    let area = frame.take(height);
    draw_map(&mut frame.drawing, area, report, &tiling, colouring);

    let mut description = format!("{meaning} {}.", tally_in_words(report, colouring, &tiling));
    if colouring == Colouring::Gains && report.night.part.is_some() {
        let gains = gains(report);
        frame.top = frame.drawing.paragraph(frame.below(300.0), &gains, frame.drawing.ink(18.0));
        description = joined([Some(description), Some(gains)]);
    }
    let has_favourites = report.method == Method::Forecast && report.has_outlook();
    let basis = joined([
        Some(report.basis_for_readers()),
        (has_favourites && colouring != Colouring::Swing).then(|| {
            "Each seat to come has its favourite's colour. The forecast's totals are averages, and may differ.".into()
        }),
        (tiling.missing > 0).then(|| format!("Not shown: {}.", counted(tiling.missing, tiling.unit()))),
        tiling.credit.map(String::from),
    ]);
    frame.finish(&basis, &description)
}

fn tally_in_words(report: &Report, colouring: Colouring, tiling: &Tiling) -> String {
    if colouring == Colouring::Winner && !tiling.is_of_councils {
        return Score::all(report, MOST_DESCRIBED)
            .iter()
            .map(Score::to_string)
            .collect::<Vec<_>>()
            .join("; ");
    }
    let tally = colouring.tally(report, tiling).into_iter().take(MOST_DESCRIBED);
    let parts: Vec<String> = tally
        .map(|(party, seats)| format!("{} to {}", counted(seats, tiling.unit()), party.label()))
        .collect();
    match colouring {
        _ if parts.is_empty() => "None is coloured".into(),
        Colouring::Gains if !report.is_all_declared() && !tiling.is_of_councils => {
            let leading = if report.counts().leading > 0 { " or leading" } else { "" };
            let expected = report.has_outlook().then(|| format!(" or {}", report.method.word()));
            format!("Declared{leading}{}: {}", expected.unwrap_or_default(), parts.join("; "))
        }
        _ => parts.join("; "),
    }
}

/// Draws the map as large as fits, in the middle of `area`.
fn draw_map(
    drawing: &mut Drawing,
    area: Area,
    report: &Report,
    tiling: &Tiling,
    colouring: Colouring,
) {
    let (bounds, scale) = (tiling.bounds, scale(tiling, area));
    let middle = |start: i32, length: i32| (f64::from(start) + f64::from(length) / 2.0) * scale;
    let left = area.left + area.width / 2.0 - middle(bounds.left, bounds.width);
    let top = area.top + area.height / 2.0 - middle(bounds.top, bounds.height);
    let is_named = scale >= NAMED_SCALE;
    for (shade, path) in colouring.layers(report, tiling, is_named) {
        drawing.path(&path, (left, top), scale, shade, if is_named { 2.5 } else { 8.0 });
    }
    for tile in tiling.tiles.iter().filter(|_| is_named) {
        let Some(name) = tile.area.and_then(|area| area.name(report)) else { continue };
        let centre =
            (left + f64::from(tile.centre.0) * scale, top + f64::from(tile.centre.1) * scale);
        draw_name(drawing, centre, scale, name, colouring.shade(report, tile.area));
    }
    let style = drawing.ink((f64::from(tiling.label_size) * scale).min(20.0)).bold();
    for ((x, y), label) in &tiling.labels {
        let at = (left + f64::from(*x) * scale, top + f64::from(*y) * scale);
        drawing.text(at, &style.clipped(label, f64::from(tiling.label_room) * scale), style);
    }
}

/// Writes a seat's name across the middle of its hexagon.
fn draw_name(drawing: &mut Drawing, (x, y): (f64, f64), scale: f64, name: &str, shade: Shade) {
    let style = Style::new(NAME_SIZE * scale, drawing.ink_on(shade)).aligned(Align::Centre);
    // A line may end at a hyphen, as it must in Berwick-upon-Tweed.
    let lines = style.wrapped(&name.replace('-', "- "), NAME_ROOM * scale, MOST_NAME_LINES);
    let spacing = style.size * 1.15;
    let first_baseline = y + style.size * 0.35 - spacing * (lines.len() as f64 - 1.0) / 2.0;
    for (row, line) in lines.iter().enumerate() {
        drawing.text((x, first_baseline + spacing * row as f64), &line.replace("- ", "-"), style);
    }
}

fn scale(tiling: &Tiling, area: Area) -> f64 {
    let across = area.width / f64::from(tiling.bounds.width.max(1));
    across.min(area.height / f64::from(tiling.bounds.height.max(1))).min(LARGEST_SCALE)
}
