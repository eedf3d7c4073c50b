//! The dice game: three dice, scored by the kind of roll.
//!
//! A [`Seed`] gives the dice that Python's `random.seed(n)` and `random.randint(1, 6)` give. A
//! [`Game`] deals those rolls out to its players, round by round.
//!
//! ```
//! use parlour::dice::{Dice, Kind};
//!
//! let roll = Dice::new(&"109".parse()?).roll();
//! assert_eq!(roll.faces(), [3, 2, 4]);
//! assert_eq!((roll.kind(), roll.points()), (Kind::Straight, 21));
//! # Ok::<(), parlour::dice::SeedError>(())
//! ```

#[cfg(not(target_family = "wasm"))]
pub(crate) mod dialogue;
mod distribution;
mod game;
mod generator;
mod lineup;
mod roll;
mod seed;

pub use distribution::Distribution;
pub use game::{Game, Turn};
pub use generator::Dice;
pub use lineup::{Lineup, LineupError, Player};
pub use roll::{Kind, Roll};
pub use seed::{Seed, SeedError};
