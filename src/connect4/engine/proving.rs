//! Best play in a position where one side is trying to force a win.

use super::prover::{OutOfNodes, Prover};
use crate::connect4::{Game, Move};

/// What the prover found.
#[derive(Clone, Copy)]
pub struct Proof {
    /// The fewest turns in which the attacker can force a win, if that is within the limit.
    pub turns: Option<u8>,
    /// For the side to move: the quickest win, the longest defence, or a defence that holds.
    pub best: Option<Move>,
}

impl Prover {
    /// The fewest turns, up to `most`, in which the attacker can force a win.
    pub fn quickest_win(&mut self, game: &Game, most: u8) -> Result<Option<u8>, OutOfNodes> {
        for turns in 1..=most {
            if self.wins(game, turns)? {
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    /// Looks for a win within `most` turns. Of equal moves it gives the one nearest the middle, so
    /// the answer does not depend on what was searched before.
    pub fn prove(&mut self, game: &Game, most: u8) -> Result<Proof, OutOfNodes> {
        let turns = self.quickest_win(game, most)?;
        let is_attacking = game.turn() == self.attacker;
        let limit = match turns {
            None if is_attacking => return Ok(Proof { turns, best: None }),
            None => most,
            Some(turns) if is_attacking => turns,
            Some(turns) => turns - 1,
        };
        for mv in sensible_order(game) {
            if self.wins_after(game, mv, limit)? == is_attacking {
                return Ok(Proof { turns, best: Some(mv) });
            }
        }
        Ok(Proof { turns, best: game.legal_moves().first().copied() })
    }
}

/// The legal moves as a person would consider them: wins, then moves that do not lose at once.
fn sensible_order(game: &Game) -> Vec<Move> {
    let wins = game.winning_moves(game.turn());
    let middle = game.rules().size().width().div_ceil(2);
    let mut moves = game.best_blocks(game.legal_moves());
    moves.sort_by_cached_key(|&mv| {
        let from_middle = mv.column().map(|column| column.number().abs_diff(middle));
        (!wins.contains(&mv), game.hands_over_a_win(mv), !matches!(mv, Move::Drop(_)), from_middle)
    });
    moves
}

/// The allowance for each slice of a long proof. It grows, so that the proof is sure to finish even
/// if the table forgets some of the last slice.
#[derive(Default)]
pub struct Slices(u64);

impl Slices {
    pub fn next_allowance(&mut self) -> u64 {
        self.0 += 1;
        10_000 + 100 * self.0
    }
}
