//! Where each seat's or council's hexagon goes: on a hex map, or else in blocks by region or by party.

use std::cmp::Reverse;

use super::catalogue::CREDIT;
use super::hex_map::HexMap;
use crate::election::model::{ElectionKind, Party};
use crate::election::publish::entry::Entry;
use crate::election::publish::report::Report;
use crate::election::publish::shade::Fill;
use crate::election::publish::words::{isolate_names, number};
use crate::election::results::{Control, Council, Place, Scope, Status};
use crate::figures::counted;

/// Neighbouring centres are this far apart, so that whole numbers are precise enough.
const UNIT: i32 = 100;
const ROW: i32 = 87;
const MOST_IN_BLOCKS: usize = 2000;
/// With more regions than this, the blocks go by party.
const MOST_REGIONS: usize = 16;
/// Within a block, the seats of this many parties are kept together.
const MOST_RANKED: usize = 20;
/// Parties after this many share a block.
const OWN_BLOCKS: usize = 4;
/// How many of the seats that a map lacks are named.
const MOST_NAMED: usize = 5;

/// SVG path data, from a hexagon's centre.
struct Outlines {
    whole: &'static str,
    lower_half: &'static str,
    /// The part below a name.
    foot: &'static str,
}

const POINTED: Outlines = Outlines {
    whole: "m0-46 40 23v46l-40 23-40-23v-46z",
    lower_half: "m-40 0h80v23l-40 23-40-23z",
    foot: "m-40 23h80l-40 23z",
};
const FLAT: Outlines = Outlines {
    whole: "m-46 0 23 40h46l23-40-23-40h-46z",
    lower_half: "m-46 0h92l-23 40h-46z",
    foot: "m-31 26h62l-8 14h-46z",
};
const SPOT: &str = "m-19-19h38v38h-38z";
const SPOT_AT_FOOT: &str = "m-6 25h12v12h-12z";
const CROSS: &str = "m-24-15 9-9 15 15 15-15 9 9-15 15 15 15-9 9-15-15-15 15-9-9 15-15z";
const CROSS_AT_FOOT: &str = "m-8 24 3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5z";

pub(crate) struct Tiling {
    pub tiles: Vec<Tile>,
    /// Each block's name, and where its baseline starts.
    pub labels: Vec<((i32, i32), String)>,
    pub label_size: i32,
    /// The width that a label may take.
    pub label_room: i32,
    pub bounds: Bounds,
    pub is_map: bool,
    pub is_of_councils: bool,
    /// How many of the report's seats have no tile.
    pub missing: usize,
    /// What did not match the hex map, as sentences.
    pub mismatch: Option<String>,
    /// Who made the hex map, as a sentence.
    pub credit: Option<&'static str>,
    outlines: &'static Outlines,
}

#[derive(Clone, Copy)]
pub(crate) struct Tile {
    pub centre: (i32, i32),
    /// `None` if the report lacks it.
    pub area: Option<Area>,
}

/// What a tile stands for, by its place in the report's list of those.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Area {
    Seat(Place),
    Council(usize),
}

impl Area {
    pub fn entry(self, report: &Report) -> Option<Entry<'_>> {
        if let Self::Seat(place) = self { report.entry(place) } else { None }
    }

    pub fn council(self, report: &Report) -> Option<&Council> {
        if let Self::Council(place) = self { report.night.councils().get(place) } else { None }
    }

    pub fn name(self, report: &Report) -> Option<&str> {
        self.entry(report).map(Entry::name).or_else(|| Some(self.council(report)?.name.written()))
    }
}

/// The part of the plane that is on show.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Tiling {
    /// The seats on `map`, or in blocks if there is none or it seems to be of somewhere else. Where
    /// there are several councils it is of those, unless the map is of their wards.
    pub fn new(report: &Report, map: Option<&HexMap>) -> Self {
        if report.night.councils().len() < 2 {
            return Self::of_seats(report, map);
        }
        let councils = Self::of_councils(report, map);
        let wards = map.filter(|_| !councils.is_map).map(|map| Self::of_seats(report, Some(map)));
        wards.filter(|wards| wards.is_map).unwrap_or(councils)
    }

    fn of_seats(report: &Report, map: Option<&HexMap>) -> Self {
        let entries: Vec<Entry> = report.entries().filter(|entry| entry.is_in_house()).collect();
        let in_blocks = || {
            let (shown, rest) = entries.split_at(entries.len().min(MOST_IN_BLOCKS));
            let (blocks, abreast) = blocks(report, shown.into());
            Self { missing: rest.len(), ..Self::in_blocks(&blocks, abreast) }
        };
        let Some(map) = map.filter(|_| !entries.is_empty()) else { return in_blocks() };
        let (mut tiles, mut unplaced) = (blank_tiles(map), entries.clone());
        for find in [HexMap::hex_with_code, HexMap::hex_with_name] {
            unplaced
                .retain(|&entry| !place(&mut tiles, find(map, entry), Area::Seat(entry.place())));
        }
        if report.night.part.as_ref().is_some_and(|part| part.scope != Scope::Starred) {
            tiles.retain(|tile| tile.area.is_some());
        }
        let names = unplaced.iter().map(|entry| entry.name()).collect();
        let mut tiling = Self::on_map(map, tiles, names, "seat", in_blocks);
        if unplaced.iter().any(|&entry| map.is_ambiguous(entry)) {
            let remedy = " A name that is shared matches nothing, so those seats need a column of the map's codes.";
            tiling.mismatch.iter_mut().for_each(|mismatch| *mismatch += remedy);
        }
        tiling
    }

    fn of_councils(report: &Report, map: Option<&HexMap>) -> Self {
        let councils = report.night.councils();
        let in_blocks = || Self::in_blocks(&council_blocks(councils), 1);
        let tiling = map.map_or_else(in_blocks, |map| {
            let (mut tiles, mut unplaced) = (blank_tiles(map), Vec::new());
            for (number, Council { name, .. }) in councils.iter().enumerate() {
                if !place(&mut tiles, map.hex_of_council(name), Area::Council(number)) {
                    unplaced.push(name.written());
                }
            }
            Self::on_map(map, tiles, unplaced, "council", in_blocks)
        });
        Self { is_of_councils: true, ..tiling }
    }

    /// Councils and constituencies, say, have some names in common, so a few matches make no map.
    fn on_map(
        map: &HexMap,
        tiles: Vec<Tile>,
        unplaced: Vec<&str>,
        noun: &str,
        in_blocks: impl Fn() -> Self,
    ) -> Self {
        let placed = tiles.iter().filter(|tile| tile.area.is_some()).count();
        if 2 * placed < (placed + unplaced.len()).min(map.hexes().len()) {
            return Self {
                mismatch: Some(mismatch(map, &unplaced, noun, Some(placed))),
                ..in_blocks()
            };
        }
        Self {
            is_map: true,
            missing: unplaced.len(),
            mismatch: (!unplaced.is_empty()).then(|| mismatch(map, &unplaced, noun, None)),
            credit: map.is_public.then_some(CREDIT),
            outlines: if map.is_pointed() { &POINTED } else { &FLAT },
            ..Self::of_tiles(tiles)
        }
    }

    fn of_tiles(tiles: Vec<Tile>) -> Self {
        let span = |along: fn(&Tile) -> i32| {
            let [first, last] = [tiles.iter().map(along).min(), tiles.iter().map(along).max()];
            (first.unwrap_or(0) - UNIT, last.unwrap_or(0) - first.unwrap_or(0) + 2 * UNIT)
        };
        let ((left, width), (top, height)) = (span(|it| it.centre.0), span(|it| it.centre.1));
        Self {
            tiles,
            labels: Vec::new(),
            label_size: 0,
            label_room: 0,
            bounds: Bounds { left, top, width, height },
            is_map: false,
            is_of_councils: false,
            missing: 0,
            mismatch: None,
            credit: None,
            outlines: &POINTED,
        }
    }

    fn in_blocks(blocks: &[Block], abreast: usize) -> Self {
        let largest = blocks.iter().map(|(_, places)| places.len()).max().unwrap_or(0);
        let columns =
            if abreast == 1 { (2 * largest).isqrt().max(8) } else { largest.isqrt().max(7) + 2 };
        let block_width = (columns as i32 + 1) * UNIT;
        let label_size = abreast as i32 * block_width / 30;
        let (mut tiles, mut labels, mut top) = (Vec::new(), Vec::new(), 0);
        for shelf in blocks.chunks(abreast) {
            let (baseline, first_row) = (top + label_size, top + label_size + ROW);
            for (left, (name, places)) in (0..).step_by(block_width as usize).zip(shelf) {
                labels.push(((left - 40, baseline), name.clone()));
                for (number, &area) in places.iter().enumerate() {
                    let (row, column) = ((number / columns) as i32, (number % columns) as i32);
                    let centre = (left + column * UNIT + row % 2 * UNIT / 2, first_row + row * ROW);
                    top = top.max(centre.1 + UNIT);
                    tiles.push(Tile { centre, area: Some(area) });
                }
            }
        }
        let bounds =
            Bounds { left: -UNIT / 2, top: 0, width: abreast as i32 * block_width, height: top };
        let label_room = block_width - UNIT / 2;
        Self { labels, label_size, label_room, bounds, ..Self::of_tiles(tiles) }
    }

    /// What its hexagons are counted in.
    pub fn unit(&self) -> &'static str {
        if self.is_of_councils { "council" } else { "seat" }
    }

    /// What one hexagon is.
    pub fn noun(&self, report: &Report) -> &'static str {
        match report.night.kind() {
            ElectionKind::Councils if self.is_of_councils => "council",
            ElectionKind::Councils => "ward",
            _ => "contest",
        }
    }

    /// As much of a block's label as there is room for.
    pub fn fitted(&self, label: &str) -> String {
        // A letter is at most about three fifths as wide as the type is tall.
        let letters = (self.label_room * 5 / 3 / self.label_size.max(1)) as usize;
        match label.char_indices().nth(letters) {
            Some((end, _)) => format!("{}…", label[..end].trim_end()),
            None => label.into(),
        }
    }

    /// A tile's outline, as SVG path data.
    pub fn path(&self, tile: &Tile) -> String {
        format!("M{} {}{}", tile.centre.0, tile.centre.1, self.outlines.whole)
    }

    /// The solid mark on a doubted, leading or held seat's tile. It can leave room for the seat's name.
    pub(super) fn mark(&self, tile: &Tile, fill: Fill, is_named: bool) -> Option<String> {
        let mark = match (fill, is_named) {
            (Fill::Solid | Fill::Hollow, _) => return None,
            (Fill::Doubted, false) => SPOT,
            (Fill::Doubted, true) => SPOT_AT_FOOT,
            (Fill::Leading, false) => self.outlines.lower_half,
            (Fill::Leading, true) => self.outlines.foot,
            (Fill::Held, false) => CROSS,
            (Fill::Held, true) => CROSS_AT_FOOT,
        };
        Some(format!("M{} {}{mark}", tile.centre.0, tile.centre.1))
    }

    /// The tile at this point of the plane.
    pub fn tile_at(&self, x: f64, y: f64) -> Option<&Tile> {
        let distance =
            |(across, down): (i32, i32)| (f64::from(across) - x).hypot(f64::from(down) - y);
        self.tiles.iter().find(|tile| distance(tile.centre) < f64::from(UNIT) * 0.55)
    }
}

/// A name, and the hexagons beneath it.
type Block = (String, Vec<Area>);

/// The seats' blocks, and how many stand side by side.
fn blocks(report: &Report, mut entries: Vec<Entry>) -> (Vec<Block>, usize) {
    let parties: Vec<&Party> =
        report.projections().iter().take(MOST_RANKED).map(|it| &it.party).collect();
    let rank = |entry: &Entry| {
        let party = match entry.status() {
            Some(Status::Leading) => entry.seat()?.leader(),
            _ => entry.winner(),
        };
        parties.iter().position(|it| party == Some(it))
    };
    let is_held = |entry: &Entry| matches!(entry.status(), Some(Status::Held));
    entries.sort_by_cached_key(|it| {
        (is_held(it), rank(it).unwrap_or(usize::MAX), it.result().is_none())
    });
    let is_by_region = (2..=MOST_REGIONS).contains(&report.regions().len());
    let mut blocks: Vec<Block> = Vec::new();
    for entry in entries {
        let name = match rank(&entry) {
            _ if is_by_region => entry.region().unwrap_or("Elsewhere").into(),
            Some(rank) if rank < OWN_BLOCKS => parties[rank].label(),
            _ if is_held(&entry) => "Held for checking".into(),
            _ if entry.seat().is_none() && entry.prediction().is_none() => "Awaited".into(),
            _ => "Others".into(),
        };
        match blocks.iter_mut().find(|(other, _)| *other == name) {
            Some((_, places)) => places.push(Area::Seat(entry.place())),
            None => blocks.push((name.into(), vec![Area::Seat(entry.place())])),
        }
    }
    if !is_by_region {
        return (blocks, 1);
    }
    blocks.sort_by_key(|(name, places)| (Reverse(places.len()), name.clone()));
    let abreast = blocks.len().min(3);
    (blocks, abreast)
}

/// A block for each party that controls a council, the largest first, and then the rest.
fn council_blocks(councils: &[Council]) -> Vec<Block> {
    let mut blocks: Vec<(Option<&Control>, Vec<Area>)> = Vec::new();
    for (number, control) in councils.iter().map(|it| it.control.as_ref()).enumerate() {
        match blocks.iter_mut().find(|(other, _)| *other == control) {
            Some((_, areas)) => areas.push(Area::Council(number)),
            None => blocks.push((control, vec![Area::Council(number)])),
        }
    }
    blocks.sort_by_key(|(control, areas)| {
        (control.is_none(), *control == Some(&Control::NoOverall), Reverse(areas.len()))
    });
    let name = |control: Option<&Control>| control.map_or("Not decided".into(), Control::label);
    blocks.into_iter().map(|(control, areas)| (name(control), areas)).collect()
}

fn blank_tiles(map: &HexMap) -> Vec<Tile> {
    let scaled = |length: f64| (length * f64::from(UNIT)).round() as i32;
    let centres = map.hexes().iter().map(|hex| (scaled(hex.centre.0), scaled(hex.centre.1)));
    centres.map(|centre| Tile { centre, area: None }).collect()
}

/// Puts the area on a hexagon if it has one that is free, and says whether it did.
fn place(tiles: &mut [Tile], hex: Option<usize>, area: Area) -> bool {
    let free = hex.filter(|&hex| tiles[hex].area.is_none());
    free.map(|hex| tiles[hex].area = Some(area)).is_some()
}

/// `too_few` is how many matched, if that was too few for the map to be drawn.
fn mismatch(map: &HexMap, unplaced: &[&str], noun: &str, too_few: Option<usize>) -> String {
    // Seats' own names have commas and "and" in them.
    let some_of = |names: &[&str]| match names.len().saturating_sub(MOST_NAMED) {
        0 => names.join("; "),
        more => format!("{}; and {} more", names[..MOST_NAMED].join("; "), number(more)),
    };
    let (names, lacked) = (some_of(unplaced), counted(unplaced.len(), noun));
    isolate_names(&match too_few {
        None => format!("Not on the hex map, by code or by name: {lacked} ({names})."),
        Some(0) => format!(
            "No {noun} matches the hex map by code or by name, so they are in blocks. The map has {}.",
            some_of(&map.hexes().iter().map(|hex| hex.name.written()).collect::<Vec<_>>())
        ),
        Some(placed) => format!(
            "The hex map matches only {}, by code or by name, so they are in blocks. It lacks {lacked} ({names}).",
            counted(placed, noun)
        ),
    })
}
