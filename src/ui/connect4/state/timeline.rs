//! A game and a place in it, which is all that undo, redo and the move list need.

use crate::connect4::{Game, Rules, Side};

#[derive(Clone, PartialEq)]
pub struct Timeline {
    whole: Game,
    shown: Game,
}

impl Default for Timeline {
    fn default() -> Timeline {
        Timeline::new(Game::new(Rules::CLASSIC))
    }
}

impl Timeline {
    pub fn new(game: Game) -> Timeline {
        Timeline { shown: game.clone(), whole: game }
    }

    /// The same game, shown after this many moves.
    pub fn at(&self, moves: usize) -> Timeline {
        Timeline { shown: self.whole.rewound(moves), whole: self.whole.clone() }
    }

    /// The game with its undone moves.
    pub fn whole(&self) -> &Game {
        &self.whole
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// How many moves are on show.
    pub fn moves_shown(&self) -> usize {
        self.shown.moves().len()
    }

    pub fn is_rewound(&self) -> bool {
        self.moves_shown() < self.whole.moves().len()
    }

    /// The last place where one of `people` was to move, so that undo skips the computer's reply.
    pub fn back_to(&self, people: &[Side]) -> usize {
        self.undo_points(people).take_while(|&place| place < self.moves_shown()).last().unwrap_or(0)
    }

    /// The next place where one of `people` is to move, or the end.
    pub fn forward_to(&self, people: &[Side]) -> usize {
        self.undo_points(people)
            .find(|&place| place > self.moves_shown())
            .unwrap_or(self.whole.moves().len())
    }

    /// The moves that Undo and Redo stop at. With only computers playing, that is all of them.
    fn undo_points(&self, people: &[Side]) -> impl Iterator<Item = usize> {
        let log = self.whole.log().enumerate();
        log.filter(|(_, (side, _))| people.is_empty() || people.contains(side)).map(|it| it.0)
    }
}
