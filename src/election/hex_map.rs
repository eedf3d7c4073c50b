//! A map with one hexagon a seat, read from HexJSON.

use serde_json::Value;

use super::entry::Method;
use super::name::{Index, Name};
use super::night::Night;
use super::reading::Refusal;

const MOST_HEXES: usize = 5000;
/// Far more than that many hexes need, and little enough to read without a pause.
const LARGEST_FILE: usize = 4 * 1024 * 1024;
const FURTHEST: f64 = 10_000.0;
const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// Where each seat lies.
#[derive(Debug)]
pub struct HexMap {
    hexes: Vec<Hex>,
    index: Index,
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
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        let json =
            (bytes.len() <= LARGEST_FILE).then(|| serde_json::from_slice(bytes).ok()).flatten();
        json.and_then(|json| Self::from_json(&json)).ok_or(Refusal::NotAMap)
    }

    fn from_json(json: &Value) -> Option<Self> {
        let (shifted, pointed) = match json.get("layout")?.as_str()? {
            "odd-r" => (1.0, true),
            "even-r" => (0.0, true),
            "odd-q" => (1.0, false),
            "even-q" => (0.0, false),
            _ => return None,
        };
        let listed = json
            .get("hexes")?
            .as_object()
            .filter(|hexes| (1..=MOST_HEXES).contains(&hexes.len()))?;
        let mut map = Self { hexes: Vec::new(), index: Index::new(), pointed };
        for (key, hex) in listed {
            let number = |key| hex.get(key)?.as_f64().filter(|number| number.abs() <= FURTHEST);
            let (q, r) = (number("q")?, number("r")?);
            let offset = |line: f64| if (line as i32 & 1) as f64 == shifted { 0.5 } else { 0.0 };
            // HexJSON's rows count upwards, and a screen's downwards.
            let centre = if pointed {
                (q + offset(r), -r * ROW_HEIGHT)
            } else {
                (q * ROW_HEIGHT, -r - offset(q))
            };
            let name =
                Name::new(hex.get("n").or(hex.get("name")).and_then(Value::as_str).unwrap_or(key));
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

    /// For each hexagon, its seat's place for [`Night::entry`], if the night has that seat.
    pub fn places(&self, night: &Night) -> Vec<Option<usize>> {
        let mut places = vec![None; self.hexes.len()];
        for (place, entry) in night.entries(Method::AverageSwing).enumerate() {
            if let Some(&hex) =
                self.index.get(entry.known_as()).or_else(|| self.index.get(entry.known_before_as()))
            {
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
