//! Telling names, counts, codes and totals apart by the look of them.

use super::count::{has_digit, is_digits, read_count};
use crate::election::model::{Party, fold, is_letter};

/// What people put where a count should be.
const STAND_INS: [&str; 20] = [
    "na", "nan", "null", "none", "nil", "tbc", "tba", "pending", "unknown", "zero", "one", "two",
    "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

/// Labels of sums, in lower case without spaces or punctuation.
#[rustfmt::skip]
const TOTALS: [&str; 12] = [
    "total", "totals", "grandtotal", "subtotal", "totalvotes", "totalvotescast", "totalvalidvotes",
    "validvotes", "ballotscast", "turnout", "electorate", "registeredvoters",
];

/// How papers that count for nobody are described, before any "votes", "ballots" or "papers".
#[rustfmt::skip]
const UNCOUNTED: [&str; 13] = [
    "under", "over", "blank", "blanks", "spoilt", "spoiled", "rejected", "invalid", "void",
    "informal", "exhausted", "nontransferable", "abstentions",
];

/// Whether this is a count, or somebody's try at one, and so no part of a seat's name.
pub(super) fn resembles_count(text: &str) -> bool {
    if !has_digit(text) {
        return !text.contains(is_letter) || STAND_INS.contains(&fold(text).as_str());
    }
    !text.starts_with(is_letter) || (!text.contains(' ') && mostly_digits(text))
}

/// Whether this labels a sum.
pub(super) fn is_total(text: &str) -> bool {
    TOTALS.contains(&fold(text).as_str())
}

/// Whether this labels a figure that is nobody's votes: a sum, or papers that were not counted.
pub(super) fn is_not_votes(text: &str) -> bool {
    let key = fold(text);
    let endings = ["ballotpapers", "ballots", "ballot", "papers", "votes", "vote"];
    let kind = endings.iter().find_map(|ending| key.strip_suffix(ending)).unwrap_or(&key);
    TOTALS.contains(&key.as_str()) || UNCOUNTED.contains(&kind)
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

/// The last part of a name such as `Gower, XYZ`, if it looks more like a party's code.
/// Two capitals do not, since they may be a point of the compass.
pub(super) fn code_ending(name: &str) -> Option<&str> {
    let (start, last) = name.rsplit_once(", ")?;
    let is_code = last.len() >= 3 && last.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_code && start.bytes().any(|byte| byte.is_ascii_lowercase())).then_some(last)
}
