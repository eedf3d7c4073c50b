//! Which reels are held, and what the final reels pay.

use std::array;

use crate::fruit::slots::{Outcome, Slots};

/// Whether each reel is held, from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holds(pub [bool; 4]);

impl Holds {
    pub const ALL_FOUR: Self = Self([true; 4]);

    /// The sixteen choices.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self::from_bits)
    }

    pub fn count(self) -> usize {
        self.0.into_iter().filter(|&is_held| is_held).count()
    }

    /// The numbers of the reels that are held, counted from 1.
    pub fn numbers(self) -> Vec<String> {
        (1..=4).filter(|reel| self.0[reel - 1]).map(|reel| reel.to_string()).collect()
    }

    /// The reels after a second spin that would have shown `second` with none held.
    pub fn apply(self, first: Slots, second: Slots) -> Slots {
        Slots::new(array::from_fn(|reel| if self.0[reel] { first } else { second }.colours()[reel]))
    }

    /// One hexadecimal digit, with the left reel as its highest bit.
    pub fn to_digit(self) -> char {
        let bits = self.0.into_iter().fold(0, |bits, is_held| 2 * bits + u32::from(is_held));
        char::from_digit(bits, 16).unwrap_or('0')
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        digit.to_digit(16).map(Self::from_bits)
    }

    fn from_bits(bits: u32) -> Self {
        Self([8, 4, 2, 1].map(|bit| bits & bit != 0))
    }
}

/// The row of the prize table that the final reels fit. Here `Adjacent` takes three neighbours.
pub fn outcome(slots: Slots) -> Outcome {
    let [first, second, third, fourth] = slots.colours();
    match slots.outcome() {
        Outcome::Adjacent if second != third || (first != second && third != fourth) => {
            Outcome::Nothing
        }
        outcome => outcome,
    }
}

/// What an outcome pays, in stakes.
pub fn prize(outcome: Outcome) -> u64 {
    match outcome {
        Outcome::Jackpot => 5,
        Outcome::Different => 2,
        Outcome::Adjacent => 1,
        Outcome::Nothing => 0,
    }
}
