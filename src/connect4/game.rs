//! A game: its rules and its log of moves.

use std::fmt;

use super::position::Position;
use super::{Draw, IllegalMove, Move, Outcome, Pop, Power, Powers, Rules, Side};

/// A game in progress or finished.
///
/// It displays as the grid, top row first, and then a line such as `x to move`. With serde it is
/// `{"board": "classic", "pop": "own", "powers": "anvil,mole", "moves": "4453p4a3"}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Move>,
    /// The position before each of `moves`.
    pub(super) earlier: Vec<Position>,
    pub(super) position: Position,
}

impl Game {
    /// An empty board, with Red to move.
    pub fn new(rules: Rules) -> Game {
        Game { moves: Vec::new(), earlier: Vec::new(), position: Position::start(rules) }
    }

    /// The rules it is played by.
    pub fn rules(&self) -> Rules {
        self.position.rules
    }

    /// The moves so far. Each step of a two-step turn is one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves so far, each with the side that made it.
    pub fn log(&self) -> impl Iterator<Item = (Side, Move)> {
        let movers = self.earlier.iter().map(|position| position.turn);
        movers.zip(self.moves.iter().copied())
    }

    /// The side to move; once the game is over, the side that did not move last.
    pub fn turn(&self) -> Side {
        self.position.turn
    }

    /// The power whose second step the side to move must now play.
    pub fn pending(&self) -> Option<Power> {
        self.position.pending
    }

    /// The powers that `side` has yet to play.
    pub fn unused(&self, side: Side) -> Powers {
        self.position.unused[side.index()]
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome
    }

    /// Every move that [`Game::play`] would accept.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.position.each_move(|mv| moves.push(mv));
        moves
    }

    /// Says whether a move is legal, without playing it.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.position.check(mv)
    }

    /// Plays a move, or says why not and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        let mut next = self.position.after(mv);
        // Only a pop can bring a position back. A position in mid-turn has just used up a power,
        // so it cannot be a repeat.
        if self.rules().pop() != Pop::Off && self.times_seen(&next) >= 2 {
            next.outcome = Some(Outcome::Draw(Draw::Repetition));
        }
        self.moves.push(mv);
        self.earlier.push(self.position);
        self.position = next;
        Ok(())
    }

    /// Takes back the last move or step, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.position = self.earlier.pop()?;
        self.moves.pop()
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn rewound(&self, count: usize) -> Game {
        let mut game = self.clone();
        while game.moves.len() > count {
            game.undo();
        }
        game
    }

    /// The game after `mv`, if that is legal.
    pub(crate) fn after(&self, mv: Move) -> Option<Game> {
        let mut game = self.clone();
        game.play(mv).ok().map(|()| game)
    }

    /// The positions that have come up twice, so that reaching one again draws.
    pub(super) fn repeated_positions(&self) -> Vec<Position> {
        self.earlier.iter().copied().filter(|position| self.times_seen(position) >= 2).collect()
    }

    fn times_seen(&self, position: &Position) -> usize {
        let so_far = self.earlier.iter().chain([&self.position]);
        so_far.filter(|&seen| seen == position).count()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.rules().size();
        for row in (0..size.height()).rev() {
            for column in size.columns() {
                match self.position.board.at(column, row) {
                    Some(side) => side.fmt(f)?,
                    None => f.write_str(".")?,
                }
                let is_last = column.number() == size.width();
                f.write_str(if is_last { "\n" } else { " " })?;
            }
        }
        match self.outcome() {
            None => write!(f, "{} to move", self.turn()),
            Some(Outcome::Win(side)) => write!(f, "{side} wins"),
            Some(Outcome::Draw(_)) => f.write_str("draw"),
        }
    }
}
