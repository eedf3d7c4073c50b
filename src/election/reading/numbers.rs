//! Counts of votes as people write them, and telling them from names and codes by their look.

use unicode_normalization::UnicodeNormalization;

use super::lines::UNSAVED_FORMULA;
use crate::election::model::{Party, fold, is_letter};

const LARGEST: u64 = 999_999_999;

/// Why some text is not a count. Each finishes the sentence `given as "…", which …`.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadCount {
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
    #[error("is a formula whose answer was not saved (open the workbook and save it again)")]
    UnsavedFormula,
}

pub(super) fn read_count(text: &str) -> Result<u32, BadCount> {
    // East Asian keyboards type full-width digits.
    if text.contains(|c| ('０'..='９').contains(&c)) {
        return read_count(&text.nfkc().collect::<String>());
    }
    if let Some(count) = whole(text).or_else(|| whole(without_decimal_zeros(text)?)) {
        return u32::try_from(count).ok().filter(|_| count <= LARGEST).ok_or(BadCount::TooLarge);
    }
    let decimal = |text: &str| {
        text.rsplit_once(['.', ',']).is_some_and(|(a, b)| whole(a).is_some() && is_digits(b))
    };
    let rounded =
        |(a, b): (&str, &str)| (is_digits(a) || decimal(a)) && is_digits(b.trim_start_matches('+'));
    Err(match text {
        UNSAVED_FORMULA => BadCount::UnsavedFormula,
        _ if !text.ends_with(|c: char| c.is_ascii_digit()) => BadCount::NotANumber,
        _ if text.strip_prefix(['-', '−']).and_then(whole).is_some() => BadCount::Negative,
        _ if text.split_once(['E', 'e']).is_some_and(rounded) => BadCount::Rounded,
        _ if decimal(text) => BadCount::Fraction,
        _ => BadCount::NotANumber,
    })
}

/// Digits: all together, in threes, or in lakhs as India writes them (`4,30,847`).
fn whole(text: &str) -> Option<u64> {
    let mut groups = text.split([',', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’']);
    let first = groups.next().filter(|first| is_digits(first))?;
    let grouped = first.len() <= 3 && !first.starts_with('0');
    let fits = |group: &str, length: usize| grouped && group.len() == length && is_digits(group);
    let in_threes = groups.clone().all(|group| fits(group, 3));
    let mut in_lakhs = || {
        let ends_in_three = groups.next_back().is_some_and(|last| fits(last, 3));
        ends_in_three && first.len() <= 2 && groups.all(|group| fits(group, 2))
    };
    (in_threes || in_lakhs()).then(|| {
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

/// Whether these could be the two halves of a count such as `17,803`.
pub(super) fn is_split_count(thousands: &str, rest: &str) -> bool {
    thousands.len() <= 3 && rest.len() == 3 && is_digits(thousands) && is_digits(rest)
}

/// What people put where a count should be.
const STAND_INS: [&str; 20] = [
    "na", "nan", "null", "none", "nil", "tbc", "tba", "pending", "unknown", "zero", "one", "two",
    "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

/// Whether this is a count, or somebody's try at one, and so no part of a seat's name.
pub(super) fn resembles_count(text: &str) -> bool {
    if !has_digit(text) {
        return !text.contains(is_letter) || STAND_INS.contains(&fold(text).as_str());
    }
    !text.starts_with(is_letter) || (!text.contains(' ') && mostly_digits(text))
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
    let sizeable_count_beside_code = |pair: &[&str]| {
        let fits = |count: &str, code| is_sizeable(count) && Party::with_code(code).is_some();
        fits(pair[0], pair[1]) || fits(pair[1], pair[0])
    };
    party_then_count
        || words.windows(2).any(beside)
        || runs(text).windows(2).any(sizeable_count_beside_code)
}

/// Whether text that is not in pairs holds votes all the same, rather than a date or a title.
pub(super) fn mentions_votes(text: &str) -> bool {
    let runs = runs(text);
    let is_number = |run: &str| run.starts_with(char::is_numeric);
    let is_party = |place: usize| runs.get(place).is_some_and(|run| Party::known(run).is_some());
    let numbers = || (0..runs.len()).filter(|&place| is_number(runs[place]));
    let beside_parties =
        numbers().filter(|&place| is_party(place + 1) || (place > 0 && is_party(place - 1)));
    let sizeable: Vec<&str> = runs.iter().copied().filter(|run| is_sizeable(run)).collect();
    let in_thousands = |count: &&str| count.chars().count() > 3;
    let beside_parties: Vec<usize> = beside_parties.collect();
    beside_parties.len() > 1
        || beside_parties.iter().any(|&place| is_sizeable(runs[place]))
        || sizeable.len() > 1
        || sizeable.iter().any(in_thousands)
}

/// Whether this is a number of three to six digits that is not a year or a time of day.
fn is_sizeable(run: &str) -> bool {
    let is_year = run.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
    let digits = run.chars().take_while(|c| c.is_numeric()).count();
    (3..=6).contains(&digits) && !is_year && !run.starts_with('0')
}

/// The runs of letters and the runs of digits in `text`, without what stands between them.
fn runs(text: &str) -> Vec<&str> {
    let mut runs = Vec::new();
    for mut word in text.split(|c: char| !c.is_alphanumeric()) {
        while let Some(first) = word.chars().next() {
            let end = word.find(|c: char| c.is_numeric() != first.is_numeric());
            let (run, rest) = word.split_at(end.unwrap_or(word.len()));
            runs.push(run);
            word = rest;
        }
    }
    runs
}
