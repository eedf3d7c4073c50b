//! The exact score at each moment of a finished classic game.

use crate::connect4::engine::{Mistake, Score};
use crate::connect4::{Game, Rules};

/// The score before each move. They are found from the end back, because the late ones are quick
/// and leave in the solver's table much of what the early ones need.
#[derive(Clone)]
pub struct Review(Vec<Option<Score>>);

impl Review {
    pub fn of(game: &Game) -> Option<Review> {
        let possible = game.rules() == Rules::CLASSIC && game.outcome().is_some();
        possible.then(|| Review(vec![None; game.moves().len()]))
    }

    /// How many moves into the game the next position to score is.
    pub fn next_to_score(&self) -> Option<usize> {
        self.0.iter().rposition(Option::is_none)
    }

    pub fn record(&mut self, score: Score) {
        if let Some(place) = self.next_to_score() {
            self.0[place] = Some(score);
        }
    }

    /// Red's score before each move, where it is known.
    pub fn reds_lead(&self) -> impl Iterator<Item = Option<i8>> {
        let signs = [1, -1].into_iter().cycle();
        self.0.iter().zip(signs).map(|(score, sign)| score.map(|it| it.get() * sign))
    }

    /// What the move at `place` threw away. The last move is a win or is forced, so never anything.
    pub fn mistake(&self, place: usize) -> Option<Mistake> {
        Mistake::between((*self.0.get(place)?)?, (*self.0.get(place + 1)?)?)
    }
}
