//! What every graphic has around it: a title above, and its basis, source and time below.

use super::drawing::{Align, Area, Drawing, Palette, Picture};
use crate::election::publish::basis::Freshness;
use crate::election::publish::report::Report;
use crate::election::publish::shade::Shade;

const WIDTH: f64 = 960.0;
const MARGIN: f64 = 40.0;

/// A graphic that is drawn from the top down.
pub(super) struct Frame<'a> {
    pub drawing: Drawing,
    /// How far down it has been drawn.
    pub top: f64,
    report: &'a Report,
    title: String,
}

impl<'a> Frame<'a> {
    pub fn new(report: &'a Report, title: String, subtitle: &str) -> Self {
        let mut frame = Self { drawing: Drawing::new(Palette::LIGHT), top: 32.0, report, title };
        let caveats = report.caveats();
        if !caveats.is_empty() {
            let area = frame.take(34.0);
            frame.drawing.warnings((area.left, area.top), 15.0, &caveats);
        }
        let (heading, plain) = (frame.drawing.ink(36.0).bold(), frame.drawing.muted(21.0));
        frame.top =
            frame.drawing.paragraph(frame.below(140.0), &frame.title.clone(), heading) + 4.0;
        frame.top = frame.drawing.paragraph(frame.below(110.0), subtitle, plain) + 20.0;
        frame
    }

    /// The next strip down, between the margins.
    pub fn below(&self, height: f64) -> Area {
        Area::new(MARGIN, self.top, WIDTH - 2.0 * MARGIN, height)
    }

    /// The same, moving on past it.
    pub fn take(&mut self, height: f64) -> Area {
        let area = self.below(height);
        self.top += height;
        area
    }

    pub fn key(&mut self, items: &[(Shade, String)]) {
        self.top = self.drawing.key(self.below(0.0), 18.0, items);
    }

    /// Adds the foot. `source` is whom to credit, `basis` says what the figures are, and `description` what the graphic shows.
    pub fn finish(mut self, source: &str, basis: &str, description: &str) -> Picture {
        let small = self.drawing.muted(15.0);
        self.top += 14.0;
        let rule = self.take(12.0);
        self.drawing.rule(rule.left, rule.top, rule.width);
        self.top = self.drawing.paragraph(self.below(200.0), basis, small) + 4.0;

        let is_counting = self.report.counts().leading + self.report.counts().held > 0;
        let source = match source.trim() {
            "" if self.report.night.is_fictional() => "made-up figures",
            "" if self.report.night.what_if.is_some() => "results, moved by a supposed swing",
            "" if is_counting && self.report.has_outlook() => "the count so far, and estimates",
            "" if self.report.has_outlook() => "declared results, and estimates made from them",
            "" if !self.report.is_all_declared() => "the count so far",
            "" => "declared results",
            source => source,
        };
        let time = self.report.freshness.as_ref().map(Freshness::sentence).unwrap_or_default();
        let mut area = self.below(60.0);
        self.drawing.text((area.right(), area.top + 14.25), &time, small.aligned(Align::Right));
        area.width -= small.width(&time) + 24.0;
        let bottom = self.drawing.paragraph(area, &format!("Source: {source}"), small);

        let alt_text = format!("{}. {description} {basis} {time}", self.title);
        self.drawing.finish((WIDTH, bottom + 26.0), &self.title, alt_text.trim_end())
    }
}
