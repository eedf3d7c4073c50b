//! The exact score at each moment of a finished classic game.

use crate::connect4::{Game, Rules};

/// The score before each move. They are found from the end back, because the late ones are quick
/// and leave in the solver's table much of what the early ones need.
#[derive(Clone)]
pub struct Review(Vec<Option<i8>>);

/// How a move changed the result of perfect play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
}

impl Review {
    pub fn of(game: &Game) -> Option<Review> {
        let possible = game.rules() == Rules::CLASSIC && game.outcome().is_some();
        possible.then(|| Review(vec![None; game.moves().len()]))
    }

    /// How many moves into the game the next position to score is.
    pub fn next_to_score(&self) -> Option<usize> {
        self.0.iter().rposition(Option::is_none)
    }

    pub fn record(&mut self, score: i8) {
        if let Some(place) = self.next_to_score() {
            self.0[place] = Some(score);
        }
    }

    /// Red's score before each move, where it is known.
    pub fn scores_for_red(&self) -> impl Iterator<Item = Option<i8>> {
        let signs = [1, -1].into_iter().cycle();
        self.0.iter().zip(signs).map(|(score, sign)| score.map(|it| it * sign))
    }

    /// What the move at `place` threw away. The last move is a win or is forced, so never anything.
    pub fn mistake(&self, place: usize) -> Option<Mistake> {
        let (before, opponents_after) = ((*self.0.get(place)?)?, (*self.0.get(place + 1)?)?);
        match (before.signum(), -opponents_after.signum()) {
            (1, 0) => Some(Mistake::WinToDraw),
            (1, -1) => Some(Mistake::WinToLoss),
            (0, -1) => Some(Mistake::DrawToLoss),
            _ => None,
        }
    }

    pub fn mistakes(&self) -> usize {
        (0..self.0.len()).filter_map(|place| self.mistake(place)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_a_move_that_changes_the_result() {
        let judge = |before, after| Review(vec![Some(before), Some(after)]).mistake(0);
        assert!(judge(5, -1).is_none() && judge(0, 0).is_none() && judge(-1, 9).is_none());
        assert!(judge(1, 0) == Some(Mistake::WinToDraw));
        assert!(judge(1, 1) == Some(Mistake::WinToLoss));
        assert!(judge(0, 3) == Some(Mistake::DrawToLoss));
    }
}
