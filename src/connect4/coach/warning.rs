//! Catching a slip before it is played.

use crate::connect4::{Game, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// Another move wins this turn.
    MissesWin,
    /// The opponent could then win by this move, and need not be allowed to.
    AllowsWin(Option<Move>),
}

/// What is wrong with a legal move, if a look one turn ahead shows a better one.
pub fn warning(game: &Game, mv: Move) -> Option<Warning> {
    let next = game.after(mv)?;
    let wins = game.winning_moves(game.turn());
    if !wins.is_empty() {
        return (!wins.contains(&mv)).then_some(Warning::MissesWin);
    }
    let is_avoidable = || game.legal_moves().into_iter().any(|it| !game.hands_over_a_win(it));
    (game.hands_over_a_win(mv) && is_avoidable()).then(|| {
        let replies = next.winning_moves(game.turn().other());
        Warning::AllowsWin(replies.first().copied().filter(|_| next.pending().is_none()))
    })
}
