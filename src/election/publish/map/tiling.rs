//! Where each seat's hexagon goes.

use super::hex_map::HexMap;
use crate::election::publish::report::Report;

/// Neighbouring centres are this far apart, so that whole numbers are precise enough.
pub(super) const UNIT: i32 = 100;
const POINTED: &str = "m0-46 40 23v46l-40 23-40-23v-46z";
const FLAT: &str = "m-46 0 23 40h46l23-40-23-40h-46z";

pub(crate) struct Tiling {
    pub tiles: Vec<Tile>,
    /// Each block's name, and where its baseline starts.
    pub labels: Vec<((i32, i32), String)>,
    pub label_size: i32,
    /// The width that a label may take.
    pub label_room: i32,
    pub bounds: Bounds,
    pub is_map: bool,
    /// How many of the report's seats have no tile.
    pub missing: usize,
    pub(super) outline: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Tile {
    pub centre: (i32, i32),
    /// Its seat's place for [`Report::entry`], unless the report lacks that seat.
    pub place: Option<usize>,
}

/// The part of the plane that is on show.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Report<'_> {
    /// The seats on `map`, or in blocks if there is none or it has none of them.
    pub fn tiling(self, map: Option<&HexMap>) -> Tiling {
        let mut tiling = map.and_then(|map| self.on_map(map)).unwrap_or_else(|| self.in_blocks());
        let drawn = tiling.tiles.iter().filter(|tile| tile.place.is_some()).count();
        tiling.missing = self.entries().count() - drawn;
        tiling
    }

    fn on_map(self, map: &HexMap) -> Option<Tiling> {
        let scaled = |length: f64| (length * f64::from(UNIT)).round() as i32;
        let centres = map.hexes().iter().map(|hex| (scaled(hex.centre.0), scaled(hex.centre.1)));
        let mut tiles: Vec<Tile> = centres.map(|centre| Tile { centre, place: None }).collect();
        for entry in self.entries() {
            if let Some(hex) = map.hex_of(entry) {
                tiles[hex].place.get_or_insert(entry.place());
            }
        }
        if self.night.part.as_ref().is_some_and(|part| part.region.is_some()) {
            tiles.retain(|tile| tile.place.is_some());
        }
        let outline = if map.is_pointed() { POINTED } else { FLAT };
        let has_seats = tiles.iter().any(|tile| tile.place.is_some());
        has_seats.then(|| Tiling { is_map: true, outline, ..Tiling::new(tiles) })
    }
}

impl Tiling {
    pub(super) fn new(tiles: Vec<Tile>) -> Self {
        let span = |along: fn(&Tile) -> i32| {
            let [first, last] = [tiles.iter().map(along).min(), tiles.iter().map(along).max()];
            (first.unwrap_or(0) - UNIT, last.unwrap_or(0) - first.unwrap_or(0) + 2 * UNIT)
        };
        let ((left, width), (top, height)) = (span(|it| it.centre.0), span(|it| it.centre.1));
        let bounds = Bounds { left, top, width, height };
        Self {
            tiles,
            labels: Vec::new(),
            label_size: 0,
            label_room: 0,
            bounds,
            is_map: false,
            missing: 0,
            outline: POINTED,
        }
    }

    /// A tile's outline, as SVG path data.
    pub fn path(&self, tile: &Tile) -> String {
        format!("M{} {}{}", tile.centre.0, tile.centre.1, self.outline)
    }

    /// The tile at this point of the plane.
    pub fn tile_at(&self, x: f64, y: f64) -> Option<&Tile> {
        let distance =
            |(across, down): (i32, i32)| (f64::from(across) - x).hypot(f64::from(down) - y);
        self.tiles.iter().find(|tile| distance(tile.centre) < f64::from(UNIT) * 0.55)
    }
}
