//! Graphics to publish, and the big screen. Each is a [`Picture`], in SVG.

mod big_screen;
mod drawing;
mod frame;
mod lettering;
mod map;
mod party_table;
mod seat_bar;
mod seat_card;

pub(crate) use big_screen::big_screen;
pub(crate) use drawing::Picture;
pub(crate) use map::map;
pub(crate) use party_table::party_table;
pub(crate) use seat_bar::seat_bar;
pub(crate) use seat_card::seat_card;
