//! The seat bar.

use super::drawing::Drawing;
use super::frame::Frame;
use super::lettering::{Align, Style};
use super::picture::{Area, Picture};
use crate::election::publish::map::Shade;
use crate::election::publish::report::Report;
use crate::election::publish::seat_bar::Score;
use crate::figures::count;

const MOST_IN_KEY: usize = 5;
const ABREAST: usize = 6;

impl Report<'_> {
    pub fn seat_bar_graphic(self, source: &str) -> Picture {
        let subtitle = format!("{}. {}", self.progress(), self.standfirst().join(" "));
        let mut frame = Frame::new(self, self.headline(), &subtitle);
        frame.top += if self.has_winning_post() { 26.0 } else { 0.0 };
        let bar = frame.take(76.0);
        self.draw_seat_bar(&mut frame.drawing, bar, 18.0);
        frame.top += 26.0;

        let scores = self.scores(MOST_IN_KEY);
        let has_outlook = self.night.has_outlook();
        let most_notes = scores.iter().map(|score| score.notes.len()).max().unwrap_or(0);
        for row in scores.chunks(ABREAST) {
            let area = frame.take(86.0 + 21.0 * most_notes as f64);
            frame.drawing.scores(area, 18.0, ABREAST, row, has_outlook);
        }
        if has_outlook {
            frame.key(&self.declared_and_expected_key());
        }
        let described: Vec<String> = scores.iter().map(Score::to_string).collect();
        let description = format!("A bar of seats by party. {}.", described.join("; "));
        frame.finish(source, &self.basis_for_readers(), &description)
    }

    /// The majority's label goes above `area`, clear of the bar.
    pub(super) fn draw_seat_bar(self, drawing: &mut Drawing, area: Area, size: f64) {
        let bar = self.seat_bar();
        drawing.block(area, drawing.palette.rule);
        for stretch in &bar.stretches {
            let shade = if stretch.is_declared { Shade::solid } else { Shade::hollow };
            let (left, width) =
                (area.left + stretch.start * area.width, stretch.length * area.width);
            drawing.shaded(Area { left, width, ..area }, shade(stretch.projection.party.colour()));
        }
        if let Some(post) = bar.winning_post {
            let (middle, width) = (area.left + post * area.width, size / 6.0);
            let line =
                Area::new(middle - width / 2.0, area.top - size / 2.0, width, area.height + size);
            drawing.block(line, drawing.palette.ink);
            let label = format!(
                "{} for a majority",
                count(self.night.overall_majority().unwrap_or_default() as u64)
            );
            drawing.text(
                (middle, area.top - size * 0.85),
                &label,
                drawing.ink(size).bold().aligned(Align::Centre),
            );
        }
    }
}

impl Drawing {
    /// Parties side by side, each with its declared seats in large figures. Those are labelled
    /// if the night `has_outlook`, or they might be taken for the totals in the headline.
    pub fn scores(
        &mut self,
        area: Area,
        size: f64,
        abreast: usize,
        scores: &[Score],
        has_outlook: bool,
    ) {
        let width = area.width / abreast as f64;
        let (ink, muted) = (self.ink(size), self.muted(size * 0.9));
        for (column, score) in scores.iter().enumerate() {
            let (left, room) = (area.left + column as f64 * width, width - size * 0.8);
            self.block(Area::new(left, area.top, room, size / 3.0), score.colour);
            let mut line = |below: f64, text: &str, style: Style| {
                self.text((left, area.top + size * below), &style.clipped(text, room), style);
            };
            line(1.6, &score.label, ink.bold());
            let (declared, large) =
                (count(score.declared as u64), Style { size: size * 2.3, ..ink.bold() });
            line(3.9, &declared, large);
            for (below, text) in [5.2, 6.3].into_iter().zip(&score.notes) {
                line(below, text, muted);
            }
            if has_outlook {
                let (indent, small) = (large.width(&declared), self.muted(size * 0.75));
                let status = small.clipped(score.status, width - indent);
                self.text((left + indent, area.top + size * 3.9), &status, small);
            }
        }
    }
}
