//! How numbers and colours are shown, all over the desk.

use crate::election::model::Colour;
use crate::figures::count;
use crate::ui::widgets::Icon;

pub const FOLDER: Icon = Icon("M3 6h6l2 2h10v11H3z");

pub fn number(seats: usize) -> String {
    count(seats as u64)
}

/// A `style` that gives `--party`, with which the style sheets fill shapes.
pub fn paint(colour: Colour) -> String {
    format!("--party:{colour}")
}
