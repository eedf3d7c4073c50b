//! The computer's play: an exact solver for the classic game, and a search for every other.
//!
//! Long work is done a slice at a time, so the caller keeps the clock and may stop at any moment.
//!
//! ```
//! use parlour::connect4::engine::{Decision, Engine, Level};
//! use parlour::connect4::{Game, Rules};
//!
//! let game = Game::from_notation(Rules::CLASSIC, "71717")?;
//! let mut engine = Engine::new();
//! let decision = Decision::new(&game, Level::Medium, 1).expect("the game is not over");
//! assert_eq!(decision.finish(&mut engine, || false).to_string(), "7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod decision;
mod evaluation;
pub(crate) mod exact;
mod level;
pub(crate) mod pop_out;
mod proof_table;
pub(crate) mod prover;
pub(crate) mod proving;
mod score;
mod search;
mod solving;
mod table;
mod tree;
mod value;

pub use analysis::Analysis;
pub use decision::Decision;
pub use exact::BookError;
pub use level::Level;
pub use score::Score;
pub use solving::{Engine, Unsolvable};
pub use value::Verdict;
