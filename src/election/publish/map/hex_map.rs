//! A map with one hexagon a seat, read from HexJSON.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::region_codes::region_name;
use crate::election::model::{Name, NameIndex, Returns, Role, SeatVotes};
use crate::election::publish::entry::Entry;

const MOST_HEXES: usize = 5000;
/// Far more than that many hexes need, and little enough to read without a pause.
const LARGEST_FILE: usize = 4 * 1024 * 1024;
const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// Not a map that we can draw.
#[derive(Debug, thiserror::Error)]
#[error(
    "This is not a hex map that the desk can draw. Use a HexJSON file with a layout, and a name, q and r for each of at most 5,000 seats."
)]
pub(crate) struct NotAMap;

/// Where each seat lies.
#[derive(Debug)]
pub(crate) struct HexMap {
    hexes: Vec<Hex>,
    index: NameIndex,
    pointed: bool,
}

/// One seat's place on a [`HexMap`].
#[derive(Debug)]
pub(crate) struct Hex {
    /// Rightwards and downwards, with neighbours one unit apart.
    pub centre: (f64, f64),
    region: Option<String>,
}

#[derive(Deserialize)]
struct HexJson<'a> {
    layout: String,
    #[serde(borrow)]
    hexes: BTreeMap<String, Listing<'a>>,
}

#[derive(Deserialize)]
struct Listing<'a> {
    q: i16,
    r: i16,
    n: Option<String>,
    name: Option<String>,
    // Publishers put anything under these two keys, and only text is a region.
    #[serde(borrow)]
    region: Option<&'a RawValue>,
    #[serde(borrow)]
    a: Option<&'a RawValue>,
}

impl HexMap {
    /// Reads a HexJSON file. A hex is named by its `n` or `name`, or else by its key.
    pub fn read(bytes: &[u8]) -> Result<Self, NotAMap> {
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        let json = (bytes.len() <= LARGEST_FILE)
            .then(|| serde_json::from_str(str::from_utf8(bytes).ok()?).ok())
            .flatten();
        json.and_then(Self::from_json).ok_or(NotAMap)
    }

    fn from_json(json: HexJson) -> Option<Self> {
        let (shifted, pointed) = match json.layout.as_str() {
            "odd-r" => (1, true),
            "even-r" => (0, true),
            "odd-q" => (1, false),
            "even-q" => (0, false),
            _ => return None,
        };
        let listed = Some(json.hexes).filter(|hexes| (1..=MOST_HEXES).contains(&hexes.len()))?;
        let mut map = Self { hexes: Vec::new(), index: NameIndex::new(), pointed };
        for (key, hex) in listed {
            let (q, r) = (f64::from(hex.q), f64::from(hex.r));
            let offset = |line: i16| if line & 1 == shifted { 0.5 } else { 0.0 };
            // HexJSON's rows count upwards, and a screen's downwards.
            let centre = if pointed {
                (q + offset(hex.r), -r * ROW_HEIGHT)
            } else {
                (q * ROW_HEIGHT, -r - offset(hex.q))
            };
            let region = hex.region.or(hex.a).and_then(|it| serde_json::from_str(it.get()).ok());
            let name = Name::new(&hex.n.or(hex.name).unwrap_or(key));
            map.index.insert(name, map.hexes.len());
            map.hexes.push(Hex { centre, region });
        }
        map.spell_out_regions();
        Some(map)
    }

    /// "WA" is Wales only on a map where every other code is a UK region too.
    fn spell_out_regions(&mut self) {
        let mut codes = self.hexes.iter().filter_map(|hex| hex.region.as_deref());
        if codes.all(|code| region_name(code).is_some()) {
            for hex in &mut self.hexes {
                hex.region = hex.region.as_deref().and_then(region_name).map(String::from);
            }
        }
    }

    /// Every hexagon.
    pub fn hexes(&self) -> &[Hex] {
        &self.hexes
    }

    /// Whether the hexagons have a corner at the top, rather than a side.
    pub fn is_pointed(&self) -> bool {
        self.pointed
    }

    /// Which of [`Self::hexes`] is this seat's, by any of its names.
    pub(super) fn hex_of(&self, entry: Entry) -> Option<usize> {
        let last_time = entry.before().map(|before| &before.name);
        let mut names = entry.report.night.spellings(entry.known_as()).chain(last_time);
        names.find_map(|name| self.index.get(name).copied())
    }

    /// The same results with this map's regions, unless it has regions of its own.
    pub fn lend_regions(&self, file: &Rc<Returns>) -> Rc<Returns> {
        let has_regions = self.hexes.iter().any(|hex| hex.region.is_some());
        if !has_regions
            || !matches!(file.role, Role::Results | Role::Previous)
            || file.seats.iter().any(|seat| seat.details.region.is_some())
        {
            return file.clone();
        }
        let mut file = Returns::clone(file);
        for seat in &mut file.seats {
            let region =
                self.index.get(&seat.name).and_then(|&hex| self.hexes[hex].region.as_ref());
            if let Some(region) = region {
                Rc::<SeatVotes>::make_mut(seat).details.region = Some(Name::new(region));
            }
        }
        Rc::new(file)
    }
}
