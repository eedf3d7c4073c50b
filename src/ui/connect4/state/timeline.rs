//! A game and a place in it, which is all that undo, redo, the move list and the animation need.

use crate::connect4::{Disc, Game, Move, Power, Rules, Side};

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

/// How discs leave the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Popped,
    Bombed,
    Crushed,
    Undone,
    Cleared,
}

#[derive(Clone)]
pub struct Motion {
    /// Differs from that of the motion before, so that the wait starts again.
    pub id: u64,
    /// The discs played from this move on are still on their way in.
    arriving_from: usize,
    /// The discs that have gone, where they last were.
    pub leaving: Vec<Disc>,
    pub exit: Exit,
}

impl Motion {
    /// `unfinished` is the motion before, whose discs should finish falling.
    pub fn between(id: u64, before: &Game, after: &Game, unfinished: Option<&Motion>) -> Motion {
        let shared = before.moves().iter().zip(after.moves()).take_while(|(a, b)| a == b).count();
        let staying = after.discs();
        let mut leaving = before.discs();
        leaving.retain(|disc| {
            disc.played() >= shared || !staying.iter().any(|it| it.played() == disc.played())
        });
        let exit = match after.moves().get(shared..).unwrap_or_default() {
            [] if shared > 0 || before.moves().len() == 1 => Exit::Undone,
            _ if shared < before.moves().len() => Exit::Cleared,
            [Move::Power(Power::Anvil, _)] => Exit::Crushed,
            _ if before.pending() == Some(Power::Bomb) => Exit::Bombed,
            _ => Exit::Popped,
        };
        let arriving_from = unfinished.map_or(shared, |it| it.arriving_from.min(shared));
        Motion { id, arriving_from, leaving, exit }
    }

    pub fn is_arriving(&self, disc: Disc) -> bool {
        disc.played() >= self.arriving_from
    }
}
