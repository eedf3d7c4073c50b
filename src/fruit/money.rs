//! Money, in whole pence.

use std::fmt;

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
