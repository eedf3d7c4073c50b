//! A map with one hexagon a seat, read from HexJSON, and finding a seat on it.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::catalogue::PublicMap;
use crate::election::model::{Name, Returns, Role, SeatVotes, place_name};
use crate::election::publish::entry::Entry;

const MOST_HEXES: usize = 5000;
/// Far more than that many hexes need, and little enough to read without a pause.
const LARGEST_FILE: usize = 4 * 1024 * 1024;
const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;
/// Each UK region's name, its usual initials, and the Office for National Statistics' code.
const REGIONS: [(&str, &str, &str); 12] = [
    ("North East", "NE", "E12000001"),
    ("North West", "NW", "E12000002"),
    ("Yorkshire and The Humber", "YH", "E12000003"),
    ("East Midlands", "EM", "E12000004"),
    ("West Midlands", "WM", "E12000005"),
    ("East", "EA", "E12000006"),
    ("London", "LO", "E12000007"),
    ("South East", "SE", "E12000008"),
    ("South West", "SW", "E12000009"),
    ("Northern Ireland", "NI", "N92000002"),
    ("Scotland", "SC", "S92000003"),
    ("Wales", "WA", "W92000004"),
];

/// Not a map that we can draw.
#[derive(Debug, thiserror::Error)]
#[error(
    "This is not a hex map that the desk can draw. Use a HexJSON file with a layout, and a q and r for each of at most 5,000 seats."
)]
pub(crate) struct NotAMap;

/// Where each seat lies.
#[derive(Debug)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct HexMap {
    hexes: Vec<Hex>,
    #[rkyv(with = rkyv::with::AsVec)]
    by_code: Index,
    #[rkyv(with = rkyv::with::AsVec)]
    by_name: Index,
    /// By name without such words as "City of".
    #[rkyv(with = rkyv::with::AsVec)]
    by_place: Index,
    pointed: bool,
    /// Whether it is a [`PublicMap`], whose makers are credited.
    pub(super) is_public: bool,
}

/// Which hexagon has each code or name. It is `None` where several share it.
type Index = HashMap<Name, Option<usize>>;

/// One seat's place on a [`HexMap`].
#[derive(Debug)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Hex {
    /// Rightwards and downwards, with neighbours one unit apart.
    pub centre: (f64, f64),
    /// Its key, if it has no name.
    pub name: Name,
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
    /// Reads a HexJSON file. A hex's key is its code, and its `n` or `name` is its name.
    pub fn read(bytes: &[u8]) -> Result<Self, NotAMap> {
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        let json = (bytes.len() <= LARGEST_FILE)
            .then(|| serde_json::from_str(str::from_utf8(bytes).ok()?).ok())
            .flatten();
        json.and_then(Self::from_json).ok_or(NotAMap)
    }

    /// The same, knowing the name of its file.
    #[must_use]
    pub fn named(self, file: &str) -> Self {
        Self { is_public: PublicMap::is_named(file), ..self }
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
        let mut map = Self {
            hexes: Vec::new(),
            by_code: Index::new(),
            by_name: Index::new(),
            by_place: Index::new(),
            pointed,
            is_public: false,
        };
        for (number, (key, hex)) in listed.into_iter().enumerate() {
            let (q, r) = (f64::from(hex.q), f64::from(hex.r));
            let offset = |line: i16| if line & 1 == shifted { 0.5 } else { 0.0 };
            // HexJSON's rows count upwards, and a screen's downwards.
            let centre = if pointed {
                (q + offset(hex.r), -r * ROW_HEIGHT)
            } else {
                (q * ROW_HEIGHT, -r - offset(hex.q))
            };
            let region = hex.region.or(hex.a).and_then(|it| serde_json::from_str(it.get()).ok());
            let name = Name::new(hex.n.or(hex.name).as_ref().unwrap_or(&key));
            for (index, name) in [
                (&mut map.by_code, Name::new(&key)),
                (&mut map.by_name, name.clone()),
                (&mut map.by_place, Name::new(&place_name(name.written()))),
            ] {
                index.entry(name).and_modify(|shared| *shared = None).or_insert(Some(number));
            }
            map.hexes.push(Hex { centre, name, region });
        }
        map.spell_out_regions();
        Some(map)
    }

    /// "WA" is Wales only on a map where every other code is a UK region too.
    fn spell_out_regions(&mut self) {
        let region_name = |code: &str| {
            let found =
                REGIONS.iter().find(|(_, initials, number)| [*initials, *number].contains(&code));
            found.map(|(name, ..)| (*name).to_owned())
        };
        let mut codes = self.hexes.iter().filter_map(|hex| hex.region.as_deref());
        if codes.all(|code| region_name(code).is_some()) {
            for hex in &mut self.hexes {
                hex.region = hex.region.as_deref().and_then(region_name);
            }
        }
    }

    pub(super) fn hexes(&self) -> &[Hex] {
        &self.hexes
    }

    /// Whether the hexagons have a corner at the top, rather than a side.
    pub(super) fn is_pointed(&self) -> bool {
        self.pointed
    }

    /// Which of [`Self::hexes`] has this seat's code, tonight's or else last time's.
    pub(super) fn hex_with_code(&self, entry: Entry) -> Option<usize> {
        let tonight = entry.seat().map(|seat| &*seat.now).or(entry.ballot_paper());
        tonight.into_iter().chain(entry.before()).find_map(|seat| self.with_code(seat))
    }

    /// Which has any of its names, and shares that name with no other.
    pub(super) fn hex_with_name(&self, entry: Entry) -> Option<usize> {
        let last_time = entry.before().map(|before| &before.name);
        entry
            .night
            .spellings(entry.known_as())
            .chain(last_time)
            .find_map(|name| self.with_name(name))
    }

    pub(super) fn hex_of_council(&self, council: &Name) -> Option<usize> {
        let by_place = || *self.by_place.get(&Name::new(&place_name(council.written())))?;
        self.with_name(council).or_else(by_place)
    }

    /// Whether this seat's name does not say which hexagon, or which seat, is meant.
    pub(super) fn is_ambiguous(&self, entry: Entry) -> bool {
        let seat = entry.seat().map(|seat| &*seat.now).or(entry.before());
        let shared = seat.and_then(|seat| seat.details.shared_name.as_ref());
        shared.is_some_and(|name| self.by_name.contains_key(name))
            || self.by_name.get(entry.known_as()) == Some(&None)
    }

    fn with_code(&self, seat: &SeatVotes) -> Option<usize> {
        let code = seat.details.id.as_ref()?;
        let hex = (*self.by_code.get(code)?)?;
        // Bare numbers are reused after a boundary review, so a name outranks one.
        let is_bare_number = code.key().bytes().all(|byte| byte.is_ascii_digit());
        let is_named_elsewhere = || self.with_name(&seat.name).is_some_and(|other| other != hex);
        (!is_bare_number || !is_named_elsewhere()).then_some(hex)
    }

    /// A feed has no column for codes, so it may give one in place of the name.
    fn with_name(&self, name: &Name) -> Option<usize> {
        *self.by_name.get(name).or_else(|| self.by_code.get(name))?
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
            let hex = self.with_code(seat).or_else(|| self.with_name(&seat.name));
            if let Some(region) = hex.and_then(|hex| self.hexes[hex].region.as_ref()) {
                Rc::<SeatVotes>::make_mut(seat).details.region = Some(Name::new(region));
            }
        }
        Rc::new(file)
    }
}
