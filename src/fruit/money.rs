//! Money in whole pence, as people type it and as they say it.

use std::fmt;
use std::str::FromStr;

use crate::figures;

/// An amount of money, never negative.
///
/// It parses from text as people type it, and displays as they say it.
///
/// ```
/// use parlour::fruit::Money;
///
/// assert_eq!("0,20".parse(), Ok(Money::from_pence(20)));
/// assert_eq!(Money::from_pence(20).to_string(), "20p");
/// assert_eq!(Money::from_pence(100_000).to_string(), "£1,000");
/// assert_eq!(Money::from_pence(100_000).in_full(), "£1,000.00");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(u64);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);
    /// The most that can be typed or set: £1,000,000. Winnings may go beyond it.
    pub(super) const LIMIT: Self = Self(100_000_000);

    /// That many pence.
    pub const fn from_pence(pence: u64) -> Self {
        Self(pence)
    }

    /// This amount so many times, to the nearest penny.
    pub(crate) fn times(self, factor: f64) -> Self {
        Self((self.0 as f64 * factor).round() as u64)
    }

    /// The amount in pence.
    pub const fn pence(self) -> u64 {
        self.0
    }

    /// Pounds and pence as a till shows them: `£1,000.00`.
    pub fn in_full(self) -> String {
        format!("£{}.{:02}", figures::count(self.0 / 100), self.0 % 100)
    }

    /// Pounds as a spreadsheet reads them: `1000.00`.
    pub(super) fn as_decimal(self) -> String {
        format!("{}.{:02}", self.0 / 100, self.0 % 100)
    }

    /// Saturates, though only some 10^11 refills of the largest float could bring that about.
    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// What is left after taking `other` away, or nothing if `other` is more.
    pub(super) fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub(super) fn half(self) -> Self {
        Self(self.0 / 2)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (pounds, 0) => write!(f, "£{}", figures::count(pounds)),
            (0, pence) => write!(f, "{pence}p"),
            _ => f.write_str(&self.in_full()),
        }
    }
}

/// Why some text is not an amount of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AmountError {
    /// The text is in none of the accepted forms.
    #[error("Type an amount such as £1, 1.50 or 20p.")]
    Unreadable,
    /// The text begins with a minus sign.
    #[error("An amount cannot be negative.")]
    Negative,
    /// There are more than two decimal places, or decimals of a penny.
    #[error("Amounts are in whole pence, such as 1.50 or 20p.")]
    FractionOfAPenny,
    /// The amount is over the limit of £1,000,000.
    #[error("The most allowed is {}.", Money::LIMIT)]
    TooLarge,
}

impl FromStr for Money {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        let text = text.trim();
        if text.trim_start_matches('£').starts_with(['-', '−']) {
            return Err(AmountError::Negative);
        }
        let pence = match text.strip_suffix(['p', 'P']) {
            Some(pence) => read_pence(pence.trim_end())?,
            None => read_pounds(text.strip_prefix('£').unwrap_or(text).trim_start())?,
        };
        Some(Self::from_pence(pence))
            .filter(|&amount| amount <= Self::LIMIT)
            .ok_or(AmountError::TooLarge)
    }
}

fn read_pence(text: &str) -> Result<u64, AmountError> {
    match read_number(text)? {
        (pence, "") => Ok(pence),
        _ => Err(AmountError::FractionOfAPenny),
    }
}

fn read_pounds(text: &str) -> Result<u64, AmountError> {
    let (pounds, decimals) = read_number(text)?;
    let pence = match decimals.len() {
        1 => value(decimals) * 10,
        0 | 2 => value(decimals),
        _ => return Err(AmountError::FractionOfAPenny),
    };
    Ok(pounds.saturating_mul(100).saturating_add(pence))
}

/// The whole part, and the digits after the decimal mark. A comma is that mark only where it
/// cannot be separating thousands.
fn read_number(text: &str) -> Result<(u64, &str), AmountError> {
    if is_whole(text) {
        return Ok((value(text), ""));
    }
    let (whole, decimals) = match (text.split_once('.'), text.split_once(',')) {
        (Some((whole, decimals)), _) if whole.is_empty() || is_whole(whole) => (whole, decimals),
        (None, Some((whole, decimals))) if is_digits(whole) && decimals.len() <= 2 => {
            (whole, decimals)
        }
        _ => return Err(AmountError::Unreadable),
    };
    is_digits(decimals).then(|| (value(whole), decimals)).ok_or(AmountError::Unreadable)
}

/// Plain digits, or digits with commas between the thousands.
fn is_whole(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(',') else {
        return is_digits(text);
    };
    is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Saturates, so that an absurd amount is refused for its size like any other.
fn value(digits: &str) -> u64 {
    digits
        .bytes()
        .filter(u8::is_ascii_digit)
        .fold(0, |total, digit| total.saturating_mul(10).saturating_add(u64::from(digit - b'0')))
}
