//! Every seat as a hexagon: where it goes, and what colour it is.

mod catalogue;
mod colouring;
mod hex_map;
mod tiling;

pub(crate) use catalogue::PublicMap;
pub(crate) use colouring::Colouring;
pub(crate) use hex_map::HexMap;
pub(crate) use tiling::{Area, Bounds, Tiling};
