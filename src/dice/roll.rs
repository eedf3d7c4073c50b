//! A roll of three dice, and its score.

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
