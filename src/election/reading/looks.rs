//! Telling names, counts, codes and totals apart by the look of them.

use super::count::{has_digit, is_digits, read_count};
use crate::election::model::{Party, fold, is_letter};

/// What people put where a count should be.
const STAND_INS: [&str; 20] = [
    "na", "nan", "null", "none", "nil", "tbc", "tba", "pending", "unknown", "zero", "one", "two",
    "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

const TOTALS: [&str; 11] = [
    "total",
    "totals",
    "grand total",
    "total votes",
    "valid votes",
    "turnout",
    "electorate",
    "spoilt",
    "spoilt ballots",
    "rejected",
    "rejected ballots",
];

/// Whether this is a count, or somebody's try at one, and so no part of a seat's name.
pub(super) fn resembles_count(text: &str) -> bool {
    if !has_digit(text) {
        return !text.contains(is_letter) || STAND_INS.contains(&fold(text).as_str());
    }
    !text.starts_with(is_letter) || (!text.contains(' ') && mostly_digits(text))
}

/// Whether this labels a figure that is nobody's votes, such as a line of sums.
pub(super) fn is_total(text: &str) -> bool {
    TOTALS.iter().any(|total| total.eq_ignore_ascii_case(text.trim_end_matches(':')))
}

/// The words before a sizeable count that has run into them, as in `Gower 15862`.
pub(super) fn before_count(text: &str) -> Option<&str> {
    let (words, count) = text.rsplit_once(' ')?;
    (count.len() >= 3 && read_count(count).is_ok()).then_some(words)
}

/// Whether this could be a party's code. Real ones include `C28` and `Ref 2000`.
pub(super) fn resembles_code(text: &str) -> bool {
    text.starts_with(is_letter) || !mostly_digits(text)
}

fn mostly_digits(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    text.chars().filter(|&c| is_letter(c) && !matches!(c, 'O' | 'o' | 'l' | 'I')).count() <= digits
        && (digits > 0 || !text.contains(is_letter))
}

/// Whether one cell holds a count beside a known party, as it does when commas are missing.
///
/// A name may end in a party's name and a number (`Wood Green 2`), but not in its code.
pub(super) fn runs_together(text: &str) -> bool {
    if !has_digit(text) {
        return false;
    }
    let words: Vec<&str> = text
        .split([' ', '\u{a0}', '\t', ',', ';', '|', ':'])
        .filter(|word| !word.is_empty())
        .collect();
    let beside = |pair: &[&str]| {
        (is_digits(pair[0]) && Party::known(pair[1]).is_some())
            || (is_digits(pair[1]) && Party::with_code(pair[0]).is_some())
    };
    let party_then_count = text
        .rsplit_once(' ')
        .is_some_and(|(party, count)| read_count(count).is_ok() && Party::known(party).is_some());
    party_then_count || words.windows(2).any(beside)
}

/// The last part of a name such as `Gower, XYZ`, if it looks more like a party's code.
/// Two capitals do not, since they may be a point of the compass.
pub(super) fn code_ending(name: &str) -> Option<&str> {
    let (start, last) = name.rsplit_once(", ")?;
    let is_code = last.len() >= 3 && last.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_code && start.bytes().any(|byte| byte.is_ascii_lowercase())).then_some(last)
}
