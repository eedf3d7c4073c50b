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
pub(crate) mod exact;
pub(crate) mod pop_out;
pub(crate) mod prover;
mod search;
mod table;
mod value;

use super::{Game, Rules};
pub use analysis::Analysis;
pub use decision::{Decision, Level};
pub use exact::BookError;
use exact::{Book, Position, Solver};
pub use value::{Score, Verdict};

/// Why a game has no exact score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolvable {
    /// Its rules are not [`Rules::CLASSIC`].
    #[error("only the classic game can be solved")]
    NotClassic,
    /// It has ended.
    #[error("the game is over")]
    GameOver,
}

/// The exact solver with its table and opening book. Keep one: what it learns speeds later questions.
#[derive(Default)]
pub struct Engine {
    /// Made when first needed, because its table is large.
    solver: Option<Solver>,
    /// A book that the solver has yet to be given.
    new_book: Option<Book>,
    has_book: bool,
}

impl Engine {
    /// An engine with no book.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Takes an opening book, which makes early positions quick and changes no score.
    pub fn load_book(&mut self, bytes: &[u8]) -> Result<(), BookError> {
        self.new_book = Some(Book::from_bytes(bytes)?);
        self.has_book = true;
        Ok(())
    }

    /// Whether a book has been loaded.
    pub(crate) fn has_book(&self) -> bool {
        self.has_book
    }

    /// Empties the table, keeping the book.
    pub fn clear(&mut self) {
        self.solver().clear();
    }

    /// How many positions the solver has searched in all.
    pub fn nodes(&self) -> u64 {
        self.solver.as_ref().map_or(0, Solver::nodes)
    }

    /// The exact score of a classic game.
    ///
    /// ```
    /// use parlour::connect4::{Game, Rules, engine::Engine};
    ///
    /// let game = Game::from_notation(Rules::CLASSIC, "4455")?;
    /// assert_eq!(Engine::new().solve(&game)?.get(), 18);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, game: &Game) -> Result<Score, Unsolvable> {
        let position = position_of(game)?;
        Ok(Score(self.solver().solve(position)))
    }

    /// Does a few milliseconds of [`Engine::solve`]. Until there is a score, call it again.
    pub(crate) fn solve_slice(&mut self, game: &Game) -> Result<Option<Score>, Unsolvable> {
        const NODES: u64 = 50_000;
        let position = position_of(game)?;
        Ok(self.solver().solve_within(position, NODES).map(Score))
    }

    fn solver(&mut self) -> &mut Solver {
        let solver = self.solver.get_or_insert_with(Solver::new);
        if let Some(book) = self.new_book.take() {
            solver.set_book(book);
        }
        solver
    }
}

fn position_of(game: &Game) -> Result<Position, Unsolvable> {
    if game.rules() != Rules::CLASSIC {
        return Err(Unsolvable::NotClassic);
    }
    if game.outcome().is_some() {
        return Err(Unsolvable::GameOver);
    }
    let columns = game.moves().iter().filter_map(|mv| mv.column());
    Ok(columns.fold(Position::EMPTY, |position, column| position.play(column.index())))
}
