//! Every seat as a hexagon: where it goes, and what colour it is.

mod blocks;
mod colouring;
mod hex_map;
mod region_codes;
mod tiling;

pub(crate) use colouring::{Colouring, Shade};
pub(crate) use hex_map::HexMap;
pub(crate) use tiling::{Bounds, Tiling};
