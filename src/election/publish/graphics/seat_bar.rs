//! The seat bar with the parties' scores beneath it, alone and on the big screen.

use super::drawing::{Align, Area, Drawing, Palette, Picture, Style};
use super::frame::Frame;
use super::map::draw_map;
use crate::election::model::Colour;
use crate::election::publish::basis::Freshness;
use crate::election::publish::blog::{Mark, Post, Timeline};
use crate::election::publish::headline::Headline;
use crate::election::publish::map::{Colouring, HexMap, Tiling};
use crate::election::publish::report::Report;
use crate::election::publish::seat_bar::{Score, SeatBar};
use crate::election::publish::shade::Shade;
use crate::election::publish::words::{joined, what_if};

const MOST_IN_KEY: usize = 5;
const ABREAST: usize = 6;

/// `source` is whom to credit for the figures, here and in every other graphic. It may be empty.
pub(crate) fn seat_bar(report: &Report, source: &str) -> Picture {
    let (headline, bar) = (Headline::new(report), SeatBar::new(report));
    let subtitle = match report.sole_by_election() {
        Some(entry) if entry.result().is_some() => headline.standfirst,
        _ => format!("{}. {}", report.progress(), headline.standfirst),
    };
    let mut frame = Frame::new(report, headline.title, &subtitle);
    frame.top += if bar.winning_post.is_some() { 26.0 } else { 0.0 };
    let area = frame.take(76.0);
    draw_bar(&mut frame.drawing, area, 18.0, &bar);
    frame.top += 26.0;

    let scores = Score::all(report, MOST_IN_KEY);
    let most_notes = scores.iter().map(|score| score.notes.len()).max().unwrap_or(0);
    for row in scores.chunks(ABREAST) {
        let area = frame.take(86.0 + 21.0 * most_notes as f64);
        draw_scores(&mut frame.drawing, area, 18.0, ABREAST, row, !report.is_all_declared());
    }
    frame.key(&key(report));
    let described: Vec<String> = scores.iter().map(Score::to_string).collect();
    let description = format!("A bar of {}. {}.", bar.meaning, described.join("; "));
    frame.finish(source, &report.basis_for_readers(), &description)
}

/// What each fill means.
pub(super) fn key(report: &Report) -> Vec<(Shade, String)> {
    let item = |(fill, meaning)| (Shade::new(Colour::GREY, fill), meaning);
    report.fills().into_iter().map(item).collect()
}

/// The majority's label goes above `area`, clear of the bar.
pub(super) fn draw_bar(drawing: &mut Drawing, area: Area, size: f64, bar: &SeatBar) {
    drawing.block(area, drawing.palette.rule);
    for stretch in &bar.stretches {
        let (left, width) = (area.left + stretch.start * area.width, stretch.length * area.width);
        drawing.shaded(Area { left, width, ..area }, stretch.shade);
    }
    if let Some(label) = &bar.winning_post {
        let (middle, width) = (area.left + area.width / 2.0, size / 6.0);
        let line =
            Area::new(middle - width / 2.0, area.top - size / 2.0, width, area.height + size);
        drawing.block(line, drawing.palette.ink);
        let style = drawing.ink(size).bold().aligned(Align::Centre);
        drawing.text((middle, area.top - size * 0.85), label, style);
    }
}

/// Parties side by side, each with its declared seats in large figures. Those are labelled while
/// the night `is_open`, or they might be taken for the totals in the headline.
pub(super) fn draw_scores(
    drawing: &mut Drawing,
    area: Area,
    size: f64,
    abreast: usize,
    scores: &[Score],
    is_open: bool,
) {
    let width = area.width / abreast as f64;
    let (ink, muted) = (drawing.ink(size), drawing.muted(size * 0.9));
    for (column, score) in scores.iter().enumerate() {
        let (left, room) = (area.left + column as f64 * width, width - size * 0.8);
        drawing.block(Area::new(left, area.top, room, size / 3.0), score.colour);
        let mut line = |below: f64, text: &str, style: Style| {
            drawing.text((left, area.top + size * below), &style.clipped(text, room), style);
        };
        line(1.6, &score.label, ink.bold());
        let large = Style { size: size * 2.3, ..ink.bold() }.shrunk(&score.figure, room, size);
        line(3.9, &score.figure, large);
        for (row, text) in score.notes.iter().enumerate() {
            line(5.2 + 1.1 * row as f64, text, muted);
        }
        if is_open {
            let (indent, small) = (large.width(&score.figure), drawing.muted(size * 0.75));
            let status = small.clipped(score.status, width - indent);
            drawing.text((left + indent, area.top + size * 3.9), &status, small);
        }
    }
}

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

    let tiling = Tiling::new(report, map);
    let width = if report.sole_by_election().is_some() { full } else { MAIN };
    draw_bar(&mut drawing, Area::new(MARGIN, 340.0, width, 100.0), 32.0, &SeatBar::new(report));
    let scores = Score::all(report, 4);
    let abreast = scores.len().max(4);
    let size = (width / abreast as f64 / 8.0).min(36.0);
    let area = Area::new(MARGIN, 485.0, width, 0.0);
    draw_scores(&mut drawing, area, size, abreast, &scores, !report.is_all_declared());

    let map_area = Area::new(MARGIN + MAIN + 48.0, 290.0, full - MAIN - 48.0, 670.0);
    if width < full {
        draw_map(&mut drawing, map_area, report, &tiling, Colouring::Winner);
        let [_, shades] = Colouring::Winner.key(report, &tiling);
        drawing.key(
            Area { top: 968.0, ..map_area },
            26.0,
            &if tiling.is_of_councils { shades } else { key(report) },
        );
    }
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
    let is_gain =
        post.marks().iter().any(|mark| matches!(mark, Mark::Gain | Mark::ChangeOfControl));
    let style = if is_gain { drawing.ink(42.0).bold() } else { drawing.ink(42.0) };
    let title = style.clipped(&format!("{doubt}{}", post.title()), MAIN - 40.0);
    drawing.text((MARGIN + 40.0, top + 58.0), &title, style);
}
