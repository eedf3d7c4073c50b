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
#[cfg(not(target_family = "wasm"))]
pub(crate) mod dialogue;
mod distribution;
mod game;
mod generator;
mod lineup;
mod roll;
mod scoreboard;
mod seed;
#[cfg_attr(not(feature = "web"), allow(unused_imports))]
pub(crate) mod three_throws;

#[cfg(feature = "web")]
pub(crate) use any_game::{AnyGame, Rules};
pub use distribution::Distribution;
pub use game::Game;
pub use generator::Dice;
pub use lineup::{Lineup, LineupError, Player};
pub use roll::{Kind, Roll};
#[cfg(feature = "web")]
pub(crate) use scoreboard::Scoreboard;
pub use scoreboard::Turn;
pub use seed::{Seed, SeedError};
