//! A graphic, as plain shapes.

use super::lettering::Style;
use crate::election::model::Colour;
use crate::election::publish::labels::file_stem;

/// Lengths are in pixels, rightwards and downwards.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub width: f64,
    pub height: f64,
    pub background: Colour,
    pub title: String,
    /// What it shows, for someone who cannot see it.
    pub alt_text: String,
    pub shapes: Vec<Shape>,
}

impl Picture {
    /// A name for its file, from its warnings and its title: "fictional-lab-hold-gower".
    pub fn file_stem(&self, warnings: &[&str]) -> String {
        file_stem(&format!("{} {}", warnings.join(" "), self.title))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// SVG path data, scaled and then moved to `origin`.
    Path {
        data: String,
        origin: (f64, f64),
        scale: f64,
        fill: Colour,
        outline: Option<(Colour, f64)>,
    },
    /// One line of text. `at` is on its baseline.
    Text { at: (f64, f64), text: String, style: Style },
}

/// A rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, width, height }
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }
}
