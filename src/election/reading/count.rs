//! Counts of votes as people write them.

use unicode_normalization::UnicodeNormalization;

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

/// Whether these could be the two halves of a count such as `17,803`.
pub(super) fn is_split_count(thousands: &str, rest: &str) -> bool {
    thousands.len() <= 3 && rest.len() == 3 && is_digits(thousands) && is_digits(rest)
}
