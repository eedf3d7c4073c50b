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

mod any_game;
mod game;
mod lineup;
mod roll;
mod seed;
pub(crate) mod three_throws;

#[cfg(feature = "web")]
pub(crate) use any_game::{AnyGame, Rules};
#[cfg(feature = "web")]
pub(crate) use game::Scoreboard;
pub use game::{Game, Turn};
pub use lineup::{Lineup, LineupError, Player};
pub use roll::{Distribution, Kind, Roll};
pub use seed::{Dice, Seed, SeedError};
