//! Invented names for places, and names for candidates that nobody could take for real people's.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// What may follow a town's name to make a seat's. Most have nothing.
const DISTRICTS: [&str; 7] =
    [" North", " South", " East", " West", " Central", " Valley", " and District"];
const CHANCE_OF_DISTRICT: f64 = 0.35;

/// The parts that one nation's names are made of, with spaces between them.
pub(super) struct NameParts {
    pub starts: &'static str,
    pub ends: &'static str,
}

impl NameParts {
    pub(super) fn unused_names(&self) -> UnusedNames {
        let mut towns = Vec::new();
        for start in self.starts.split(' ') {
            for end in self.ends.split(' ') {
                towns.push([start, end].concat());
            }
        }
        UnusedNames { towns }
    }
}

/// The names that have not been used yet.
pub(super) struct UnusedNames {
    towns: Vec<String>,
}

impl UnusedNames {
    /// A new name. Every nation has more towns than seats.
    pub(super) fn draw(&mut self, rng: &mut Xoshiro256PlusPlus) -> String {
        let town = self.towns.swap_remove(pick(self.towns.len(), rng));
        if rng.random::<f64>() < CHANCE_OF_DISTRICT {
            town + DISTRICTS[pick(DISTRICTS.len(), rng)]
        } else {
            town
        }
    }
}

/// A place in a list. Sampling a `usize` would give different names in the page and natively.
fn pick(length: usize, rng: &mut Xoshiro256PlusPlus) -> usize {
    (rng.random::<f64>() * length as f64) as usize
}

const GIVEN_NAMES: [&str; 48] = [
    "Ada", "Alf", "Amir", "Bea", "Bram", "Cleo", "Col", "Dara", "Dev", "Edie", "Eli", "Fay",
    "Finn", "Gil", "Gwen", "Hal", "Hana", "Ida", "Ivo", "Jo", "Jun", "Kit", "Kofi", "Lena", "Lou",
    "Max", "Mina", "Ned", "Nia", "Olu", "Otto", "Pia", "Pip", "Quin", "Raj", "Rosa", "Sam", "Suki",
    "Tam", "Tess", "Ulla", "Uri", "Val", "Vera", "Wes", "Wyn", "Yara", "Zed",
];

const SURNAME_STARTS: [&str; 13] = [
    "Figment",
    "Pretend",
    "Notreal",
    "Madeup",
    "Fiction",
    "Unreal",
    "Example",
    "Specimen",
    "Nobody",
    "Imagin",
    "Dummy",
    "Placehold",
    "Invent",
];

const SURNAME_ENDS: [&str; 8] = ["son", "ington", "worth", "by", "field", "wick", "combe", "shaw"];

/// No ballot paper is longer.
const MOST_CANDIDATES: usize = 7;

/// A prime. Stepping through the names by so many at a time visits each once, in no obvious order.
const STEP: usize = 1877;

/// The name of the candidate at this place on this seat's ballot paper. No two are the same.
pub(super) fn candidate_name(seat: usize, place: usize) -> String {
    let surnames = SURNAME_STARTS.len() * SURNAME_ENDS.len();
    let number = (seat * MOST_CANDIDATES + place) * STEP % (GIVEN_NAMES.len() * surnames);
    let (given, surname) = (number / surnames, number % surnames);
    let (end, start) = (surname / SURNAME_STARTS.len(), surname % SURNAME_STARTS.len());
    format!("{} {}{}", GIVEN_NAMES[given], SURNAME_STARTS[start], SURNAME_ENDS[end])
}
