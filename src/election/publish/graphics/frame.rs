//! What every graphic has around it: a title above, and its basis, source and time below.

use super::drawing::{Align, Area, Drawing, Picture};
use crate::election::publish::basis::Freshness;
use crate::election::publish::report::Report;
use crate::election::publish::shade::Shade;

/// What the journalist chooses for a graphic.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Framing {
    /// Whom to credit for the figures. It may be empty.
    pub source: String,
    /// A title in place of the desk's, unless it is empty.
    pub title: String,
    /// Whether it is to be half as wide, so that its small print can be read at 360 pixels.
    pub is_for_phone: bool,
}

impl Framing {
    fn width_and_margin(&self) -> (f64, f64) {
        if self.is_for_phone { (480.0, 20.0) } else { (960.0, 40.0) }
    }
}

/// A graphic that is drawn from the top down.
pub(super) struct Frame<'a> {
    pub drawing: Drawing,
    /// How far down it has been drawn.
    pub top: f64,
    report: &'a Report,
    framing: &'a Framing,
    title: String,
}

impl<'a> Frame<'a> {
    pub fn new(report: &'a Report, framing: &'a Framing, title: String, subtitle: &str) -> Self {
        let title =
            if framing.title.trim().is_empty() { title } else { framing.title.trim().into() };
        let mut frame = Self { drawing: Drawing::default(), top: 32.0, report, framing, title };
        let caveats = report.caveats();
        if !caveats.is_empty() {
            let area = frame.take(34.0);
            frame.drawing.warnings((area.left, area.top), 15.0, &caveats);
        }
        let (large, small) = if framing.is_for_phone { (28.0, 18.0) } else { (36.0, 21.0) };
        let (heading, plain) = (frame.drawing.ink(large).bold(), frame.drawing.muted(small));
        frame.top =
            frame.drawing.paragraph(frame.below(180.0), &frame.title.clone(), heading) + 4.0;
        frame.top = frame.drawing.paragraph(frame.below(180.0), subtitle, plain) + 20.0;
        frame
    }

    /// The next strip down, between the margins.
    pub fn below(&self, height: f64) -> Area {
        let (width, margin) = self.framing.width_and_margin();
        Area::new(margin, self.top, width - 2.0 * margin, height)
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

    /// Adds the foot. `basis` says what the figures are, and `description` what the graphic shows.
    pub fn finish(mut self, basis: &str, description: &str) -> Picture {
        let small = self.drawing.muted(15.0);
        self.top += 14.0;
        let rule = self.take(12.0);
        self.drawing.rule(rule.left, rule.top, rule.width);
        self.top = self.drawing.paragraph(self.below(200.0), basis, small) + 4.0;

        let is_counting = self.report.counts().leading + self.report.counts().held > 0;
        let source = match self.framing.source.trim() {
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
        if self.framing.is_for_phone {
            area.top = self.drawing.paragraph(area, &time, small) + 4.0;
        } else {
            self.drawing.paragraph(
                Area { left: area.right(), ..area },
                &time,
                small.aligned(Align::Right),
            );
            area.width -= small.width(&time) + 24.0;
        }
        let bottom = self.drawing.paragraph(area, &format!("Source: {source}"), small);

        let alt_text = format!("{}. {description} {basis} {time}", self.title);
        self.drawing.finish(
            (self.framing.width_and_margin().0, bottom + 26.0),
            &self.title,
            alt_text.trim_end(),
        )
    }
}
