//! A map with one hexagon a seat, read from HexJSON.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::report::{Method, Report};
use crate::election::model::{Name, NameIndex};
use crate::election::results::Night;

const MOST_HEXES: usize = 5000;
/// Far more than that many hexes need, and little enough to read without a pause.
const LARGEST_FILE: usize = 4 * 1024 * 1024;
const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// Not a map that we can draw.
#[derive(Debug, thiserror::Error)]
#[error(
    "This is not a hex map that the desk can draw. Use a HexJSON file with a layout, and a name, q and r for each of at most 5,000 seats."
)]
pub struct NotAMap;

/// Where each seat lies.
#[derive(Debug)]
pub struct HexMap {
    hexes: Vec<Hex>,
    index: NameIndex,
    pointed: bool,
}

/// One seat's place on a [`HexMap`].
#[derive(Debug)]
pub struct Hex {
    name: Name,
    centre: (f64, f64),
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
            "odd-r" => (1.0, true),
            "even-r" => (0.0, true),
            "odd-q" => (1.0, false),
            "even-q" => (0.0, false),
            _ => return None,
        };
        let listed = Some(json.hexes.0).filter(|hexes| (1..=MOST_HEXES).contains(&hexes.len()))?;
        let mut map = Self { hexes: Vec::new(), index: NameIndex::new(), pointed };
        for (key, hex) in listed {
            let (q, r) = (f64::from(hex.q), f64::from(hex.r));
            let offset = |line: f64| if (line as i32 & 1) as f64 == shifted { 0.5 } else { 0.0 };
            // HexJSON's rows count upwards, and a screen's downwards.
            let centre = if pointed {
                (q + offset(r), -r * ROW_HEIGHT)
            } else {
                (q * ROW_HEIGHT, -r - offset(q))
            };
            let name = Name::new(&hex.n.or(hex.name).unwrap_or(key));
            map.index.insert(name.clone(), map.hexes.len());
            map.hexes.push(Hex { name, centre });
        }
        Some(map)
    }

    /// Every hexagon.
    pub fn hexes(&self) -> &[Hex] {
        &self.hexes
    }

    /// Whether the hexagons have a corner at the top, rather than a side.
    pub fn is_pointed(&self) -> bool {
        self.pointed
    }

    /// For each hexagon, its seat's place for [`Report::entry`], if the night has that seat.
    pub fn places(&self, night: &Night) -> Vec<Option<usize>> {
        let mut places = vec![None; self.hexes.len()];
        for (place, entry) in Report::new(night, Method::AverageSwing).entries().enumerate() {
            let last_time = entry.before().map(|before| &before.name);
            let mut names = night.spellings(entry.known_as()).chain(last_time);
            if let Some(&hex) = names.find_map(|name| self.index.get(name)) {
                places[hex].get_or_insert(place);
            }
        }
        places
    }
}

impl Hex {
    /// The seat's name on the map.
    pub fn name(&self) -> &str {
        self.name.written()
    }

    /// Its centre, rightwards and downwards, with neighbours one unit apart.
    pub fn centre(&self) -> (f64, f64) {
        self.centre
    }
}

#[derive(Deserialize)]
struct HexJson {
    layout: String,
    hexes: Listed,
}

#[derive(Deserialize)]
struct Listing {
    q: i16,
    r: i16,
    n: Option<String>,
    name: Option<String>,
}

/// The hexes by key. A `BTreeMap` would do, but adds several kilobytes to the page.
struct Listed(Vec<(String, Listing)>);

impl<'de> Deserialize<'de> for Listed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Listed {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("hexes")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut hexes: A) -> Result<Self, A::Error> {
        while let Some(hex) = hexes.next_entry()? {
            self.0.push(hex);
        }
        Ok(self)
    }
}
