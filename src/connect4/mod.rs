//! Connect Four: two boards, Pop Out and the power checkers.
//!
//! A [`Game`] is its [`Rules`] and a log of [`Move`]s. Undo, saves and links all come from that log.
//!
//! ```
//! use parlour::connect4::{Game, Outcome, Rules, Side};
//!
//! let mut game = Game::from_notation(Rules::CLASSIC, "717171")?;
//! game.play("7".parse()?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Side::Red)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub(crate) mod coach;
pub(crate) mod course;
mod disc;
pub mod engine;
mod game;
mod moves;
mod position;
mod power;
pub(crate) mod puzzle;
mod rules;
pub(crate) mod variant;

pub use disc::{Disc, Side};
#[cfg(feature = "web")]
pub(crate) use game::WrittenGame;
pub use game::{Game, NotationError};
pub use moves::{Column, IllegalMove, Move, UnreadableMove};
pub use position::{Draw, Outcome};
pub use power::{Power, Powers};
pub use rules::{Pop, Rules, Size, UnknownName};
