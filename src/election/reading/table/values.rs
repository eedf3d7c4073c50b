//! Making sense of single cells. Rubbish in one that is optional is cleaned or left out.

use crate::election::model::{Name, Stage, fold, unguarded};
use crate::election::reading::count::has_digit;
use crate::election::reading::lines::{SPREADSHEET_ERRORS, is_space};

/// The most characters kept of a name.
const LONGEST_NAME: usize = 200;

/// A cell's words, without anything that cannot be printed.
pub(super) fn cleaned(cell: &str) -> String {
    if cell.is_empty() || SPREADSHEET_ERRORS.contains(&cell) {
        return String::new();
    }
    if is_clean(cell) {
        return cell.into();
    }
    let decoded = decoded_twice(cell);
    let text = unguarded(decoded.as_deref().unwrap_or(cell));
    let text = text.strip_prefix('“').and_then(|text| text.strip_suffix('”')).unwrap_or(&text);
    let words: Vec<&str> = text.trim_matches(is_space).split_whitespace().collect();
    let is_printable = |c: &char| !c.is_control() && *c != '\u{fffd}';
    words.join(" ").chars().filter(is_printable).take(LONGEST_NAME).collect()
}

/// Whether a cell is plain words with single spaces between them, as nearly every cell is.
fn is_clean(cell: &str) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_graphic() && *byte != b'\'';
    let mut words = cell.as_bytes().split(|&byte| byte == b' ');
    cell.len() <= LONGEST_NAME && words.all(|word| !word.is_empty() && word.iter().all(is_plain))
}

/// The text that was meant by `Ã©` and the like, which is UTF-8 that was once read as Latin-1.
fn decoded_twice(text: &str) -> Option<String> {
    let bytes: Option<Vec<u8>> = text.chars().map(|c| u8::try_from(c).ok()).collect();
    String::from_utf8(bytes.filter(|bytes| !bytes.is_ascii())?).ok()
}

/// A code or a region, unless the cell is empty or only stands in for one.
pub(super) fn optional_name(text: &str) -> Option<Name> {
    let name = Name::new(text);
    let is_stand_in =
        ["", "null", "nan", "none"].contains(&name.key()) || text.eq_ignore_ascii_case("n/a");
    (!is_stand_in).then_some(name)
}

/// Whether a cell has the look of a code: one word, with a digit in it.
pub(super) fn resembles_id(cell: &str) -> bool {
    has_digit(cell) && !cell.contains(' ')
}

/// Whether a cell is blank, or has a dash for "no figure".
pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

/// Whether a flag is set.
pub(super) fn is_yes(cell: &str) -> bool {
    const YES: [&str; 12] =
        ["true", "t", "yes", "y", "1", "x", "elected", "won", "winner", "oui", "vrai", "wahr"];
    matches!(cell, "*" | "✓" | "1.0") || (cell != "-1" && YES.contains(&fold(cell).as_str()))
}

/// Whether a cell that should hold votes says that there was no poll.
pub(super) fn says_unopposed(cell: &str) -> bool {
    ["unopposed", "uncontested", "acclaimed"].iter().any(|word| word.eq_ignore_ascii_case(cell))
}

pub(super) fn stage(cell: &str) -> Option<Stage> {
    let key = fold(cell);
    let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
    if has(&["prelim", "provisional", "unofficial", "initial", "uncertified", "unconfirmed"]) {
        Some(Stage::Preliminary)
    } else if has(&["certifi", "judici", "recount"]) {
        Some(Stage::Certified)
    } else if has(&["valid", "official", "final", "confirmed"]) {
        Some(Stage::Validated)
    } else {
        None
    }
}
