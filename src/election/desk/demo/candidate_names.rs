//! Candidates' names that nobody could take for real people's.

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
