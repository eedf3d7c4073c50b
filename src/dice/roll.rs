//! A roll of three dice, its score, and the exact distribution of scores.

use std::collections::BTreeMap;
use std::fmt;

/// A row of the scoring table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Three the same: 36 plus the face.
    Triple,
    /// Three consecutive faces in any order: 12 plus their sum.
    Straight,
    /// Exactly two the same: 6 plus that face.
    Pair,
    /// Anything else: the highest face.
    Highest,
}

impl Kind {
    /// The kinds, best first.
    pub const ALL: &[Self] = &[Self::Triple, Self::Straight, Self::Pair, Self::Highest];

    /// The points for the kind itself, before any faces are added.
    pub(crate) fn bonus(self) -> u32 {
        match self {
            Self::Triple => 36,
            Self::Straight => 12,
            Self::Pair => 6,
            Self::Highest => 0,
        }
    }
}

/// Three dice in the order rolled. Displays as `4, 5, 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll(pub(super) [u8; 3]);

impl Roll {
    /// How many different rolls there are. All are equally likely.
    pub const COUNT: u32 = 216;

    /// The roll with these faces, if each is from 1 to 6.
    pub fn new(faces: [u8; 3]) -> Option<Self> {
        faces.iter().all(|face| (1..=6).contains(face)).then_some(Self(faces))
    }

    /// Every possible roll, once.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..6 * 6 * 6).map(|index| Self([index / 36 + 1, index / 6 % 6 + 1, index % 6 + 1]))
    }

    /// Its place in [`Roll::all`].
    pub(crate) fn index(self) -> usize {
        self.0.into_iter().fold(0, |index, face| index * 6 + usize::from(face - 1))
    }

    /// The faces, each from 1 to 6.
    pub fn faces(self) -> [u8; 3] {
        self.0
    }

    /// The row of the scoring table that fits.
    pub fn kind(self) -> Kind {
        match self.ascending() {
            [low, _, high] if low == high => Kind::Triple,
            [low, middle, high] if low == middle || middle == high => Kind::Pair,
            [low, _, high] if high - low == 2 => Kind::Straight,
            _ => Kind::Highest,
        }
    }

    /// The faces that are added to the kind's bonus, lowest first.
    pub(crate) fn counted(self) -> Vec<u8> {
        let [low, middle, high] = self.ascending();
        match self.kind() {
            Kind::Triple | Kind::Pair => vec![middle],
            Kind::Straight => vec![low, middle, high],
            Kind::Highest => vec![high],
        }
    }

    /// The score.
    pub fn points(self) -> u32 {
        self.kind().bonus() + self.counted().into_iter().map(u32::from).sum::<u32>()
    }

    fn ascending(self) -> [u8; 3] {
        let mut faces = self.0;
        faces.sort_unstable();
        faces
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third] = self.0;
        write!(f, "{first}, {second}, {third}")
    }
}

/// How many rolls give each score.
///
/// ```
/// use parlour::dice::Distribution;
///
/// let distribution = Distribution::exact();
/// assert_eq!(distribution.ways(42), 1);
/// assert_eq!(distribution.percent_below(42), 99);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distribution {
    /// The number of rolls, by their points.
    ways: BTreeMap<u32, u32>,
}

impl Distribution {
    /// Scores every possible roll.
    pub fn exact() -> Self {
        let mut ways = BTreeMap::new();
        for roll in Roll::all() {
            *ways.entry(roll.points()).or_default() += 1;
        }
        Self { ways }
    }

    /// The scores that can occur, lowest first.
    pub fn scores(&self) -> impl Iterator<Item = u32> + '_ {
        self.ways.keys().copied()
    }

    /// How many of the [`Roll::COUNT`] rolls score exactly this.
    pub fn ways(&self, points: u32) -> u32 {
        self.ways.get(&points).copied().unwrap_or(0)
    }

    /// The percentage of rolls that score less. It is rounded down, so no roll beats 100%.
    pub fn percent_below(&self, points: u32) -> u32 {
        let below: u32 = self.ways.range(..points).map(|(_, ways)| ways).sum();
        100 * below / Roll::COUNT
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        let total: u32 = self.ways.iter().map(|(points, ways)| points * ways).sum();
        f64::from(total) / f64::from(Roll::COUNT)
    }
}
