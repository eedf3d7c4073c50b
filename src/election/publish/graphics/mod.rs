//! Graphics to publish. Each is a [`Picture`], in SVG.

mod drawing;
mod frame;
mod map;
mod party_table;
mod seat_bar;
mod seat_card;

pub(crate) use drawing::Picture;
pub(crate) use frame::Framing;
pub(crate) use map::map;
pub(crate) use party_table::party_table;
pub(crate) use seat_bar::seat_bar;
pub(crate) use seat_card::seat_card;
