//! A party's colour.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A colour, written as `#d1263a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Colour(pub u32);

/// Text that is not of the form `#d1263a`.
#[derive(Debug, thiserror::Error)]
#[error("a colour is written as # and six digits or letters from a to f")]
pub(crate) struct BadColour;

impl Colour {
    /// For parties that have no colour of their own.
    pub const GREY: Self = Self(0x6b6f76);

    /// This percentage of the colour, and the rest `background`.
    pub fn thinned(self, strength: u8, background: Self) -> Self {
        let (ours, theirs) = (self.0.to_be_bytes(), background.0.to_be_bytes());
        let part = f64::from(strength) / 100.0;
        let mixed = |at: usize| f64::from(ours[at]) * part + f64::from(theirs[at]) * (1.0 - part);
        Self(u32::from_be_bytes([0, 1, 2, 3].map(|at| mixed(at).round() as u8)))
    }

    /// Whether white stands out better on it than black does.
    pub fn is_dark(self) -> bool {
        let [red, green, blue] = self.channels().map(|channel| channel * channel);
        0.21 * red + 0.72 * green + 0.07 * blue < 0.22
    }

    /// Whether a reader might take one colour for the other.
    pub(super) fn resembles(self, other: Self) -> bool {
        let differences = self.channels().into_iter().zip(other.channels());
        differences.map(|(ours, theirs)| (ours - theirs).powi(2)).sum::<f64>().sqrt() < 0.2
    }

    /// Red, green and blue, each from 0 to 1.
    fn channels(self) -> [f64; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels.map(|channel| f64::from(channel) / 255.0)
    }

    /// Colours for parties that need one: a few chosen by eye, then a walk through all the rest.
    pub(super) fn spares() -> impl Iterator<Item = Self> {
        const CHOSEN: [u32; 16] = [
            0x7a3e9d, 0x0b7a68, 0xe8590c, 0xd6409f, 0x23306e, 0xecd23b, 0x2cc0d6, 0x7b1e2b,
            0x6cb33f, 0x1f6fc5, 0xd1263a, 0x8a5a1e, 0xb79cf0, 0x1d4d22, 0xffb59e, 0x8fd0a0,
        ];
        const GOLDEN_STEP: u32 = 0x9e3779;
        let rest = (1_u32..).map(|step| step.wrapping_mul(GOLDEN_STEP) & 0xffffff);
        CHOSEN.into_iter().chain(rest).map(Self)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

impl FromStr for Colour {
    type Err = BadColour;

    fn from_str(text: &str) -> Result<Self, BadColour> {
        let is_six_digits = |digits: &&str| {
            digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        let digits = text.strip_prefix('#').filter(is_six_digits).ok_or(BadColour)?;
        u32::from_str_radix(digits, 16).map(Self).map_err(|_| BadColour)
    }
}

impl TryFrom<String> for Colour {
    type Error = BadColour;

    fn try_from(text: String) -> Result<Self, BadColour> {
        text.parse()
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}
