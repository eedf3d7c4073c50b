//! What the four slots show, which row of the prize table that fits, the reels that spin them, and
//! the odds over all 256 spins.

use std::{array, fmt};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::settings::Payout;
use super::{Machine, Money, Refusal};

/// What one slot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Black.
    Black,
    /// White.
    White,
    /// Green.
    Green,
    /// Yellow.
    Yellow,
}

impl Colour {
    /// The four colours. Seeds depend on this order.
    pub const ALL: [Self; 4] = [Self::Black, Self::White, Self::Green, Self::Yellow];

    /// The name in lower case, as the ledger writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::Green => "green",
            Self::Yellow => "yellow",
        }
    }
}

/// A row of the prize table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// All the same: all the money in the machine.
    Jackpot,
    /// All different: half the money in the machine, rounded down.
    Different,
    /// Two neighbours the same: a fixed number of stakes.
    Adjacent,
    /// Anything else.
    Nothing,
}

impl Outcome {
    /// The rows, in the order in which they are tried.
    pub const ALL: &[Self] = &[Self::Jackpot, Self::Different, Self::Adjacent, Self::Nothing];

    /// The name as the ledger writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jackpot => "jackpot",
            Self::Different => "different",
            Self::Adjacent => "adjacent",
            Self::Nothing => "nothing",
        }
    }

    /// How many of the [`Slots::COUNT`] spins have this outcome.
    pub fn ways(self) -> u32 {
        Slots::all().map(|slots| u32::from(slots.outcome() == self)).sum()
    }
}

/// The four slots, left to right. Displays as `green green black white`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slots([Colour; 4]);

impl Slots {
    /// How many different spins there are. All are equally likely.
    pub const COUNT: u32 = 256;

    /// Slots showing these colours.
    pub const fn new(colours: [Colour; 4]) -> Self {
        Self(colours)
    }

    /// Every possible spin, once.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self::from_byte)
    }

    /// A total over every spin as a mean for one, rounded to the nearest whole number.
    pub(super) fn mean(total: u64) -> u64 {
        let spins = u64::from(Self::COUNT);
        total.saturating_add(spins / 2) / spins
    }

    /// Two bits a slot, with the highest on the left.
    fn from_byte(byte: u8) -> Self {
        Self([6, 4, 2, 0].map(|shift| Colour::ALL[usize::from(byte >> shift & 0b11)]))
    }

    /// Its place in [`Slots::all`].
    pub(crate) fn index(self) -> usize {
        self.0.into_iter().fold(0, |index, colour| index * Colour::ALL.len() + colour as usize)
    }

    /// The colours, left to right.
    pub fn colours(self) -> [Colour; 4] {
        self.0
    }

    /// The first row of the prize table that fits.
    pub fn outcome(self) -> Outcome {
        let colours_shown = Colour::ALL.iter().filter(|colour| self.0.contains(colour));
        match colours_shown.count() {
            1 => Outcome::Jackpot,
            4 => Outcome::Different,
            _ if self.matching_a_neighbour().contains(&true) => Outcome::Adjacent,
            _ => Outcome::Nothing,
        }
    }

    /// Which slots earned the prize.
    pub fn winning(self) -> [bool; 4] {
        match self.outcome() {
            Outcome::Jackpot | Outcome::Different => [true; 4],
            Outcome::Adjacent | Outcome::Nothing => self.matching_a_neighbour(),
        }
    }

    fn matching_a_neighbour(self) -> [bool; 4] {
        let same_as_next = |slot: usize| self.0.get(slot + 1) == Some(&self.0[slot]);
        array::from_fn(|slot| same_as_next(slot) || (slot > 0 && same_as_next(slot - 1)))
    }
}

impl fmt::Display for Slots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third, fourth] = self.0.map(Colour::name);
        write!(f, "{first} {second} {third} {fourth}")
    }
}

/// Four fair reels. A seed gives the same spins on every platform and in every version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reels(Xoshiro256PlusPlus);

impl Reels {
    /// Reels that will give this seed's spins.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The next spin.
    pub fn spin(&mut self) -> Slots {
        // Raw bits, because rand's range sampling is free to change between versions.
        let [top_byte, ..] = self.0.next_u64().to_be_bytes();
        Slots::from_byte(top_byte)
    }
}

/// What the next play is worth on average, given what is in the machine now.
///
/// ```
/// use parlour::fruit::{Expectation, Machine, Settings};
///
/// let next = Expectation::of(&Machine::new(Settings::default()))?;
/// assert_eq!(next.paid().to_string(), "£6");
/// assert_eq!(next.gain().to_string(), "£5");
/// # Ok::<(), parlour::fruit::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expectation {
    staked: Machine,
    cost: Money,
}

impl Expectation {
    /// The prospects of the player whose turn it is, if that player can pay.
    pub fn of(machine: &Machine) -> Result<Self, Refusal> {
        Ok(Self { staked: machine.staked()?, cost: machine.next_cost()? })
    }

    /// What the play takes from the purse: nothing if it is free.
    pub fn cost(&self) -> Money {
        self.cost
    }

    /// The money that this outcome would pay.
    pub fn paid_for(&self, outcome: Outcome) -> Money {
        self.payout(outcome).cash
    }

    /// The free plays that this outcome would credit.
    pub fn free_plays_for(&self, outcome: Outcome) -> u64 {
        self.payout(outcome).free_plays
    }

    /// The average payout, to the nearest penny.
    pub fn paid(&self) -> Money {
        Money::from_pence(Slots::mean(self.total(|payout| payout.cash.pence())))
    }

    /// The average number of free plays won.
    pub fn free_plays(&self) -> f64 {
        self.total(|payout| payout.free_plays) as f64 / f64::from(Slots::COUNT)
    }

    /// How far the average payout is above the cost, if it is.
    pub fn gain(&self) -> Money {
        self.paid().less(self.cost)
    }

    /// How far the average payout is below the cost, if it is.
    pub fn loss(&self) -> Money {
        self.cost.less(self.paid())
    }

    fn payout(&self, outcome: Outcome) -> Payout {
        Payout::new(outcome, self.staked.cash(), self.staked.settings())
    }

    fn total(&self, part: fn(Payout) -> u64) -> u64 {
        Slots::all().map(|slots| part(self.payout(slots.outcome()))).fold(0, u64::saturating_add)
    }
}
