//! Graphics to publish, and the big screen. Each is a [`Picture`]: a list of shapes that can be
//! written as SVG or painted by a browser.

mod big_screen;
mod drawing;
mod frame;
mod lettering;
mod map;
mod party_table;
mod picture;
mod seat_bar;
mod seat_card;
mod svg;

pub(crate) use lettering::{Align, FONT};
pub(crate) use picture::{Picture, Shape};
