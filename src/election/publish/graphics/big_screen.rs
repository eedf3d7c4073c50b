//! The whole story on one screen, to be read from across a room.

use super::drawing::{Area, Drawing, Palette, Picture};
use super::lettering::Align;
use super::map::draw_map;
use super::seat_bar::{draw_bar, draw_scores, key};
use crate::election::publish::blog::{Mark, Post, Timeline};
use crate::election::publish::freshness::Freshness;
use crate::election::publish::headline::Headline;
use crate::election::publish::map::{Colouring, HexMap, Tiling};
use crate::election::publish::report::Report;
use crate::election::publish::seat_bar::{Score, SeatBar};
use crate::election::publish::words::{joined, what_if};

const SIZE: (f64, f64) = (1920.0, 1080.0);
const MARGIN: f64 = 64.0;
/// The width of everything to the left of the map.
const MAIN: f64 = 1220.0;
const MOST_POSTS: usize = 3;

pub(crate) fn big_screen(report: &Report, timeline: &Timeline, map: Option<&HexMap>) -> Picture {
    let mut drawing = Drawing::new(Palette::DARK);
    let (full, freshness) = (SIZE.0 - 2.0 * MARGIN, report.freshness.as_ref());
    let mut warnings = report.caveats();
    warnings.extend(freshness.and_then(Freshness::warning));
    let left = drawing.warnings((MARGIN, 40.0), 30.0, &warnings);
    let (time, small) = (freshness.map(Freshness::as_at).unwrap_or_default(), drawing.muted(30.0));
    drawing.text((MARGIN + full, 76.0), &time, small.aligned(Align::Right));
    let (progress, room) = (report.progress(), MARGIN + full - left - small.width(&time) - 30.0);
    let kicker = drawing.muted(40.0).shrunk(&progress, room, 24.0);
    drawing.text((left, 76.0), &kicker.clipped(&progress, room), kicker);

    let Headline { title, standfirst, .. } = Headline::new(report);
    let heading = drawing.ink(84.0).bold().shrunk(&title, full, 48.0);
    drawing.paragraph(Area::new(MARGIN, 110.0, full, 0.0), &title, heading);
    let standfirst = what_if(&report.night).unwrap_or(standfirst);
    let plain = drawing.muted(36.0).shrunk(&standfirst, full, 22.0);
    drawing.paragraph(Area::new(MARGIN, 218.0, full, 0.0), &standfirst, plain);

    draw_bar(&mut drawing, Area::new(MARGIN, 340.0, MAIN, 100.0), 32.0, &SeatBar::new(report));
    let scores = Score::all(report, 4);
    let abreast = scores.len().max(4);
    let size = (MAIN / abreast as f64 / 8.0).min(36.0);
    let area = Area::new(MARGIN, 485.0, MAIN, 0.0);
    draw_scores(&mut drawing, area, size, abreast, &scores, !report.is_all_declared());

    let map_area = Area::new(MARGIN + MAIN + 48.0, 290.0, full - MAIN - 48.0, 670.0);
    draw_map(&mut drawing, map_area, report, &Tiling::new(report, map), Colouring::Winner);
    drawing.key(Area { top: 968.0, ..map_area }, 26.0, &key(report));
    let posts = timeline.posts(report).filter(|post| post.stands).take(MOST_POSTS);
    for (row, post) in posts.enumerate() {
        draw_post(&mut drawing, 785.0 + 86.0 * row as f64, &post);
    }
    let alt_text = joined([Some(report.basis_for_readers()), freshness.map(Freshness::sentence)]);
    drawing.finish(SIZE, &title, &alt_text)
}

fn draw_post(drawing: &mut Drawing, top: f64, post: &Post) {
    drawing.rule(MARGIN, top, MAIN);
    drawing.block(Area::new(MARGIN, top + 16.0, 18.0, 54.0), post.colour());
    let doubt = if post.marks().contains(&Mark::InDoubt) { "In doubt: " } else { "" };
    let is_gain = post.marks().contains(&Mark::Gain);
    let style = if is_gain { drawing.ink(42.0).bold() } else { drawing.ink(42.0) };
    let title = style.clipped(&format!("{doubt}{}", post.title()), MAIN - 40.0);
    drawing.text((MARGIN + 40.0, top + 58.0), &title, style);
}
