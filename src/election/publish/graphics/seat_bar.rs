//! The seat bar, and the parties' scores beneath it.

use super::drawing::{Area, Drawing, Picture};
use super::frame::Frame;
use super::lettering::{Align, Style};
use crate::election::model::Colour;
use crate::election::publish::headline::Headline;
use crate::election::publish::report::Report;
use crate::election::publish::seat_bar::{Score, SeatBar};
use crate::election::publish::shade::Shade;
use crate::election::publish::words::number;

const MOST_IN_KEY: usize = 5;
const ABREAST: usize = 6;

/// `source` is whom to credit for the figures, here and in every other graphic. It may be empty.
pub(crate) fn seat_bar(report: &Report, source: &str) -> Picture {
    let (headline, bar) = (Headline::new(report), SeatBar::new(report));
    let subtitle = format!("{}. {}", report.progress(), headline.standfirst);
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
    let description = format!("A bar of seats by party. {}.", described.join("; "));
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
    if let Some((post, label)) = &bar.winning_post {
        let (middle, width) = (area.left + post * area.width, size / 6.0);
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
        let (declared, large) = (number(score.declared), Style { size: size * 2.3, ..ink.bold() });
        line(3.9, &declared, large);
        for (row, text) in score.notes.iter().enumerate() {
            line(5.2 + 1.1 * row as f64, text, muted);
        }
        if is_open {
            let (indent, small) = (large.width(&declared), drawing.muted(size * 0.75));
            let status = small.clipped(score.status, width - indent);
            drawing.text((left + indent, area.top + size * 3.9), &status, small);
        }
    }
}
