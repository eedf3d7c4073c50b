//! A picture in the making, and the marks that every graphic uses.

use super::lettering::{Align, Style};
use super::picture::{Area, Picture, Shape};
use crate::election::model::Colour;
use crate::election::publish::map::Shade;

const LINE_SPACING: f64 = 1.25;

#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub paper: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub rule: Colour,
    /// The least strength at which a hollow shape still shows on this paper.
    faintest: u8,
}

impl Palette {
    pub const LIGHT: Self = Self {
        paper: Colour(0xffffff),
        ink: Colour(0x1a1a1a),
        muted: Colour(0x595959),
        rule: Colour(0xe2e2e2),
        faintest: 0,
    };
    pub const DARK: Self = Self {
        paper: Colour(0x12151b),
        ink: Colour(0xf4f2ec),
        muted: Colour(0xb9bcc4),
        rule: Colour(0x303540),
        faintest: 38,
    };
}

pub(super) struct Drawing {
    pub palette: Palette,
    shapes: Vec<Shape>,
}

impl Drawing {
    pub fn new(palette: Palette) -> Self {
        Self { palette, shapes: Vec::new() }
    }

    pub fn finish(self, (width, height): (f64, f64), title: String, alt_text: String) -> Picture {
        let Self { palette, shapes } = self;
        Picture { width, height: height.ceil(), background: palette.paper, title, alt_text, shapes }
    }

    pub fn ink(&self, size: f64) -> Style {
        Style::new(size, self.palette.ink)
    }

    pub fn muted(&self, size: f64) -> Style {
        Style::new(size, self.palette.muted)
    }

    pub fn text(&mut self, at: (f64, f64), text: &str, style: Style) {
        if !text.is_empty() {
            self.shapes.push(Shape::Text { at, text: text.into(), style });
        }
    }

    /// Wraps text into as much of `area` as it needs, and gives the bottom of its last line.
    pub fn paragraph(&mut self, area: Area, text: &str, style: Style) -> f64 {
        let spacing = style.size * LINE_SPACING;
        let mut top = area.top;
        for line in style.wrapped(text, area.width, ((area.height / spacing) as usize).max(1)) {
            self.text((area.left, top + style.size * 0.95), &line, style);
            top += spacing;
        }
        top
    }

    /// `outline` is the width of a hollow shade's edge, before scaling.
    pub fn path(
        &mut self,
        data: String,
        origin: (f64, f64),
        scale: f64,
        shade: Shade,
        outline: f64,
    ) {
        let outline = shade.is_hollow.then_some((shade.colour, outline));
        self.shapes.push(Shape::Path { data, origin, scale, fill: self.fill(shade), outline });
    }

    fn fill(&self, shade: Shade) -> Colour {
        let faintest = if shade.is_hollow { self.palette.faintest } else { 0 };
        shade.colour.thinned(shade.strength.max(faintest), self.palette.paper)
    }

    /// A colour for text that can be read on this shade.
    pub fn ink_on(&self, shade: Shade) -> Colour {
        if self.fill(shade).is_dark() { Palette::LIGHT.paper } else { Palette::LIGHT.ink }
    }

    pub fn shaded(&mut self, area: Area, shade: Shade) {
        // A hollow shape's edge is drawn inside it, so that it is no larger than a solid one.
        let edge = if shade.is_hollow { area.width.min(1.5) } else { 0.0 };
        let (width, height) = (area.width - edge, area.height - edge);
        let data = format!("M0 0H{width:.1}V{height:.1}H0z");
        self.path(data, (area.left + edge / 2.0, area.top + edge / 2.0), 1.0, shade, edge);
    }

    pub fn block(&mut self, area: Area, colour: Colour) {
        self.shaded(area, Shade::solid(colour));
    }

    pub fn rule(&mut self, left: f64, top: f64, width: f64) {
        self.block(Area::new(left, top, width, 1.0), self.palette.rule);
    }

    /// Swatches and their meanings, in as many rows as they need. Gives the bottom of the last.
    pub fn key(&mut self, area: Area, size: f64, items: &[(Shade, String)]) -> f64 {
        let (style, row_height) = (self.ink(size), size * 1.6);
        let (mut left, mut bottom) = (area.right(), area.top);
        for (shade, meaning) in items {
            let meaning = style.clipped(meaning, area.width / 2.0);
            let width = size * 1.4 + style.width(&meaning);
            if left + width > area.right() {
                (left, bottom) = (area.left, bottom + row_height);
            }
            self.shaded(Area::new(left, bottom - size * 1.3, size, size), *shade);
            self.text((left + size * 1.4, bottom - size * 0.45), &meaning, style);
            left += width + size * 1.1;
        }
        bottom
    }

    /// Warnings such as "Fictional", as a row of labels. Gives the right edge of the row.
    pub fn warnings(&mut self, (mut left, top): (f64, f64), size: f64, warnings: &[&str]) -> f64 {
        let style = Style::new(size, Palette::LIGHT.ink).bold();
        for warning in warnings.iter().map(|warning| warning.to_uppercase()) {
            let width = style.width(&warning) + size;
            self.block(Area::new(left, top, width, size * 1.6), Colour(0xffd34d));
            self.text(
                (left + width / 2.0, top + size * 1.15),
                &warning,
                style.aligned(Align::Centre),
            );
            left += width + size / 2.0;
        }
        left
    }
}
