//! Where each seat's hexagon goes.

use web_sys::Element;
use yew::prelude::*;

use crate::election::Party;
use crate::election::publish::{Entry, Hex, HexMap, Report};

const MOST_DRAWN: usize = 2000;
/// Parties after this many share a block.
const OWN_BLOCKS: usize = 4;
/// Neighbouring centres are this far apart, so that whole numbers are precise enough.
const UNIT: i32 = 100;
const ROW: i32 = 87;
const POINTED: &str = "m0-46 40 23v46l-40 23-40-23v-46z";
const FLAT: &str = "m-46 0 23 40h46l23-40-23-40h-46z";

pub struct Tile<'a> {
    pub centre: (i32, i32),
    pub name: &'a str,
    /// Where its seat is in the report.
    pub place: Option<usize>,
    pub entry: Option<Entry<'a>>,
}

impl Tile<'_> {
    pub fn path(&self, outline: &str) -> String {
        format!("M{} {}{outline}", self.centre.0, self.centre.1)
    }
}

pub struct Tiling<'a> {
    pub tiles: Vec<Tile<'a>>,
    /// Each block's height and label.
    pub labels: Vec<(i32, String)>,
    pub frame: Frame,
    pub outline: &'static str,
}

impl<'a> Tiling<'a> {
    pub fn on_map(report: Report<'a>, map: &'a HexMap) -> Self {
        let scaled = |length: f64| (length * f64::from(UNIT)) as i32;
        let tile = |(hex, place): (&'a Hex, Option<usize>)| {
            let (x, y) = hex.centre();
            let entry = place.and_then(|place| report.entry(place));
            Tile { centre: (scaled(x), scaled(y)), name: hex.name(), place, entry }
        };
        let tiles: Vec<Tile> = map.hexes().iter().zip(map.places(report.night)).map(tile).collect();
        let outline = if map.is_pointed() { POINTED } else { FLAT };
        Self { frame: Frame::around(&tiles, UNIT), tiles, labels: Vec::new(), outline }
    }

    pub fn in_blocks(report: Report<'a>, leaders: &[&Party]) -> Self {
        let rank = |entry: Entry| {
            leaders.iter().position(|party| entry.winner() == Some(party)).unwrap_or(leaders.len())
        };
        let entries: Vec<(usize, Entry)> =
            report.entries().take(MOST_DRAWN).map(|entry| (rank(entry), entry)).collect();
        let columns = entries.len().isqrt().max(6) as i32;
        let (mut tiles, mut labels) = (Vec::<Tile>::new(), Vec::new());
        let (mut top, mut place) = (0, 0);
        for wanted in 0..=leaders.len() {
            if wanted <= OWN_BLOCKS {
                (top, place) = (tiles.last().map_or(0, |last| last.centre.1 + UNIT * 3 / 2), 0);
            }
            for (seat, &(_, entry)) in
                entries.iter().enumerate().filter(|(_, (rank, _))| *rank == wanted)
            {
                if place == 0 {
                    let code = leaders
                        .get(wanted)
                        .filter(|_| wanted < OWN_BLOCKS)
                        .map_or("Rest", |party| party.code());
                    labels.push((top, code.chars().take(4).collect()));
                }
                let (row, column) = (place / columns, place % columns);
                let centre = (column * UNIT + row % 2 * UNIT / 2, top + row * ROW);
                tiles.push(Tile {
                    centre,
                    name: entry.name(),
                    place: Some(seat),
                    entry: Some(entry),
                });
                place += 1;
            }
        }
        Self { frame: Frame::around(&tiles, 3 * UNIT + UNIT / 2), tiles, labels, outline: POINTED }
    }
}

/// The part of the plane that is on show.
#[derive(Clone, Copy)]
pub struct Frame {
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

impl Frame {
    fn around(tiles: &[Tile], left_margin: i32) -> Self {
        let (mut left, mut top) = tiles.first().map_or((0, 0), |tile| tile.centre);
        let (mut right, mut bottom) = (left, top);
        for &Tile { centre: (x, y), .. } in tiles {
            (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
        }
        (left, top) = (left - left_margin, top - UNIT);
        Self { left, top, width: (right - left + UNIT).max(12 * UNIT), height: bottom - top + UNIT }
    }

    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.left, self.top, self.width, self.height)
    }

    /// Which of `centres` the pointer is on. The browser centres the frame in its element.
    pub fn nearest(self, event: &MouseEvent, centres: &[(i32, i32)]) -> Option<usize> {
        let element = event.target_unchecked_into::<Element>().get_bounding_client_rect();
        let [left, top, width, height] =
            [self.left, self.top, self.width, self.height].map(f64::from);
        let scale = (width / element.width()).max(height / element.height());
        let x = left
            + width / 2.0
            + scale * (f64::from(event.client_x()) - element.left() - element.width() / 2.0);
        let y = top
            + height / 2.0
            + scale * (f64::from(event.client_y()) - element.top() - element.height() / 2.0);
        let reach = f64::from(UNIT) * 0.55;
        centres.iter().position(|&(across, down)| {
            let (dx, dy) = (f64::from(across) - x, f64::from(down) - y);
            dx * dx + dy * dy < reach * reach
        })
    }
}
