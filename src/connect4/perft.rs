//! Counting move sequences, to check the rules against known totals.

use super::Game;

impl Game {
    /// How many sequences of exactly `depth` moves can follow. A step is a move.
    ///
    /// ```
    /// use parlour::connect4::{Game, Rules};
    ///
    /// assert_eq!(Game::new(Rules::CLASSIC).perft(3), 343);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        count(&mut self.clone(), depth)
    }
}

fn count(game: &mut Game, depth: u8) -> u64 {
    let position = game.position;
    let mut total = 0;
    match depth {
        0 => total = 1,
        1 => position.each_move(|_| total += 1),
        _ => position.each_move(|mv| {
            if game.play(mv).is_ok() {
                total += count(game, depth - 1);
                game.undo();
            }
        }),
    }
    total
}
