//! What a move does that anyone can see on the board.

use super::idea::one_for_each_column;
use crate::connect4::engine::Verdict;
use crate::connect4::{Game, Move, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Wins,
    /// The opponent can then win with this move.
    AllowsWin(Move),
    /// The opponent can then make two threats at once, and is proved to win by it.
    AllowsTwoThreats,
    /// It stops a win that the opponent was threatening.
    Blocks,
    MakesTwoThreats,
}

impl Effect {
    /// Whether it helps the player who moves.
    pub fn is_good(self) -> bool {
        !matches!(self, Effect::AllowsWin(_) | Effect::AllowsTwoThreats)
    }
}

/// The plainest reason why `mv`, which has this `verdict`, is good or bad.
pub fn effect(game: &Game, mv: Move, verdict: Option<Verdict>) -> Option<Effect> {
    let (side, next) = (game.turn(), game.after(mv)?);
    if let Some(outcome) = next.outcome() {
        return (outcome == Outcome::Win(side)).then_some(Effect::Wins);
    }
    if next.pending().is_some() {
        return None;
    }
    if let Some(&reply) = one_for_each_column(next.winning_moves(side.other())).first() {
        return Some(Effect::AllowsWin(reply));
    }
    match verdict {
        Some(Verdict::Loss(2)) => {
            let mut replies = next.legal_moves().into_iter();
            replies.any(|reply| makes_two_threats(&next, reply)).then_some(Effect::AllowsTwoThreats)
        }
        _ if !game.winning_moves(side.other()).is_empty() => Some(Effect::Blocks),
        Some(Verdict::Win(2)) => makes_two_threats(game, mv).then_some(Effect::MakesTwoThreats),
        _ => None,
    }
}

/// Whether `mv` threatens to win in two columns, with no answer to both.
fn makes_two_threats(game: &Game, mv: Move) -> bool {
    game.after(mv).is_some_and(|next| {
        next.pending().is_none()
            && one_for_each_column(next.winning_moves(game.turn())).len() > 1
            && next.legal_moves().into_iter().all(|reply| next.hands_over_a_win(reply))
    })
}
