//! The seat bar, with the parties' scores beneath it.

use super::drawing::{Align, Area, Drawing, INK, Picture, RULE, Style};
use super::frame::{Frame, Framing};
use crate::election::model::Colour;
use crate::election::publish::headline::Headline;
use crate::election::publish::report::Report;
use crate::election::publish::seat_bar::{Score, SeatBar};
use crate::election::publish::shade::Shade;

const MOST_IN_KEY: usize = 5;

pub(crate) fn seat_bar(report: &Report, framing: &Framing) -> Picture {
    let (headline, bar) = (Headline::new(report), SeatBar::new(report));
    let subtitle = match report.sole_by_election() {
        Some(entry) if entry.result().is_some() => headline.standfirst,
        _ => format!("{}. {}", report.progress(), headline.standfirst),
    };
    let mut frame = Frame::new(report, framing, headline.title, &subtitle);
    frame.top += if bar.winning_post.is_some() { 26.0 } else { 0.0 };
    let area = frame.take(76.0);
    draw_bar(&mut frame.drawing, area, 18.0, &bar);
    frame.top += 26.0;

    let scores = Score::all(report, MOST_IN_KEY);
    let most_notes = scores.iter().map(|score| score.notes.len()).max().unwrap_or(0);
    let abreast = if framing.is_for_phone { 3 } else { 6 };
    for row in scores.chunks(abreast) {
        let area = frame.take(86.0 + 21.0 * most_notes as f64);
        draw_scores(&mut frame.drawing, area, 18.0, abreast, row, !report.is_all_declared());
    }
    frame.key(&key(report));
    let described: Vec<String> = scores.iter().map(Score::to_string).collect();
    let description = format!("A bar of {}. {}.", bar.meaning, described.join("; "));
    frame.finish(&report.basis_for_readers(), &description)
}

/// What each fill means.
fn key(report: &Report) -> Vec<(Shade, String)> {
    let item = |(fill, meaning)| (Shade::new(Colour::GREY, fill), meaning);
    report.fills().into_iter().map(item).collect()
}

/// The majority's label goes above `area`, clear of the bar.
fn draw_bar(drawing: &mut Drawing, area: Area, size: f64, bar: &SeatBar) {
    drawing.block(area, RULE);
    for stretch in &bar.stretches {
        let (left, width) = (area.left + stretch.start * area.width, stretch.length * area.width);
        drawing.shaded(Area { left, width, ..area }, stretch.shade);
    }
    if let Some(label) = &bar.winning_post {
        let (middle, width) = (area.left + area.width / 2.0, size / 6.0);
        let line =
            Area::new(middle - width / 2.0, area.top - size / 2.0, width, area.height + size);
        drawing.block(line, INK);
        let style = drawing.ink(size).bold().aligned(Align::Centre);
        drawing.text((middle, area.top - size * 0.85), label, style);
    }
}

/// Parties side by side, each with its declared seats in large figures. Those are labelled while
/// the night `is_open`, or they might be taken for the totals in the headline.
fn draw_scores(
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
