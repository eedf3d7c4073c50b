//! Counts of votes as people write them, and things that only look like counts.

use crate::election::name::{fold, is_letter};
use crate::election::party::Party;

const LARGEST: u64 = 999_999_999;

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

/// Why some text is not a count. Each finishes the sentence `given as "…", which …`.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(in crate::election) enum BadCount {
    #[error("is not a number")]
    NotANumber,
    #[error("is less than nothing")]
    Negative,
    #[error("is more than any seat could have")]
    TooLarge,
    #[error("is not a whole number (if the dot or comma marks thousands, leave it out)")]
    Fraction,
    #[error("is a spreadsheet's shorthand and may have been rounded")]
    Rounded,
}

pub(super) fn read_count(text: &str) -> Result<u32, BadCount> {
    if let Some(count) = whole(text).or_else(|| whole(without_decimal_zeros(text)?)) {
        return u32::try_from(count).ok().filter(|_| count <= LARGEST).ok_or(BadCount::TooLarge);
    }
    let decimal = |text: &str| {
        text.rsplit_once(['.', ',']).is_some_and(|(a, b)| whole(a).is_some() && is_digits(b))
    };
    let rounded =
        |(a, b): (&str, &str)| (is_digits(a) || decimal(a)) && is_digits(b.trim_start_matches('+'));
    Err(match text {
        _ if !text.ends_with(|c: char| c.is_ascii_digit()) => BadCount::NotANumber,
        _ if text.strip_prefix(['-', '−']).and_then(whole).is_some() => BadCount::Negative,
        _ if text.split_once(['E', 'e']).is_some_and(rounded) => BadCount::Rounded,
        _ if decimal(text) => BadCount::Fraction,
        _ => BadCount::NotANumber,
    })
}

/// Digits, either all together or in threes.
fn whole(text: &str) -> Option<u64> {
    let mut groups = text.split([',', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’']);
    let first = groups.next().filter(|first| is_digits(first))?;
    let grouped = first.len() <= 3 && !first.starts_with('0');
    groups.all(|group| grouped && group.len() == 3 && is_digits(group)).then(|| {
        let digits = text.bytes().filter(u8::is_ascii_digit);
        digits.fold(0, |count, digit| (count * 10 + u64::from(digit - b'0')).min(LARGEST + 1))
    })
}

/// `17803.0` is a count, but `17.000` might be seventeen or seventeen thousand.
fn without_decimal_zeros(text: &str) -> Option<&str> {
    let (number, zeros) = text.rsplit_once(['.', ','])?;
    let comma = text[number.len()..].starts_with(',');
    // With a comma, `17,00` is as likely to be `17,000` cut short.
    let might_be_thousands = if comma {
        !is_digits(number) || number.len() <= 3 || zeros.len() > 2
    } else {
        zeros.len() == 3 && number.len() <= 3
    };
    (!zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0') && !might_be_thousands)
        .then_some(number)
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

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
