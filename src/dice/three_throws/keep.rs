//! Which dice are kept.

use std::array;

use crate::dice::generator::Dice;
use crate::dice::roll::Roll;

/// Whether each die is kept, from the left. Keeping all three is stopping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keep(pub [bool; 3]);

impl Keep {
    pub const NONE: Self = Self([false; 3]);
    pub const ALL_THREE: Self = Self([true; 3]);

    /// The eight choices.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_bits)
    }

    pub fn count(self) -> usize {
        self.0.into_iter().filter(|&is_kept| is_kept).count()
    }

    /// The faces that are kept, lowest first.
    pub fn faces(self, roll: Roll) -> Vec<u8> {
        let kept = roll.faces().into_iter().zip(self.0).filter(|&(_, is_kept)| is_kept);
        let mut faces: Vec<u8> = kept.map(|(face, _)| face).collect();
        faces.sort_unstable();
        faces
    }

    /// Throws the other dice, from the left.
    pub fn throw(self, roll: Roll, dice: &mut Dice) -> Roll {
        self.refill(roll, || dice.die())
    }

    /// Every way that throwing the other dice can end. All are equally likely.
    pub fn endings(self, roll: Roll) -> impl ExactSizeIterator<Item = Roll> {
        // The number's digits, in base six, are the faces of the dice that are thrown.
        (0..6_u8.pow(3 - self.count() as u32)).map(move |mut number| {
            self.refill(roll, || {
                let digit = number % 6;
                number /= 6;
                digit + 1
            })
        })
    }

    /// One octal digit, with the left die as its highest bit.
    pub fn to_digit(self) -> char {
        char::from(b'0' + self.0.into_iter().fold(0, |bits, is_kept| 2 * bits + u8::from(is_kept)))
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        digit.to_digit(8).map(Self::from_bits)
    }

    fn from_bits(bits: u32) -> Self {
        Self([4, 2, 1].map(|bit| bits & bit != 0))
    }

    fn refill(self, roll: Roll, mut next_face: impl FnMut() -> u8) -> Roll {
        Roll(array::from_fn(|die| if self.0[die] { roll.faces()[die] } else { next_face() }))
    }
}
