//! Moves as text. A game is its moves run together, as in `4453p4a3`.

use std::fmt;
use std::str::FromStr;

use super::{Column, Game, IllegalMove, Move, Power, Rules};

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a move")]
pub struct UnreadableMove(String);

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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Drop(column) => column.fmt(f),
            Move::Pop(column) => write!(f, "p{column}"),
            Move::Power(power, column) => write!(f, "{}{column}", power.letter()),
            Move::TakeDraw => f.write_str("="),
        }
    }
}

impl FromStr for Move {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Move, UnreadableMove> {
        let column = |digit: u8| Column::new(digit.wrapping_sub(b'0'));
        let mv = match *text.as_bytes() {
            [b'='] => Some(Move::TakeDraw),
            [digit] => column(digit).map(Move::Drop),
            [b'p', digit] => column(digit).map(Move::Pop),
            [letter, digit] => (Power::ALL.iter())
                .find(|power| power.letter() == char::from(letter))
                .and_then(|&power| Some(Move::Power(power, column(digit)?))),
            _ => None,
        };
        mv.ok_or_else(|| UnreadableMove(text.to_owned()))
    }
}

impl Game {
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
        fmt::from_fn(|f| self.moves().iter().try_for_each(|mv| write!(f, "{mv}"))).to_string()
    }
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
