//! Seeds read as Python's `int()` reads them, and dice that fall as Python's do.

use std::fmt;
use std::str::FromStr;

use rand_mt::Mt;

use super::Roll;

/// The zero of each run of ten decimal digits in Unicode 14, all of which `int()` accepts.
const ZEROS: &[u32] = &[
    0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66,
    0xDE6, 0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90,
    0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
    0x104A0, 0x10D30, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0, 0x11650,
    0x116C0, 0x11730, 0x118E0, 0x11950, 0x11C50, 0x11D50, 0x11DA0, 0x16A60, 0x16AC0, 0x16B50,
    0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E950, 0x1FBF0,
];

/// Why some text is not a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// Python's `int()` would refuse the text.
    #[error("A seed is a whole number, such as 11 or -7.")]
    NotAWholeNumber,
    /// There are more than 4,300 digits.
    #[error("A seed has at most {} digits.", Seed::MAX_DIGITS)]
    TooLong,
}

/// A whole number of any sign and up to 4,300 digits.
///
/// ```
/// use parlour::dice::Seed;
///
/// assert_eq!(" +1_000 ".parse(), Ok(Seed::from(1000)));
/// assert!("1.5".parse::<Seed>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    /// As Python would print it: ASCII, with no leading zeros.
    text: String,
}

impl Seed {
    /// Python's own limit on the digits of a number read from text.
    pub(crate) const MAX_DIGITS: usize = 4300;

    /// The absolute value in 32-bit words, least significant first. Zero is one word.
    pub(super) fn key(&self) -> Vec<u32> {
        let mut words = vec![0];
        for digit in self.text.bytes().filter(u8::is_ascii_digit) {
            let mut carry = u32::from(digit - b'0');
            for word in &mut words {
                let wide = u64::from(*word) * 10 + u64::from(carry);
                (carry, *word) = ((wide >> 32) as u32, wide as u32);
            }
            if carry > 0 {
                words.push(carry);
            }
        }
        words
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self { text: number.to_string() }
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let text = text.trim();
        let mut digits = String::new();
        for group in text.strip_prefix(['+', '-']).unwrap_or(text).split('_') {
            if group.is_empty() {
                return Err(SeedError::NotAWholeNumber);
            }
            for character in group.chars() {
                digits.push(ascii_digit(character).ok_or(SeedError::NotAWholeNumber)?);
                if digits.len() > Self::MAX_DIGITS {
                    return Err(SeedError::TooLong);
                }
            }
        }
        let text = match digits.trim_start_matches('0') {
            "" => "0".to_owned(),
            magnitude if text.starts_with('-') => format!("-{magnitude}"),
            magnitude => magnitude.to_owned(),
        };
        Ok(Self { text })
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn ascii_digit(character: char) -> Option<char> {
    let value_from = |&zero| u32::from(character).checked_sub(zero);
    ZEROS.iter().find_map(|zero| char::from_digit(value_from(zero)?, 10))
}

/// An endless run of rolls: those of `random.randint(1, 6)` after `random.seed(n)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Mt);

impl Dice {
    /// Dice that will give this seed's rolls.
    pub fn new(seed: &Seed) -> Self {
        Self(Mt::new_with_key(seed.key().iter().copied()))
    }

    /// The next three dice.
    pub fn roll(&mut self) -> Roll {
        Roll([self.die(), self.die(), self.die()])
    }

    /// Python takes the top three bits of a draw, and draws again if they are out of range.
    pub(super) fn die(&mut self) -> u8 {
        loop {
            let [top_byte, ..] = self.0.next_u32().to_be_bytes();
            if let below_six @ ..6 = top_byte >> 5 {
                return below_six + 1;
            }
        }
    }
}
