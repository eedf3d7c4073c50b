//! A game: its rules and its log of moves, which run together as text, as in `4453p4a3`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::position::Position;
use super::{
    Disc, Draw, IllegalMove, Move, Outcome, Pop, Power, Powers, Rules, Side, UnreadableMove, board,
    disc,
};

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

    /// The discs on the board, in the order they were played.
    pub fn discs(&self) -> Vec<Disc> {
        let winning = match self.outcome() {
            Some(Outcome::Win(winner)) => {
                board::in_lines(self.position.board.discs(winner), self.rules().size())
            }
            _ => 0,
        };
        disc::after(self.log(), winning)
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

    /// Replays a written game.
    ///
    /// ```
    /// use parlour::connect4::{Game, Rules};
    ///
    /// let refusal = Game::from_notation(Rules::CLASSIC, "4444444").unwrap_err();
    /// assert_eq!(refusal.to_string(), "move 7 (4): column 4 is full");
    /// ```
    pub fn from_notation(rules: Rules, text: &str) -> Result<Game, NotationError> {
        let mut game = Game::new(rules);
        for (number, word) in (1..).zip(words(text)) {
            let mv = (word.parse()).map_err(|why| NotationError::Unreadable(number, why))?;
            game.play(mv).map_err(|why| NotationError::Illegal(number, mv, why))?;
        }
        Ok(game)
    }

    /// The moves so far, run together.
    pub fn notation(&self) -> String {
        self.moves.iter().map(Move::to_string).collect()
    }

    /// The moves by which `side` would win within a turn, if it were theirs.
    pub(crate) fn winning_moves(&self, side: Side) -> Vec<Move> {
        let pending = self.pending().filter(|_| side == self.turn());
        let position = Position { turn: side, pending, ..self.position };
        let mut moves = Vec::new();
        position.each_move(|mv| moves.push(mv));
        moves.retain(|&mv| position.wins_this_turn_by(mv));
        moves
    }

    /// Whether `mv` is legal, and leaves the opponent a line or a win on their next turn, whatever
    /// second step follows it.
    pub(crate) fn hands_over_a_win(&self, mv: Move) -> bool {
        let Some(next) = self.after(mv) else { return false };
        match next.outcome() {
            Some(outcome) => outcome == Outcome::Win(self.turn().other()),
            None if next.pending().is_some() => {
                next.legal_moves().into_iter().all(|step| next.hands_over_a_win(step))
            }
            None => next.position.can_win_this_turn(),
        }
    }

    /// Whether `mv` drops a plain disc in the middle column.
    pub(crate) fn is_in_the_centre(&self, mv: Move) -> bool {
        matches!(mv, Move::Drop(column) if column.number() == self.rules().size().width().div_ceil(2))
    }

    /// If all of `moves` lose at once, those that stop the most threats, since the opponent may not
    /// have seen the others. Otherwise all of them.
    pub(crate) fn best_blocks(&self, mut moves: Vec<Move>) -> Vec<Move> {
        let opponent = self.turn().other();
        let threats = self.winning_moves(opponent);
        let is_lost = || self.legal_moves().into_iter().all(|mv| self.hands_over_a_win(mv));
        if threats.is_empty() || !is_lost() {
            return moves;
        }
        let threats_left = |mv: Move| {
            let Some(next) = self.after(mv).filter(|next| next.outcome().is_none()) else {
                return usize::MAX;
            };
            // A win on top of the block is a new threat, though it is written the same.
            let is_old = |win: &&Move| threats.contains(win) && win.column() != mv.column();
            next.winning_moves(opponent).iter().filter(is_old).count()
        };
        let fewest = moves.iter().map(|&mv| threats_left(mv)).min();
        moves.retain(|&mv| Some(threats_left(mv)) == fewest);
        moves
    }

    /// How many sequences of exactly `depth` moves can follow. A step is a move.
    ///
    /// ```
    /// use parlour::connect4::{Game, Rules};
    ///
    /// assert_eq!(Game::new(Rules::CLASSIC).perft(3), 343);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        count_sequences(&mut self.clone(), depth)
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

/// The first wrong move of a written game. Moves are numbered from 1, and each step counts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The move with this number could not be read.
    #[error("move {0}: {1}")]
    Unreadable(usize, UnreadableMove),
    /// The move with this number broke a rule.
    #[error("move {0} ({1}): {2}")]
    Illegal(usize, Move, IllegalMove),
}

/// Cuts a written game into its moves: a letter and the character after it, or one character.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let has_letter = text.chars().next()?.is_ascii_alphabetic();
        let next = text.char_indices().nth(1 + usize::from(has_letter));
        let (word, rest) = text.split_at(next.map_or(text.len(), |(start, _)| start));
        text = rest;
        Some(word)
    })
}

fn count_sequences(game: &mut Game, depth: u8) -> u64 {
    let position = game.position;
    let mut total = 0;
    match depth {
        0 => total = 1,
        1 => position.each_move(|_| total += 1),
        _ => position.each_move(|mv| {
            if game.play(mv).is_ok() {
                total += count_sequences(game, depth - 1);
                game.undo();
            }
        }),
    }
    total
}

/// A game that has not been replayed, and so is cheap to load and to keep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WrittenGame {
    board: String,
    pop: String,
    powers: String,
    moves: String,
}

impl WrittenGame {
    pub fn of(game: &Game) -> WrittenGame {
        let rules = game.rules();
        WrittenGame {
            board: rules.size().name().to_owned(),
            pop: rules.pop().name().to_owned(),
            powers: rules.powers().to_string(),
            moves: game.notation(),
        }
    }

    pub fn replay(&self) -> Result<Game, Box<dyn std::error::Error>> {
        let rules = Rules::new(self.board.parse()?, self.pop.parse()?, self.powers.parse()?);
        Ok(Game::from_notation(rules, &self.moves)?)
    }

    /// Whether it is `earlier`, perhaps with more moves.
    pub fn continues(&self, earlier: &WrittenGame) -> bool {
        self.settings() == earlier.settings() && self.moves.starts_with(&earlier.moves)
    }

    pub fn moves(&self) -> &str {
        &self.moves
    }

    /// The board, the pop rule and the powers, each with its name in a link.
    pub fn settings(&self) -> [(&'static str, &str); 3] {
        [("board", &self.board), ("pop", &self.pop), ("powers", &self.powers)]
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WrittenGame::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        WrittenGame::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}
